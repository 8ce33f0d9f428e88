import { crc32 } from "node:zlib";
import type { Identity } from "@rookery/protocol";
import { sequenceAfter } from "@rookery/protocol/internal";
import type { AclMemo } from "./access/acl-requests.ts";
import type { Attachment, Client } from "./contracts.ts";
import type { Owner } from "./nodes/ephemerals.ts";

export type SessionFields = Omit<Attachment, "client">;

/** A session, under its current attachment. */
export class Session implements Attachment {
  readonly id: number;
  readonly sessionId: bigint;
  readonly timeoutMs: number;
  readonly passwordHash: Buffer;
  identities: readonly Identity[];
  nextSequence: number;
  client: Client | null = null;
  readonly owner: Owner;
  aclMemo: AclMemo | null = null;
  /** False once it has ended or been replaced. */
  isLive = true;
  /** A hash of all but the sequence number. */
  weight = 0;

  constructor(fields: SessionFields, owner: Owner) {
    this.id = fields.id;
    this.sessionId = fields.sessionId;
    this.timeoutMs = fields.timeoutMs;
    // A copy, so that a session does not keep a whole batch or chunk alive.
    this.passwordHash = Buffer.from(fields.passwordHash);
    this.identities = fields.identities;
    this.nextSequence = fields.nextSequence;
    this.owner = owner;
  }
}

export class SessionTable {
  /** The sum of weight * (nextSequence + 1), so that a request costs one addition. */
  digest = 0;
  readonly byAttachment = new Map<number, Session>();
  readonly bySessionId = new Map<bigint, Session>();

  add(session: Session): void {
    this.byAttachment.set(session.id, session);
    this.bySessionId.set(session.sessionId, session);
    this.#weigh(session);
  }

  remove(session: Session): void {
    this.byAttachment.delete(session.id);
    this.bySessionId.delete(session.sessionId);
    session.isLive = false;
    this.#count(session, -1);
  }

  advance(session: Session): void {
    session.nextSequence = sequenceAfter(session.nextSequence, 1);
    this.digest = (this.digest + session.weight) | 0;
  }

  setIdentities(session: Session, identities: readonly Identity[]): void {
    this.#count(session, -1);
    session.identities = identities;
    this.#weigh(session);
  }

  #weigh(session: Session): void {
    const { id, sessionId, timeoutMs, passwordHash, identities } = session;
    const text = [id, sessionId, timeoutMs, ...identities.flatMap((identity) => [identity.scheme, identity.id])].join();
    session.weight = crc32(passwordHash, crc32(text)) | 1;
    this.#count(session, 1);
  }

  #count(session: Session, sign: 1 | -1): void {
    this.digest = (this.digest + sign * Math.imul(session.weight, session.nextSequence + 1)) | 0;
  }
}
