import { makeZxid } from "@rookery/protocol";
import { encodeBatch } from "@rookery/protocol/internal";
import { expect, test } from "vitest";
import { CommittedLog } from "./committed-log.ts";

/** Batches of ten that end at 10, 20 and 30, then at 2:10. */
function filledLog(keptEntries) {
  const log = new CommittedLog(0n, keptEntries);
  for (const first of [1n, 11n, 21n, makeZxid(2, 1)]) log.append(encodeBatch({ previous: log.last, first, count: 10 }));
  return log;
}

function commit(log, zxid) {
  while (log.commitNext(zxid));
}

test("only whole batches commit", () => {
  const log = filledLog(100);
  commit(log, 25n);
  expect([log.min, log.max, log.tail.length]).toEqual([0n, 20n, 2]);
});

test("floor finds where a learner's log parts from this one", () => {
  const log = filledLog(100);
  expect([0n, 20n, 35n, makeZxid(1, 5), makeZxid(3, 1)].map((zxid) => log.floor(zxid))).toEqual([
    0n,
    20n,
    30n,
    30n,
    log.last,
  ]);
  expect([log.after(30n).first, log.after(25n), log.after(log.last)]).toEqual([makeZxid(2, 1), undefined, undefined]);
});

test("it keeps commitLogCount entries, and everything that is not on disk yet", () => {
  const log = filledLog(15);
  commit(log, log.last);
  log.trim(10n);
  expect(log.min).toBe(10n);
  log.trim(log.last);
  expect([log.min, log.floor(19n)]).toEqual([20n, undefined]);
});

test("truncation drops only the uncommitted tail, and a gap is refused", () => {
  const log = filledLog(100);
  commit(log, 20n);
  log.truncate(29n);
  expect(log.last).toBe(20n);
  expect(() => log.truncate(10n)).toThrow("committed entries are never dropped");
  expect(() => log.append(encodeBatch({ previous: 30n, first: 31n, count: 1 }))).toThrow("no gaps");
});
