import fc from "fast-check";
import { expect, test } from "vitest";
import { readConnectRequest, writeConnectRequest, writeConnectResponse } from "./handshake.ts";
import { JuteReader, MarshallingError, viewOf } from "./jute-reader.ts";
import { JuteWriter } from "./jute-writer.ts";
import { readAcl, readStat } from "./records.ts";
import { counterOf, epochOf, hex, makeZxid } from "./zxid.ts";

const seeded = { seed: 1, numRuns: 300 };
const bytes = fc.uint8Array({ maxLength: 600, size: "max" }).map((array) => Buffer.from(array));

test("every type reads back as it was written, across growth of the buffer", () => {
  const values = fc.record({
    int: fc.integer(),
    long: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
    time: fc.maxSafeInteger(),
    bool: fc.boolean(),
    buffer: fc.option(bytes),
    string: fc.option(fc.string({ unit: "grapheme" })),
    vector: fc.option(fc.array(fc.integer())),
  });
  fc.assert(
    fc.property(values, (value) => {
      const writer = new JuteWriter(1).int(value.int).long(value.long).longFromNumber(value.time).bool(value.bool);
      writer
        .buffer(value.buffer)
        .string(value.string)
        .vector(value.vector, (out, item) => out.int(item));
      const reader = new JuteReader(writer.written());
      expect({
        int: reader.int(),
        long: reader.long(),
        time: reader.longAsNumber(),
        bool: reader.bool(),
        buffer: reader.buffer(),
        string: reader.string(),
        vector: reader.vector((input) => input.int()),
      }).toEqual(value);
      expect(reader.remaining).toBe(0);
    }),
    seeded,
  );
});

test("copy moves exactly the range, short or long", () => {
  fc.assert(
    fc.property(bytes, fc.nat(), (source, offset) => {
      const start = offset % (source.length + 1);
      const writer = new JuteWriter(1).bool(true).copy(viewOf(source), start, source.length - start);
      expect(writer.written().subarray(1)).toEqual(source.subarray(start));
    }),
    seeded,
  );
});

test("arbitrary bytes are read or refused with a MarshallingError", () => {
  const readers = [readConnectRequest, readStat, (reader) => reader.vector(readAcl), (reader) => reader.string()];
  let refused = 0;
  fc.assert(
    fc.property(bytes, fc.constantFrom(...readers), (input, read) => {
      try {
        read(new JuteReader(input));
      } catch (error) {
        expect(error).toBeInstanceOf(MarshallingError);
        refused++;
      }
    }),
    seeded,
  );
  expect(refused).toBeGreaterThan(0);
});

test("a huge count is refused before anything is read for it", () => {
  const reader = new JuteReader(new JuteWriter().int(0x7fff_ffff).int(0).written());
  expect(() => reader.vector(() => expect.unreachable())).toThrow("impossible length");
});

test("the connect response has a readOnly byte only if asked for one", () => {
  const lengths = [undefined, false].map((readOnly) => {
    const writer = new JuteWriter();
    writeConnectResponse(writer, { timeoutMs: 4000, sessionId: 1n, password: Buffer.alloc(16), readOnly });
    return writer.written().readInt32BE();
  });
  expect(lengths).toEqual([36, 37]);
});

test("session ids and zxids keep all 64 bits", () => {
  const lastZxidSeen = makeZxid(0x7fff_ffff, 0xffff_fffe);
  const request = {
    lastZxidSeen,
    timeoutMs: 1,
    sessionId: 2n ** 64n - 3n,
    password: Buffer.alloc(16, 7),
    readOnly: true,
  };
  const writer = new JuteWriter();
  writeConnectRequest(writer, request);
  expect(readConnectRequest(new JuteReader(writer.written().subarray(4)))).toEqual(request);
  expect([epochOf(lastZxidSeen), counterOf(lastZxidSeen)]).toEqual([0x7fff_ffff, 0xffff_fffe]);
  expect(hex(-3n)).toBe("0xfffffffffffffffd");
});
