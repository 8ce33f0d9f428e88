import fc from "fast-check";
import { expect, test } from "vitest";
import { HashIndex } from "./hash-index.ts";
import { NONE } from "./rows.ts";

function rowsWith(index, hash) {
  const rows = [];
  for (let row = index.next(hash, NONE); row !== NONE; row = index.next(hash, row)) rows.push(row);
  return rows.sort((a, b) => a - b);
}

test("finds exactly the rows that have a hash, through collisions, wrapping, growth and removals", () => {
  // Few hashes, all in one shard, and some at its very end.
  const hash = fc.integer({ min: -12, max: 12 }).map((step) => step << 27);
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 60 }), hash), { maxLength: 300, size: "max" });
  const holds = fc.property(steps, fc.constantFrom(0, 5000), (toggles, expected) => {
    const index = Object.assign(new HashIndex(), { expected });
    const hashes = new Map();
    for (const [row, fresh] of toggles) {
      if (hashes.has(row)) index.remove(hashes.get(row), row);
      else index.add(fresh, row);
      if (!hashes.delete(row)) hashes.set(row, fresh);
    }
    for (const [, sought] of toggles) {
      const rows = [...hashes.keys()].filter((row) => hashes.get(row) === sought);
      expect(rowsWith(index, sought)).toEqual(rows.sort((a, b) => a - b));
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});
