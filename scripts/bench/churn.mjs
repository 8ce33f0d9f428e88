// usage: node scripts/bench/churn.mjs [--minutes 20] [--nodes 1000000]
//
// Looks for leaks. First it creates and deletes a large subtree, again and again. Then a new ensemble takes mixed
// churn on a tree of steady size. Prints the largest server's memory and disk, and exits 1 if they keep growing.
// Linux only.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Ensemble, requests } from "./harness.mjs";
import { range, spread, withPipes } from "./wide/load.mjs";
import { Pipe } from "./wide/pipe.mjs";

const { auth, create, multi, read, remove, setData, watching } = requests;
const [EXISTS, GET, CHILDREN, CREATE_CONTAINER, CREATE_TTL, ADD_WATCH] = [3, 4, 8, 19, 21, 106];
const [EPHEMERAL, EPHEMERAL_SEQUENTIAL, CONTAINER, TTL, RECURSIVE] = [1, 3, 4, 5, 1];
const GROWTH_MAX = 1.1;
const KEYS = 20_000;
const SAMPLES_PER_MINUTE = 30;
const { values: options } = parseArgs({
  options: { minutes: { type: "string", default: "20" }, nodes: { type: "string", default: "1000000" } },
});

let serial = 0;
const fresh = () => serial++;
const key = () => `/keys/key-${(fresh() * 7919) % KEYS}`;
const value = () => Buffer.alloc(2 ** (fresh() % 13) + (fresh() % 97));
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** Each gives the requests of one round, which leave the tree no larger. */
const ROUNDS = {
  changingSizes: () => range(20).flatMap(() => [setData(key(), value()), read(GET, key(), true)]),
  multis: () => range(5).map(() => multi(range(10).map(() => setData(key(), value())))),
  newNamesAndAcls: () =>
    range(20).flatMap(() => {
      const path = `/passing/${fresh()}`;
      const acl = [...requests.OPEN_ACL, { perms: 31, scheme: "digest", id: `user${fresh()}:hash` }];
      return [create(path, value(), { acl, mode: EPHEMERAL }), read(EXISTS, path, true), remove(path)];
    }),
  reaped: () => {
    const container = `/reaped/${fresh()}`;
    return [
      create(container, "", { op: CREATE_CONTAINER, mode: CONTAINER }),
      create(`${container}/child`),
      remove(`${container}/child`),
      create(`/reaped/${fresh()}`, value(), { op: CREATE_TTL, mode: TTL, ttlMs: 1000 }),
    ];
  },
};

/** Every other session is left to expire. */
async function visit(server) {
  const pipe = await Pipe.open(server, 4000);
  await pipe.call(
    auth("digest", `user${fresh()}:secret`),
    watching(ADD_WATCH, "/sessions", RECURSIVE),
    create("/sessions/member-", value(), { mode: EPHEMERAL_SEQUENTIAL }),
    read(CHILDREN, "/sessions", true),
  );
  await (fresh() % 2 === 0 ? pipe.close() : pipe.drop());
}

function diskBytes({ dataDir }) {
  const sizeOf = (name) => statSync(join(dataDir, name), { throwIfNoEntry: false })?.size ?? 0;
  return readdirSync(dataDir, { recursive: true }).reduce((bytes, name) => bytes + sizeOf(name), 0);
}

function usage({ servers }) {
  const largest = (bytesOf) => Math.max(...servers.map(bytesOf)) / 1e6;
  return { memory: largest((server) => server.memoryBytes()), disk: largest(diskBytes) };
}

function judge(what, early, late) {
  console.log(`${what}: ${early.toFixed(0)} MB, then ${late.toFixed(0)} MB`);
  if (late > GROWTH_MAX * early) process.exitCode = 1;
}

async function refill(ensemble, pipes) {
  const nodes = Number(options.nodes);
  const peaks = [];
  // Each round's values have another size, so the room that the last one freed does not simply fit.
  for (const [round, bytes] of [200, 100, 150, 200].entries()) {
    const data = Buffer.alloc(bytes);
    await pipes[0].call(create(`/round${round}`));
    await spread(pipes, nodes, (index) => create(`/round${round}/${index}`, data));
    peaks.push(usage(ensemble).memory);
    await spread(pipes, nodes, (index) => remove(`/round${round}/${index}`));
    console.log(`${nodes} nodes of ${bytes} bytes: ${peaks.at(-1).toFixed(0)} MB`);
  }
  judge("memory with the first subtree and the last", peaks[0], peaks.at(-1));
}

async function churn(ensemble, pipes) {
  await pipes[0].call(...["/keys", "/passing", "/reaped", "/sessions"].map((path) => create(path)));
  await spread(pipes, KEYS, (index) => create(`/keys/key-${index}`));
  const rounds = Object.values(ROUNDS);
  const totals = { requests: 0, sessions: 0 };
  const samples = [];
  const isRunning = () => samples.length < SAMPLES_PER_MINUTE * Number(options.minutes);
  const work = async (pipe, index) => {
    while (isRunning()) {
      const count = await pipe.call(...rounds[index % rounds.length]());
      totals.requests += count;
    }
  };
  const visits = async (server) => {
    for (; isRunning(); totals.sessions++) await visit(server);
  };
  const watch = async () => {
    while (isRunning()) {
      await sleep(60_000 / SAMPLES_PER_MINUTE);
      if (samples.push(usage(ensemble)) % SAMPLES_PER_MINUTE !== 0) continue;
      const { memory, disk } = samples.at(-1);
      const nodes = await ensemble.servers[0].srvr("Node count");
      console.log(
        `minute ${samples.length / SAMPLES_PER_MINUTE}: ${memory.toFixed(0)} MB of memory, ${disk.toFixed(0)} MB of disk,`,
        `${nodes} nodes, ${totals.requests} requests, ${totals.sessions} sessions`,
      );
    }
  };
  await Promise.all([watch(), ...pipes.map(work), ...ensemble.servers.map(visits)]);
  const quarter = samples.length / 4;
  for (const what of ["memory", "disk"]) {
    const figures = samples.map((sample) => sample[what]);
    const [second, last] = [figures.slice(quarter, 2 * quarter), figures.slice(3 * quarter)];
    judge(`mean ${what} in the second quarter and the last`, mean(second), mean(last));
  }
}

for (const trial of [refill, churn]) {
  const ensemble = await Ensemble.create();
  try {
    await ensemble.start();
    await withPipes(ensemble.servers, 12, (pipes) => trial(ensemble, pipes));
  } finally {
    await ensemble.close();
  }
}
