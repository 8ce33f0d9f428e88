// usage: node scripts/bench/txnlog.mjs [--seconds 5] [--directory /tmp]
//
// The log alone, with fsync on: the latency of a lone small write, and the throughput of 100 KB writes with a
// snapshot and a purge whenever the store asks for one.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const { values: options } = parseArgs({
  options: { seconds: { type: "string", default: "5" }, directory: { type: "string", default: tmpdir() } },
});

const outfile = fileURLToPath(new URL("../../node_modules/.cache/bench/txnlog.cjs", import.meta.url));
await build({
  stdin: {
    contents: 'export { openNodeStore } from "./index.ts"; export { encodeBatch } from "@rookery/protocol/internal";',
    resolveDir: fileURLToPath(new URL("../../packages/storage/src", import.meta.url)),
  },
  outfile,
  bundle: true,
  platform: "node",
});
const { openNodeStore, encodeBatch } = (await import(outfile)).default;

async function measure(bytes, inFlight) {
  const dataDir = mkdtempSync(join(options.directory, "rookery-txnlog-"));
  const fail = (error) => {
    throw error;
  };
  const { store } = await openNodeStore(
    { dataDir, dataLogDir: dataDir },
    { report() {}, measureFsync() {}, fail },
    { restart() {} },
  );
  const blocks = [Buffer.alloc(bytes, "x")];
  const latencies = [];
  const deadline = performance.now() + 1000 * Number(options.seconds);
  let zxid = 0n;
  const write = (finished) => {
    const started = performance.now();
    if (started > deadline) return finished();
    const batch = encodeBatch({ previous: zxid, first: ++zxid, count: 1, blocks });
    store.append(batch, () => {
      latencies.push(performance.now() - started);
      if (store.wantsSnapshot) store.writeSnapshot(batch.last).publish(() => {});
      write(finished);
    });
  };
  await Promise.all(Array.from({ length: inFlight }, () => new Promise(write)));
  await new Promise((closed) => store.close(closed));
  rmSync(dataDir, { recursive: true });

  latencies.sort((a, b) => a - b);
  const [p50, p99] = [0.5, 0.99].map((share) => latencies[Math.floor(share * latencies.length)].toFixed(3));
  const rate = latencies.length / Number(options.seconds);
  const speed = `${Math.round(rate)} writes/s, ${((rate * bytes) / 1e6).toFixed(1)} MB/s`;
  console.log(`${bytes} bytes, ${inFlight} in flight: ${speed}, p50 ${p50} ms, p99 ${p99} ms`);
}

await measure(150, 1);
await measure(100_000, 64);
