// Clients that read, write and compare-and-set one register together, and record what they were told.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ErrorCode, Op, readStat } from "@rookery/protocol";
import { requests, type Server, Session, waitFor } from "../src/index.ts";
import type { Operation } from "./linearizability.ts";

const CLIENTS_PER_SERVER = 2;
/** Short histories keep the search quick, so the clients move on to a new register after this many operations. */
const OPERATIONS_PER_REGISTER = 300;
export const REGISTERS = 1000;
export const PARENT = "/registers";

export class RegisterWorkload {
  readonly histories: Operation[][] = [];
  readonly #answeredAt = new Map<Server, number>();
  readonly #clients: Promise<void>[];
  #started = 0;
  #lastSeenVersion = 0;
  #stopped = false;

  constructor(servers: readonly Server[]) {
    this.#clients = servers.flatMap((server) => Array.from({ length: CLIENTS_PER_SERVER }, () => this.#run(server)));
    for (const server of servers) this.#answeredAt.set(server, 0);
  }

  /** Waits until every server has answered again. */
  async progress(): Promise<void> {
    const since = performance.now();
    await waitFor("every server to answer", () => Math.min(...this.#answeredAt.values()) > since);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#clients);
  }

  /** Adds one more read to every history, which shows a write that was lost after the clients had moved on. */
  async readAll(server: Server): Promise<void> {
    const session = await Session.open(server);
    await Promise.all(this.histories.map((_, register) => this.#read(session, register)));
  }

  async #run(server: Server): Promise<void> {
    let session: Session | undefined;
    while (!this.#stopped) {
      await sleep(randomInt(30));
      if (!session?.connected) {
        session = await Session.open(server).catch(() => undefined);
        continue;
      }
      const register = Math.floor(this.#started++ / OPERATIONS_PER_REGISTER);
      this.histories[register] ??= [];
      const choice = randomInt(3);
      if (choice === 0) await this.#read(session, register);
      else await this.#write(session, register, choice === 1 ? -1 : this.#lastSeenVersion);
      if (session.connected) this.#answeredAt.set(server, performance.now());
    }
  }

  async #read(session: Session, register: number): Promise<void> {
    const start = performance.now();
    const [, { error, body }] = await Promise.all([
      session.send(requests.about(Op.sync, "/")),
      session.send(requests.read(Op.getData, `${PARENT}/node-${register}`)),
    ]);
    if (error === ErrorCode.ConnectionLoss) return;
    if (error !== ErrorCode.Ok) throw new Error(`a read failed with ${ErrorCode[error]}`);
    const [value, { version }] = [body.string()!, readStat(body)];
    this.#lastSeenVersion = version;
    this.histories[register]!.push({ kind: "read", start, end: performance.now(), value, version });
  }

  async #write(session: Session, register: number, ifVersion: number): Promise<void> {
    const sent = { kind: "write", start: performance.now(), value: `${this.#started}`, ifVersion } as const;
    const { error, body } = await session.send(requests.setData(`${PARENT}/node-${register}`, sent.value, ifVersion));
    const [history, end] = [this.histories[register]!, performance.now()];
    if (error === ErrorCode.Ok) history.push({ ...sent, end, answer: readStat(body).version });
    else if (error === ErrorCode.BadVersion) history.push({ ...sent, end, answer: "refused" });
    else if (error === ErrorCode.ConnectionLoss)
      history.push({ ...sent, end: Number.POSITIVE_INFINITY, answer: "none" });
    else throw new Error(`a write failed with ${ErrorCode[error]}`);
  }
}
