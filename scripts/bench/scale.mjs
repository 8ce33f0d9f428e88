// usage: node scripts/bench/scale.mjs [--nodes 10000000]
//
// Fills three servers, has each take a snapshot, kills and restarts them, and rebuilds one from the leader. Prints
// the longest event-loop stall of a serving server in each phase, and exits 1 if one is over 100 ms.
// Needs Linux and a C compiler, and for ten million nodes about 8 GB of memory and 30 GB of disk.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { Ensemble } from "./harness.mjs";

const STALL_MS_MAX = 100;
const SUPER = "super:benchmark";
const run = promisify(execFile);
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const { values: options } = parseArgs({ options: { nodes: { type: "string", default: "10000000" } } });

const ensemble = await Ensemble.create({
  settings: {
    "admin.enableServer": true,
    "DigestAuthenticationProvider.superDigest": `super:${createHash("sha1").update(SUPER).digest("base64")}`,
  },
  env: { NODE_OPTIONS: `--require "${beside("stall-monitor.cjs")}"` },
});
const { servers } = ensemble;
const zkload = join(ensemble.directory, "zkload");

function load(workload, targets, ...words) {
  return run(zkload, [workload, targets.map(({ port }) => port).join(), ...words]);
}

/** Loading this much takes longer than the harness waits. */
async function start(server) {
  server.start();
  while (server.child.running && !(await server.mode())) await sleep(100);
  await server.serving();
}

async function snapshot({ host, adminPort }) {
  const headers = { authorization: `digest ${SUPER}` };
  const response = await fetch(`http://${host}:${adminPort}/admin/snapshot`, { method: "POST", headers });
  if (!response.ok) throw new Error(await response.text());
}

async function underLoad(targets, work) {
  let isDone = false;
  const done = work.finally(() => {
    isDone = true;
  });
  while (!isDone) await load("mix", targets, "reads=70", "depth=1", "seconds=1");
  await done;
}

function longestStallMs({ log }, since) {
  const from = Math.max(since, Date.parse(log.find(({ serving }) => serving).time));
  const stalls = log.filter(({ event, endedAt, stallMs }) => event === "stall" && endedAt - stallMs >= from);
  return Math.max(0, ...stalls.map(({ stallMs }) => stallMs));
}

async function phase(name, work) {
  const began = Date.now();
  await work();
  const seconds = (Date.now() - began) / 1000;
  const stallMs = Math.max(...servers.map((server) => longestStallMs(server, began)));
  const megabytes = Math.max(...servers.map((server) => server.memoryBytes())) / 1e6;
  console.log(`${name}: ${seconds.toFixed(1)} s, longest stall ${stallMs.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`);
  for (const server of servers) {
    if (Number(await server.srvr("Node count")) < Number(options.nodes)) throw new Error("nodes are missing");
  }
  if (stallMs > STALL_MS_MAX) process.exitCode = 1;
}

try {
  await run("cc", ["-O2", "-o", zkload, beside("zkload.c")]);
  await ensemble.start();
  await phase("create", () => load("fill", servers, `count=${options.nodes}`));
  await phase("snapshot on all three", () => underLoad(servers, Promise.all(servers.map(snapshot))));
  await ensemble.kill();
  await phase("restart after kill -9", () => Promise.all(servers.map(start)));
  await phase("serve", () => load("mix", servers, "reads=70", "seconds=5"));
  const { leader, followers } = await ensemble.roles();
  await followers[0].kill();
  followers[0].wipe();
  await phase("rebuild a wiped follower", () => underLoad([leader, followers[1]], start(followers[0])));
} finally {
  await ensemble.close();
}
