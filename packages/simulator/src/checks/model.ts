// Runs the committed log on the model tree. Every reply, event and replica is compared with the result.
import { ErrorCode, JuteReader, type Zxid } from "@rookery/protocol";
import { type Batch, SYSTEM_ATTACHMENT, SystemEntry } from "@rookery/protocol/internal";
import { type Call, isWrite, type Result, type Write } from "../clients/requests.ts";
import { describe } from "../describe.ts";
import type { World } from "../world.ts";
import { type Entry, ModelTree } from "./model-tree.ts";

/** By rules version. The second exists only in tests. */
export const SEQUENCE_DIGITS: Readonly<Record<number, number>> = { 1: 10, 2: 12 };

export interface ModelSession {
  readonly id: bigint;
  readonly openedAt: Zxid;
  attachment: number;
  nextSequence: number;
  endedAt: Zxid | null;
  /** In the world's time. */
  expiredAtMs: number | null;
}

export class Model {
  readonly tree = new ModelTree();
  readonly sessions = new Map<bigint, ModelSession>();
  /** Every write that a client has sent, by xid. */
  readonly writes = new Map<number, Call>();
  rulesVersion = 1;
  readonly #world: World;
  readonly #attachments = new Map<number, ModelSession>();

  constructor(world: World) {
    this.#world = world;
  }

  apply(batch: Batch): void {
    const timeMs = Math.floor(batch.timeMs);
    let zxid = batch.first;
    for (const block of batch.blocks) {
      const runs = new JuteReader(block);
      while (runs.remaining > 0) {
        const attachment = runs.view.getFloat64(runs.skip(8));
        const [firstSequence, count] = [runs.int(), runs.int(), runs.int()];
        for (let index = 0; index < count; index++, zxid++) {
          const frame = runs.buffer()!;
          if (attachment === SYSTEM_ATTACHMENT) this.#applySystemEntry(SystemEntry.decode(frame), zxid, timeMs);
          else this.#applyRequest(attachment, firstSequence + index, frame.readInt32BE(), zxid, timeMs);
        }
      }
    }
  }

  #applyRequest(attachment: number, sequence: number, xid: number, zxid: Zxid, timeMs: number): void {
    const session = this.#attachments.get(attachment);
    if (session?.nextSequence !== sequence) {
      if (!session) this.#world.count("request of an ended attachment skipped");
      return;
    }
    session.nextSequence++;
    const call = this.writes.get(xid);
    if (!call || !isWrite(call.request)) return;
    if (call.outcome) this.#world.fail("exactly once", `${describe(call.request)} is in the log twice`);
    if (call.previousWrite?.outcome === null) {
      this.#world.fail("client order", `${describe(call.request)} overtook ${describe(call.previousWrite.request)}`);
    }
    const entry = { zxid, timeMs, sessionId: session.id, sequenceDigits: SEQUENCE_DIGITS[this.rulesVersion]! };
    call.outcome = { zxid, result: this.#write(call.request, session, entry) };
  }

  #write(request: Write, session: ModelSession, entry: Entry): Result {
    if (request.op === "multi") return { error: ErrorCode.Ok, parts: this.tree.write(request.changes, entry) };
    if (request.op !== "closeSession") return this.tree.write([request], entry)[0]!;
    this.#end(session, entry.zxid);
    return { error: ErrorCode.Ok };
  }

  #applySystemEntry(entry: SystemEntry, zxid: Zxid, timeMs: number): void {
    const { openEpoch, openSession, resumeSession, expireSession, reap } = entry;
    if (openEpoch) {
      if (openEpoch.rulesVersion > this.rulesVersion) this.#world.count("newer rules adopted");
      this.rulesVersion = openEpoch.rulesVersion;
    } else if (openSession && !this.sessions.has(openSession.sessionId)) {
      const id = openSession.sessionId;
      const session = { id, openedAt: zxid, attachment: 0, nextSequence: 0, endedAt: null, expiredAtMs: null };
      this.sessions.set(id, session);
      this.#attach(session, openSession.attachment);
    } else if (resumeSession) {
      const session = this.#attachments.get(resumeSession.replaces);
      if (session) this.#attach(session, resumeSession.attachment);
      this.#world.count(session ? "session resumed" : "stale resume refused");
    } else if (expireSession) {
      const session = this.#attachments.get(expireSession.attachment);
      if (!session) return;
      session.expiredAtMs = this.#world.nowMs;
      this.#end(session, zxid);
      this.#world.count("session expired");
    } else if (reap && this.tree.reap(reap, zxid, timeMs)) {
      this.#world.count("container or TTL node reaped");
    }
  }

  #attach(session: ModelSession, attachment: number): void {
    this.#attachments.delete(session.attachment);
    this.#attachments.set(attachment, session);
    session.attachment = attachment;
    session.nextSequence = 0;
  }

  #end(session: ModelSession, zxid: Zxid): void {
    this.#attachments.delete(session.attachment);
    session.endedAt = zxid;
    this.tree.removeEphemerals(session.id, zxid);
  }
}
