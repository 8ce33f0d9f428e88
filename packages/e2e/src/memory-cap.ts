import { execFileSync } from "node:child_process";
import type { Command } from "./child.ts";

/** An idle Node needs less than this, apart from what it reserves. */
const IDLE_KIB = 96 * 1024;

/** A `Server.wrapper` under which the kernel refuses the process more than this much writable memory. */
export function memoryCap(megabytes: number): Command {
  return ["sh", "-c", `ulimit -d ${megabytes * 1024 + reservedKib()} && exec "$@"`, "sh"];
}

/** Newer Nodes map a large range for code as writable. It counts towards the cap, though it takes no memory. */
function reservedKib(): number {
  if (process.platform !== "linux") return 0;
  const status = execFileSync("node", ["-p", "fs.readFileSync('/proc/self/status', 'utf8')"], { encoding: "utf8" });
  return Math.max(0, Number(status.match(/^VmData:\s*(\d+)/m)![1]) - IDLE_KIB);
}
