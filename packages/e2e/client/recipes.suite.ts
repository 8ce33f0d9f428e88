import { Barrier, Counter, DoubleBarrier, digestAcl, Queue, ServiceRegistry, TreeCache } from "@rookery/client";
import { Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { waitFor } from "../src/index.ts";
import { cutOff, freshPath, type Stage, times, tracked, untilChildren } from "./stage.ts";

export function recipeTests(stage: Stage) {
  test("a barrier holds until it is lowered, though the reply to raising it is lost", async () => {
    const { client, relay } = await stage.relayed();
    const barrier = new Barrier(client, freshPath());
    await Promise.all([relay.lose("reply", Op.create), barrier.raise()]);
    const waiting = tracked(barrier.wait());
    await client.sync();
    expect(waiting.settled).toBe(false);
    await Promise.all([barrier.lower(), waiting]);
  });

  test("a double barrier keeps its members in step, round after round", async () => {
    const [{ client, relay }, other, path] = [await stage.relayed(), await stage.client(), freshPath()];
    const lost = relay.lose("reply", Op.create);
    const log = [];
    await times(3, async (member) => {
      const barrier = new DoubleBarrier(member === 0 ? client : other, path, 3);
      for (let round = 0; round < 3; round++) {
        log.push(2 * round);
        await barrier.enter();
        log.push(2 * round + 1);
        await barrier.leave();
      }
    });
    await lost;
    expect([log.length, log]).toEqual([18, log.toSorted()]);
  });

  test("a counter adds exactly once, whatever is lost", async () => {
    const [{ client, relay }, other, path] = [await stage.relayed(), await stage.client(), freshPath()];
    const counter = new Counter(client, path);
    expect(await counter.get()).toBe(0n);
    const lost = [relay.lose("reply", Op.create), relay.lose("request", Op.multi), relay.lose("reply", Op.multi)];
    expect(await counter.add(-5)).toBe(-5n);
    await Promise.all(lost);
    const values = await times(20, (index) => (index % 2 ? counter : new Counter(other, path)).add());
    expect([new Set(values).size, await counter.get()]).toEqual([20, 15n]);
    expect([await counter.compareAndSet(14n, 0n), await counter.compareAndSet(15n, 2n ** 63n - 1n)]).toEqual([
      false,
      true,
    ]);
    await expect(counter.add()).rejects.toMatchObject({ code: "BadArguments" });
    await untilChildren(other, path, 0);
  });

  test("a counter says so when its session ends before it knows", async () => {
    const relayed = await stage.relayed({ renewSession: true });
    const counter = new Counter(relayed.client, freshPath());
    await counter.add();
    const lost = relayed.relay.lose("reply", Op.multi);
    const adding = counter.add().catch(({ code }) => code);
    await lost;
    await stage.expire(relayed);
    expect([await adding, await counter.get()]).toEqual(["OutcomeUnknown", 2n]);
  });

  test("a queue hands each item out once and in order, whatever is lost", async () => {
    const { client, relay } = await stage.relayed();
    const queue = new Queue(client, freshPath());
    expect(await queue.poll()).toBeNull();
    const waiting = queue.take();
    await Promise.all([relay.lose("request", Op.multi), queue.put("first")]);
    expect(`${await waiting}`).toBe("first");
    await Promise.all([relay.lose("reply", Op.multi), queue.put("a")]);
    await Promise.all([relay.lose("request", Op.multi), queue.put("b")]);
    await queue.put("");
    expect(await queue.size()).toBe(3);
    relay.lose("reply", Op.multi);
    expect([await queue.take(), await queue.take(), await queue.take()].map(String)).toEqual(["a", "b", ""]);
    await expect(queue.take({ signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test("a registered instance outlasts a lost reply and an expired session", async () => {
    const [relayed, other, path] = [await stage.relayed({ renewSession: true }), await stage.client(), freshPath()];
    const directory = new ServiceRegistry(other, path);
    const lists = directory.watch("api");
    expect((await lists.next()).value).toEqual([]);
    const lost = relayed.relay.lose("reply", Op.create);
    const registration = await new ServiceRegistry(relayed.client, path).register("api", { port: 1 }, { id: "a" });
    await lost;
    expect((await lists.next()).value).toEqual([{ id: "a", details: { port: 1 } }]);
    await expect(directory.register("api", {}, { id: "a" })).rejects.toMatchObject({ code: "NodeExists" });
    await registration.update({ port: 2 });
    await stage.expire(relayed);
    await untilChildren(other, `${path}/api`, 1);
    expect(await directory.list("api")).toEqual([{ id: "a", details: { port: 2 } }]);
    await registration.unregister();
    for await (const list of lists) if (list.length === 0) break;
    expect(await directory.list("api")).toEqual([]);
  });

  test("a tree cache follows changes, and catches up after a gap", async () => {
    const [{ client, relay }, other, root] = [await stage.relayed(), await stage.client(), freshPath()];
    await times(3, (index) => other.create(`${root}/a/${index}`, `${index}`, { parents: true }));
    await other.create(`${root}/hidden`, "", { acl: [digestAcl("ann", "pw")] });
    const cache = await TreeCache.open(client, root);
    expect([cache.live, cache.children(root), `${cache.get(`${root}/a/2`).data}`]).toEqual([true, ["a"], "2"]);
    const changes = cache.changes();
    const next = async () => {
      const { type, path, node } = (await changes.next()).value;
      return `${type} ${path.slice(root.length)} ${node.data}`;
    };
    await other.setData(`${root}/a/0`, "live");
    expect(await next()).toBe("updated /a/0 live");

    await cutOff(client, relay);
    expect(cache.live).toBe(false);
    await other.delete(`${root}/a/1`);
    await other.setData(`${root}/a/2`, "missed");
    await other.create(`${root}/b`, "new");
    relay.open();
    expect((await times(3, next)).sort()).toEqual(["added /b new", "removed /a/1 1", "updated /a/2 missed"]);

    await other.deleteTree(root);
    await waitFor("an empty cache", () => cache.size === 0);
    await other.create(root, "again");
    await waitFor("the root to return", () => cache.get(root));
    cache.close();
    expect([cache.live, await client.checkWatches(root)]).toEqual([false, false]);
  });
}
