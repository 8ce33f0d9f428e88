// Times the console's HTTP API on a standalone server whose nodes all have one parent, which is the worst case.
// A client reads meanwhile: its longest wait shows how long each request holds up the event loop.
//   node scripts/bench/console.mjs [--nodes 100000,1000000] [--rounds 7]
import { parseArgs } from "node:util";
import { median } from "./client/support.mjs";
import { Ensemble, requests, Session } from "./harness.mjs";

const IN_FLIGHT = 2000;
const RESOURCES = {
  "a page of children": "children?path=/parent&after=n5",
  "children, filtered": "children?path=/parent&contains=777",
  "a node": "node?path=/parent/n7",
  "its data": "data?path=/parent/n7",
  "largest subtrees": "subtrees",
  overview: "overview",
};

const { values } = parseArgs({
  options: { nodes: { type: "string", default: "100000,1000000" }, rounds: { type: "string", default: "7" } },
});

async function milliseconds(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function fill(session, from, to) {
  for (let first = from; first < to; first += IN_FLIGHT) {
    const paths = Array.from({ length: Math.min(IN_FLIGHT, to - first) }, (_, index) => `/parent/n${first + index}`);
    await Promise.all(paths.map((path) => session.call(requests.create(path, "x".repeat(100)))));
  }
}

async function measure(session, url) {
  let [tookMs, waitMs] = [null, 0];
  const read = async () => {
    while (tookMs === null) waitMs = Math.max(waitMs, await milliseconds(() => session.get("/parent")));
  };
  const ask = async () => {
    const response = await fetch(url, { headers: { "x-rookery-console": "1" } });
    const body = await response.text();
    if (!response.ok) throw new Error(`${url}: ${body}`);
  };
  const time = async () => {
    tookMs = await milliseconds(ask);
  };
  await Promise.all([read(), time()]);
  return { tookMs, waitMs };
}

const ensemble = await Ensemble.create({ standalone: true, settings: { "admin.enableServer": true } });
try {
  const server = (await ensemble.start()).server(1);
  const session = await Session.open(server);
  await session.call(requests.create("/parent"));
  let filled = 0;
  for (const nodes of values.nodes.split(",").map(Number)) {
    await fill(session, filled, nodes);
    filled = nodes;
    const table = {};
    for (const [name, resource] of Object.entries(RESOURCES)) {
      const url = `http://${server.host}:${server.adminPort}/api/${resource}`;
      const rounds = [];
      while (rounds.length < Number(values.rounds)) rounds.push(await measure(session, url));
      const typical = (field) => Number(median(rounds.map((round) => round[field])).toFixed(1));
      table[name] = { ms: typical("tookMs"), "a client's longest wait, ms": typical("waitMs") };
    }
    console.log(`${nodes} nodes, median of ${values.rounds}`);
    console.table(table);
  }
  await session.close();
} finally {
  await ensemble.close();
}
