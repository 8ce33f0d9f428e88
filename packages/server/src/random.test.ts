import { expect, test } from "vitest";
import { pooledRandomBytes } from "./random.ts";

test("random bytes have the length asked for, never repeat, and stay as they were given", () => {
  const lengths = Array.from({ length: 1000 }, (_, index) => (index === 500 ? 10_000 : 16 + (index % 7)));
  const draws = lengths.map(pooledRandomBytes).map((bytes) => ({ bytes, asGiven: bytes.toString("hex") }));
  expect(draws.map(({ bytes }) => bytes.length)).toEqual(lengths);
  expect(new Set(draws.map(({ asGiven }) => asGiven.slice(0, 32))).size).toBe(lengths.length);
  expect(draws.filter(({ bytes, asGiven }) => bytes.toString("hex") !== asGiven)).toEqual([]);
});
