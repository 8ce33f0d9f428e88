// Run by scripts/bench/tree.mjs. Figures are processor time, with replies built.
import { CreateMode, type Identity, JuteReader, JuteWriter, Op, WatchMode } from "@rookery/protocol";
import { encodeBatch, RUN_SEQUENCE_AT } from "@rookery/protocol/internal";
import type { Client, DataTree } from "../index.ts";
import { chunksOf, Driver, load, runOf } from "./driver.ts";
import { create, lookUp, multi, type Request, remove, request, setData, withInt } from "./requests.ts";

const [scaleText = "1", ...chosen] = process.argv.slice(2);
const NODES = Math.ceil(1000 * Number(scaleText)) * 1000;
const ROUNDS = NODES / 1000;
const VALUE = "v".repeat(100);

/** A client that throws its replies away, and sends prepared requests any number of times. */
class Load implements Client {
  watchBytes = 0;
  readonly sessionId: bigint;
  readonly identities: readonly Identity[];
  readonly tree: DataTree;
  readonly #attachment;
  readonly #out = new JuteWriter();

  constructor(driver: Driver, ...identities: Identity[]) {
    this.tree = driver.tree;
    this.#attachment = driver.tree.attachment(driver.connect(...identities).id)!;
    this.#attachment.client = this;
    this.sessionId = this.#attachment.sessionId;
    this.identities = identities;
  }

