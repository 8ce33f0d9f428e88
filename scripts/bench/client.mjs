// Rookery's client beside npm's node-zookeeper-client and zookeeper, against one server, each at its best depth.
//   node scripts/bench/client.mjs [--server HOST:PORT] [--product zookeeper] [--seconds 2] [--rounds 3] [--depths 32,256,1000]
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
    seconds: { type: "string", default: "2" },
    rounds: { type: "string", default: "3" },
    depths: { type: "string", default: "32,256,1000" },
    rivals: { type: "string", default: join(tmpdir(), "rookery-bench-rivals") },
  },
});

for (const name of RIVALS.filter((name) => !existsSync(join(values.rivals, "node_modules", name)))) {
  execFileSync("npm", ["install", "--prefix", values.rivals, name], { stdio: ["ignore", 2, 2] });
}

function best(name, address, workload) {
  const results = values.depths.split(",").map((depth) => {
    const args = [LOAD, name, values.rivals, address, workload, depth, values.seconds];
    const runs = Array.from({ length: Number(values.rounds) }, () => JSON.parse(execFileSync(process.execPath, args)));
    const cpu = median(runs.map((run) => run.cpuMicroseconds));
    return { "ops/s": median(runs.map((run) => run.rate)), depth: Number(depth), "CPU µs/op": Number(cpu.toFixed(2)) };
  });
  return results.sort((a, b) => b["ops/s"] - a["ops/s"])[0];
}

await withServer(values, (address) => {
  for (const workload of ["read", "write"]) {
    const rows = Object.fromEntries(["rookery", ...RIVALS].map((name) => [name, best(name, address, workload)]));
    const ratio = rows.rookery["ops/s"] / Math.max(...RIVALS.map((name) => rows[name]["ops/s"]));
    console.log(`${workload}: ${ratio.toFixed(1)} times the faster of the others`);
    console.table(rows);
  }
});
