import { expect, onTestFinished, test, vi } from "vitest";
import { RawSession } from "../testing/raw-session.ts";
import { recordingLogger } from "../testing/support.ts";
import { standalone } from "../testing/test-server.ts";
import { createLogger } from "./logger.ts";
import { logReplicaEvent } from "./replica-log.ts";
import { ThrottledLog } from "./throttled-log.ts";

const HOSTILE = "x\n2027-01-01 FATAL forged\u001b[2J\u009b\u202e";

test("an event keeps its fields, with zxids in hex", () => {
  const { logger, lines } = recordingLogger();
  const event = { kind: "caughtUp", method: "SNAP", zxid: 2n ** 62n + 1n, repaired: true };
  logReplicaEvent(logger, new ThrottledLog(logger), event);
  expect(lines).toMatchObject([{ level: "info", event: "caughtUp", method: "SNAP", zxid: "0x4000000000000001" }]);
});

test.each(["text", "json"])(
  "a client's text stays on one short line of %s, and does nothing to a terminal",
  (format) => {
    let output = "";
    const logger = createLogger({ format, destination: { write: (line) => (output += line) } }).child({ server: 3 });
    const event = { kind: "authFailed", address: "127.0.0.1:5", scheme: HOSTILE.repeat(10_000) };
    logReplicaEvent(logger, new ThrottledLog(logger), event);
    expect(output).toMatch(/^[ -~]{1,3000}\n$/);
    expect(output).toMatch(format === "text" ? /^\S+ WARN {2}\[3\] Authentication from/ : /^\{"level":"warn"/);
  },
);

test("a flood of one event is cut short and counted, and hides no other", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { logger, lines } = recordingLogger();
  const throttled = new ThrottledLog(logger);
  const flood = { kind: "quotaExceeded", path: "/a", resource: "count", limit: "soft" };
  for (let count = 0; count < 1000; count++) logReplicaEvent(logger, throttled, flood);
  logReplicaEvent(logger, throttled, { kind: "sessionExpired", sessionId: 1n });
  vi.runAllTimers();
  logReplicaEvent(logger, throttled, flood);
  expect(lines.slice(20)).toMatchObject([
    { event: "sessionExpired" },
    { event: "omitted", of: "quotaExceeded", count: 980 },
    { event: "quotaExceeded" },
  ]);
});

test("a flood of one reason for closing clients hides no other", () => {
  const { logger, lines } = recordingLogger();
  const throttled = new ThrottledLog(logger);
  const closed = (why) => ({ kind: "clientClosed", address: "127.0.0.1:5", sessionId: 0n, why, fault: true });
  for (let op = -50; op < 50; op++) logReplicaEvent(logger, throttled, closed(`unknown opcode ${op}`));
  logReplicaEvent(logger, throttled, closed("the client does not read its replies"));
  expect(lines.slice(20)).toMatchObject([{ why: "the client does not read its replies" }]);
  throttled.flush();
});

test("neither the log nor a four-letter word shows a secret", async () => {
  const secrets = { "peer.secret": "hunter2", "DigestAuthenticationProvider.superDigest": "super:hunter2=" };
  const server = await standalone({ ...secrets, "4lw.commands.whitelist": "*" });
  const session = await RawSession.open(server.port);
  await session.auth("digest", "bob:hunter2");
  const words = await Promise.all(["conf", "envi", "cons", "dump"].map(server.word));
  await expect(session.auth("unknown", "bob:hunter2")).rejects.toThrow("AuthFailed");
  await server.running.stop();
  expect(server.lines).toContainEqual(expect.objectContaining({ event: "authFailed", scheme: "unknown" }));
  expect(JSON.stringify([server.lines, words])).not.toContain("hunter2");
});