  output(): JuteWriter {
    if (this.#out.length > 16_000) this.#out.length = 0;
    return this.#out;
  }

  writeApplied(): void {}

  writer(requests: Request[]): () => void {
    const blocks = [runOf(this.#attachment.id, 0, requests)];
    const batch = encodeBatch({ previous: 0n, first: 1n, count: requests.length, timeMs: Date.now(), blocks });
    return () => {
      batch.blocks[0]!.writeUInt32BE(this.#attachment.nextSequence, RUN_SEQUENCE_AT);
      this.tree.apply({ ...batch, first: this.tree.zxid + 1n });
    };
  }

  write(...requests: Request[]): void {
    this.writer(requests)();
  }

  reader(requests: Request[]): () => void {
    const body = new JuteReader(Buffer.concat(requests.map((each) => each.body)));
    const lengths = requests.map((each) => each.body.length);
    const { op } = requests[0]!;
    return () => {
      body.end = 0;
      for (const length of lengths)
        this.tree.read(this, 1, op, body.aim(body.bytes, body.view, body.end, body.end + length));
    };
  }
}

function processorNs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return 1000 * (user + system);
}

function report(name: string, operations: number, ns: number): void {
  console.log(
    `${name.padEnd(36)}${(ns / operations).toFixed(0).padStart(9)} ns each${(ns / 1e6).toFixed(0).padStart(7)} ms`,
  );
}

function repeat(name: string, operations: number, rounds: number, round: () => void): void {
  const run = (): void => {
    for (let done = 0; done < rounds; done++) round();
  };
  report(name, operations * rounds, Math.min(processorNs(run), processorNs(run), processorNs(run)));
}

function range<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

function withKeys(top = "/bench"): { driver: Driver; client: Load; keys: string[] } {
  const driver = new Driver();
  const client = new Load(driver, { scheme: "digest", id: "user:hash" });
  const keys = range(1000, (index) => `${top}/key-${String(index).padStart(6, "0")}`);
  const parents = top.split("/").map((_, depth, names) => names.slice(0, depth + 1).join("/"));
  client.write(...[...parents.slice(1), ...keys].map((path) => create(path, { data: VALUE })));
  return { driver, client, keys };
}

const groups: Record<string, () => void> = {
  hot() {
    const { client, keys } = withKeys();
    repeat("getData", 1000, ROUNDS, client.reader(keys.map((key) => lookUp(Op.getData, key))));
    repeat("setData", 1000, ROUNDS, client.writer(keys.map((key) => setData(key, VALUE))));
    const churn = keys.flatMap((key) => [create(`${key}e`, { data: VALUE, flags: 1 }), remove(`${key}e`)]);
    repeat("create or delete", 2000, ROUNDS / 2, client.writer(churn));
    const multis = range(100, (index) => multi(range(10, (part) => setData(keys[10 * index + part]!, VALUE))));
    repeat("multi of ten", 100, ROUNDS, client.writer(multis));
    repeat("getChildren of 1,000", 1, 20 * ROUNDS, client.reader([lookUp(Op.getChildren, "/bench")]));
  },

  corners() {
    const { client, keys } = withKeys();
    const rounds = ROUNDS / 10;
    const sized = keys.flatMap((key, index) => [setData(key, "v".repeat(7 * index)), setData(key, VALUE)]);
    repeat("setData of changing size", 2000, rounds, client.writer(sized));
    const large = multi(range(8, (index) => setData(keys[index]!, "v".repeat(100_000))));
    repeat("multi of eight 100 kB values", 1, rounds, client.writer([large]));
    const acl = [{ perms: 31, scheme: "auth", id: "" }];
    const guarded = keys.flatMap((key) => [create(`${key}a`, { acl }), setData(`${key}a`, VALUE), remove(`${key}a`)]);
    repeat("writes under a digest ACL", 3000, rounds, client.writer(guarded));
    const quota = "/zookeeper/quota/bench";
    const limits = create(`${quota}/zookeeper_limits`, { data: "countHardLimit=9999" });
    client.write(create(quota), limits, create(`${quota}/zookeeper_stats`));
    repeat("writes under a quota", 3000, rounds, client.writer(guarded));
    const deep = withKeys("/ünï-level".repeat(20));
    repeat("getData at depth 21", 1000, rounds, deep.client.reader(deep.keys.map((key) => lookUp(Op.getData, key))));
  },

  watches() {
    const { driver, client, keys } = withKeys();
    const watchers = range(900, () => new Load(driver));
    const arm = watchers.map((watcher) => watcher.reader([lookUp(Op.getData, keys[0]!, true)]));
    const change = client.writer([setData(keys[0]!, VALUE)]);
    repeat("watch set and fired, 900 clients", 900, ROUNDS / 4, () => {
      for (const each of arm) each();
      change();
    });
    watchers[0]!.reader([withInt(Op.addWatch, "/bench", WatchMode.recursive)])();
    repeat("setData under a recursive watch", 1000, ROUNDS / 4, client.writer(keys.map((key) => setData(key, VALUE))));
    let ns = 0;
    for (let round = 0; round < ROUNDS; round++) {
      ns += processorNs(client.reader(keys.map((key) => lookUp(Op.exists, `${key}-${round}`, true))));
    }
    report("watch on a new path", NODES, ns);
    console.log(`watches take ${(client.tree.view.statistics().memoryBytes / 2 ** 20).toFixed(0)} MiB`);
    report(
      "watch dropped",
      NODES,
      processorNs(() => client.tree.dropClient(client)),
    );
  },

  scale() {
    const client = new Load(new Driver());
    const { tree } = client;
    let ns = 0;
    for (let parent = 0; parent < ROUNDS; parent++) {
      const children = range(1000, (index) => create(`/p${parent}/node-${1e9 + index}`, { data: VALUE }));
      ns += processorNs(client.writer([create(`/p${parent}`), ...children]));
    }
    report("create", NODES, ns);
    console.log(`nodes take ${(tree.view.statistics().memoryBytes / 2 ** 20).toFixed(0)} MiB`);
    const chunks: Buffer[] = [];
    report(
      "snapshot",
      NODES,
      processorNs(() => chunks.push(...chunksOf(tree.snapshot()))),
    );
    report(
      "load",
      NODES,
      processorNs(() => load(tree.zxid, chunks)),
    );
    const fill = client.writer(range(100, () => create("/p0/e-", { flags: CreateMode.ephemeralSequential })));
    for (let round = 0; round < ROUNDS; round++) fill();
    report("ephemeral of a closed session", NODES / 10, processorNs(client.writer([request(Op.closeSession)])));
  },
};

for (const [name, run] of Object.entries(groups)) if (chosen.length === 0 || chosen.includes(name)) run();
