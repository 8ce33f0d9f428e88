import { expect, test } from "vitest";
import { Housekeeper } from "./housekeeper.ts";
import { TICK_MS } from "./settings.ts";

/** How many of 2,500 due nodes each tick reaps, in the first 90 s. */
function reapsByTick(reapsPerMinute) {
  const due = Array.from({ length: 2500 }, (_, index) => `/due-${index}`);
  let now = 0;
  const housekeeper = new Housekeeper(
    { now: () => now, wallClock: () => now },
    { reapIntervalMs: 60_000, reapsPerMinute },
    { attachments: () => [], reapable: (_, limit) => due.slice(0, limit) },
  );
  const counts = [];
  for (; now < 90_000; now += TICK_MS) {
    const before = due.length;
    housekeeper.tick(({ reap }) => due.splice(due.indexOf(reap), 1));
    if (due.length < before) counts.push(before - due.length);
  }
  return counts;
}

test("a round of reaping clears a backlog, a part in each tick", () => {
  expect(reapsByTick(1_000_000)).toEqual([1000, 1000, 500]);
});

test("a round of reaping stops at znode.container.maxPerMinute", () => {
  expect(reapsByTick(1200)).toEqual([1000, 200]);
});
