// npm's node-zookeeper-client, which shares no code with Rookery, with promises.
import zookeeper from "node-zookeeper-client";
import { onTestFinished } from "vitest";
import type { Reachable } from "./server.ts";
import { waitFor } from "./wait.ts";

type Callback<Value> = (error: Error | zookeeper.Exception | null, value: Value) => void;
type Watcher = (event: zookeeper.Event) => void;

export const { CreateMode: NodeMode } = zookeeper;

function promised<Value>(call: (callback: Callback<Value>) => void): Promise<Value> {
  return new Promise((resolve, reject) => call((error, value) => (error ? reject(error) : resolve(value))));
}

export class NodeClient {
  /** How often it has lost its connection. */
  disconnections = 0;
  readonly #client: zookeeper.Client;

  private constructor(servers: readonly Reachable[]) {
    const connectString = servers.map((server) => server.address).join(",");
    this.#client = zookeeper.createClient(connectString, { sessionTimeout: 30_000, spinDelay: 100 });
    this.#client.on("disconnected", () => this.disconnections++);
  }

  /** Inside a test, at whose end it closes. */
  static async connect(...servers: Reachable[]): Promise<NodeClient> {
    const client = new NodeClient(servers);
    onTestFinished(() => client.#client.close());
    client.#client.connect();
    await waitFor("the client to connect", () => client.#client.getState() === zookeeper.State.SYNC_CONNECTED);
    return client;
  }

  create(path: string, data = "", mode = NodeMode.PERSISTENT): Promise<string> {
    return promised((done) => this.#client.create(path, Buffer.from(data), mode, done));
  }

  set(path: string, data: string): Promise<zookeeper.Stat> {
    return promised((done) => this.#client.setData(path, Buffer.from(data), done));
  }

  async get(path: string): Promise<string> {
    return String(await promised<Buffer>((done) => this.#client.getData(path, done)));
  }

  async exists(path: string, watcher?: Watcher): Promise<boolean> {
    return Boolean(await promised<zookeeper.Stat>((done) => this.#client.exists(path, watcher!, done)));
  }

  children(path: string, watcher?: Watcher): Promise<string[]> {
    return promised((done) => this.#client.getChildren(path, watcher!, done));
  }
}
