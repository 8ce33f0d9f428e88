// Checks what clients are told against the model.
//
// Every reply carries a zxid, which names its place in the one committed order. So linearizability needs no
// search: the reply must equal the model's at that place, and the place must respect real time.
import { isDeepStrictEqual } from "node:util";
import { ErrorCode, hex, type Zxid } from "@rookery/protocol";
import { type Call, isRead, isWrite, type Reply } from "../clients/requests.ts";
import { describe, position } from "../describe.ts";
import type { World } from "../world.ts";
import type { Model } from "./model.ts";

/** What a client has been told, and concludes from it. */
export interface ClientView {
  readonly name: string;
  /** 0n if it has none. */
  readonly sessionId: bigint;
  readonly isReadOnly: boolean;
  readonly lastZxid: Zxid;
  /** Until then it acts as if its session were alive. */
  readonly confidentUntilMs: number;
  readonly holdsLock: boolean;
}

export class ClientChecker {
  readonly model: Model;
  /** The highest zxid that any client has been shown. */
  shown: Zxid = 0n;
  readonly #world: World;
  readonly #clients = new Set<ClientView>();

  constructor(world: World, model: Model) {
    this.#world = world;
    this.model = model;
  }

  /** Called before the client takes the reply in. */
  reply(client: ClientView, call: Call, reply: Reply): void {
    const { request } = call;
    const fail = (promise: string, detail: string): never =>
      this.#world.fail(promise, `${client.name} sent ${describe(request)} and got ${describe(reply)}, ${detail}`);
    if (reply.zxid < client.lastZxid) fail("client order", `after it had seen ${position(client.lastZxid)}`);
    if (reply.zxid > this.shown) this.shown = reply.zxid;
    if (isRead(request)) {
      const result = this.model.tree.read(request, reply.zxid);
      if (!isDeepStrictEqual(result, reply.result)) fail("linearizable", `but the model has ${describe(result)}`);
    } else if (client.isReadOnly) {
      const changesState = isWrite(request) || request.op === "sync";
      if (changesState && reply.result.error !== ErrorCode.NotReadOnly)
        fail("read-only mode", "in a read-only session");
    } else if (isWrite(request)) {
      if (call.outcome === null) fail("no acknowledged write lost", "but it is not in the committed log");
      if (!isDeepStrictEqual(call.outcome, reply)) fail("linearizable", `but the model has ${describe(call.outcome)}`);
      if (reply.zxid === client.lastZxid) fail("client order", "after an earlier request had shown its effect");
    }
    const isOrdered = !client.isReadOnly && (isWrite(request) || request.op === "sync");
    if (isOrdered && reply.zxid < call.floor) fail("linearizable", `but ${position(call.floor)} was visible before`);
  }

  /** Called whenever a client grows more confident, or takes the lock. */
  belief(client: ClientView): void {
    this.#clients.add(client);
    this.#checkSession(client);
    const holders = client.holdsLock ? [...this.#clients].filter((other) => this.#actsAsHolder(other)) : [];
    if (holders.length > 1) {
      this.#world.fail("one lock holder", `${holders.map(({ name }) => name).join(" and ")} both believe they hold it`);
    }
  }

  /** Called after every commit, which may have expired a session. */
  committed(): void {
    for (const client of this.#clients) this.#checkSession(client);
  }

  toldExpired(client: ClientView): void {
    if (this.model.sessions.get(client.sessionId)?.endedAt !== null) return;
    this.#world.fail("sessions", `${client.name} was told that ${hex(client.sessionId)} had expired, but it lives`);
  }

  #checkSession({ name, sessionId, confidentUntilMs }: ClientView): void {
    const expiredAtMs = this.model.sessions.get(sessionId)?.expiredAtMs ?? Number.POSITIVE_INFINITY;
    if (expiredAtMs >= confidentUntilMs) return;
    const early = Math.ceil(confidentUntilMs - expiredAtMs);
    this.#world.fail("one lock holder", `${name}'s session expired ${early} ms before it could know of any trouble`);
  }

  #actsAsHolder(client: ClientView): boolean {
    return client.holdsLock && this.#world.nowMs < client.confidentUntilMs;
  }
}
