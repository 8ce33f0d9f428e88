import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBase64, fromHex, fromText, hexDump, indentJson, isEditable, toBase64, toHex, toText } from "./bytes.ts";

const seeded = { seed: 8, numRuns: 200 };

test("any bytes survive hex and base64, and text whenever it is offered for editing", () => {
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.string({ unit: "grapheme" }).map(fromText)), (bytes) => {
      expect(fromHex(toHex(bytes))).toEqual(bytes);
      expect(fromBase64(toBase64(bytes))).toEqual(bytes);
      if (isEditable(toText(bytes))) expect(fromText(toText(bytes))).toEqual(bytes);
    }),
    seeded,
  );
});

test("a byte order mark is kept, and data that a text area would change is not edited as text", () => {
  expect(fromText(toText(fromHex("ef bb bf 61")))).toEqual(fromHex("efbbbf61"));
  expect(["a\tb\n", "a\r\nb", "a\0", toText(fromHex("ff"))].map(isEditable)).toEqual([true, false, false, false]);
});

test("hex with a stray or missing digit is refused", () => {
  expect(() => fromHex("0g")).toThrow("two digits");
  expect(() => fromHex("abc")).toThrow("two digits");
});

test("a hex dump gives offsets, bytes and letters", () => {
  expect(hexDump(fromText("0123456789abcdef\nz")).split("\n")).toEqual([
    "000000  30 31 32 33 34 35 36 37 38 39 61 62 63 64 65 66  0123456789abcdef",
    `000010  0a 7a${" ".repeat(44)}.z`,
  ]);
});

test("JSON is laid out as JSON.stringify would", () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
      expect(indentJson(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
    }),
    seeded,
  );
  expect(indentJson("{broken")).toBeNull();
});

test("laying out JSON keeps long numbers exact, and stays small for deep nesting", () => {
  expect(indentJson('{"id":72057594037927937}')).toContain("72057594037927937");
  expect(indentJson("[".repeat(2000) + "]".repeat(2000))!.length).toBeLessThan(250_000);
});
