// usage: node scripts/bench/import.mjs [--nodes 1000000] [--rounds 3]
//
// Fills a standalone ZooKeeper and kills it. Then times, each on a fresh copy of its files, how long ZooKeeper takes
// to serve again, and how long Rookery takes to import them and serve. Exits 1 unless Rookery's median is the lower.
// Export, backup and inspect are timed once, on the imported data.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Ensemble, requests, Session } from "./harness.mjs";

const ROOKERY = fileURLToPath(new URL("../rookery", import.meta.url));
const CHILDREN = 1000;
// The harness starts a small JVM, for tests. This gives it back the JVM's own choices, and room for the tree.
const FULL_JVM = { _JAVA_OPTIONS: "-Xmx3g -XX:-UseSerialGC -XX:+UseG1GC -XX:TieredStopAtLevel=4" };

const { values: options } = parseArgs({
  options: { nodes: { type: "string", default: "1000000" }, rounds: { type: "string", default: "3" } },
});

async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

async function fill(server, count) {
  const session = await Session.open(server);
  for (let first = 0; first < count; first += CHILDREN) {
    const children = Array.from(
      { length: Math.min(CHILDREN, count - first) - 1 },
      (_, index) => `/p${first}/n${index}`,
    );
    await Promise.all([`/p${first}`, ...children].map((path) => session.call(requests.create(path, "x".repeat(100)))));
  }
  await session.close();
}

execFileSync(ROOKERY, ["--version"]);
const ensemble = await Ensemble.create({ product: "zookeeper", standalone: true, env: FULL_JVM });
try {
  const server = ensemble.server(1);
  const original = join(ensemble.directory, "original");
  await server.start().serving();
  await fill(server, Number(options.nodes));
  const nodeCount = await server.srvr("Node count");
  await server.kill();
  cpSync(server.dataDir, original, { recursive: true });

  const times = { zookeeper: [], rookery: [] };
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const product of Object.keys(times)) {
      server.wipe();
      cpSync(original, server.dataDir, { recursive: true });
      execFileSync("sync");
      server.product = product;
      times[product].push(await seconds(() => server.start().serving()));
      if ((await server.srvr("Node count")) !== nodeCount) throw new Error(`${product} has lost nodes`);
      await server.kill();
    }
  }
  const [restart, imported] = Object.values(times).map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
  console.log(`${options.nodes} nodes, median of ${options.rounds}, from start until serving`);
  console.log(`ZooKeeper restart  ${restart.toFixed(2)} s`);
  console.log(`Rookery import     ${imported.toFixed(2)} s (${(restart / imported).toFixed(2)}x)`);
  for (const args of ["export --to exported", "backup --to backup", "inspect --verify", "inspect --nodes"]) {
    const [command, ...rest] = args.split(" ");
    const run = () => execFileSync(ROOKERY, [command, "zoo.cfg", ...rest], { cwd: server.directory, stdio: "ignore" });
    console.log(`rookery ${args}  ${(await seconds(run)).toFixed(2)} s`);
  }
  process.exitCode = imported < restart ? 0 : 1;
} finally {
  await ensemble.close();
}
