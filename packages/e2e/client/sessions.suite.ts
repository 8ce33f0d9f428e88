import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { CREATOR_ACL, connect } from "@rookery/client";
import { Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { freePort, LOOPBACK, waitFor } from "../src/index.ts";
import { cutOff, freshPath, type Stage, times } from "./stage.ts";

export function sessionTests(stage: Stage) {
  test("connect passes over dead and silent servers, and says why when there is no other", async () => {
    const dead = `${LOOPBACK}:${await freePort()}`;
    const { relay } = await stage.relayed({ sessionTimeoutMs: 1000 });
    relay.silence();
    const { address } = stage.ensemble.server(1);
    const client = await stage.client({ connectTimeoutMs: 6000 }, ` ${dead}, ${relay.address}, ${address} `);
    expect(client.server).toBe(address);
    relay.block();
    await expect(connect(dead, { connectTimeoutMs: 300 })).rejects.toMatchObject({
      code: "ConnectionLoss",
      message: expect.stringContaining(dead),
    });
    await expect(connect(dead, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test.each(["request", "reply"])(
    "a write whose %s is lost has an unknown outcome, and is not repeated",
    async (lost) => {
      const { client, relay } = await stage.relayed();
      const root = await client.create(freshPath());
      const states = [];
      client.on("state", (state) => states.push(state));
      relay.lose(lost, Op.create);
      const write = client.create(`${root}/n-`, "", { sequential: true });
      const read = client.getChildren(root);
      await expect(write).rejects.toMatchObject({ code: "OutcomeUnknown", path: `${root}/n-` });
      expect(await read).toHaveLength(lost === "reply" ? 1 : 0);
      expect(states).toEqual(["reconnecting", "connected"]);
    },
  );

  test("a read is not repeated behind a write that it came before", async () => {
    const { client, relay } = await stage.relayed();
    const path = await client.create(freshPath());
    relay.lose("reply", Op.getData);
    const outcomes = await Promise.allSettled([client.getData(path), client.setData(path, "later")]);
    expect(outcomes.map(({ reason }) => reason.code)).toEqual(["ConnectionLoss", "OutcomeUnknown"]);
  });

  test("a session keeps its nodes and identities across a gap, and sends what was asked meanwhile", async () => {
    const { client, relay } = await stage.relayed();
    await client.addAuth("digest", "ann:pw");
    const path = await client.create(freshPath(), "", { ephemeral: true, acl: CREATOR_ACL });
    const { sessionId } = client;
    await cutOff(client, relay);
    const controller = new AbortController();
    const withdrawn = client.setData(path, "withdrawn", { signal: controller.signal });
    const waiting = client.setData(path, "waited");
    controller.abort();
    await expect(withdrawn).rejects.toMatchObject({ name: "AbortError" });
    relay.open();
    expect(await waiting).toMatchObject({ version: 1, ephemeralOwner: sessionId });
  });

  test("aborting a write withdraws it until it is sent; after that its outcome is unknown", async () => {
    const client = await stage.client();
    const path = await client.create(freshPath());
    const [early, late] = [new AbortController(), new AbortController()];
    const unsent = client.setData(path, "unsent", { signal: early.signal });
    const sent = client.setData(path, "sent", { signal: late.signal });
    early.abort();
    await expect(unsent).rejects.toMatchObject({ name: "AbortError" });
    await nextTurn();
    late.abort();
    await expect(sent).rejects.toMatchObject({ code: "OutcomeUnknown", cause: { name: "AbortError" } });
    expect(await client.getData(path)).toMatchObject({ data: Buffer.from("sent"), stat: { version: 1 } });
  });

  test("an idle client pings, notices a silent server, and stops keeping its callers waiting", async () => {
    const { client, relay } = await stage.relayed({ sessionTimeoutMs: 1500 });
    await waitFor("a ping", () => relay.ops.includes(Op.ping));
    relay.silence();
    const [cause] = await once(client, "reconnecting");
    expect(cause.message).toContain("no answer came");
    await expect(client.create(freshPath())).rejects.toMatchObject({ code: "ConnectionLoss" });
  });

  test("expiry ends the client", async () => {
    const relayed = await stage.relayed();
    await stage.expire(relayed);
    expect(relayed.client.state).toBe("expired");
    await expect(relayed.client.exists("/")).rejects.toMatchObject({ code: "SessionExpired" });
    await expect(stage.client({ session: relayed.client.session })).rejects.toMatchObject({ code: "SessionExpired" });
  });

  test("with renewSession a new session follows, and nothing meant for the old one is sent in it", async () => {
    const relayed = await stage.relayed({ renewSession: true });
    const { client } = relayed;
    const [path, { sessionId }] = [freshPath(), client];
    const stream = await client.watch(path);
    const stale = once(client, "reconnecting").then(() => client.create(path).catch(({ code }) => code));
    await stage.expire(relayed);
    expect(await stale).toBe("SessionExpired");
    await client.create(path);
    expect(client.sessionId).not.toBe(sessionId);
    expect(await times(2, async () => (await stream.next()).value.type)).toEqual(["resync", "created"]);
  });

  test("a detached session is taken over by another client", async () => {
    const first = await stage.client();
    const path = await first.create(freshPath(), "", { ephemeral: true });
    const second = await stage.client({ session: first.detach() }, stage.ensemble.server(2).address);
    await second.sync();
    expect(await second.getEphemerals()).toEqual([path]);
  });
}
