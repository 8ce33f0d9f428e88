// Keeps a session alive across connections, and routes what the server sends.
import type { ConnectionOptions } from "node:tls";
import {
  type ConnectResponse,
  DEFAULT_MAX_REQUEST_BYTES,
  ErrorCode,
  type JuteReader,
  JuteWriter,
  makeZxid,
  Op,
  PASSWORD_BYTES,
  Xid,
  type Zxid,
} from "@rookery/protocol";
import { doNothing } from "./abort.ts";
import { OPEN_ACL } from "./acl.ts";
import { formatAddress, parseConnectString } from "./connect-string.ts";
import { Connection } from "./connection.ts";
import { Credentials } from "./credentials.ts";
import { badArguments, errorFromServer, ZooKeeperError } from "./errors.ts";
import { closeSession, removeWatches, type Scope } from "./operations.ts";
import { Pipeline } from "./pipeline.ts";
import { digestMd5 } from "./sasl.ts";
import { ServerList } from "./server-list.ts";
import type { ConnectionState, ConnectOptions, Credential, SessionKey } from "./types.ts";
import { WatchTable } from "./watch-table.ts";

const DEFAULT_SESSION_TIMEOUT_MS = 30_000;
const MAX_TIMEOUT_MS = 0x7fff_ffff;
/** A connection that dies younger than this counts as a failed attempt, so that no loop of them runs hot. */
const STABLE_CONNECTION_MS = 1000;
/** Any will do that the pipeline does not use. */
const SASL_XID = 0;
const NO_SESSION: SessionKey = { id: 0n, password: Buffer.alloc(PASSWORD_BYTES) };

export function checkTimeout(name: string, ms: number): number {
  if (!(ms >= 1 && ms <= MAX_TIMEOUT_MS)) throw badArguments(`${name} must be between 1 and ${MAX_TIMEOUT_MS}`);
  return ms;
}

export class Session {
  readonly scope: Scope;
  readonly pipeline: Pipeline;
  readonly watches: WatchTable;
  state: ConnectionState = "connecting";
  key: SessionKey;
  timeoutMs: number;
  /** The server that is in use or being tried. */
  server = "";
  /** Why the last attempt on each server failed. */
  readonly failures = new Map<string, Error>();
  /** Set once the client is of no more use. */
  ending: ZooKeeperError | undefined;
  onState: (state: ConnectionState, cause: Error | undefined) => void = doNothing;

  readonly #options: ConnectOptions;
  readonly #tls: ConnectionOptions | undefined;
  readonly #wantedTimeoutMs: number;
  readonly #servers: ServerList;
  readonly #credentials: Credentials;
  #connection: Connection | undefined;
  /** The handshake's result, while its connection lasts. */
  #attached: { readonly readOnly: boolean; readonly at: number } | undefined;
  /** Between the handshake and the end of a SASL exchange. */
  #login: { readonly exchange: ReturnType<typeof digestMd5>; readonly readOnly: boolean } | undefined;
  #retryTimer: NodeJS.Timeout | undefined;
  #patienceTimer: NodeJS.Timeout | undefined;
  #stopSeeking = doNothing;
  #closing: Promise<void> | undefined;
  // In halves, to spare each reply a bigint.
  #zxidHigh = 0;
  #zxidLow = 0;

  constructor(connectString: string, options: ConnectOptions) {
    const { addresses, chroot } = parseConnectString(connectString);
    const { sasl } = options;
    if (sasl && !(typeof sasl.user === "string" && typeof sasl.password === "string")) {
      throw badArguments("sasl needs a user and a password");
    }
    this.#options = options;
    this.#tls = options.tls === true ? {} : options.tls || undefined;
    this.#wantedTimeoutMs = checkTimeout("sessionTimeoutMs", options.sessionTimeoutMs ?? DEFAULT_SESSION_TIMEOUT_MS);
    this.#servers = new ServerList(addresses);
    this.#credentials = new Credentials(options.auth ?? []);
    this.timeoutMs = this.#wantedTimeoutMs;
    this.key = options.session ?? NO_SESSION;
    this.scope = { chroot, defaultAcl: options.defaultAcl ?? OPEN_ACL };
    this.pipeline = new Pipeline(this.scope, options.maxRequestBytes ?? DEFAULT_MAX_REQUEST_BYTES);
    this.watches = new WatchTable((serverPath) => this.pipeline.submit(removeWatches, { serverPath }).catch(doNothing));
  }

