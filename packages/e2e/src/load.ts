// Steady writes whose fate can be checked afterwards. Each is a sequential create with a name of its own,
// so a lost write is a missing node, a repeated one is two nodes, and the suffixes show the order.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { NodeClient, NodeMode } from "./node-client.ts";
import type { Reachable } from "./server.ts";
import { Session } from "./session.ts";
import { waitFor } from "./wait.ts";

const WRITES_IN_FLIGHT = 8;
/** Leaves the servers some of a small machine. */
const PAUSE_MS = 5;

export class Load {
  readonly client: NodeClient;
  readonly acknowledged: string[] = [];
  readonly failures: string[] = [];
  readonly #parent: string;
  #sent = 0;
  #stopped = false;

  private constructor(client: NodeClient, parent: string) {
    this.client = client;
    this.#parent = parent;
  }

  /** Inside a test. Its client uses only these servers. */
  static async start(...servers: Reachable[]): Promise<Load> {
    const client = await NodeClient.connect(...servers);
    const load = new Load(client, await client.create("/load-", "", NodeMode.PERSISTENT_SEQUENTIAL));
    onTestFinished(() => load.stop());
    for (let lane = 0; lane < WRITES_IN_FLIGHT; lane++) void load.#write();
    await load.progress();
    return load;
  }

  /** Waits for more writes to be acknowledged than were in flight. */
  async progress(): Promise<void> {
    const goal = this.acknowledged.length + 5 * WRITES_IN_FLIGHT;
    await waitFor("writes to be acknowledged", () => this.acknowledged.length >= goal);
  }

  stop(): void {
    this.#stopped = true;
  }

  /** Stops, and checks that each server holds every acknowledged write, in order, and no write twice. */
  async expectKeptBy(servers: readonly Reachable[]): Promise<void> {
    this.stop();
    const acknowledged = [...this.acknowledged];
    for (const server of servers) {
      const session = await (await Session.open(server)).sync();
      const names = await session.children(this.#parent);
      await session.close();
      const paths = new Set(names.map((name) => `${this.#parent}/${name}`));
      const lost = acknowledged.filter((path) => !paths.has(path));
      expect(lost, `writes that server ${server.id} lost`).toEqual([]);
      const writes = names.map((name) => name.split("-").map(Number) as [number: number, suffix: number]);
      const applied = writes.sort((a, b) => a[1] - b[1]).map(([number]) => number);
      const misplaced = applied.filter((number, index) => index > 0 && number <= applied[index - 1]!);
      expect(misplaced, `writes that server ${server.id} applied twice or out of order`).toEqual([]);
    }
  }

  /** Checks that the client saw no error and never lost its connection. */
  expectUndisturbed(): void {
    expect({ failures: this.failures, disconnections: this.client.disconnections }).toEqual({
      failures: [],
      disconnections: 0,
    });
  }

  async #write(): Promise<void> {
    while (!this.#stopped) {
      await this.client.create(`${this.#parent}/${this.#sent++}-`, "", NodeMode.PERSISTENT_SEQUENTIAL).then(
        (path) => this.acknowledged.push(path),
        (error) => this.failures.push(String(error)),
      );
      await sleep(PAUSE_MS);
    }
  }
}
