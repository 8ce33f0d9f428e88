import { Election, Lock, ReadWriteLock, Semaphore } from "@rookery/client";
import { Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { cutOff, freshPath, type Stage, times, tracked, untilAborted, untilChildren } from "./stage.ts";

const HOLDS = [
  { recipe: "a lock", take: (client, path) => new Lock(client, path).acquire() },
  { recipe: "a read lock", take: (client, path) => new ReadWriteLock(client, path).read.acquire() },
  { recipe: "a write lock", take: (client, path) => new ReadWriteLock(client, path).write.acquire() },
  { recipe: "a leadership", take: (client, path) => new Election(client, path).campaign() },
  { recipe: "a lease", take: (client, path) => new Semaphore(client, path, 1).acquire() },
];

export function lockTests(stage: Stage) {
  test("a lock goes to one at a time, in order of arrival, with rising tokens", async () => {
    const [client, path] = [await stage.client(), freshPath()];
    const lock = new Lock(client, path);
    const first = await lock.acquire();
    expect(await lock.tryAcquire()).toBeNull();
    const turns = [];
    const waiters = times(5, (index) => lock.run(({ token }) => turns.push({ index, token })));
    await untilChildren(client, path, 6);
    expect(turns).toEqual([]);
    await first.release();
    await waiters;
    expect(first.signal.aborted).toBe(true);
    expect(turns.map(({ index }) => index)).toEqual([0, 1, 2, 3, 4]);
    expect(turns.every(({ token }, index) => token > (turns[index - 1] ?? first).token)).toBe(true);
  });

  test.each(HOLDS)("$recipe survives losing its create, and then the reply to it", async ({ take }) => {
    const { client, relay } = await stage.relayed();
    const lost = Promise.all([relay.lose("request", Op.create2), relay.lose("reply", Op.create2)]);
    const hold = await take(client, freshPath());
    await lost;
    expect(await client.getEphemerals()).toEqual([hold.path]);
    expect([hold.signal.aborted, hold.token]).toEqual([false, (await client.exists(hold.path)).czxid]);
    await hold.release();
    expect(await client.getEphemerals()).toEqual([]);
  });

  test("a waiter that gives up leaves no node, even if it never heard of it", async () => {
    const [{ client, relay }, holder, path] = [await stage.relayed(), await stage.client(), freshPath()];
    await new Lock(holder, path).acquire();
    const timedOut = new Lock(client, path).acquire({ signal: AbortSignal.timeout(50) });
    await expect(timedOut).rejects.toMatchObject({ name: "TimeoutError" });
    await untilChildren(holder, path, 1);

    const controller = new AbortController();
    relay.lose("reply", Op.create2).then(() => controller.abort());
    await expect(new Lock(client, path).acquire(controller)).rejects.toMatchObject({ name: "AbortError" });
    await untilChildren(holder, path, 1);
    expect(client.state).toBe("connected");
  });

  test("a holder that is cut off knows before the lock passes on, and gives it up on its return", async () => {
    const [{ client, relay }, rival, path] = [await stage.relayed(), await stage.client(), freshPath()];
    const hold = await new Lock(client, path).acquire();
    const next = tracked(new Lock(rival, path).acquire());
    await cutOff(client, relay);
    expect([hold.signal.reason.code, next.settled]).toEqual(["ConnectionLoss", false]);
    await hold.release();
    relay.open();
    expect((await next).token).toBeGreaterThan(hold.token);
  });

  test("a hold's signal aborts when its node is deleted, and before its client's close is sent", async () => {
    const [client, operator] = await times(2, () => stage.client());
    const [broken, closed] = await times(2, () => new Lock(client, freshPath()).acquire());
    await operator.setData(broken.path, "a change is no loss");
    await operator.delete(broken.path);
    await untilAborted(broken.signal);
    expect([broken.signal.reason.code, closed.signal.aborted]).toEqual(["NoNode", false]);
    const closing = tracked(client.close());
    await untilAborted(closed.signal);
    expect([closed.signal.reason.code, closing.settled]).toEqual(["Closed", false]);
  });

  test.each([false, true])("a waiter whose session expires, with renewSession %s", async (renewSession) => {
    const [relayed, holder, path] = [await stage.relayed({ renewSession }), await stage.client(), freshPath()];
    const hold = await new Lock(holder, path).acquire();
    const waiting = new Lock(relayed.client, path).run(() => "held").catch(({ code }) => code);
    await untilChildren(holder, path, 2);
    await stage.expire(relayed);
    await hold.release();
    expect(await waiting).toBe(renewSession ? "held" : "SessionExpired");
  });

  test("readers share, a writer excludes, and neither overtakes", async () => {
    const [client, path] = [await stage.client(), freshPath()];
    const { read, write } = new ReadWriteLock(client, path);
    const readers = await times(2, () => read.acquire());
    const writer = tracked(write.acquire());
    const lateReader = tracked(read.acquire());
    await readers[1].release();
    expect([await read.tryAcquire(), writer.settled]).toEqual([null, false]);
    await readers[0].release();
    const writing = await writer;
    expect([await write.tryAcquire(), lateReader.settled]).toEqual([null, false]);
    await writing.release();
    expect((await lateReader).token).toBeGreaterThan(writing.token);
  });

  test("an election has one leader, whom observers follow", async () => {
    const [[ann, bob], path] = [await times(2, () => stage.client()), freshPath()];
    const election = new Election(bob, path, { id: "bob" });
    const leaders = election.observe();
    expect((await leaders.next()).value).toBeNull();
    await new Election(ann, path, { id: "ann" }).campaign();
    const campaign = tracked(election.campaign());
    expect((await leaders.next()).value).toBe("ann");
    expect([await election.candidates(), campaign.settled]).toEqual([["ann", "bob"], false]);
    await ann.close();
    expect((await leaders.next()).value).toBe("bob");
    await (await campaign).release();
    expect(await election.leader()).toBeNull();
  });

  test("a semaphore admits its number and no more", async () => {
    const [client, path] = [await stage.client(), freshPath()];
    const semaphore = new Semaphore(client, path, 2);
    const leases = await times(2, () => semaphore.acquire());
    await expect(semaphore.acquire({ signal: AbortSignal.timeout(100) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
    const third = tracked(semaphore.acquire());
    await untilChildren(client, `${path}/leases`, 3);
    expect(third.settled).toBe(false);
    await leases[1].release();
    expect((await third).signal.aborted).toBe(false);
  });
}
