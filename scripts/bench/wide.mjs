// usage: node scripts/bench/wide.mjs [--products zookeeper,rookery] [PATTERN]
//
// Looks for slow corners: runs each scenario whose name matches on Apache ZooKeeper and on Rookery, in turn, at a
// small size and at ten times that. Prints rates per second. Exits 1 if Rookery is slower in any.
import { parseArgs } from "node:util";
import { Ensemble, requests } from "./harness.mjs";
import { Pipe } from "./wide/pipe.mjs";
import { SCENARIOS } from "./wide/scenarios.mjs";

const { values: options, positionals } = parseArgs({
  options: { products: { type: "string", default: "zookeeper,rookery" } },
  allowPositionals: true,
});
const products = options.products.split(",");
// ZooKeeper gets the JVM's usual collector and compiler, in place of the tests' frugal ones.
const JAVA =
  "-Xmx2g -XX:-UseSerialGC -XX:+UseG1GC -XX:TieredStopAtLevel=4 -Dorg.slf4j.simpleLogger.defaultLogLevel=error";
let roots = 0;

async function startEnsemble(product, { ensemble: shape = {}, prepare }) {
  const settings = { initLimit: 30, syncLimit: 10, enforceQuota: true, ...shape.settings };
  const ensemble = await Ensemble.create({ ...shape, product, settings, env: { _JAVA_OPTIONS: JAVA } });
  await prepare?.(ensemble);
  return ensemble.start();
}

async function measure(ensemble, scenario, size) {
  const root = `/wide-${roots++}`;
  const admin = await Pipe.open(await ensemble.leader());
  await admin.call(requests.create(root));
  return scenario.run({ ensemble, servers: ensemble.servers, admin, root, size }).finally(() => admin.close());
}

async function compare(name, scenario, ensembles) {
  // The first run warms both up.
  for (const ensemble of ensembles) await measure(ensemble, scenario, scenario.small);
  for (const size of [scenario.small, 10 * scenario.small]) {
    const rates = [];
    for (const ensemble of ensembles) rates.push(await measure(ensemble, scenario, size));
    const ratio = rates.at(-1) / rates[0];
    const columns = rates.map((rate) => rate.toFixed(rate < 100 ? 2 : 0).padStart(10));
    console.log(name.padEnd(42), String(size).padStart(8), ...columns, `${ratio.toFixed(1)}x`.padStart(7));
    if (ratio < 1) process.exitCode = 1;
  }
}

async function withEnsembles(scenario, work) {
  const ensembles = [];
  try {
    for (const product of products) ensembles.push(await startEnsemble(product, scenario));
    await work(ensembles);
  } finally {
    await Promise.all(ensembles.map((ensemble) => ensemble.close()));
  }
}

const chosen = Object.entries(SCENARIOS).filter(([name]) => new RegExp(positionals[0] ?? "", "i").test(name));
console.log("".padEnd(42), "size".padStart(8), ...products.map((product) => product.padStart(10)));
await withEnsembles({}, async (ensembles) => {
  for (const [name, scenario] of chosen) if (!scenario.ensemble) await compare(name, scenario, ensembles);
});
for (const [name, scenario] of chosen) {
  if (scenario.ensemble) await withEnsembles(scenario, (ensembles) => compare(name, scenario, ensembles));
}
