// One client keeps DEPTH requests of 100 bytes in flight, through its own cheapest interface, and prints their rate and cost.
import { once } from "node:events";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

const [name, rivals, address, workload, depth, seconds] = process.argv.slice(2);
const requireRival = createRequire(`${rivals}/`);
const path = `/client-bench-${process.pid}`;
const value = Buffer.alloc(100, "x");
let completed = 0;

function check(error) {
  if (error) throw new Error(`${name} failed: ${error}`);
}

// Each returns, by workload, a function that sends one request after another.
const CLIENTS = {
  async rookery() {
    const client = await (await import("rookery")).connect(address);
    await client.create(path, value, { ephemeral: true });
    const repeat = (request) => async () => {
      for (; ; completed++) await request();
    };
    return { read: repeat(() => client.getData(path)), write: repeat(() => client.setData(path, value)) };
  },
  async "node-zookeeper-client"() {
    const { createClient, CreateMode } = requireRival(name);
    const client = createClient(address);
    client.connect();
    await once(client, "connected");
    check(await new Promise((done) => client.create(path, value, CreateMode.EPHEMERAL, done)));
    return chained({ read: (done) => client.getData(path, done), write: (done) => client.setData(path, value, done) });
  },
  async zookeeper() {
    const ZooKeeper = requireRival(name);
    const client = new ZooKeeper({ connect: address, timeout: 30_000, debug_level: 1, data_as_buffer: true });
    await new Promise((connected) => client.once("connect", connected).init({}));
    await client.create(path, value, ZooKeeper.constants.ZOO_EPHEMERAL);
    return chained({
      read: (done) => client.a_get(path, false, done),
      write: (done) => client.a_set(path, value, -1, done),
    });
  },
};

function chained(requests) {
  const next = (error) => {
    check(error);
    completed++;
    requests[workload](next);
  };
  return { [workload]: () => requests[workload](next) };
}

const lanes = await CLIENTS[name]();
for (let lane = 0; lane < Number(depth); lane++) lanes[workload]();
await sleep(300 * Number(seconds));
const [before, startedAt, cpuBefore] = [completed, performance.now(), process.cpuUsage()];
await sleep(1000 * Number(seconds));
const { user, system } = process.cpuUsage(cpuBefore);
const rate = Math.round((1000 * (completed - before)) / (performance.now() - startedAt));
console.log(JSON.stringify({ rate, cpuMicroseconds: (user + system) / (completed - before) }));
process.exit();
