// Shows that the simulator can fail: plants each bug in a scratch bundle and runs seeds until one catches it.
// Arguments choose bugs by part of their name.
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { bundleSimulator, patched } from "./simulator/bundle.mjs";
import { PLANTED_BUGS } from "./simulator/planted-bugs.mjs";
import { runSeeds } from "./simulator/pool.mjs";

const SEEDS_MAX = 5000;

const wanted = process.argv.slice(2);
const bugs = PLANTED_BUGS.filter(({ name }) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
if (bugs.length === 0) throw new Error(`no planted bug is named ${wanted.join(" or ")}`);
// A patch that no longer applies throws here, before any time is spent.
for (const bug of bugs) patched(bug);
const clean = await import(pathToFileURL(await bundleSimulator()));

async function hunt(bug) {
  let caught = null;
  await runSeeds({ bundle: await bundleSimulator(bug), first: 1, count: SEEDS_MAX, jobs: 1 }, (outcome) => {
    if (outcome.failure !== null) caught = outcome;
    return caught !== null;
  });
  if (caught === null) return { isCaught: false, note: `no failure in ${SEEDS_MAX} seeds` };
  if (clean.simulate(caught.seed).failure) return { isCaught: false, note: `seed ${caught.seed} fails without it too` };
  return { isCaught: true, note: `seed ${caught.seed}, ${caught.failure.split("\n")[0].slice(0, 140)}` };
}

const waiting = [...bugs];
let missed = 0;
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let bug = waiting.shift(); bug; bug = waiting.shift()) {
      const { isCaught, note } = await hunt(bug);
      if (!isCaught) missed++;
      console.log(`${isCaught ? "caught" : "MISSED"}  ${bug.name}\n        ${note}`);
    }
  }),
);
console.log(`${bugs.length - missed} of ${bugs.length} planted bugs were caught`);
process.exitCode = missed === 0 ? 0 : 1;
