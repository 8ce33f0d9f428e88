import { expect, test } from "vitest";
import { copyBytes, viewOf } from "./index.ts";

test.each([
  ["a signalling NaN", "010000000000f07f"],
  ["a negative NaN", "ffffffffffffffff"],
  ["negative zero", "0000000000000080"],
  ["a denormal", "0100000000000000"],
])("copyBytes keeps bytes that read as %s", (_, word) => {
  const source = Buffer.from(`0102030405060708${word}${word}090a0b0c0d`, "hex");
  const copy = Buffer.alloc(source.length);
  // Often enough for the optimizing compiler to take over.
  for (let round = 0; round < 20_000; round++) copyBytes(viewOf(source), 0, viewOf(copy), 0, source.length);
  expect(copy).toEqual(source);
});
