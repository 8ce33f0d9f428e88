import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { StorageError } from "./errors.ts";
import { INTACT, Rig, upTo } from "./testing/rig.ts";

const kinds = (rig) => rig.events.map(({ kind }) => kind);
const ROLLS = fc.sample(fc.boolean(), { seed: 1, numRuns: 997 });
const dice = (index) => () => ROLLS[index++ % ROLLS.length];

/** Cuts the power after each step of `act` in turn, in several ways, and checks what opens. */
function crashEverywhere(prepare, act, check) {
  for (let steps = 0, unfinished = true; unfinished; steps++) {
    for (const keep of [() => false, () => true, dice(7 * steps)]) {
      const rig = prepare();
      const confirmed = new Set();
      act(rig, (what) => () => confirmed.add(what));
      unfinished = rig.disk.run(steps);
      rig.disk.crash(keep);
      check(rig.open(), confirmed);
      const { history, epochs } = rig;
      expect([[...history, rig.last + 1n], epochs]).toEqual([rig.append(1).open().history, rig.epochs]);
    }
  }
}

describe("a crash between any two steps", () => {
  test("of a first start leaves an empty store", () => {
    crashEverywhere(
      () => new Rig(),
      (rig) => rig.start(),
      (rig) => expect([rig.epochs.standing, rig.history]).toEqual(["empty", []]),
    );
  });

  test("loses no confirmed batch while segments roll, snapshots are published and files are purged", () => {
    crashEverywhere(
      () => new Rig({ retainedSnapshots: 1 }).filled(9).snapshot().append(8),
      (rig, confirm) => {
        rig.draft().publish(() => {});
        const next = () => {
          const zxid = rig.last + 1n;
          rig.queue(() => confirm(zxid)() && zxid < 34n && next());
        };
        for (let inFlight = 0; inFlight < 3; inFlight++) next();
      },
      (rig, confirmed) => {
        expect([rig.history, rig.epochs]).toEqual([upTo(rig.history.length), INTACT]);
        expect(rig.history.length).toBeGreaterThanOrEqual(17 + confirmed.size);
      },
    );
  });

  test("never leaves an epoch on disk without the history before it", () => {
    const later = { acceptedEpoch: 2, currentEpoch: 2, standing: "intact" };
    for (const forceSync of [true, false]) {
      crashEverywhere(
        () => new Rig({ forceSync }).filled(2).snapshot(),
        (rig, confirm) => {
          rig.queue();
          rig.store.saveEpochs(later, confirm("epochs"));
        },
        (rig, confirmed) => {
          if (confirmed.size > 0 || rig.epochs.currentEpoch !== 1) expect([rig.epochs, rig.last]).toEqual([later, 3n]);
          else expect(rig.epochs).toEqual(INTACT);
          rig.options = { ...rig.options, forceSync: true };
          rig.open();
        },
      );
    }
  });

  test.each([
    ["an install", [1n, 5n], (rig, done) => rig.draft([1n, 5n]).install(done)],
    ["a truncation", upTo(4), (rig, done) => rig.store.truncate(4n, done)],
  ])("of %s leaves the old history or the new", (_, replacement, replace) => {
    crashEverywhere(
      () => new Rig().filled(3).snapshot().append(15),
      (rig, confirm) => replace(rig, confirm("done")),
      (rig, confirmed) => {
        expect(confirmed.size > 0 ? [replacement] : [replacement, upTo(18)]).toContainEqual(rig.history);
        expect(rig.epochs).toEqual(INTACT);
      },
    );
  });

  test("of the start that finishes an interrupted install keeps the new history", () => {
    crashEverywhere(
      () => {
        const rig = new Rig().filled(3);
        rig.draft([1n, 5n]).install(() => {});
        while (rig.snapshots.length === 0) rig.disk.run(1);
        rig.disk.crash(() => true);
        return rig;
      },
      (rig) => rig.start(),
      (rig) => expect([rig.history, rig.epochs]).toEqual([[1n, 5n], INTACT]),
    );
  });

  test("of a repair never hides the damage", () => {
    crashEverywhere(
      () => {
        const rig = new Rig().filled(20);
        rig.disk.flip(...rig.placeOf(9n));
        return rig;
      },
      (rig) => rig.start(),
      (rig) => expect([rig.epochs.standing, rig.history]).toEqual(["damaged", upTo(8)]),
    );
  });
});

