import { freePort } from "./ports.ts";

/** The first of `count` free ports in a row, as `rookery dev --port` needs. */
export async function consecutivePorts(count: number): Promise<number> {
  let first = await freePort();
  for (let found = 1; found < count; found++) {
    const next = await freePort();
    if (next !== first + found) [first, found] = [next, 0];
  }
  return first;
}
