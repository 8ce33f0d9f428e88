// What the client's tests share. They are written once, and run against Rookery and Apache ZooKeeper.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type Client, type ConnectOptions, connect } from "@rookery/client";
import { onTestFinished } from "vitest";
import {
  type Ensemble,
  type Product,
  type Reachable,
  type Server,
  sharedEnsemble,
  WITH_SUPER_USER,
  waitFor,
} from "../src/index.ts";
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

  /** A client that starts on this server and may move to any. */
  async roaming(start: Reachable): Promise<Client> {
    for (;;) {
      const client = await this.client({}, this.ensemble.connectString);
      if (client.server === start.address) return client;
      await client.close();
    }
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

  /** Kills the leader and then the client's server, each once `progress` has moved on, and brings each back. */
  async killServersDuring(client: Client, progress: () => number): Promise<void> {
    const moveOn = (): Promise<boolean> => {
      const goal = progress() + 5;
      return waitFor("the work to go on", () => progress() >= goal);
    };
    await moveOn();
    await this.without(await this.ensemble.leader(), moveOn);
    await this.without(this.ensemble.servers.find(({ address }) => address === client.server)!, moveOn);
  }

  /** Kills the server, runs `action` once the others serve, and brings it back for the tests that follow. */
  async without(victim: Server, action: () => Promise<unknown>): Promise<void> {
    await victim.kill();
    try {
      await this.ensemble.roles();
      await action();
    } finally {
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
