import { expect, test } from "vitest";
import { isLinearizable } from "./linearizability.ts";

const read = (start, end, value, version) => ({ kind: "read", start, end, value, version });
const write = (start, end, value, answer, ifVersion = -1) => ({ kind: "write", start, end, value, answer, ifVersion });
const unanswered = (start, value, ifVersion) => write(start, Number.POSITIVE_INFINITY, value, "none", ifVersion);

test.for([
  ["reads that overlap a write see either value", [write(0, 9, "a", 1), read(1, 2, "", 0), read(3, 4, "a", 1)]],
  ["overlapping writes apply in either order", [write(0, 5, "a", 2), write(1, 6, "b", 1), read(7, 8, "a", 2)]],
  ["an unanswered write applies late", [unanswered(0, "a"), write(1, 2, "b", 1), read(3, 4, "a", 2)]],
  ["an unanswered write never applies", [unanswered(0, "a"), write(1, 2, "b", 1), read(3, 4, "b", 1)]],
  ["one of two conditional writes wins", [write(0, 3, "a", "refused", 0), write(1, 2, "b", 1, 0)]],
])("accepts a history in which %s", ([, history]) => {
  expect(isLinearizable(history)).toBe(true);
});

test.for([
  ["a read is stale", [write(0, 1, "a", 1), read(2, 3, "", 0)]],
  ["reads go back in time", [write(0, 9, "a", 1), read(1, 2, "a", 1), read(3, 4, "", 0)]],
  ["a read sees the future", [read(0, 1, "a", 1), unanswered(2, "a")]],
  ["an acknowledged write is lost", [write(0, 1, "a", 1), write(2, 3, "b", 1)]],
  ["a write applies twice", [unanswered(0, "a"), read(1, 2, "a", 2)]],
  ["two conditional writes both win", [write(0, 3, "a", 1, 0), write(1, 2, "b", 2, 0)]],
  ["a conditional write is refused for no reason", [write(0, 1, "a", "refused", 0)]],
  ["a refused write shows", [write(0, 1, "a", "refused", 5), read(2, 3, "a", 1)]],
])("rejects a history in which %s", ([, history]) => {
  expect(isLinearizable(history)).toBe(false);
});
