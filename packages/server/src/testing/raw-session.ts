// The least that speaks the client protocol over a given socket, one request at a time.
import type { Socket } from "node:net";
import {
  CreateMode,
  ErrorCode,
  JuteReader,
  JuteWriter,
  Op,
  PASSWORD_BYTES,
  Permission,
  readConnectResponse,
  writeAcl,
  writeConnectRequest,
  Xid,
} from "@rookery/protocol";
import { open, until } from "./support.ts";

export function connectFrame(): Buffer {
  const writer = new JuteWriter();
  const password = Buffer.alloc(PASSWORD_BYTES);
  writeConnectRequest(writer, { timeoutMs: 60_000, sessionId: 0n, password, lastZxidSeen: 0n, readOnly: false });
  return writer.written();
}

export class RawSession {
  sessionId = 0n;
  readonly socket: Socket;
  #unread: Buffer = Buffer.alloc(0);

  constructor(socket: Socket) {
    this.socket = socket.on("data", (bytes: Buffer) => {
      this.#unread = Buffer.concat([this.#unread, bytes]);
    });
  }

  static async open(target: number | Socket): Promise<RawSession> {
    const session = new RawSession(typeof target === "number" ? await open(target) : target);
    session.socket.write(connectFrame());
    return session.granted();
  }

  async granted(): Promise<this> {
    this.sessionId = readConnectResponse(await this.#nextFrame()).sessionId;
    return this;
  }

  /** Rejects with the name of the error, unless it succeeds. */
  async call(op: Op, write: (body: JuteWriter) => void = () => {}): Promise<JuteReader> {
    const writer = new JuteWriter();
    const frame = writer.beginFrame();
    write(writer.int(op === Op.auth ? Xid.auth : 1).int(op));
    writer.endFrame(frame);
    this.socket.write(writer.written());
    for (;;) {
      const reply = await this.#nextFrame();
      const [xid, , error] = [reply.int(), reply.long(), reply.int()];
      if (error !== ErrorCode.Ok) throw new Error(ErrorCode[error]);
      if (xid !== Xid.event) return reply;
    }
  }

  async create(path: string, data = "", mode = CreateMode.persistent, scheme = "world", id = "anyone"): Promise<void> {
    const acl = [{ perms: Permission.all, scheme, id }];
    await this.call(Op.create, (body) => body.string(path).string(data).vector(acl, writeAcl).int(mode));
  }

  async get(path: string, watch = false): Promise<string | null> {
    return (await this.call(Op.getData, (body) => body.string(path).bool(watch))).string();
  }

  async auth(scheme: string, credential: string): Promise<void> {
    await this.call(Op.auth, (body) => body.int(0).string(scheme).string(credential));
  }

  /** As `scheme:name`. */
  async identities(): Promise<string[]> {
    return (await this.call(Op.whoAmI)).vector((reply) => `${reply.string()}:${reply.string()}`)!;
  }

  async #nextFrame(): Promise<JuteReader> {
    const end = (): number => (this.#unread.length < 4 ? Number.POSITIVE_INFINITY : 4 + this.#unread.readInt32BE());
    await until(() => {
      if (this.#unread.length < end() && !this.socket.destroyed) throw new Error("no reply yet");
    });
    if (this.#unread.length < end()) throw new Error("ConnectionLoss");
    const frame = this.#unread.subarray(4, end());
    this.#unread = this.#unread.subarray(end());
    return new JuteReader(frame);
  }
}
