import { ErrorCode, type Identity, type JuteReader, JuteWriter, MarshallingError, Op } from "@rookery/protocol";
import { encoded, IdentityList, InternalOp, internalRequest, ReconfigRequest } from "@rookery/protocol/internal";
import { mergeIdentities } from "@rookery/tree";
import type { SaslExchange } from "../host.ts";
import type { ClientHub } from "./client-hub.ts";
import type { Connection } from "./connection.ts";
import { kindOf, RequestKind } from "./request-kind.ts";

/** A request that goes to the leader in another form than the client's. */
export interface Substitute {
  /** Called again after each catch-up. */
  forward(attachment: number, sequence: number): void;
  applied?(): void;
}

/** The rare requests, each handled with nothing else in flight: auth, SASL, reconfig, close, and all refusals. */
export class ExclusiveRequests {
  readonly #hub: ClientHub;
  readonly #connection: Connection;
  #sasl: SaslExchange | null = null;

  constructor(hub: ClientHub, connection: Connection) {
    this.#hub = hub;
    this.#connection = connection;
  }

  /** Answers the request, or returns what to forward for it. */
  handle(xid: number, op: number, body: JuteReader): Substitute | null {
    const connection = this.#connection;
    const { maxRequestBytes } = this.#hub.settings;
    const length = 8 + body.remaining;
    if (length > maxRequestBytes) {
      // Clients such as Pulsar split a multi when it costs them their connection.
      if (op === Op.multi)
        connection.finish(`a multi of ${length} bytes exceeds jute.maxbuffer (${maxRequestBytes})`, true);
      else this.#reply(xid, ErrorCode.BadArguments);
      return null;
    }
    try {
      return this.#dispatch(xid, op, body);
    } catch (error) {
      if (!(error instanceof MarshallingError)) throw error;
      return this.#reply(xid, ErrorCode.MarshallingError);
    }
  }

  #dispatch(xid: number, op: number, body: JuteReader): Substitute | null {
    const connection = this.#connection;
    if (op === Op.auth) return this.#authenticate(xid, body);
    if (op === Op.sasl) return this.#stepSasl(xid, body);
    if (op === Op.closeSession) return this.#closeSession(xid);
    if (!connection.isAuthorised) {
      this.#reply(xid, ErrorCode.SessionClosedRequireAuth);
      connection.finish("the client has not authenticated, which this server requires", true);
      return null;
    }
    if (op === Op.reconfig || kindOf(op) === RequestKind.write) {
      return connection.attachment ? this.#reconfigure(xid, body) : this.#reply(xid, ErrorCode.NotReadOnly);
    }
    this.#replyOutsideLog(xid, -1n, ErrorCode.Unimplemented);
    connection.finish(`unknown opcode ${op}`, true);
    return null;
  }

  #authenticate(xid: number, body: JuteReader): Substitute | null {
    body.int();
    const scheme = body.string() ?? "";
    const credential = body.buffer() ?? Buffer.alloc(0);
    const added = this.#hub.host.authenticator.authenticate(scheme, credential, this.#connection.identities);
    return this.#addIdentities(xid, scheme, added, (error) => this.#replyOutsideLog(xid, 0n, error));
  }

  #stepSasl(xid: number, body: JuteReader): Substitute | null {
    const token = body.buffer() ?? Buffer.alloc(0);
    this.#sasl ??= this.#hub.host.authenticator.startSasl();
    const step = this.#sasl ? this.#sasl.step(token) : { reply: null, identities: [] };
    return this.#addIdentities(xid, "sasl", step?.identities ?? null, (error) => {
      // Even a refusal has a token, because the Java client reads one whatever the error.
      const out = this.#connection.output();
      const frame = this.#hub.state.beginReply(out, xid, error);
      out.buffer(error ? null : (step?.reply ?? null)).endFrame(frame);
    });
  }

  #addIdentities(
    xid: number,
    scheme: string,
    added: readonly Identity[] | null,
    reply: (error: ErrorCode) => void,
  ): Substitute | null {
    const connection = this.#connection;
    const merged = added && mergeIdentities(connection.identities, added);
    if (added === null || merged === null) {
      this.#hub.host.report({ kind: "authFailed", address: connection.address, scheme: scheme.slice(0, 64) });
      reply(ErrorCode.AuthFailed);
      connection.finish(added ? "the client has too many identities" : "authentication failed", true);
      return null;
    }
    const applied = (): void => {
      connection.setIdentities(merged);
      reply(ErrorCode.Ok);
    };
    if (connection.attachment === null || merged.length === connection.identities.length) {
      applied();
      return null;
    }
    const list = encoded(IdentityList.encode({ identities: [...added] }));
    return { ...this.#forwarding(internalRequest(xid, InternalOp.addIdentities, list)), applied };
  }

  #closeSession(xid: number): Substitute | null {
    if (this.#connection.attachment) return this.#forwarding(new JuteWriter(12).int(8).int(xid).int(Op.closeSession));
    this.#reply(xid, ErrorCode.Ok);
    this.#connection.finish("the client closed its session");
    return null;
  }

  #reconfigure(xid: number, body: JuteReader): Substitute | null {
    const { settings, forwarder } = this.#hub;
    if (!settings.reconfigEnabled) return this.#reply(xid, ErrorCode.ReconfigDisabled);
    if (settings.membership === null) return this.#reply(xid, ErrorCode.Unimplemented);
    const change = { xid, joining: body.string(), leaving: body.string(), members: body.string() || null };
    const version = body.long();
    const fromVersion = version === -1n ? null : BigInt.asUintN(64, version);
    return {
      forward: (attachment, sequence) =>
        forwarder.forwardReconfig(new ReconfigRequest({ ...change, fromVersion, attachment, sequence })),
    };
  }

  #forwarding({ view, length }: JuteWriter): Substitute {
    return {
      forward: (attachment, sequence) => this.#hub.forwarder.forwardRequests(attachment, sequence, 1, view, 0, length),
    };
  }

  #reply(xid: number, error: ErrorCode): null {
    const out = this.#connection.output();
    out.endFrame(this.#hub.state.beginReply(out, xid, error));
    return null;
  }

  #replyOutsideLog(xid: number, zxid: bigint, error: ErrorCode): void {
    const out = this.#connection.output();
    const frame = out.beginFrame();
    out.int(xid).long(zxid).int(error).endFrame(frame);
  }
}
