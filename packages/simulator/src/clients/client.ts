import type { ServerId } from "@rookery/election";
import {
  type ConnectResponse,
  JuteReader,
  JuteWriter,
  PASSWORD_BYTES,
  readConnectResponse,
  writeConnectRequest,
  Xid,
  type Zxid,
} from "@rookery/protocol";
import type { ClientChecker, ClientView } from "../checks/client-checker.ts";
import { WatchChecker } from "../checks/watch-checker.ts";
import { describe } from "../describe.ts";
import { Process } from "../fakes/process.ts";
import type { Socket } from "../fakes/socket.ts";
import type { World } from "../world.ts";
import { type Call, encodeRequest, isWrite, type Reply, type Request, readResult } from "./requests.ts";

interface Accepted {
  readonly server: ServerId;
  readonly socket: Socket;
  /** For the checker alone: the server remembers every change after this zxid. */
  historyHorizon(): Zxid;
}

export interface ClientOptions {
  readonly name: string;
  readonly timeoutMs: number;
  readonly allowsReadOnly: boolean;
  /** Null if nothing listens there. */
  dial(from: Process): Accepted | null;
  nextXid(): number;
}

interface Pending {
  readonly call: Call;
  readonly answered: ((reply: Reply) => void) | undefined;
}

interface Connection extends Accepted {
  readonly openedAtMs: number;
  /** Replies keep their order within each queue. */
  readonly queues: { readonly ordered: Pending[]; readonly pings: Pending[]; readonly auths: Pending[] };
  isReady: boolean;
  unread: Buffer;
  lastWrite: Call | null;
  sentAtMs: number;
  heardAtMs: number;
}

const FIXED_XIDS: Partial<Record<Request["op"], Xid>> = { ping: Xid.ping, auth: Xid.auth, setWatches: Xid.setWatches };

/** Behaves on the wire as ZooKeeper's own client does, and has everything that it is told checked. */
export class Client implements ClientView {
  readonly name: string;
  readonly process: Process;
  sessionId = 0n;
  isReadOnly = false;
  lastZxid: Zxid = 0n;
  confidentUntilMs = 0;
  holdsLock = false;
  /** How many connections it has had a session on. */
  connections = 0;
  readonly #world: World;
  readonly #checker: ClientChecker;
  readonly #options: ClientOptions;
  #password: Buffer = Buffer.alloc(PASSWORD_BYTES);
  #watches!: WatchChecker;
  #connection: Connection | null = null;

  constructor(world: World, checker: ClientChecker, options: ClientOptions) {
    this.name = options.name;
    this.process = new Process(world);
    this.#world = world;
    this.#checker = checker;
    this.#options = options;
    this.#forgetSession();
    this.#connect();
    this.#keepAlive();
  }

  /** Null unless it may send requests. */
  get server(): ServerId | null {
    return this.#connection?.isReady ? this.#connection.server : null;
  }

  get socket(): Socket | undefined {
    return this.#connection?.socket;
  }

  get unanswered(): number {
    return this.#connection?.queues.ordered.length ?? 0;
  }

  /** Only while it has a server. */
  send(request: Request, answered?: (reply: Reply) => void): Call {
    const connection = this.#connection!;
    const xid = FIXED_XIDS[request.op] ?? this.#options.nextXid();
    const sentAtMs = this.#world.nowMs;
    const floor = this.#checker.shown;
    const call = { xid, request, sentAtMs, floor, previousWrite: connection.lastWrite, outcome: null, reply: null };
    if (isWrite(request)) {
      connection.lastWrite = call;
      this.#checker.model.writes.set(xid, call);
    }
    if (request.op === "closeSession") this.holdsLock = false;
    queueOf(connection, xid).push({ call, answered });
    connection.sentAtMs = sentAtMs;
    this.#world.trace?.(this.name, `-> s${connection.server} #${xid} ${describe(request)}`);
    connection.socket.send(encodeRequest(xid, request));
    return call;
  }

  takeLock(): void {
    this.holdsLock = true;
    this.#checker.belief(this);
  }

  /** Drops the connection and makes another. */
  reconnect(why: string): void {
    if (!this.#connection) return;
    this.#world.trace?.(this.name, `leaves s${this.#connection.server}: ${why}`);
    this.#connection.socket.close();
    this.#connection = null;
    this.#connectSoon();
  }

  /** Vanishes as a crashed program does, and starts again with a new session. */
  abandonSession(): void {
    this.#forgetSession();
    this.reconnect("it abandons its session");
  }

  #forgetSession(): void {
    this.sessionId = 0n;
    this.confidentUntilMs = 0;
    this.holdsLock = false;
    this.#watches = new WatchChecker(this.#world, this.#checker.model.tree, this.name);
  }

  #connectSoon(): void {
    this.process.after(this.#world.random.spread(2, 300), () => this.#connect());
  }