  get lastZxid(): Zxid {
    return makeZxid(this.#zxidHigh, this.#zxidLow);
  }

  /** Tries the next server. Each gets its share of `budgetMs`, so that a silent one leaves time for the rest. */
  dial(budgetMs: number): void {
    const address = this.#servers.next();
    this.server = formatAddress(address);
    const request = {
      lastZxidSeen: this.lastZxid,
      timeoutMs: this.#wantedTimeoutMs,
      sessionId: this.key.id,
      password: Buffer.from(this.key.password),
      readOnly: this.#options.readOnly === true,
    };
    this.#connection = new Connection(address, this.#tls, request, budgetMs / this.#servers.size, {
      opened: (response) => this.#opened(response),
      frame: (reader) => this.#route(reader),
      closed: (cause) => this.#lost(cause, this.state === "connecting" ? budgetMs : this.timeoutMs),
    });
  }

  async addAuth(credential: Credential): Promise<void> {
    if (this.ending) throw this.ending;
    const verdict = this.#credentials.add(credential);
    if (this.#attached) {
      this.pipeline.flush();
      this.#sendDirectly((writer) => this.#credentials.writeUnsent(writer));
    }
    await verdict;
  }

  /** Lets the requests already made finish, then ends the session. Without a connection it is left to expire. */
  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  /** Stops at once, and leaves the session to the servers. */
  end(ending: ZooKeeperError): void {
    if (this.ending) return;
    this.ending = ending;
    clearTimeout(this.#retryTimer);
    clearInterval(this.#patienceTimer);
    const failure = ending.code === "Closed" ? undefined : ending;
    this.#enter(ending.code === "SessionExpired" ? "expired" : "closed", failure);
    this.pipeline.refuse(ending.code);
    this.#connection?.close(ending);
    this.#failWaiting(ending);
    this.watches.end(failure);
  }

  async #close(): Promise<void> {
    const closed = new ZooKeeperError("Closed");
    const goodbye = this.#attached && this.pipeline.submit(closeSession, {}).catch(doNothing);
    if (this.ending) return;
    // Announced before the server hears of it, and so before any lock passes on.
    this.#enter("closed");
    this.pipeline.refuse(closed.code);
    if (goodbye) await goodbye;
    this.end(closed);
  }

  #opened({ timeoutMs, sessionId, password, readOnly = false }: ConnectResponse): void {
    if (timeoutMs <= 0) {
      this.#expire();
      return;
    }
    this.timeoutMs = timeoutMs;
    this.key = { id: sessionId, password };
    const { sasl } = this.#options;
    if (sasl) {
      this.#login = { exchange: digestMd5(sasl), readOnly };
      this.#continueLogin(ErrorCode.Ok, null);
    } else this.#attach(readOnly);
  }

  #continueLogin(code: ErrorCode, token: Buffer | null): void {
    const { exchange, readOnly } = this.#login!;
    const { done, value } = code === ErrorCode.Ok ? exchange.next(token) : exchange.return(false);
    if (!done) {
      this.#sendDirectly((writer) => {
        const frameAt = writer.beginFrame();
        writer.int(SASL_XID).int(Op.sasl).buffer(value).endFrame(frameAt);
      });
      return;
    }
    this.#login = undefined;
    if (value) this.#attach(readOnly);
    else this.end(new ZooKeeperError("AuthFailed", { reason: "the SASL login failed, or the server offers none" }));
  }

  #attach(readOnly: boolean): void {
    this.#attached = { readOnly, at: performance.now() };
    this.#sendDirectly((writer) => {
      this.#credentials.writeUnsent(writer);
      this.watches.writeRestore(writer, this.lastZxid);
    });
    this.watches.resyncLasting();
    this.pipeline.connected(this.#connection!.send);
    if (readOnly) this.#stopSeeking = this.#servers.seekWritable(this.#tls, () => this.#drop("a server takes writes"));
    this.#announceIfReady();
  }

  #announceIfReady(): void {
    if (!this.#attached || !this.#credentials.allAccepted) return;
    clearInterval(this.#patienceTimer);
    this.#enter(this.#attached.readOnly ? "readOnly" : "connected");
  }

  #expire(): void {
    const error = new ZooKeeperError("SessionExpired");
    if (!this.#options.renewSession || this.state === "connecting") {
      this.end(error);
      return;
    }
    this.#enter("expired", error);
    this.key = NO_SESSION;
    // The ensemble may have been restored to an earlier state, and would turn a later zxid away for ever.
    this.#zxidHigh = this.#zxidLow = 0;
    this.pipeline.failAll(error.code);
    this.watches.resyncOneShots();
    this.#connection?.close(error);
  }

  #lost(cause: Error, budgetMs: number): void {
    const attached = this.#attached;
    this.#connection = this.#attached = this.#login = undefined;
    this.#stopSeeking();
    this.#credentials.disconnected();
    // Announced first, so that a lock's signal has aborted by the time its holder sees a request fail.
    if (!this.ending && this.state !== "connecting") this.#beginReconnecting(cause);
    if (attached) this.pipeline.disconnected(cause);
    if (this.ending) return;
    if (this.#closing) {
      this.end(new ZooKeeperError("Closed"));
      return;
    }
    this.failures.set(this.server, cause);
    // A read-only session exists only on the server that made it.
    if (attached?.readOnly) this.key = NO_SESSION;
    const wasStable = attached !== undefined && performance.now() - attached.at > STABLE_CONNECTION_MS;
    if (wasStable) this.#servers.succeeded();
    this.#retryTimer = setTimeout(() => this.dial(budgetMs), wasStable ? 0 : this.#servers.failed(this.timeoutMs));
  }

  // Only a server can say that the session is gone, as it survives an outage of the whole ensemble. So the
  // client keeps trying, but does not keep its callers waiting for longer than the session timeout.
  #beginReconnecting(cause: Error): void {
    if (this.state === "reconnecting" || this.state === "closed") return;
    this.#enter("reconnecting", cause);
    clearInterval(this.#patienceTimer);
    this.#patienceTimer = setInterval(() => {
      const error = new ZooKeeperError("ConnectionLoss", { cause: this.failures.get(this.server) });
      if (!this.#attached) this.#failWaiting(error);
    }, this.timeoutMs);
  }

  #failWaiting(error: ZooKeeperError): void {
    this.pipeline.failAll(error.code, error.cause);
    this.#credentials.failUnjudged(error);
  }

  #route(reader: JuteReader): void {
    const xid = reader.int();
    const zxidHigh = reader.int();
    const zxidLow = reader.int() >>> 0;
    const code: ErrorCode = reader.int();
    if (xid > 0) {
      // Only from ordinary replies: until setWatches is answered, the old zxid is what finds missed changes.
      this.#sawZxid(zxidHigh, zxidLow);
      this.pipeline.answer(xid, code, reader);
    } else if (xid === Xid.event) {
      const type = reader.int();
      reader.int();
      this.watches.deliver(type, reader.string() ?? "/");
    } else if (xid === SASL_XID && this.#login) {
      this.#continueLogin(code, code === ErrorCode.Ok ? reader.buffer() : null);
    } else if (xid === Xid.auth) {
      this.#judged(code);
    } else if (code !== ErrorCode.Ok) {
      this.#connection?.close(errorFromServer(code, {}));
    } else if (xid === Xid.ping) {
      this.#sawZxid(zxidHigh, zxidLow);
    }
    if (code === ErrorCode.SessionExpired || code === ErrorCode.SessionMoved) this.#drop("the session is not here");
    if (code === ErrorCode.SessionClosedRequireAuth) this.end(errorFromServer(code, {}));
  }

  #judged(code: ErrorCode): void {
    const refusal = this.#credentials.answer(code);
    if (refusal) this.end(refusal);
    else this.#announceIfReady();
  }

  #sawZxid(high: number, low: number): void {
    if (high < this.#zxidHigh || (high === this.#zxidHigh && low < this.#zxidLow)) return;
    this.#zxidHigh = high;
    this.#zxidLow = low;
  }

  #sendDirectly(write: (writer: JuteWriter) => void): void {
    const writer = new JuteWriter();
    write(writer);
    if (writer.length > 0) this.#connection?.send(writer.written());
  }

  #drop(reason: string): void {
    this.#connection?.close(new Error(reason));
  }

  #enter(state: ConnectionState, cause?: Error): void {
    if (state === this.state || this.state === "closed") return;
    this.state = state;
    // Outside the socket's handler, which an exception must not unwind.
    queueMicrotask(() => this.onState(state, cause));
  }
}
