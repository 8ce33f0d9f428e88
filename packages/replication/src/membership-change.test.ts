import { parseMembership } from "@rookery/election";
import { ErrorCode } from "@rookery/protocol";
import { ReconfigRequest } from "@rookery/protocol/internal";
import { expect, test } from "vitest";
import { requestedMembership } from "./membership-change.ts";

const current = parseMembership("server.1=a:1:2;3\nserver.2=b:1:2;3\nserver.3=c:1:2;3\nversion=5");

test.each([
  [{ joining: "server.4=d:1:2;3, server.1=a:1:2:observer;3" }, "1o 2p 3p 4p"],
  [{ leaving: "3, 9", fromVersion: 5n }, "1p 2p"],
  [{ members: "server.7=x:1:2,server.8=y:1:2" }, "7p 8p"],
  [{ joining: "nonsense", fromVersion: 4n }, ErrorCode.BadVersion],
  [{ joining: "nonsense" }, ErrorCode.BadArguments],
  [{ joining: "server.4=d:1:2" }, ErrorCode.BadArguments],
  [{ joining: "server.4=a:1:9;3" }, ErrorCode.BadArguments],
  [{ joining: "server.4=[host=d]:1:2;3" }, ErrorCode.BadArguments],
  [{ joining: "server.4=d:1:2;[a=b]:3" }, ErrorCode.BadArguments],
  [{ leaving: "1,2" }, ErrorCode.BadArguments],
  [{ leaving: "one" }, ErrorCode.MarshallingError],
])("reconfig %o gives %s", (change, expected) => {
  const result = requestedMembership(current, new ReconfigRequest(change), 2);
  expect(result.members?.map(({ id, role }) => id + role[0]).join(" ") ?? result).toBe(expected);
});

test("a reconfig may be 128 KiB long", () => {
  const outcome = (length) => requestedMembership(current, new ReconfigRequest({ leaving: "3".padEnd(length) }), 2);
  expect(outcome(128 << 10).members).toHaveLength(2);
  expect(outcome((128 << 10) + 1)).toBe(ErrorCode.BadArguments);
});
