// How a replica drives the state, and what it hears back.
import type { ErrorCode, Identity, JuteReader, JuteWriter, Zxid } from "@rookery/protocol";
import type { ApplyRules, Batch } from "@rookery/protocol/internal";

/** A connection on this server. It owns watches and receives replies. */
export interface Client {
  readonly sessionId: bigint;
  readonly identities: readonly Identity[];
  /** The memory that its watches take. The state keeps it up to date. */
  watchBytes: number;
  /** Where whole reply and event frames go, in order. Ask again for each frame; it never calls back into the state. */
  output(): JuteWriter;
  /**
   * Its oldest unanswered write has been applied, and the events and then the reply are in its output
   * (addIdentities has no reply). The client may call `read` and `dropClient` from here.
   */
  writeApplied(): void;
}

/** A session's tie to one connection. Resuming the session makes a new one. */
export interface Attachment {
  /** A positive integer below 2^53. */
  readonly id: number;
  readonly sessionId: bigint;
  readonly timeoutMs: number;
  readonly passwordHash: Buffer;
  /** Without repeats. Scheme `super` passes every ACL. */
  readonly identities: readonly Identity[];
  /** A request with any other number is skipped. */
  readonly nextSequence: number;
  /** Set by the server that holds the connection. Not part of the replicated state. */
  client: Client | null;
}

/** Called while a batch is applied, on every server. */
export interface StateListener {
  attached(attachment: Attachment): void;
  /** An OpenSession or ResumeSession changed nothing, and no attachment has this id. */
  attachRefused(attachmentId: number): void;
  /** After the reply to closeSession, and before the `attached` of a resume. */
  detached(attachment: Attachment, cause: "closed" | "expired" | "superseded"): void;
  barrierReached(token: number): void;
  quotaExceeded(path: string, kind: "count" | "bytes", limit: "soft" | "hard"): void;
}

/** The state at one zxid, however much is applied meanwhile. Several may be open at once. */
export interface SnapshotSource {
  readonly zxid: Zxid;
  /** The next chunk, made in a few milliseconds and the caller's to keep; null after the last. */
  next(): Buffer | null;
  close(): void;
}

/** Both methods throw on chunks that make no sense. */
export interface SnapshotLoader<State> {
  add(chunk: Buffer): void;
  finish(): State;
}

export interface ReplicatedState {
  listener: StateListener | null;
  /** The zxid of the last entry applied. */
  readonly zxid: Zxid;
  /** 32 bits, equal on all servers at equal zxids, also after loading a snapshot. */
  readonly digest: number;
  /** Empty until an OpenEpoch has been applied. */
  readonly ensembleId: string;
  readonly rulesVersion: number;
  readonly rules: ApplyRules;
  /** The last `Batch.membership`, or empty. */
  readonly membership: string;

  /** Deterministic. Throws only for a rules version that it does not know, before applying anything under it. */
  apply(batch: Batch): void;
  /**
   * Answers a request that changes no replicated state: exists, getData, getAcl, getChildren, getChildren2,
   * multiRead, getEphemerals, getAllChildrenNumber, whoAmI and the five watch requests. Keeps nothing of `body`.
   */
  read(client: Client, xid: number, op: number, body: JuteReader): void;
  /** Writes a reply header that carries the current zxid, and returns what to pass to `out.endFrame`. */
  beginReply(out: JuteWriter, xid: number, error: ErrorCode): number;
  /** Removes the client's watches. */
  dropClient(client: Client): void;

  attachment(id: number): Attachment | undefined;
  attachmentOfSession(sessionId: bigint): Attachment | undefined;
  attachments(): Iterable<Attachment>;
  /** Whether these identities may write /zookeeper/config. */
  mayReconfigure(identities: readonly Identity[]): boolean;
  /** Up to `limit` container and TTL nodes that are due for deletion. */
  reapable(timeMs: number, limit: number): string[];
  snapshot(): SnapshotSource;
}
