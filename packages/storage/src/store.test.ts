import type { LogReader } from "@rookery/replication";
import { describe, expect, test } from "vitest";
import { batchAfter, INTACT, Rig, upTo } from "./testing/rig.ts";

function readerAt(rig, zxid) {
  let reader: LogReader | null = null;
  rig.store.openLog(zxid, (opened) => (reader = opened));
  rig.disk.run();
  return reader;
}

function drain(rig, reader) {
  const zxids = [];
  const pull = () =>
    reader.read((batches) => {
      zxids.push(...batches.map(({ last }) => last));
      if (batches.length > 0) pull();
    });
  pull();
  rig.disk.run();
  return zxids;
}

describe("appending", () => {
  test("batches that arrive during a write share the next one, and are confirmed in order", () => {
    const rig = new Rig({ segmentBytes: 1e5 }).filled(1);
    const [before, confirmed] = [rig.disk.writes, []];
    for (let index = 0; index < 5; index++) rig.queue(() => confirmed.push(index));
    expect(confirmed).toEqual([]);
    rig.disk.run();
    expect([confirmed, rig.disk.writes - before]).toEqual([[0, 1, 2, 3, 4], 2]);
  });

  test("servers that log the same batches start their segments at different ones", () => {
    const segmentCounts = [0x00, 0xff].map((lastByte) => {
      const rig = new Rig();
      rig.lastSaltByte = lastByte;
      return rig.filled(100).disk.paths(/log\./).length;
    });
    expect(segmentCounts[0]).toBeGreaterThan(1.3 * segmentCounts[1]);
  });

  test("small writes go into space that is already allocated", () => {
    const rig = new Rig({ segmentBytes: 1e5 }).filled(1);
    const length = rig.disk.bytesOf(rig.segments[0]).length;
    expect(rig.append(20).disk.bytesOf(rig.segments[0])).toHaveLength(length);
  });

  test("a batch that does not follow the log's end is refused", () => {
    expect(() => new Rig().filled(3).store.append(batchAfter(5n), () => {})).toThrow(/follows the end/);
  });

  test("only what a later batch or a seal calls committed is replayed", () => {
    const rig = new Rig().filled(2);
    for (const first of [3n, 4n, 5n]) rig.finish((done) => rig.queue(done, first, first === 5n ? 3n : 2n));
    expect([rig.open().applied, rig.history]).toEqual([upTo(3), upTo(5)]);
    expect(rig.seal().open().applied).toEqual(upTo(5));
  });

  test("a seal that says nothing new writes nothing", () => {
    const rig = new Rig().filled(3);
    const before = rig.disk.writes;
    expect(rig.seal().disk.writes).toBe(before);
  });

  test("a slow fsync is measured and warned of", () => {
    const rig = new Rig({ slowFsyncMs: 50 }).filled(1);
    rig.queue();
    rig.nowMs += 51;
    rig.disk.run();
    expect(rig.fsyncs).toEqual([0, 51]);
    expect(rig.events.filter(({ kind }) => kind === "slowFsync")).toMatchObject([{ message: /took 51 ms/ }]);
  });

  test("without forceSync a power cut loses the end of the log, and that is no damage", () => {
    const rig = new Rig({ forceSync: false, segmentBytes: 1e5 }).filled(3).snapshot().append(3).seal().open();
    expect([rig.history, rig.epochs]).toEqual([upTo(3), INTACT]);
  });

  test("a full disk stops every confirmation, and freeing space is enough", () => {
    const rig = new Rig().filled(3);
    const confirmed = [];
    rig.disk.full = true;
    for (let index = 0; index < 9; index++) rig.queue(() => confirmed.push(index));
    rig.store.saveEpochs(INTACT, () => confirmed.push("epochs"));
    rig.disk.run();
    expect([confirmed, rig.failure?.message]).toEqual([[], expect.stringMatching(/is full.*free space/)]);
    rig.disk.full = false;
    expect([rig.open().append(2).open().history, rig.epochs]).toEqual([upTo(5), INTACT]);
  });

  test("closing finishes what was asked for and leaves no unfinished snapshot", () => {
    const rig = new Rig().filled(1);
    rig.queue();
    rig.draft();
    rig.finish((done) => rig.store.close(done));
    expect([rig.disk.paths(/unfinished/), rig.open().history]).toEqual([[], upTo(2)]);
  });
});

describe("truncating", () => {
  test.each(Array.from({ length: 21 }, (_, cut) => cut))(
    "to %i leaves exactly that prefix for later appends",
    (cut) => {
      const rig = new Rig().filled(0);
      for (const first of upTo(20)) rig.finish((done) => rig.queue(done, first, 0n));
      rig.store.truncate(BigInt(cut), () => {});
      rig.history.length = cut;
      rig.finish((done) => rig.queue(done, (2n << 32n) + 1n));
      const expected = [...upTo(cut), (2n << 32n) + 1n];
      expect(drain(rig, readerAt(rig, 0n))).toEqual(expected);
      expect([rig.open().history, rig.epochs]).toEqual([expected, INTACT]);
    },
  );

  test("removes a snapshot that would bring the cut part back", () => {
    const rig = new Rig().filled(3).snapshot().append(9).snapshot();
    expect(rig.finish((done) => rig.store.truncate(5n, done)).open().history).toEqual(upTo(5));
  });

  test("needs nothing of the log before the newest snapshot", () => {
    for (const restart of [(rig) => rig, (rig) => rig.open()]) {
      const rig = new Rig({ segmentBytes: 1e5 }).filled(5).snapshot();
      for (const first of [6n, 7n]) rig.finish((done) => rig.queue(done, first, 5n));
      rig.disk.bytesOf(rig.segments[0])[rig.placeOf(2n)[1]] ^= 1;
      restart(rig).finish((done) => rig.store.truncate(6n, done));
      expect([rig.open().history, rig.epochs]).toEqual([upTo(6), INTACT]);
    }
  });

  test("that meets damage stops the store, and the next start marks it", () => {
    const rig = new Rig({ segmentBytes: 1e5 }).filled(5);
    rig.disk.flip(...rig.placeOf(2n));
    rig.store.truncate(4n, () => expect.unreachable());
    rig.disk.run();
    expect([rig.failure?.message, rig.open().epochs.standing]).toEqual([
      expect.stringMatching(/unreadable/),
      "damaged",
    ]);
  });

  test("keeps zxids above 2^53 exact", () => {
    const rig = new Rig().filled(0);
    const high = (0x7fff_fff0n << 32n) + 1n;
    rig.finish((done) => rig.queue(done, high)).snapshot();
    rig.append(3).finish((done) => rig.store.truncate(high + 2n, done));
    expect(rig.open().history).toEqual([high, high + 1n, high + 2n]);
  });
});

