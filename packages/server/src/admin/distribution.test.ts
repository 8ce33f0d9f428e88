import { expect, test } from "vitest";
import { BOUNDS_MS, Distribution } from "./distribution.ts";

test("counts a group at once, with each bound inside its bucket", () => {
  const distribution = new Distribution();
  distribution.add(1, 90);
  distribution.add(1e6, 10);
  expect(distribution.buckets[BOUNDS_MS.indexOf(1)]).toBe(90);
  expect(distribution.buckets.at(-1)).toBe(10);
  expect(distribution).toMatchObject({ count: 100, sumMs: 90 + 1e7 });
});

test("quantiles cover only what was added since a copy", () => {
  const distribution = new Distribution();
  distribution.add(1e6, 1000);
  const copy = distribution.since();
  expect(distribution.since(copy).quantileMs(0.5)).toBeNull();
  distribution.add(7, 10);
  expect(distribution.since(copy).quantileMs(0.5)).toBe(7.5);
  expect(distribution.quantileMs(0.99)).toBe(BOUNDS_MS.at(-1));
});
