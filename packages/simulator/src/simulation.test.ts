import { expect, test } from "vitest";
import { simulate } from "./simulation.ts";

test.each([0, 1, 2, 3])("a fixed set of seeds keeps every promise (part %i)", (part) => {
  const outcomes = Array.from({ length: 10 }, (_, index) => simulate(1 + 10 * part + index));
  expect(outcomes.filter(({ failure }) => failure !== null)).toEqual([]);
  expect(outcomes.reduce((sum, outcome) => sum + outcome.acknowledgedWrites, 0)).toBeGreaterThan(300);
});

test("a seed replays exactly, with or without a trace", () => {
  const traces = [[], []];
  const outcomes = traces.map((lines) => simulate(7, (line) => lines.push(line)));
  expect(traces[0].length).toBeGreaterThan(1000);
  expect(traces[0].join("\n") === traces[1].join("\n")).toBe(true);
  expect(simulate(7)).toEqual(outcomes[0]);
});