describe("the log reader", () => {
  test("starts at the boundary before a zxid that is not in the log, and follows the log as it grows", () => {
    const rig = new Rig().filled(12);
    rig.finish((done) => rig.queue(done, 100n)).open();
    const reader = readerAt(rig, 50n);
    expect([reader.start, drain(rig, reader)]).toEqual([12n, [100n]]);
    expect(drain(rig.append(9), reader)).toEqual(upTo(109).slice(100));
  });

  test("has nothing once its part of the log is purged", () => {
    const rig = new Rig({ retainedSnapshots: 1 }).filled(30);
    const reader = readerAt(rig, 1n);
    rig.snapshot().append(30);
    expect([drain(rig, reader), readerAt(rig, 1n), rig.failure]).toEqual([[], null, null]);
  });

  test.each([400, 1e5])("never takes damage for the end of a segment of %i bytes", (segmentBytes) => {
    const rig = new Rig({ segmentBytes }).filled(9).snapshot();
    rig.disk.flip(...rig.placeOf(2n));
    expect([readerAt(rig.open(), 4n), readerAt(rig, 9n)?.start]).toEqual([null, 9n]);
  });

  test("stops at damage in an old segment without stopping the store", () => {
    const rig = new Rig().filled(30);
    rig.disk.flip(...rig.placeOf(4n));
    expect([drain(rig, readerAt(rig, 1n)), rig.failure]).toEqual([[2n, 3n], null]);
    expect(rig.events.at(-1)).toMatchObject({ kind: "damage" });
  });
});

describe("snapshots", () => {
  test.each([{ snapshotLogBytes: 500 }, { snapshotLogEntries: 10 }])(
    "one is due past %o, once the log outgrows the last",
    (limit) => {
      const rig = new Rig(limit).filled(5);
      expect([rig.store.wantsSnapshot, rig.append(95).store.wantsSnapshot]).toEqual([false, true]);
      expect(rig.snapshot().append(20).open().store.wantsSnapshot).toBe(false);
      expect(rig.append(40).open().store.wantsSnapshot).toBe(true);
    },
  );

  test("one is due after snapCount entries", () => {
    const rig = new Rig({ snapCount: 4 }).filled(3);
    expect([rig.store.wantsSnapshot, rig.append(1).store.wantsSnapshot]).toEqual([false, true]);
  });

  test("an installed one replaces a longer history, and a snapshot of that history is dropped", () => {
    const rig = new Rig().filled(20).snapshot();
    const stale = rig.draft();
    rig.finish((done) => rig.draft([2n, 7n]).install(done));
    rig.finish((done) => stale.publish(done));
    rig.history = [2n, 7n];
    expect([rig.append(1).open().history, rig.snapshots.length]).toEqual([[2n, 7n, 8n], 1]);
  });
});

describe("purging", () => {
  const cycle = (rig, rounds) => Array.from({ length: rounds }, () => rig.append(10).snapshot()).at(-1);

  test("keeps three snapshots that verify, and every log that they need", () => {
    const rig = cycle(new Rig().filled(0), 5);
    rig.disk.flip(rig.snapshots[1], 60);
    cycle(rig.open(), 1);
    expect(rig.snapshots.map((path) => Number.parseInt(path.slice(-4), 16))).toEqual([30, 50, 60]);
    expect(readerAt(rig, 20n)).toBeNull();
    for (const path of rig.snapshots.slice(1)) rig.disk.put(path, null);
    expect([rig.open().history, rig.epochs]).toEqual([upTo(60), INTACT]);
  });

  test("keeps recent history while it fits the budget, and not once it is old", () => {
    const rig = cycle(new Rig({ historyBytes: 1e6 }).filled(0), 8);
    expect(readerAt(rig, 0n)?.start).toBe(0n);
    rig.wallClockMs += 25 * 3_600_000;
    expect([cycle(rig, 3).snapshots.length, readerAt(rig, 70n)]).toEqual([4, null]);
  });

  test("keeps the disk flat, by writing over purged segments", () => {
    const rig = cycle(new Rig().filled(0), 6);
    const inodes = new Set(rig.disk.files.values());
    const reused = cycle(rig, 6).segments.filter((path) => inodes.has(rig.disk.files.get(path)));
    expect(reused.length).toBeGreaterThan(0);
    expect(rig.disk.files.size).toBeLessThanOrEqual(inodes.size + 1);
    expect([rig.append(1).open().history, rig.events.map(({ kind }) => kind)]).toEqual([upTo(121), ["recovered"]]);
  });

  test("removes nothing when it is switched off", () => {
    expect(cycle(new Rig({ purge: false }).filled(0), 6).snapshots).toHaveLength(6);
  });
});
