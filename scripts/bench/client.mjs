// Rookery's client beside npm's node-zookeeper-client and zookeeper, against one server.
//   node scripts/bench/client.mjs [--server HOST:PORT] [--product zookeeper] [--seconds 3] [--rounds 3] [--depth 1000]
// The other two are installed into the temporary folder. `zookeeper` needs a C compiler if it has no prebuilt binary.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { median, withServer } from "./client/support.mjs";

const RIVALS = ["node-zookeeper-client", "zookeeper"];
const LOAD = fileURLToPath(new URL("client/load.mjs", import.meta.url));

const { values } = parseArgs({
  options: {
    server: { type: "string" },
    product: { type: "string" },
    seconds: { type: "string", default: "3" },
    rounds: { type: "string", default: "3" },
    depth: { type: "string", default: "1000" },
    rivals: { type: "string", default: join(tmpdir(), "rookery-bench-rivals") },
  },
});

for (const name of RIVALS.filter((name) => !existsSync(join(values.rivals, "node_modules", name)))) {
  execFileSync("npm", ["install", "--prefix", values.rivals, name], { stdio: ["ignore", 2, 2] });
}

await withServer(values, (address) => {
  const table = {};
  for (const workload of ["read", "write"]) {
    const rates = Object.fromEntries(["rookery", ...RIVALS].map((name) => [name, []]));
    for (let round = 0; round < Number(values.rounds); round++) {
      for (const [name, samples] of Object.entries(rates)) {
        const args = [LOAD, name, values.rivals, address, workload, values.depth, values.seconds];
        samples.push(Number(execFileSync(process.execPath, args)));
      }
    }
    const row = Object.fromEntries(Object.entries(rates).map(([name, samples]) => [name, median(samples)]));
    const ratio = row.rookery / Math.max(...RIVALS.map((name) => row[name]));
    table[`${workload}s a second`] = { ...row, "times the faster": Number(ratio.toFixed(1)) };
  }
  console.table(table);
});
