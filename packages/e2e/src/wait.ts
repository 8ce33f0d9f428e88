import { setTimeout as sleep } from "node:timers/promises";

type Falsy = false | null | undefined;

/** Polls until `probe` gives something truthy, and returns that. A probe that throws is tried again. */
export async function waitFor<Value>(
  what: string,
  probe: () => Value | Falsy | Promise<Value | Falsy>,
  timeoutMs = 60_000,
): Promise<Value> {
  const deadline = performance.now() + timeoutMs;
  for (let pauseMs = 10; ; pauseMs = Math.min(1.5 * pauseMs, 200)) {
    let cause: unknown;
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      if (error instanceof Hopeless) throw error;
      cause = error;
    }
    if (performance.now() > deadline) throw new Error(`gave up waiting for ${what}`, { cause });
    await sleep(pauseMs);
  }
}

/** Thrown by a probe whose condition can no longer come true. */
export class Hopeless extends Error {}
