// usage: node scripts/bench/failover.mjs [--rounds 5] [--products rookery,zookeeper]
//
// The longest gap between acknowledged writes that a client of a surviving server sees when the leader is lost.
// Three servers on loopback, with the timings of ZooKeeper's sample zoo.cfg. The client writes without a pause, and
// reconnects without one. Exits 1 if a round of Rookery's misses its target or costs the client its connection.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Ensemble, requests, Session } from "./harness.mjs";

const TARGET_MS = { SIGTERM: 100, SIGKILL: 150, SIGSTOP: 1500 };
const WARM_UP_MS = 2000;
/** Writes have to flow for this long after a leader change before it counts as over. */
const SETTLE_MS = 1000;

const { values: options } = parseArgs({
  options: { rounds: { type: "string", default: "5" }, products: { type: "string", default: "rookery,zookeeper" } },
});

class Writer {
  reconnections = 0;
  #server;
  #session;

  static async open(server) {
    const writer = new Writer();
    writer.#server = server;
    writer.#session = await Session.open(server, { timeoutMs: 40_000 });
    return writer;
  }

  /** Returns the epoch in which the write was acknowledged. */
  async write() {
    for (;;) {
      const { error, zxid } = await this.#session.send(requests.setData("/", "x".repeat(100)));
      if (error === 0) return zxid >> 32n;
      this.reconnections++;
      while (!this.#session.connected) {
        this.#session = await Session.open(this.#server, this.#session.granted).catch(() => sleep(1, this.#session));
      }
    }
  }

  close() {
    return this.#session.close();
  }
}

async function measure(ensemble, signal) {
  const { leader, followers } = await ensemble.roles();
  const writer = await Writer.open(followers[Math.floor(2 * Math.random())]);
  const epoch = await writer.write();
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) await writer.write();

  let last = performance.now();
  let gapMs = 0;
  leader.child.signal(signal);
  for (let end = Number.POSITIVE_INFINITY; last < end; ) {
    const isNewEpoch = (await writer.write()) > epoch;
    const now = performance.now();
    gapMs = Math.max(gapMs, now - last);
    last = now;
    if (isNewEpoch) end = Math.min(end, now + SETTLE_MS);
  }

  await writer.close();
  await leader.kill();
  await leader.start().serving();
  return { gapMs, stayedConnected: writer.reconnections === 0 };
}

const rows = [];
for (const product of options.products.split(",")) {
  const ensemble = await Ensemble.create({ product });
  try {
    await ensemble.start();
    for (const [signal, targetMs] of Object.entries(TARGET_MS)) {
      const rounds = [];
      while (rounds.length < Number(options.rounds)) rounds.push(await measure(ensemble, signal));
      const gaps = rounds.map(({ gapMs }) => Math.round(gapMs)).sort((a, b) => a - b);
      const connected = rounds.filter(({ stayedConnected }) => stayedConnected).length;
      rows.push({
        product,
        signal,
        "median ms": gaps[gaps.length >> 1],
        "worst ms": gaps.at(-1),
        "stayed connected": `${connected} of ${rounds.length}`,
        ...(product === "rookery" && { "target ms": targetMs }),
      });
      if (product === "rookery" && (gaps.at(-1) > targetMs || connected < rounds.length)) process.exitCode = 1;
    }
  } finally {
    await ensemble.close();
  }
}
console.table(rows);
