import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMembership, isWildcard, parseMember, parseMembership } from "./membership.ts";
import { Quorum } from "./quorum.ts";

const lines = (ids) => ids.map((id) => `server.${id}=host${id}:2888:3888`).join("\n");
const isQuorum = (quorum, ids) => quorum.isMetBy((id) => ids.includes(id));

test("server lines are written back as ZooKeeper writes them", () => {
  const membership = parseMembership(
    "server.2=[::1]:2888:3888:OBSERVER;2181\nserver.1=a:1:2|b:3:4 ; c:5\nversion=100000000",
  );
  const text =
    "server.1=a:1:2|b:3:4:participant;c:5\nserver.2=[::1]:2888:3888:observer;0.0.0.0:2181\nversion=100000000";
  expect(formatMembership(membership)).toBe(text);
  expect(parseMembership(text)).toEqual(membership);
});

test.each([
  ["host:2888", "expected host:quorumPort:electionPort"],
  ["host:2888:2888", "must differ"],
  ["host:2888:70000", "not between 1 and 65535"],
  ["host:2888:3888:witness", "participant or observer"],
  ["host:2888:3888;port", "expected host:quorumPort:electionPort"],
])("the line %s is refused with its key and the reason", (value, reason) => {
  expect(() => parseMember("server.1", value)).toThrow(new RegExp(`^server.1: .*${reason}`));
});

test("only addresses of all zeros are wildcards", () => {
  expect(["0.0.0.0", "::", "0:0:0:0:0:0:0:0", "::1", "10.0.0.0"].map(isWildcard)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test("observers count for nothing, and half is not a majority", () => {
  const quorum = new Quorum([parseMembership(`${lines([1, 2, 3, 4])}\nserver.5=o:1:2:observer`)]);
  expect([isQuorum(quorum, [1, 2, 5]), isQuorum(quorum, [1, 2, 3])]).toEqual([false, true]);
});

test("a reconfig under way needs both the old and the new quorum", () => {
  const quorum = new Quorum([parseMembership(lines([1, 2, 3])), parseMembership(lines([3, 4, 5]))]);
  expect(
    [
      [1, 2, 4],
      [1, 4, 5],
      [2, 3, 4],
    ].map((ids) => isQuorum(quorum, ids)),
  ).toEqual([false, false, true]);
  expect(quorum.highest(0n, (id) => BigInt(10 * id))).toBe(20n);
});

test("a hierarchy needs most of the weight in most of the groups", () => {
  const groups = "group.1=1:2:3\ngroup.2=4:5\ngroup.3=6\nweight.4=3";
  const quorum = new Quorum([parseMembership(`${lines([1, 2, 3, 4, 5, 6])}\n${groups}`)]);
  expect(
    [
      [4, 6],
      [1, 2, 3, 5],
      [1, 2, 4],
    ].map((ids) => isQuorum(quorum, ids)),
  ).toEqual([true, false, true]);
  expect(() => parseMembership(`${lines([1, 2])}\ngroup.1=1`)).toThrow("exactly one group");
});

test("no set and its complement are both quorums, whatever the groups and weights", () => {
  const voters = fc.array(fc.record({ group: fc.nat(2), weight: fc.nat(3), side: fc.boolean() }), { maxLength: 7 });
  fc.assert(
    fc.property(voters, (others) => {
      const all = [{ group: 0, weight: 1, side: true }, ...others].map((voter, id) => ({ ...voter, id }));
      const groups = new Map(all.map(({ group }) => [group, all.filter((v) => v.group === group).map((v) => v.id)]));
      const weights = new Map(all.map(({ id, weight }) => [id, weight]));
      const quorum = new Quorum([{ ...parseMembership(lines(all.map(({ id }) => id))), groups, weights }]);
      expect(quorum.isMetBy((id) => all[id].side) && quorum.isMetBy((id) => !all[id].side)).toBe(false);
      expect(quorum.isMetBy(() => true)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
