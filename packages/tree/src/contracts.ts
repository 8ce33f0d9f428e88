// How a replica drives the state, and what it hears back.
import type { Identity, JuteWriter, Zxid } from "@rookery/protocol";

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
