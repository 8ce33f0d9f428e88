import { setTimeout as sleep } from "node:timers/promises";
import { Counter, Lock, Queue, Semaphore, TreeCache } from "@rookery/client";
import { expect, test } from "vitest";
import { waitFor } from "../src/index.ts";
import { freshPath, type Stage, times } from "./stage.ts";

const PAUSE_MS = 20;

// Each workload repeats `step` on every client while servers die, and is checked afterwards.
const WORKLOADS = {
  writes(root) {
    const outcomes = new Map();
    return {
      step: (client) =>
        times(4, async () => {
          const name = `${outcomes.size}-`;
          outcomes.set(name, "sent");
          const created = client.create(`${root}/${name}`, "", { sequential: true, ephemeral: true });
          outcomes.set(name, await created.then(() => "done").catch(({ code }) => code));
        }),
      async check(client) {
        const stored = (await client.getChildren(root)).map((name) => name.slice(0, -10));
        const present = new Set(stored);
        const allowed = { done: [true], ConnectionLoss: [false], OutcomeUnknown: [true, false] };
        expect(present.size).toBe(stored.length);
        expect([...outcomes].filter(([name, outcome]) => !allowed[outcome]?.includes(present.has(name)))).toEqual([]);
      },
    };
  },
  lock(root) {
    const holds = [];
    const overlaps = [];
    return {
      step: (client) =>
        new Lock(client, root).run(async (hold) => {
          const last = holds.at(-1);
          if (last && (!last.signal.aborted || last.token >= hold.token)) overlaps.push(hold.path);
          holds.push(hold);
          await sleep(PAUSE_MS);
        }),
      check: () => expect(overlaps).toEqual([]),
    };
  },
  semaphore(root) {
    let leases = [];
    let most = 0;
    return {
      async step(client) {
        const lease = await new Semaphore(client, root, 2).acquire();
        leases = [...leases, lease].filter(({ signal }) => !signal.aborted);
        most = Math.max(most, leases.length);
        await sleep(PAUSE_MS);
        await lease.release();
      },
      check: () => expect(most).toBeLessThanOrEqual(2),
    };
  },
  counter(root) {
    const values = [];
    return {
      step: async (client) => values.push(await new Counter(client, root).add()),
      async check(client) {
        expect([new Set(values).size, Number(await new Counter(client, root).get())]).toEqual([
          values.length,
          values.length,
        ]);
      },
    };
  },
  queue(root) {
    const taken = [];
    let put = 0;
    return {
      async step(client) {
        const queue = new Queue(client, root);
        await queue.put(`${put++}`);
        taken.push(Number(await queue.take()));
      },
      check: () => expect(taken.sort((a, b) => a - b)).toEqual([...Array(put).keys()]),
    };
  },
};

export function failureTests(stage: Stage) {
  test("writes, recipes and a cache keep their promises while servers are killed", async () => {
    // One on each server, so that every kill hits a client in the middle of its work.
    const clients = await Promise.all(stage.ensemble.servers.map((server) => stage.roaming(server)));
    const [roaming] = clients;
    const root = freshPath();
    const workloads = await Promise.all(
      Object.entries(WORKLOADS).map(async ([name, make]) => {
        return { steps: 0, ...make(await roaming.create(`${root}/${name}`, "", { parents: true })) };
      }),
    );
    await Promise.all(clients.map((client) => client.sync()));
    const cache = await TreeCache.open(roaming, root);
    const events = [];
    await roaming.getData(root, { watch: ({ type }) => events.push(type) });
    let running = true;
    const work = async (workload, client) => {
      for (; running; workload.steps++) await Promise.all([workload.step(client), sleep(5 * PAUSE_MS)]);
    };
    const working = Promise.all(workloads.flatMap((workload) => clients.map((client) => work(workload, client))));
    const killing = stage.killServersDuring(roaming, () => Math.min(...workloads.map(({ steps }) => steps)));
    await Promise.race([working, killing]).finally(() => {
      running = false;
    });
    await working;

    await roaming.setData(root, "the watch has moved with the session");
    expect(events).toEqual(["dataChanged"]);
    for (const { check } of workloads) await check(roaming);
    await waitFor("the cache to match", async () => cache.size === 1 + (await roaming.getAllChildrenNumber(root)));
    for await (const { path, stat } of roaming.walk(root)) expect(cache.get(path).stat.mzxid).toBe(stat.mzxid);
  });
}