test("what a killed process left only in the page cache is durable before anything relies on it", () => {
  for (let steps = 0, unfinished = true; unfinished; steps++) {
    const rig = new Rig().filled(1).append(1);
    const manifest = rig.disk.files.get("/data/rookery/manifest.a");
    const log = rig.disk.files.get(rig.segments[0]);
    manifest.durable = Buffer.alloc(0);
    log.durable = log.bytes.subarray(0, rig.placeOf(2n)[1]);
    rig.start();
    unfinished = rig.disk.run(steps);
    expect(rig.open().epochs).toEqual(INTACT);
    if (!unfinished) expect(rig.history).toEqual(upTo(2));
  }
});

describe("a torn tail", () => {
  test("is dropped, and its later records never come back", () => {
    const rig = new Rig({ segmentBytes: 1e4 }).filled(2);
    for (let index = 0; index < 4; index++) rig.queue();
    rig.disk.run();
    rig.disk.flip(...rig.placeOf(4n));
    expect([rig.open().history, rig.epochs, kinds(rig)]).toEqual([upTo(3), INTACT, ["tornTail", "recovered"]]);
    expect(rig.append(1).open().history).toEqual(upTo(4));
  });

  test.each([0, 10, 30])("that is a new segment of %i bytes does not stop the start", (length) => {
    const rig = new Rig().filled(2);
    rig.disk.put("/log/rookery/log.0000000002", rig.disk.bytesOf(rig.segments[0]).subarray(0, length));
    expect([rig.open().history, rig.epochs]).toEqual([upTo(2), INTACT]);
  });
});

