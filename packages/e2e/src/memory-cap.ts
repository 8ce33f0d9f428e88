import type { Command } from "./child.ts";

/** A `Server.wrapper` under which the kernel refuses the process more than this much writable memory. */
export function memoryCap(megabytes: number): Command {
  return ["sh", "-c", `ulimit -d ${megabytes * 1024} && exec "$@"`, "sh"];
}