  #connect(): void {
    const { dial, timeoutMs, allowsReadOnly } = this.#options;
    if (this.isReadOnly) this.#forgetSession();
    this.isReadOnly = false;
    const accepted = dial(this.process);
    if (!accepted) {
      this.#connectSoon();
      return;
    }
    const now = this.#world.nowMs;
    const connection: Connection = {
      server: accepted.server,
      socket: accepted.socket,
      historyHorizon: accepted.historyHorizon,
      openedAtMs: now,
      queues: { ordered: [], pings: [], auths: [] },
      isReady: false,
      unread: Buffer.alloc(0),
      lastWrite: null,
      sentAtMs: now,
      heardAtMs: now,
    };
    this.#connection = connection;
    connection.socket.onData = (bytes) => this.#receive(connection, bytes);
    connection.socket.onClosed = () => this.reconnect("the server closed the connection");
    const out = new JuteWriter(64);
    const session = { sessionId: this.sessionId, password: this.#password, timeoutMs };
    writeConnectRequest(out, { ...session, lastZxidSeen: this.lastZxid, readOnly: allowsReadOnly });
    connection.socket.send(out.written());
  }

  #keepAlive(): void {
    const { timeoutMs } = this.#options;
    const connection = this.#connection;
    const now = this.#world.nowMs;
    if (connection && this.#trusts(connection) && connection.isReady && now - connection.sentAtMs > timeoutMs / 6) {
      this.send({ op: "ping" });
    }
    this.process.after(timeoutMs / 8, () => this.#keepAlive());
  }

  /** Leaves a server that has been silent for two thirds of the timeout. */
  #trusts(connection: Connection): boolean {
    const isSilent = this.#world.nowMs - connection.heardAtMs > (2 / 3) * this.#options.timeoutMs;
    if (isSilent) this.reconnect("the server is silent");
    return !isSilent;
  }

  #receive(connection: Connection, bytes: Buffer): void {
    if (!this.#trusts(connection)) return;
    connection.heardAtMs = this.#world.nowMs;
    let unread = connection.unread.length > 0 ? Buffer.concat([connection.unread, bytes]) : bytes;
    while (connection.socket.open && unread.length >= 4 && unread.length >= 4 + unread.readInt32BE()) {
      const end = 4 + unread.readInt32BE();
      const frame = new JuteReader(unread.subarray(4, end));
      unread = unread.subarray(end);
      if (connection.isReady) this.#readFrame(connection, frame);
      else this.#connected(connection, readConnectResponse(frame));
    }
    connection.unread = unread;
  }

  #connected(connection: Connection, { timeoutMs, sessionId, password, readOnly }: ConnectResponse): void {
    if (timeoutMs === 0) {
      this.#checker.toldExpired(this);
      this.#forgetSession();
      this.reconnect("its session has expired");
      return;
    }
    if (sessionId !== this.sessionId) this.#forgetSession();
    this.#world.trace?.(this.name, `has a ${readOnly ? "read-only " : ""}session on s${connection.server}`);
    if (readOnly) this.#world.count("read-only session");
    connection.isReady = true;
    this.connections++;
    this.sessionId = sessionId;
    this.#password = password;
    this.isReadOnly = readOnly === true;
    this.#answeredWhatWasSentAt(connection.openedAtMs);
    const restore = this.#watches.restore(this.lastZxid, connection.historyHorizon());
    if (restore) this.send(restore);
  }

  #readFrame(connection: Connection, frame: JuteReader): void {
    const [xid, zxid, error] = [frame.int(), frame.long(), frame.int()];
    if (xid === Xid.event) {
      const type = frame.int();
      frame.int();
      const event = { type, path: frame.string()! };
      this.#world.trace?.(this.name, `<- s${connection.server} event ${describe(event)}`);
      this.#watches.event(event);
      return;
    }
    const pending = queueOf(connection, xid).shift();
    if (pending?.call.xid !== xid)
      this.#world.fail("client order", `${this.name} got the reply to #${xid} out of turn`);
    const { call, answered } = pending;
    const reply = { zxid, result: readResult(call.request, error, frame) };
    this.#world.trace?.(this.name, `<- s${connection.server} #${xid} ${describe(reply)}`);
    // The reply to auth carries no zxid.
    if (xid !== Xid.auth) {
      this.#checker.reply(this, call, reply);
      this.#watches.reply(call.request, reply);
      this.lastZxid = zxid;
    }
    call.reply = reply;
    this.#answeredWhatWasSentAt(call.sentAtMs);
    answered?.(reply);
    if (call.request.op === "closeSession") this.abandonSession();
  }

  /** ZooKeeper's clients give up after two thirds of the timeout, and act on their session until then. */
  #answeredWhatWasSentAt(sentAtMs: number): void {
    if (this.isReadOnly) return;
    this.confidentUntilMs = Math.max(this.confidentUntilMs, sentAtMs + (2 / 3) * this.#options.timeoutMs);
    this.#checker.belief(this);
  }
}

function queueOf({ queues }: Connection, xid: number): Pending[] {
  if (xid === Xid.ping) return queues.pings;
  return xid === Xid.auth ? queues.auths : queues.ordered;
}
