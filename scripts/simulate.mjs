// Runs the deterministic simulator. See docs/guarantees.md.
import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { bundleSimulator } from "./simulator/bundle.mjs";
import { runSeeds } from "./simulator/pool.mjs";

const USAGE = `Usage: npm run simulate -- [--seeds N] [--first S] [--jobs J]   run N seeds, fresh ones unless --first is given
       npm run simulate -- --seed S                             replay one seed with a trace`;
/** A run this long fails if it never reaches one of the rare paths. */
const LONG_RUN_SEEDS = 2000;
const FAILURES_MAX = 20;

function readOptions() {
  try {
    const names = ["seeds", "first", "jobs", "seed"];
    const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: "string" }])) });
    for (const [name, text] of Object.entries(values)) {
      if (!/^[1-9]\d{0,14}$/.test(text)) throw new Error(`--${name} takes a positive whole number, not "${text}"`);
    }
    return Object.fromEntries(Object.entries(values).map(([name, text]) => [name, Number(text)]));
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

async function replay(bundle, seed) {
  process.setSourceMapsEnabled(true);
  const { simulate } = await import(pathToFileURL(bundle));
  const { failure, steps } = simulate(seed, console.log);
  console.log(`seed ${seed} ${failure ? `FAILED: ${failure}` : `passed in ${steps} steps`}`);
  return failure === null;
}

async function explore(bundle, { seeds = 100, first = randomInt(1, 2 ** 40), jobs = availableParallelism() }) {
  const { RARE_PATHS } = await import(pathToFileURL(bundle));
  const reached = new Map(RARE_PATHS.map((path) => [path, 0]));
  const total = { seeds: 0, failures: 0, simulatedMs: 0, writes: 0 };
  const startedAt = performance.now();
  console.log(`running seeds ${first} to ${first + seeds - 1}`);
  await runSeeds({ bundle, first, count: seeds, jobs }, (outcome) => {
    total.seeds++;
    total.simulatedMs += outcome.simulatedMs;
    total.writes += outcome.acknowledgedWrites;
    for (const [path, count] of Object.entries(outcome.reached)) reached.set(path, reached.get(path) + count);
    if (total.seeds % 1000 === 0) console.log(`${total.seeds} seeds done`);
    if (outcome.failure === null) return false;
    console.log(`FAILED ${outcome.failure}\n  replay: npm run simulate -- --seed ${outcome.seed}`);
    return ++total.failures >= FAILURES_MAX;
  });

  console.log("\nRare paths reached:");
  for (const [path, count] of reached) console.log(`${String(count).padStart(9)}  ${path}`);
  const missed = total.seeds >= LONG_RUN_SEEDS ? RARE_PATHS.filter((path) => reached.get(path) === 0) : [];
  if (missed.length > 0) console.log(`FAILED never reached: ${missed.join("; ")}`);
  console.log(
    `\n${total.seeds} seeds, ${total.failures} failed, in ${Math.round((performance.now() - startedAt) / 1000)} s: ` +
      `${(total.simulatedMs / 3_600_000).toFixed(1)} simulated hours, ${total.writes} acknowledged writes`,
  );
  return total.failures === 0 && missed.length === 0;
}

const options = readOptions();
const bundle = await bundleSimulator();
const hasPassed = options.seed ? await replay(bundle, options.seed) : await explore(bundle, options);
process.exitCode = hasPassed ? 0 : 1;
