import { ErrorCode, Op, readStat } from "@rookery/protocol";
import { InternalOp } from "@rookery/protocol/internal";
import { describe, expect, test } from "vitest";
import { DataTree, RULE_SETS } from "../index.ts";
import { Connection, Driver, reload } from "../testing/driver.ts";
import { create, lookUp, remove, request, setData } from "../testing/requests.ts";

function listening() {
  const driver = new Driver();
  const client = driver.connect();
  const heard = [];
  driver.tree.listener = {
    attached: ({ id }) => heard.push(`attached ${id}`),
    attachRefused: (id) => heard.push(`refused ${id}`),
    detached: ({ id }, cause) => heard.push(`${cause} ${id}`),
    barrierReached: (token) => heard.push(`barrier ${token}`),
  };
  return { driver, client, heard, tree: driver.tree, sessionId: client.sessionId };
}

describe("sessions", () => {
  test("a repeated open is silent, and a second one for the same session is refused", () => {
    const { driver, heard } = listening();
    for (const attachment of [1, 1, 2]) driver.system({ openSession: { sessionId: 5n, attachment } });
    driver.system({ barrier: 0 });
    expect(heard).toEqual(["attached 1", "refused 2", "barrier 0"]);
  });

  test("a resume keeps the ephemerals, and shuts out the attachment that it replaces", () => {
    const { driver, client, heard, tree, sessionId } = listening();
    client.must(create("/lock", { flags: 1 }));
    for (const attachment of [1, 1, 2])
      driver.system({ resumeSession: { sessionId, attachment, replaces: client.id } });
    driver.system({ resumeSession: { sessionId: 9n, attachment: 3 } });
    driver.system({ expireSession: { sessionId, attachment: client.id } });
    expect(client.pipeline([remove("/lock")])).toEqual([]);
    expect(heard.splice(0)).toEqual([`superseded ${client.id}`, "attached 1", "refused 2", "refused 3"]);
    expect(new Connection(driver, 1).read(lookUp(Op.getEphemerals, "/lo")).body.vector((r) => r.string())).toEqual([
      "/lock",
    ]);
    driver.system({ expireSession: { sessionId, attachment: 1 } });
    expect([heard, tree.view.node("/lock")]).toEqual([["expired 1"], undefined]);
  });

  test("duplicates and requests after a gap are skipped, but take their zxids", () => {
    const { driver, client, tree } = listening();
    const [a, b, c] = ["/a", "/b", "/c"].map((path) => create(path));
    const start = tree.zxid;
    driver.requests(client.id, 0, [a]);
    driver.requests(client.id, 2, [c]);
    driver.requests(client.id, 0, [a, b, c]);
    const replies = client.replies().map(({ zxid, body }) => `${zxid - start} ${body.string()}`);
    expect([replies, client.writesApplied]).toEqual([["1 /a", "4 /b", "5 /c"], 3]);
  });

  test("nothing from a session is applied after its close", () => {
    const { client, heard, tree } = listening();
    expect(client.pipeline([request(Op.closeSession), create("/orphan", { flags: 1 })])).toHaveLength(1);
    expect([heard, tree.view.node("/orphan")]).toEqual([[`closed ${client.id}`], undefined]);
  });

  test("a session with 20,000 long ephemeral paths closes in one small entry", () => {
    const { driver, client, tree } = listening();
    client.must(...Array(20_000).fill(create(`/${"e".repeat(189)}`, { flags: 3 })));
    expect(reload(tree).view.ephemeralCount(client.sessionId)).toBe(20_000);
    client.must(request(Op.closeSession));
    expect(driver.log.at(-1).record.length).toBeLessThan(100);
    expect(reload(tree).view.statistics()).toMatchObject({ nodes: 4, ephemerals: 0, sessions: 0 });
  });
});

describe("reaping", () => {
  test("finds exactly the TTL nodes that are due, however their times have moved", () => {
    const { driver, client, tree } = listening();
    const ttls = Array.from({ length: 200 }, (_, index) => 1 + ((index * 37) % 200));
    client.must(...ttls.map((ttlMs) => create(`/${ttlMs}`, { flags: 5, ttlMs })));
    driver.timeMs += 1000;
    client.must(...ttls.filter((ttlMs) => ttlMs % 3 === 1).map((ttlMs) => setData(`/${ttlMs}`, "")));
    client.must(...ttls.filter((ttlMs) => ttlMs % 3 === 2).map((ttlMs) => remove(`/${ttlMs}`)));
    const due = ttls.filter((ttlMs) => ttlMs % 3 === 0 || (ttlMs % 3 === 1 && ttlMs < 100));
    expect(tree.reapable(driver.timeMs + 100, 1000).sort()).toEqual(due.map((ttlMs) => `/${ttlMs}`).sort());
    expect(tree.reapable(driver.timeMs + 100, 7)).toHaveLength(7);
  });

  test("a container that never had a child waits as long as the rules say", () => {
    const { driver, client, tree } = listening();
    client.must(create("/unused", { op: Op.createContainer }));
    expect(tree.reapable(driver.timeMs + 1e9, 10)).toEqual([]);
    driver.openEpoch({ unusedContainerMs: 500 });
    expect([500, 501].map((ms) => tree.reapable(driver.timeMs + ms, 10))).toEqual([[], ["/unused"]]);
  });
});

test("a new membership is the config node's data, and the reply to reconfig", () => {
  const { driver, client, tree } = listening();
  client.read(lookUp(Op.getData, "/zookeeper/config", true));
  driver.system({ barrier: 1 }, "version=1");
  const mzxid = tree.zxid;
  driver.system({ barrier: 2 }, "version=1");
  const outcome = (error) => request(InternalOp.reconfigOutcome, (out) => out.int(error));
  const [accepted, refused] = client.pipeline([outcome(ErrorCode.Ok), outcome(ErrorCode.BadVersion)]);
  expect([accepted.body.string(), refused.error, reload(tree).membership]).toEqual([
    "version=1",
    ErrorCode.BadVersion,
    "version=1",
  ]);
  expect(readStat(accepted.body)).toMatchObject({ version: -1, aversion: -1, czxid: 0n, mzxid });
  expect(client.events()).toEqual(["dataChanged /zookeeper/config"]);
  expect([[], [{ scheme: "super", id: "" }]].map((identities) => tree.mayReconfigure(identities))).toEqual([
    false,
    true,
  ]);
});

describe("epochs", () => {
  test("only the first gives the ensemble its id", () => {
    const { driver, tree } = listening();
    driver.system({ openEpoch: { ensembleId: "other", rulesVersion: 1 } });
    expect(tree.ensembleId).toBe("test");
  });

  test("a later version of the rules is applied by those who know it, and refused by the rest", () => {
    const ruleSets = new Map([...RULE_SETS, [2, { ...RULE_SETS.get(1), sequenceDigits: 12 }]]);
    const driver = new Driver({}, DataTree.empty({ hashSeed: 1, ruleSets }));
    driver.openEpoch({}, 2);
    expect(
      driver
        .connect()
        .write(create("/", { flags: 2 }))
        .body.string(),
    ).toBe("/000000000000");
    expect(reload(driver.tree, { hashSeed: 1, ruleSets }).rulesVersion).toBe(2);
    expect(() => reload(driver.tree)).toThrow("version 2 of the apply rules");
    expect(() => new Driver().openEpoch({}, 2)).toThrow("version 2 of the apply rules");
  });
});
