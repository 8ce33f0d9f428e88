import type { Client } from "../client.ts";
import { badArguments } from "../errors.ts";
import { childPath } from "../paths.ts";
import type { Abortable } from "../types.ts";
import { contend, type Hold, type Line, type Turn } from "./hold.ts";
import { Lock, type LockOptions } from "./lock.ts";
import { watchUntil } from "./retry.ts";
import { isValid, namesIn, type Ticket } from "./ticket.ts";

/** Admits up to `leases` holders; all users must agree on the number. Laid out as Curator's InterProcessSemaphoreV2. */
export class Semaphore {
  readonly #leases: number;
  readonly #line: Line;
  /** Only its holder asks for a lease, so only one waiter wakes when a lease is returned. */
  readonly #entrance: Lock;

  constructor(client: Client, path: string, leases: number, { data = null }: LockOptions = {}) {
    if (!Number.isInteger(leases) || leases < 1) throw badArguments("leases must be a positive integer", path);
    this.#leases = leases;
    this.#line = { client, directory: childPath(path, "leases"), label: "lease-", data };
    this.#entrance = new Lock(client, childPath(path, "locks"));
  }

  async acquire({ signal }: Abortable = {}): Promise<Hold> {
    for (;;) {
      const lease = await this.#entrance.run((entrance) => this.#askForLease(entrance, signal), { signal });
      if (lease) return lease;
    }
  }

  // Two who waited here at once could keep each other out for ever, so whoever loses the entrance starts over.
  async #askForLease(entrance: Hold, signal: AbortSignal | undefined): Promise<Hold | null> {
    const either = signal ? AbortSignal.any([signal, entrance.signal]) : entrance.signal;
    try {
      return await contend(this.#line, either, (ticket) => this.#awaitTurn(ticket, either));
    } catch (error) {
      if (error !== entrance.signal.reason) throw error;
      return null;
    }
  }

  #awaitTurn(ticket: Ticket, signal: AbortSignal): Promise<Turn> {
    const { client, directory } = this.#line;
    return watchUntil(client, signal, async (options) => {
      const names = await namesIn(client, directory, options);
      if (!isValid(client, ticket, names)) return "void";
      return names.length <= this.#leases ? "granted" : undefined;
    });
  }
}
