import { ErrorCode, type JuteReader, JuteWriter, MarshallingError, Op } from "@rookery/protocol";
import { IdentityList, InternalOp } from "@rookery/protocol/internal";
import { mergeIdentities } from "../access/identities.ts";
import type { ObservedChange } from "../records.ts";
import type { Session } from "../sessions.ts";
import type { State } from "../state.ts";
import { decodeOrNull } from "./decode-or-null.ts";
import { readPartHeader, writeEndOfParts, writeFailedPart, writePartHeader } from "./multi-parts.ts";
import { NodeWrites } from "./node-writes.ts";
import { isCreate, WriteRequest } from "./write-request.ts";

/** Applies clients' logged requests. Their bytes are as the client sent them: nobody has checked them yet. */
export class ClientWrites {
  readonly #state: State;
  readonly #writes: NodeWrites;
  readonly #request = new WriteRequest();
  /** A multi's results wait here, because its events go out first. */
  readonly #results = new JuteWriter();

  constructor(state: State) {
    this.#state = state;
    this.#writes = new NodeWrites(state);
  }

  /** `frame` holds int xid, int op, and the body. */
  apply(session: Session, frame: JuteReader): void {
    let xid = 0;
    let op = Op.error;
    this.#writes.aclGrowthBytes = 0;
    try {
      xid = frame.int();
      op = frame.int();
      this.#dispatch(session, xid, op, frame);
    } catch (error) {
      if (!(error instanceof MarshallingError)) throw error;
      this.#state.rollBack();
      this.#replyEmpty(session, xid, ErrorCode.MarshallingError);
    }
    session.client?.writeApplied();
    if (op === Op.closeSession) this.#state.listener?.detached(session, "closed");
  }

  #dispatch(session: Session, xid: number, op: number, body: JuteReader): void {
    if (op === Op.setData || op === Op.delete || op === Op.setAcl || isCreate(op)) this.#write(session, xid, op, body);
    else if (op === Op.multi) this.#multi(session, xid, body);
    else if (op === Op.sync) this.#sync(session, xid, body);
    else if (op === InternalOp.addIdentities) this.#addIdentities(session, body);
    else if (op === InternalOp.reconfigOutcome) this.#reconfigOutcome(session, xid, body.int());
    else if (op === Op.closeSession) {
      this.#state.endSession(session, session.identities);
      this.#replyEmpty(session, xid, ErrorCode.Ok);
    } else this.#replyEmpty(session, xid, ErrorCode.Unimplemented);
  }

  #write(session: Session, xid: number, op: Op, body: JuteReader): void {
    const state = this.#state;
    const request = this.#request;
    request.read(op, body);
    const error = this.#writes.perform(request, session);
    state.commit();
    state.taps.observer?.(request.describe(error, session, state.stamp));
    if (session.client === null) return;
    const out = session.client.output();
    const frame = state.stamp.beginReply(out, xid, error);
    if (error === ErrorCode.Ok) this.#writeResult(out);
    out.endFrame(frame);
  }

  /** Parts are applied as they are read. After one fails the rest are still read, as bad bytes there fail the whole. */
  #multi(session: Session, xid: number, body: JuteReader): void {
    const state = this.#state;
    const request = this.#request;
    const results = this.#results;
    const { client } = session;
    const observed: ObservedChange[] | null = state.taps.observer === null ? null : [];
    let error = ErrorCode.Ok;
    let succeeded = 0;
    let parts = 0;
    results.length = 0;
    state.store.begin();
    for (let op = readPartHeader(body); op !== null; op = readPartHeader(body), parts++) {
      request.readPart(op, body);
      if (error === ErrorCode.Ok) error = this.#writes.perform(request, session);
      observed?.push(request.describe(error, session, state.stamp));
      if (error !== ErrorCode.Ok) continue;
      succeeded++;
      if (client === null) continue;
      writePartHeader(results, resultOp(request.op));
      this.#writeResult(results);
    }

    if (error === ErrorCode.Ok) state.commit();
    else {
      state.rollBack();
      results.length = 0;
      for (let part = 0; part < succeeded; part++) writeFailedPart(results, ErrorCode.Ok);
      writeFailedPart(results, error);
      for (let part = succeeded + 1; part < parts; part++) writeFailedPart(results, ErrorCode.RuntimeInconsistency);
    }
    if (observed !== null) this.#observeParts(observed, succeeded);
    if (client === null) return;
    const out = client.output();
    const frame = state.stamp.beginReply(out, xid, ErrorCode.Ok);
    writeEndOfParts(out.copy(results.view, 0, results.length));
    out.endFrame(frame);
  }

  #observeParts(parts: ObservedChange[], succeeded: number): void {
    for (const [index, part] of parts.entries()) {
      const isUndone = succeeded < parts.length && index !== succeeded;
      this.#state.taps.observer?.(isUndone ? { ...part, error: ErrorCode.RuntimeInconsistency } : part);
    }
  }

  /** The body of the reply to the write just performed. */
  #writeResult(out: JuteWriter): void {
    const { op, path } = this.#request;
    if (isCreate(op)) path.write(out);
    if (op !== Op.create && op !== Op.delete && op !== Op.check) this.#state.nodes.writeStat(this.#writes.node, out);
  }

  #sync({ client }: Session, xid: number, body: JuteReader): void {
    const path = this.#request.path.read(body);
    if (client === null) return;
    const out = client.output();
    const frame = this.#state.stamp.beginReply(out, xid, ErrorCode.Ok);
    path.write(out);
    out.endFrame(frame);
  }

  #addIdentities(session: Session, body: JuteReader): void {
    const added = decodeOrNull(IdentityList, body)?.identities ?? [];
    const identities = mergeIdentities(session.identities, added);
    if (identities !== null) this.#state.sessions.setIdentities(session, identities);
  }

  #reconfigOutcome({ client, sessionId, identities }: Session, xid: number, error: ErrorCode): void {
    const state = this.#state;
    state.observe(Op.reconfig, state.nodes.path(state.configNode(), this.#request.path), error, sessionId, identities);
    if (client === null) return;
    const out = client.output();
    const frame = state.stamp.beginReply(out, xid, error);
    if (error === ErrorCode.Ok) {
      state.nodes.writeData(state.configNode(), out);
      state.nodes.writeStat(state.configNode(), out);
    }
    out.endFrame(frame);
  }

  #replyEmpty({ client }: Session, xid: number, error: ErrorCode): void {
    if (client === null) return;
    const out = client.output();
    out.endFrame(this.#state.stamp.beginReply(out, xid, error));
  }
}

/** In a multi's reply, every create that comes with a Stat is a create2. */
function resultOp(op: Op): Op {
  return op === Op.createContainer || op === Op.createTtl ? Op.create2 : op;
}
