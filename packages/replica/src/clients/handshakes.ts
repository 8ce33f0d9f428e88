import { createHash, timingSafeEqual } from "node:crypto";
import { type ConnectRequest, hex, PASSWORD_BYTES, writeConnectResponse } from "@rookery/protocol";
import type { SystemEntry } from "@rookery/protocol/internal";
import type { Attachment } from "@rookery/tree";
import type { ClientHub } from "./client-hub.ts";
import type { Connection } from "./connection.ts";

interface Handshake {
  readonly connection: Connection;
  readonly request: ConnectRequest;
}

interface Attaching extends Handshake {
  readonly password: Buffer;
  readonly entry: SystemEntry.$Properties;
}

/**
 * Turns a connect request into an attachment. This server picks every id, so an entry sent twice acts once.
 * Only a state as fresh as a barrier may say that a session is gone, or that a client is ahead of it.
 */
export class Handshakes {
  readonly #hub: ClientHub;
  readonly #attaching = new Map<number, Attaching>();

  constructor(hub: ClientHub) {
    this.#hub = hub;
  }

  begin(connection: Connection, request: ConnectRequest): void {
    const hub = this.#hub;
    const { minSessionTimeoutMs, maxSessionTimeoutMs } = hub.settings;
    const handshake = { connection, request };
    connection.timeoutMs = Math.min(Math.max(request.timeoutMs, minSessionTimeoutMs), maxSessionTimeoutMs);
    if (hub.isReadOnly) this.#openReadOnly(handshake);
    else if (!hub.expectsLease()) connection.close("this server is not serving");
    else if (request.sessionId === 0n && request.lastZxidSeen <= hub.state.zxid) this.#open(handshake);
    else hub.barriers.wait({ isAbandoned: () => connection.isClosed, reached: () => this.#decide(handshake) });
  }

  resend(): void {
    this.dropClosed();
    for (const { entry } of this.#attaching.values()) this.#hub.forwarder.forwardEntry(entry);
  }

  dropClosed(): void {
    for (const [id, { connection }] of this.#attaching) if (connection.isClosed) this.#attaching.delete(id);
  }

  attached(attachment: Attachment): void {
    const attaching = this.#attaching.get(attachment.id);
    if (attaching === undefined) return;
    this.#attaching.delete(attachment.id);
    if (attaching.connection.isClosed) return;
    respond(attaching, attachment.sessionId, attaching.password, false);
    attaching.connection.open(attachment.sessionId, attachment);
  }

  refused(id: number): void {
    this.#attaching.get(id)?.connection.close("its session changed hands during the handshake");
    this.#attaching.delete(id);
  }

  #decide(handshake: Handshake): void {
    if (this.#refuseIfAhead(handshake)) return;
    if (handshake.request.sessionId === 0n) this.#open(handshake);
    else this.#resume(handshake);
  }

  #refuseIfAhead({ connection, request }: Handshake): boolean {
    const isAhead = request.lastZxidSeen > this.#hub.state.zxid;
    if (isAhead) connection.refuse(`the client has seen zxid ${hex(request.lastZxidSeen)}, which this server has not`);
    return isAhead;
  }

  #open(handshake: Handshake): void {
    const { timeoutMs, identities } = handshake.connection;
    const password = this.#hub.host.randomBytes(PASSWORD_BYTES);
    const attachment = this.#hub.randomId();
    const session = { sessionId: this.#newSessionId(), passwordHash: hashOf(password) };
    this.#attach(handshake, attachment, password, {
      openSession: { ...session, attachment, timeoutMs, identities: [...identities] },
    });
  }

  #resume(handshake: Handshake): void {
    const { connection, request } = handshake;
    const { sessionId, password } = request;
    const current = this.#hub.state.attachmentOfSession(sessionId);
    if (current === undefined || !timingSafeEqual(current.passwordHash, hashOf(password))) {
      connection.timeoutMs = 0;
      respond(handshake, 0n, Buffer.alloc(PASSWORD_BYTES), false);
      connection.finish(
        `session ${hex(sessionId)} ${current ? "has another password" : "has expired"}`,
        current !== undefined,
      );
      return;
    }
    const { timeoutMs, identities } = connection;
    const attachment = this.#hub.randomId();
    this.#attach(handshake, attachment, password, {
      resumeSession: { sessionId, attachment, replaces: current.id, timeoutMs, identities: [...identities] },
    });
  }

  #attach(handshake: Handshake, attachment: number, password: Buffer, entry: SystemEntry.$Properties): void {
    this.#attaching.set(attachment, { ...handshake, password, entry });
    this.#hub.forwarder.forwardEntry(entry);
  }

  /** A read-only session is local and unlogged, and ends with its connection. */
  #openReadOnly(handshake: Handshake): void {
    const { connection, request } = handshake;
    if (!request.readOnly) connection.close("this server is read-only, and the client is not");
    else if (this.#hub.state.attachmentOfSession(request.sessionId)) connection.close("its session needs a quorum");
    else if (!this.#refuseIfAhead(handshake)) {
      const sessionId = this.#newSessionId();
      respond(handshake, sessionId, this.#hub.host.randomBytes(PASSWORD_BYTES), true);
      connection.open(sessionId, null);
    }
  }

  #newSessionId(): bigint {
    // As in ZooKeeper, the top byte names the server. 0xff there would mean a TTL node.
    const random = this.#hub.host.randomBytes(8).readBigUInt64BE() >> 8n;
    return (BigInt(this.#hub.settings.id % 255) << 56n) | (random || 1n);
  }
}

function hashOf(password: Buffer): Buffer {
  return createHash("sha256").update(password).digest();
}

function respond({ connection, request }: Handshake, sessionId: bigint, password: Buffer, isReadOnly: boolean): void {
  const readOnly = request.readOnly === undefined ? undefined : isReadOnly;
  writeConnectResponse(connection.output(), { timeoutMs: connection.timeoutMs, sessionId, password, readOnly });
}
