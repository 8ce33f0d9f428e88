import type { Client } from "../client.ts";
import { checkPath, childPath } from "../paths.ts";
import type { Abortable, Data } from "../types.ts";
import { contend, type Hold, type Line, type Turn } from "./hold.ts";
import { persist, untilDeleted } from "./retry.ts";
import { ahead, isValid, namesIn, type Ticket } from "./ticket.ts";

export interface LockOptions {
  /** Stored in the contender's node, to show who holds or waits. */
  readonly data?: Data | undefined;
}

/** How a contender's node is labelled, and the labels that it has to wait for. */
interface Rule {
  readonly label: string;
  readonly waitsFor: readonly string[];
}

const READ = "__READ__";
const WRITE = "__WRIT__";

export function exclusive(label: string): Rule {
  return { label, waitsFor: [label] };
}

/** A fair lock, shared with Curator's InterProcessMutex. It is not reentrant: every `acquire` joins the line. */
export class Lock {
  readonly #line: Line;
  readonly #waitsFor: readonly string[];

  constructor(client: Client, path: string, { data = null }: LockOptions = {}, rule: Rule = exclusive("lock-")) {
    checkPath(path);
    this.#line = { client, directory: path, label: rule.label, data };
    this.#waitsFor = rule.waitsFor;
  }

  /** `signal` gives up the wait. It has no effect once the lock is held. */
  async acquire({ signal }: Abortable = {}): Promise<Hold> {
    return (await contend(this.#line, signal, (ticket) => this.#awaitTurn(ticket, true, signal)))!;
  }

  /** Returns null if it would have to wait. */
  tryAcquire({ signal }: Abortable = {}): Promise<Hold | null> {
    return contend(this.#line, signal, (ticket) => this.#awaitTurn(ticket, false, signal));
  }

  /** Holds the lock while `work` runs. */
  async run<Result>(work: (hold: Hold) => Result | Promise<Result>, options?: Abortable): Promise<Result> {
    const hold = await this.acquire(options);
    try {
      return await work(hold);
    } finally {
      await hold.release();
    }
  }

  // Each contender watches only the one before it, so a release wakes no crowd.
  async #awaitTurn(ticket: Ticket, wait: boolean, signal: AbortSignal | undefined): Promise<Turn> {
    const { client, directory } = this.#line;
    for (;;) {
      const names = await persist(client, signal, () => namesIn(client, directory, { signal }));
      if (!isValid(client, ticket, names)) return "void";
      const blocker = ahead(ticket, names, this.#waitsFor);
      if (blocker === undefined) return "granted";
      if (!wait) return "refused";
      await untilDeleted(client, childPath(directory, blocker), signal);
    }
  }
}

/** Many readers or one writer, in order of arrival. Shared with Curator's InterProcessReadWriteLock. */
export class ReadWriteLock {
  readonly read: Lock;
  readonly write: Lock;

  constructor(client: Client, path: string, options: LockOptions = {}) {
    this.read = new Lock(client, path, options, { label: READ, waitsFor: [WRITE] });
    this.write = new Lock(client, path, options, { label: WRITE, waitsFor: [READ, WRITE] });
  }
}
