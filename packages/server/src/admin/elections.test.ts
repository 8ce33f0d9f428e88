import { expect, test } from "vitest";
import { ElectionLog } from "./elections.ts";

const looking = (why) => ({ kind: "role", role: "looking", leader: null, why });
const following = (leader) => ({ kind: "role", role: "following", leader, why: "it won the vote" });
const serving = (readOnly = false) => ({ kind: "serving", serving: true, readOnly });

test("several rounds are one election, with the first cause and the last winner", () => {
  const log = new ElectionLog(() => 7);
  const events = [looking("silence"), following(2), looking("again"), serving(true), following(3), serving()];
  expect(events.map((event, index) => log.record(event, 100 * index))).toEqual([null, null, null, null, null, 500]);
  expect(log.elections).toEqual([
    { startedMs: 0, cause: "silence", outcome: { leader: 3, epoch: 7, durationMs: 500 } },
  ]);
});

test("getting a lease back is no election, and only the newest elections are kept", () => {
  const log = new ElectionLog(() => 1);
  for (let round = 0; round < 60; round++) {
    for (const event of [looking(`cause ${round}`), following(1), serving()]) log.record(event, round);
  }
  expect(log.record(serving(), 99)).toBeNull();
  expect(log.elections).toHaveLength(50);
  expect(log.elections[0].cause).toBe("cause 59");
});
