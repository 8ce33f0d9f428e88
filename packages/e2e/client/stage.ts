// What the client's tests share. They are written once, and run against Rookery and Apache ZooKeeper.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type Client, type ConnectOptions, connect } from "@rookery/client";
import { onTestFinished } from "vitest";
import { type Ensemble, type Product, sharedEnsemble, WITH_SUPER_USER, waitFor } from "../src/index.ts";
import { Relay } from "./relay.ts";

export class Stage {
  readonly ensemble: Ensemble;

  private constructor(ensemble: Ensemble) {
    this.ensemble = ensemble;
  }

  /** At the top of a file: three servers for all its tests. */
  static async shared(product: Product): Promise<Stage> {
    const settings = {
      ...WITH_SUPER_USER,
      minSessionTimeout: 1000,
      extendedTypesEnabled: true,
      enforceQuota: true,
      reconfigEnabled: true,
      preAllocSize: product === "zookeeper" ? 1024 : undefined,
    };
    return new Stage(await sharedEnsemble({ product, settings }));
  }

  /** By default all of a test's clients use one server, so that each sees what the others have done. */
  async client(options: ConnectOptions = {}, connectString = this.ensemble.server(1).address): Promise<Client> {
    const client = await connect(connectString, { connectTimeoutMs: 60_000, ...options });
    onTestFinished(() => client.close());
    return client;
  }

  /** A client that may use any server. */
  roaming(options: ConnectOptions = {}): Promise<Client> {
    return this.client(options, this.ensemble.connectString);
  }

  async relayed(options: ConnectOptions = {}): Promise<{ client: Client; relay: Relay }> {
    const relay = await Relay.to(this.ensemble.server(1));
    onTestFinished(() => relay.close());
    return { client: await this.client(options, relay.address), relay };
  }

  /** Ends the client's session behind its back. */
  async expire({ client, relay }: { client: Client; relay: Relay }): Promise<void> {
    await cutOff(client, relay);
    await (await this.client({ session: client.session })).close();
    const told = once(client, "expired");
    relay.open();
    await told;
  }

  /** Kills the leader and then a follower, each once `progress` has moved on, and brings each back. */
  async killServersDuring(progress: () => number): Promise<void> {
    const moveOn = (): Promise<boolean> => {
      const goal = progress() + 5;
      return waitFor("the work to go on", () => progress() >= goal);
    };
    for (const role of ["leader", "follower"]) {
      const { leader, followers } = await this.ensemble.roles();
      const victim = role === "leader" ? leader : followers[0]!;
      await moveOn();
      await victim.kill();
      await this.ensemble.roles();
      await moveOn();
      await victim.start().serving();
    }
  }
}

export async function cutOff(client: Client, relay: Relay): Promise<void> {
  const noticed = client.state === "reconnecting" || once(client, "reconnecting");
  relay.block();
  await noticed;
}

/** A path that no other test uses. */
export function freshPath(): string {
  return `/${randomUUID()}`;
}

export function untilChildren(client: Client, path: string, count: number): Promise<boolean> {
  return waitFor(`${count} children of ${path}`, async () => ((await client.exists(path))?.numChildren ?? 0) === count);
}

export function untilAborted(signal: AbortSignal): Promise<unknown> {
  return signal.aborted ? Promise.resolve() : once(signal, "abort");
}

/** Lets a test ask whether a promise has settled yet. */
export function tracked<Value>(promise: Promise<Value>): Promise<Value> & { settled: boolean } {
  const tracker = Object.assign(promise, { settled: false });
  const settle = (): void => {
    tracker.settled = true;
  };
  promise.then(settle, settle);
  return tracker;
}

export function times<Value>(count: number, make: (index: number) => Promise<Value>): Promise<Value[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}
