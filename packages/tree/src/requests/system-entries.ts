// Entries that no client sent. Each checks its conditions here, since the state may have moved on since it was proposed.
import { ErrorCode, type JuteReader, Op } from "@rookery/protocol";
import { ApplyRules, type OpenSession, type ResumeSession, SystemEntry } from "@rookery/protocol/internal";
import { mergeIdentities } from "../access/identities.ts";
import { Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import type { Session } from "../sessions.ts";
import type { State } from "../state.ts";
import { decodeOrNull } from "./decode-or-null.ts";

export function applySystemEntry(state: State, frame: JuteReader): void {
  const entry = decodeOrNull(SystemEntry, frame);
  switch (entry?.body) {
    case "openEpoch": {
      const { ensembleId, rulesVersion, rules } = entry.openEpoch!;
      state.setRules(rulesVersion, rules ?? new ApplyRules());
      state.ensembleId ||= ensembleId;
      break;
    }
    case "openSession":
      openSession(state, entry.openSession!);
      break;
    case "resumeSession":
      resumeSession(state, entry.resumeSession!);
      break;
    case "expireSession":
      expireSession(state, entry.expireSession!.sessionId, entry.expireSession!.attachment);
      break;
    case "barrier":
      state.listener?.barrierReached(entry.barrier!);
      break;
    case "reap":
      reap(state, entry.reap!);
      break;
  }
}

function openSession(state: State, entry: OpenSession): void {
  const { sessionId, attachment, passwordHash } = entry;
  if (state.sessions.byAttachment.has(attachment)) return;
  if (sessionId === 0n || state.sessions.bySessionId.has(sessionId) || !isAttachmentId(attachment)) {
    state.listener?.attachRefused(attachment);
    return;
  }
  const session = attach(state, entry, passwordHash);
  state.observe(Op.createSession, null, ErrorCode.Ok, sessionId, session.identities);
  state.listener?.attached(session);
}

function resumeSession(state: State, entry: ResumeSession): void {
  if (state.sessions.byAttachment.has(entry.attachment)) return;
  const replaced = state.sessions.bySessionId.get(entry.sessionId);
  if (replaced?.id !== entry.replaces || !isAttachmentId(entry.attachment)) {
    state.listener?.attachRefused(entry.attachment);
    return;
  }
  state.sessions.remove(replaced);
  const session = attach(state, entry, replaced.passwordHash);
  state.listener?.detached(replaced, "superseded");
  state.listener?.attached(session);
}

function attach(state: State, entry: OpenSession | ResumeSession, passwordHash: Buffer): Session {
  const { attachment: id, sessionId, timeoutMs } = entry;
  const identities = mergeIdentities([], entry.identities) ?? [];
  return state.addSession({ id, sessionId, timeoutMs, passwordHash, identities, nextSequence: 0 });
}

function isAttachmentId(id: number): boolean {
  return Number.isSafeInteger(id) && id > 0;
}

function expireSession(state: State, sessionId: bigint, attachment: number): void {
  const session = state.sessions.bySessionId.get(sessionId);
  if (session?.id !== attachment) return;
  state.endSession(session, []);
  state.listener?.detached(session, "expired");
}

function reap(state: State, text: string): void {
  const path = Span.of(text);
  const node = state.nodes.find(path);
  if (node !== NONE && state.store.reapQueue.isDue(node, state.stamp.timeMs, state.rules.unusedContainerMs)) {
    state.removeUnasked(node, path, Op.deleteContainer, 0n, []);
  }
}
