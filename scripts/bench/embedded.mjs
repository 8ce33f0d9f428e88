// How long `rookery/testing` takes to load and to start, each time in a new process.
//   node scripts/bench/embedded.mjs [--rounds 11]
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { median } from "./client/support.mjs";

const { values } = parseArgs({ options: { rounds: { type: "string", default: "11" } } });

const program = (size) => `
  const times = {};
  const timed = async (name, action) => {
    const startedAt = performance.now();
    const result = await action();
    times[name] = Math.round(performance.now() - startedAt);
    return result;
  };
  const { startEnsemble } = await timed("import", () => import("rookery/testing"));
  for (const name of ["first start", "second start"]) {
    await (await timed(name, () => startEnsemble({ size: ${size} }))).close();
  }
  console.log(JSON.stringify(times));`;

const table = {};
for (const size of [1, 3]) {
  const run = () =>
    execFileSync(process.execPath, ["--input-type=module"], { input: program(size), cwd: import.meta.dirname });
  const runs = Array.from({ length: Number(values.rounds) }, () => JSON.parse(run()));
  const medians = Object.keys(runs[0]).map((name) => [name, median(runs.map((times) => times[name]))]);
  table[`size ${size}, ms`] = Object.fromEntries(medians);
}
console.table(table);
