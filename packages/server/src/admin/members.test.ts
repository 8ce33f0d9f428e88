import { parseMembership } from "@rookery/election";
import { makeZxid } from "@rookery/protocol";
import { expect, test } from "vitest";
import { membersOf } from "./members.ts";

const membership = parseMembership([1, 2, 3, 4].map((id) => `server.${id}=host${id}:2888:3888`).join("\n"));
const peers = [
  { id: 2, role: "following", zxid: makeZxid(5, 60) },
  { id: 3, role: "following", zxid: makeZxid(4, 900) },
  { id: 4, role: null, zxid: makeZxid(5, 1) },
];
const lags = (status) => membersOf({ id: 1, membership, peers, learners: [], ...status }).map(({ lag }) => lag);

test("a leader takes lag from acknowledgements, and gives none across epochs or for a silent member", () => {
  const learners = [{ id: 2, synced: true, acknowledged: makeZxid(5, 93) }];
  expect(lags({ role: "leading", leader: 1, durable: makeZxid(5, 100), learners })).toEqual([0, 7, null, null]);
});

test("a follower that is ahead of its leader's last heartbeat has no lag", () => {
  expect(lags({ role: "following", leader: 2, durable: makeZxid(5, 70) })).toEqual([0, 0, null, null]);
});

test("without a leader there is no lag", () => {
  expect(lags({ role: "looking", leader: null, durable: makeZxid(5, 70) })).toEqual([null, null, null, null]);
});