describe("damage", () => {
  test.each([
    ["in the middle of the log", (rig) => rig.disk.flip(...rig.placeOf(9n)), 8],
    ["to the last batch, which a seal vouches for", (rig) => rig.disk.flip(...rig.placeOf(20n)), 19],
    ["that is a missing segment", (rig) => rig.disk.put(rig.segments[1], null), 6],
    ["that is a missing last segment", (rig) => rig.disk.put(rig.segments.at(-1), null), 18],
    ["to a segment's header", (rig) => rig.disk.flip(rig.segments[1], 9), 6],
    ["to both manifests", (rig) => rig.disk.paths(/manifest/).map((path) => rig.disk.flip(path, 30)), 20],
  ])("%s is marked for good, keeps the prefix and deletes nothing", (_, harm, kept) => {
    const rig = new Rig().filled(20);
    harm(rig);
    const entries = () => rig.disk.paths(/log\./).flatMap((path) => `${rig.disk.bytesOf(path)}`.match(/<entry \d+>/g));
    const before = entries();
    expect([rig.open().epochs.standing, rig.history]).toEqual(["damaged", upTo(kept)]);
    expect(rig.events).toContainEqual(expect.objectContaining({ kind: "damage", level: "error" }));
    expect(entries()).toEqual(expect.arrayContaining(before));
    expect(rig.append(1).open().epochs.standing).toBe("damaged");
    rig.finish((done) => rig.store.saveEpochs(INTACT, done));
    expect([rig.open().epochs, rig.history]).toEqual([INTACT, upTo(kept + 1)]);
  });

  test("that cuts the end off a cleanly closed log is found", () => {
    const rig = new Rig().filled(3);
    rig.finish((done) => rig.store.close(done));
    const [path, offset] = rig.placeOf(3n);
    rig.disk.put(path, rig.disk.bytesOf(path).subarray(0, offset));
    expect([rig.open().epochs.standing, rig.history]).toEqual(["damaged", upTo(2)]);
  });

  test.each([
    ["the newest snapshot", (rig) => rig.disk.flip(rig.snapshots.at(-1), 80)],
    ["the log just before the newest snapshot", (rig) => rig.disk.flip(...rig.placeOf(20n))],
    ["the first manifest", (rig) => rig.disk.flip("/data/rookery/manifest.a", 30)],
    ["the second manifest", (rig) => rig.disk.put("/data/rookery/manifest.b", null)],
  ])("to %s leaves the server intact", (_, harm) => {
    const rig = new Rig().filled(10).snapshot().append(10).snapshot().append(5);
    harm(rig);
    expect([rig.open().history, rig.epochs]).toEqual([upTo(25), INTACT]);
  });

  test("to every snapshot never replays the log's tail onto an empty state", () => {
    const rig = new Rig({ retainedSnapshots: 1 }).filled(20).snapshot().append(9);
    rig.disk.flip(rig.snapshots[0], 80);
    expect([rig.open().history, rig.epochs.standing]).toEqual([[], "damaged"]);
    expect(rig.disk.paths(/set-aside.*snapshot/)).toHaveLength(1);
  });

  test("of any shape gives a prefix of the history, and never a shorter one in silence", () => {
    const harm = fc.record({ file: fc.nat(), at: fc.nat(), cut: fc.boolean(), bytes: fc.uint8Array({ minLength: 1 }) });
    const property = fc.property(fc.array(harm, { minLength: 1, maxLength: 3 }), (harms) => {
      const rig = new Rig({ retainedSnapshots: 2 }).filled(8).snapshot().append(8).snapshot().append(12);
      const paths = rig.finish((done) => rig.store.close(done)).disk.paths(/./);
      for (const { file, at, cut, bytes } of harms) {
        const content = Buffer.from(rig.disk.bytesOf(paths[file % paths.length]));
        const offset = at % (content.length + 1);
        Buffer.from(bytes).copy(content, offset);
        rig.disk.put(paths[file % paths.length], cut ? content.subarray(0, offset) : content);
      }
      expect(rig.open().history).toEqual(upTo(rig.epochs.standing === "intact" ? 28 : rig.history.length));
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe("starting is refused", () => {
  test.each([
    ["with the directories swapped", { dataDir: "/log", dataLogDir: "/data" }, /swapped/],
    ["with the logs elsewhere", { dataLogDir: "/other" }, /Check dataLogDir/],
    ["with no dataDir and no autocreate", { dataDir: "/typo", createDirectories: false }, /autocreate is false/],
  ])("%s, and nothing changes", (_, change, message) => {
    const rig = new Rig().filled(3);
    const { options } = rig;
    rig.options = { ...options, ...change };
    expect(() => rig.open()).toThrow(message);
    rig.options = options;
    expect([rig.open().history, rig.epochs]).toEqual([upTo(3), INTACT]);
  });

  test.each(["/data/version-2/snapshot.0", "/log/version-2/log.1"])("over ZooKeeper's %s", (path) => {
    const rig = new Rig();
    rig.disk.put(path, Buffer.alloc(1));
    expect(() => rig.open()).toThrow(StorageError);
    expect(rig.disk.paths(/./)).toEqual([path]);
  });
});

test("the initialize file is good for one creation, even without db.autocreate", () => {
  const rig = new Rig({ createDatabase: false });
  expect(rig.open().opened).toMatchObject({ mayInitialize: false, mayCreate: false });
  rig.disk.put("/data/initialize", Buffer.alloc(0));
  expect(rig.open().opened).toMatchObject({ mayInitialize: true, mayCreate: true });
  expect(
    rig
      .filled(1)
      .open()
      .disk.paths(/initialize/),
  ).toEqual([]);
});
