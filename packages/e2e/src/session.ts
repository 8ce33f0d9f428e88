// One session on one connection. It never reconnects or retries, so a test sees exactly what the server did.
import { connect, type Socket } from "node:net";
import {
  type ConnectRequest,
  type ConnectResponse,
  ErrorCode,
  type EventType,
  JuteReader,
  JuteWriter,
  Op,
  PASSWORD_BYTES,
  readConnectResponse,
  readStat,
  type Stat,
  writeConnectRequest,
  Xid,
} from "@rookery/protocol";
import { about, type Request, read, request } from "./requests.ts";

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export interface Reply {
  readonly zxid: bigint;
  /** ConnectionLoss if the connection ended first. */
  readonly error: ErrorCode;
  readonly body: JuteReader;
}

export interface WatchEvent {
  readonly type: EventType;
  readonly path: string;
}

const LOST: Reply = { zxid: 0n, error: ErrorCode.ConnectionLoss, body: new JuteReader() };
const FIXED_XIDS = new Map([
  [Op.ping, Xid.ping],
  [Op.auth, Xid.auth],
]);

export function connectFrame(wanted: Partial<ConnectRequest> = {}): Buffer {
  const writer = new JuteWriter();
  const fresh = { timeoutMs: 30_000, sessionId: 0n, password: Buffer.alloc(PASSWORD_BYTES), lastZxidSeen: 0n };
  writeConnectRequest(writer, { ...fresh, readOnly: false, ...wanted });
  return writer.written();
}

export function requestFrame(xid: number, { op, body }: Request): Buffer {
  return new JuteWriter(12 + body.length)
    .int(8 + body.length)
    .int(xid)
    .int(op)
    .raw(body)
    .written();
}

export class Session {
  readonly socket: Socket;
  readonly events: WatchEvent[] = [];
  readonly closed: Promise<void>;
  /** The server's half of the handshake. Pass it to `open` to resume the session. */
  granted!: ConnectResponse;
  /** Auth replies may overtake others, and pings share an xid, so each xid has its own queue. */
  readonly #waiting = new Map<number, ((reply: Reply) => void)[]>();
  #onFrame = (frame: JuteReader): void => this.#onReply(frame);
  #unread: Buffer[] = [];
  /** How many more bytes the next frame needs at least. */
  #missing = 4;
  #xid = 0;

  private constructor({ host, port }: Endpoint) {
    this.socket = connect({ host, port, noDelay: true });
    // Every error ends in "close".
    this.socket.on("error", () => {}).on("data", (bytes) => this.#receive(bytes));
    this.closed = new Promise((resolve) => this.socket.on("close", () => resolve()));
    void this.closed.then(() => {
      for (const answer of [...this.#waiting.values()].flat()) answer(LOST);
    });
  }

  /** Rejects if the server closes the connection, or says that the session has expired. */
  static async open(server: Endpoint, wanted: Partial<ConnectRequest> = {}): Promise<Session> {
    const session = new Session(server);
    session.socket.write(connectFrame(wanted));
    session.granted = await new Promise((resolve, reject) => {
      const onReply = session.#onFrame;
      session.#onFrame = (frame): void => {
        session.#onFrame = onReply;
        resolve(readConnectResponse(frame));
      };
      void session.closed.then(() => reject(new Error("the connection closed during the handshake")));
    });
    if (session.granted.timeoutMs === 0) throw new Error("the session has expired");
    const pings = setInterval(() => session.send(request(Op.ping)), session.granted.timeoutMs / 4).unref();
    void session.closed.then(() => clearInterval(pings));
    return session;
  }

  get connected(): boolean {
    return !this.socket.destroyed;
  }

  /** Never rejects. Requests made in one turn leave in one write. */
  send(sent: Request): Promise<Reply> {
    if (!this.connected) return Promise.resolve(LOST);
    const xid = FIXED_XIDS.get(sent.op) ?? ++this.#xid;
    if (!this.socket.writableCorked) {
      this.socket.cork();
      process.nextTick(() => this.socket.uncork());
    }
    this.socket.write(requestFrame(xid, sent));
    return new Promise((resolve) => this.#waiting.set(xid, [...(this.#waiting.get(xid) ?? []), resolve]));
  }

  /** Rejects unless the request succeeds. Returns the reply's body. */
  async call(sent: Request): Promise<JuteReader> {
    const { error, body } = await this.send(sent);
    if (error !== ErrorCode.Ok) throw new Error(`${Op[sent.op]} failed with ${ErrorCode[error]}`);
    return body;
  }

  async errorOf(sent: Request): Promise<ErrorCode> {
    return (await this.send(sent)).error;
  }

  async sync(): Promise<this> {
    await this.call(about(Op.sync, "/"));
    return this;
  }

  async get(path: string, watch = false): Promise<{ data: string; stat: Stat }> {
    const body = await this.call(read(Op.getData, path, watch));
    return { data: body.string() ?? "", stat: readStat(body) };
  }

  /** Sorted. */
  async children(path: string, watch = false): Promise<string[]> {
    const body = await this.call(read(Op.getChildren, path, watch));
    return body.vector((names) => names.string()!)!.sort();
  }

  /** Ends the session. */
  async close(): Promise<void> {
    await this.send(request(Op.closeSession));
    await this.drop();
  }

  /** Ends the connection and leaves the session to expire. */
  drop(): Promise<void> {
    this.socket.destroy();
    return this.closed;
  }

  #receive(bytes: Buffer): void {
    this.#unread.push(bytes);
    this.#missing -= bytes.length;
    if (this.#missing > 0) return;
    for (let unread = Buffer.concat(this.#unread); this.#missing <= 0; ) {
      const end = 4 + (unread.length < 4 ? 0 : unread.readInt32BE());
      this.#missing = end - unread.length;
      if (this.#missing > 0) this.#unread = [unread];
      else this.#onFrame(new JuteReader(unread.subarray(4, end)));
      unread = unread.subarray(end);
    }
  }

  #onReply(body: JuteReader): void {
    const [xid, zxid, error] = [body.int(), body.long(), body.int()];
    if (xid === Xid.event) {
      const [type] = [body.int(), body.int()];
      this.events.push({ type, path: body.string()! });
      return;
    }
    const waiting = this.#waiting.get(xid);
    if (!waiting) throw new Error(`a reply with xid ${xid} answers no request`);
    waiting.shift()!({ zxid, error, body });
    if (waiting.length === 0) this.#waiting.delete(xid);
  }
}
