// For a process that is a server and nothing else. Servers embedded in someone's tests leave V8 alone.
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const CHECK_INTERVAL_MS = 25;
const BUFFER_GROWTH_BYTES = 4 << 20;

/**
 * Proposals live in buffers for a few milliseconds, while the JavaScript heap hardly grows. Left alone, V8
 * frees them only in a full collection for every 64 MB, and each new one needs fresh pages from the kernel.
 * A collection of the young generation frees them in a fraction of a millisecond.
 */
export function collectBuffersEarly(): void {
  // Buffers count towards the heap's growth, and a heap this small would otherwise be full after a few of them.
  setFlagsFromString("--heap-growing-percent=400");
  setFlagsFromString("--expose-gc");
  const collect: (options: { type: "minor" }) => void = runInNewContext("gc");
  let lowestBytes = 0;
  setInterval(() => {
    const bytes = getHeapStatistics().external_memory;
    lowestBytes = Math.min(lowestBytes, bytes);
    if (bytes - lowestBytes < BUFFER_GROWTH_BYTES) return;
    lowestBytes = bytes;
    collect({ type: "minor" });
  }, CHECK_INTERVAL_MS).unref();
}
