// usage: node scripts/bench/soak.mjs [--seconds 600] [--connections 30] [--product rookery]
//
// Saturates three servers on loopback with pipelined writes, and counts the elections and lost connections that
// this causes. Exits 1 unless there are none. Linux only.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Ensemble, requestFrame, requests, Session, waitFor } from "./harness.mjs";

const BURST_WRITES = 500;
const BURSTS_IN_FLIGHT = 2;
const SET_DATA_REPLY_BYTES = 88;
const REPORT_SECONDS = 30;

const { values: options } = parseArgs({
  options: {
    seconds: { type: "string", default: "600" },
    connections: { type: "string", default: "30" },
    product: { type: "string", default: "rookery" },
  },
});

let replyBytes = 0;
let lostConnections = 0;
let isRunning = true;

/** Counts the bytes of replies and decodes none, so that the servers run out of breath before the client does. */
async function saturate(server, path) {
  const burst = Buffer.concat(Array(BURST_WRITES).fill(requestFrame(1, requests.setData(path, "x".repeat(100)))));
  while (isRunning) {
    const session = await waitFor("a session", () => Session.open(server));
    await session.send(requests.create(path));
    let owedBytes = 0;
    const topUp = () => {
      for (; owedBytes <= (BURSTS_IN_FLIGHT - 1) * BURST_WRITES * SET_DATA_REPLY_BYTES; ) {
        owedBytes += BURST_WRITES * SET_DATA_REPLY_BYTES;
        session.socket.write(burst);
      }
    };
    session.socket.removeAllListeners("data").on("data", ({ length }) => {
      replyBytes += length;
      owedBytes -= length;
      topUp();
    });
    topUp();
    await session.closed;
    if (isRunning) lostConnections++;
  }
}

async function epochOf(ensemble) {
  return BigInt(await waitFor("a zxid", async () => (await ensemble.leader()).srvr("Zxid"))) >> 32n;
}

const ensemble = await Ensemble.create({ product: options.product });
try {
  await ensemble.start();
  const firstEpoch = await epochOf(ensemble);
  const started = performance.now();
  const elapsedSeconds = () => (performance.now() - started) / 1000;
  for (let index = 0; index < Number(options.connections); index++) {
    void saturate(ensemble.servers[index % 3], `/soak-${index}`);
  }
  while (elapsedSeconds() < Number(options.seconds)) {
    await sleep(1000 * Math.min(REPORT_SECONDS, Number(options.seconds) - elapsedSeconds()) + 1);
    const elections = (await epochOf(ensemble)) - firstEpoch;
    const rate = Math.round(replyBytes / SET_DATA_REPLY_BYTES / elapsedSeconds());
    const megabytes = Math.max(...ensemble.servers.map((server) => server.peakMemoryBytes())) / 2 ** 20;
    console.log(
      `${elapsedSeconds().toFixed(0)} s: ${rate} writes/s, ${elections} elections,`,
      `${lostConnections} lost connections, largest server ${megabytes.toFixed(0)} MB`,
    );
    if (elections > 0 || lostConnections > 0) process.exitCode = 1;
  }
  if (process.exitCode) console.error(ensemble.transcript);
} finally {
  isRunning = false;
  await ensemble.close();
}
