// The console changes the tree as a client does, over a connection that has no socket behind it.
// So ACLs, quotas, limits and the audit log apply to it through the same code.
import { ErrorCode, JuteReader, JuteWriter, Op, PASSWORD_BYTES, writeConnectRequest } from "@rookery/protocol";
import type { ClientConnection, ClientSocket } from "@rookery/replica";
import type { ServerContext } from "../../context.ts";
import { Refusal } from "../refusal.ts";
import type { Visitor } from "../visitor.ts";
import { refusalOf } from "./errors.ts";

const SESSION_TIMEOUT_MS = 10_000;
const LENGTH_BYTES = 4;

/** Makes one request in a session of its own, and returns the body of the reply. Throws a Refusal if it fails. */
export async function submit(
  context: ServerContext,
  visitor: Visitor,
  op: Op,
  writeBody: (body: JuteWriter) => void,
): Promise<JuteReader> {
  const { notReady } = context.replica.status();
  if (notReady !== null) throw new Refusal(503, `Nothing was changed, as this server is not ready: ${notReady}.`);
  const request = requestFrame(1, op, writeBody);
  const limit = context.config.settings["jute.maxbuffer"];
  if (request.length - LENGTH_BYTES > limit) throw tooLarge(limit);

  const link = new Link(context, visitor);
  try {
    if (!(await link.exchange(handshake()))) throw new Refusal(503, "Nothing was changed: no session could be opened.");
    const reply = await link.exchange(request);
    if (!reply)
      throw new Refusal(503, "The server lost its quorum meanwhile. The change may or may not have been made.");
    await link.exchange(requestFrame(2, Op.closeSession, () => {}));
    const [, , error] = [reply.int(), reply.long(), reply.int()];
    if (error !== ErrorCode.Ok) throw refusalOf(error);
    return reply;
  } finally {
    link.end();
  }
}

export function tooLarge(limit: number): Refusal {
  return new Refusal(413, `The request is larger than jute.maxbuffer, which is ${limit} bytes.`);
}

function handshake(): Buffer {
  const writer = new JuteWriter();
  const session = { sessionId: 0n, password: Buffer.alloc(PASSWORD_BYTES), timeoutMs: SESSION_TIMEOUT_MS };
  writeConnectRequest(writer, { ...session, lastZxidSeen: 0n, readOnly: false });
  return writer.written();
}

function requestFrame(xid: number, op: Op, writeBody: (body: JuteWriter) => void): Buffer {
  const writer = new JuteWriter();
  const frame = writer.beginFrame();
  writeBody(writer.int(xid).int(op));
  return writer.endFrame(frame).written();
}

/** With one request at a time and no watches, each write from the replica is exactly one reply. */
class Link implements ClientSocket {
  readonly address: string;
  readonly identities: ClientSocket["identities"];
  readonly #context: ServerContext;
  #connection: ClientConnection | undefined;
  #answer: (reply: JuteReader | null) => void = () => {};
  #open = true;

  constructor(context: ServerContext, visitor: Visitor) {
    this.address = visitor.address;
    this.identities = visitor.identities;
    this.#context = context;
    context.guard(() => {
      this.#connection = context.replica.connect(this);
    });
  }

  /** Gives null once the replica has closed the connection. */
  async exchange(frame: Buffer): Promise<JuteReader | null> {
    if (!this.#open || !this.#connection) return null;
    return new Promise((resolve) => {
      this.#answer = resolve;
      this.#context.guard(() => this.#connection?.receive(frame));
    });
  }

  end(): void {
    this.#context.guard(() => this.#connection?.closed());
  }

  write(bytes: Buffer): boolean {
    this.#answer(new JuteReader(Buffer.from(bytes.subarray(LENGTH_BYTES))));
    return true;
  }

  close(): void {
    this.#open = false;
    this.#answer(null);
  }

  // A single request needs no back-pressure.
  pause(): void {}
  resume(): void {}
}
