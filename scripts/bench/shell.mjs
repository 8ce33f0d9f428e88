// A one-shot shell command beside Debian's zkCli, from launch to exit.
//   node scripts/bench/shell.mjs [--server HOST:PORT] [--product zookeeper] [--rounds 11]
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { median, withServer } from "./client/support.mjs";

const SHELLS = {
  rookery: [fileURLToPath(new URL("../../dist/rookery.js", import.meta.url)), "shell"],
  zkCli: ["/usr/share/zookeeper/bin/zkCli.sh"],
};

const { values } = parseArgs({
  options: { server: { type: "string" }, product: { type: "string" }, rounds: { type: "string", default: "11" } },
});

await withServer(values, (address) => {
  const times = { rookery: [], zkCli: [] };
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const [name, [program, ...args]] of Object.entries(SHELLS)) {
      const startedAt = performance.now();
      const output = execFileSync(program, [...args, "-server", address, "ls", "/zookeeper"], { stdio: "pipe" });
      times[name].push(Math.round(performance.now() - startedAt));
      if (!output.includes("[config, quota]")) throw new Error(`${name} printed: ${output}`);
    }
  }
  const [rookery, zkCli] = [median(times.rookery), median(times.zkCli)];
  console.table({ "ls, ms": { rookery, zkCli, "times as fast": Number((zkCli / rookery).toFixed(1)) } });
});
