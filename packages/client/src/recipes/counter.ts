import { setTimeout as sleep } from "node:timers/promises";
import { abortable, doNothing } from "../abort.ts";
import type { Client } from "../client.ts";
import { badArguments, hasCode, ignoring, ZooKeeperError } from "../errors.ts";
import { checkPath } from "../paths.ts";
import type { Abortable, NodeData } from "../types.ts";
import { applyOnce, persist } from "./retry.ts";

const VALUE_BYTES = 8;
const MAX_BACKOFF_MS = 100;

/** A signed 64-bit number that starts at 0, stored as Curator's DistributedAtomicLong stores it. */
export class Counter {
  readonly #client: Client;
  readonly #path: string;
  /** This instance's updates take turns, as they would only spoil each other's attempts. */
  #lastUpdate: Promise<unknown> = Promise.resolve();

  constructor(client: Client, path: string) {
    checkPath(path);
    this.#client = client;
    this.#path = path;
  }

  async get({ signal }: Abortable = {}): Promise<bigint> {
    return this.#valueOf(await this.#read(signal));
  }

  /** Returns the new value. It is added exactly once, even if the connection drops. */
  async add(delta: bigint | number = 1n, { signal }: Abortable = {}): Promise<bigint> {
    const amount = BigInt(delta);
    return (await this.#update((value) => value + amount, signal))!;
  }

  async compareAndSet(expected: bigint, value: bigint, { signal }: Abortable = {}): Promise<boolean> {
    return (await this.#update((current) => (current === expected ? value : undefined), signal)) !== undefined;
  }

  #update(change: (value: bigint) => bigint | undefined, signal: AbortSignal | undefined): Promise<bigint | undefined> {
    const earlier = this.#lastUpdate;
    const update = abortable(earlier, signal).then(() => this.#compete(change, signal));
    this.#lastUpdate = earlier.then(() => update).catch(doNothing);
    update.catch(doNothing);
    return update;
  }

  async #compete(change: (value: bigint) => bigint | undefined, signal?: AbortSignal): Promise<bigint | undefined> {
    const client = this.#client;
    const path = this.#path;
    for (let conflicts = 0; ; conflicts++) {
      // A refusal must not rest on a stale read, as no version check follows it.
      let node = await this.#read(signal);
      if (change(this.#valueOf(node)) === undefined) node = await this.#read(signal, true);
      const value = change(this.#valueOf(node));
      if (value === undefined) return undefined;
      if (value !== BigInt.asIntN(64, value)) throw badArguments(`${value} does not fit in 64 bits`, path);
      if (node === undefined) {
        const create = (): Promise<string> => client.create(path, encode(0n), { parents: true, signal });
        await persist(client, signal, create).catch(ignoring("NodeExists"));
        continue;
      }
      try {
        const write = { type: "setData", path, data: encode(value), version: node.stat.version } as const;
        await applyOnce(client, path, write, signal);
        return value;
      } catch (error) {
        if (!hasCode(error, "BadVersion")) throw error;
      }
      await abortable(sleep(Math.random() * Math.min(2 ** conflicts, MAX_BACKOFF_MS)), signal);
    }
  }

  #read(signal: AbortSignal | undefined, fresh = false): Promise<NodeData | undefined> {
    return persist(this.#client, signal, async () => {
      if (fresh) await this.#client.sync(this.#path, { signal });
      return this.#client.getData(this.#path, { signal }).catch(ignoring("NoNode"));
    });
  }

  #valueOf(node: NodeData | undefined): bigint {
    if (!node?.data?.length) return 0n;
    if (node.data.length === VALUE_BYTES) return node.data.readBigInt64BE();
    throw new ZooKeeperError("MarshallingError", { path: this.#path, reason: "the node's data is not a counter" });
  }
}

function encode(value: bigint): Buffer {
  const bytes = Buffer.alloc(VALUE_BYTES);
  bytes.writeBigInt64BE(value);
  return bytes;
}
