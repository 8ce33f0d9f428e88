// Identities belong to a connection, so every new one has to present all the credentials again.
import { ErrorCode, JuteWriter, Op, Xid } from "@rookery/protocol";
import { ZooKeeperError } from "./errors.ts";
import { writeData } from "./operations.ts";
import type { Credential } from "./types.ts";

interface Entry {
  readonly scheme: string;
  /** Encoded at once, so that a bad credential fails its caller. */
  readonly frame: Buffer;
  /** Whoever waits for the first verdict. */
  waiter: { resolve(): void; reject(error: unknown): void } | undefined;
}

function entryOf({ scheme, credential }: Credential, waiter: Entry["waiter"]): Entry {
  const writer = new JuteWriter();
  const frameAt = writer.beginFrame();
  writeData(writer.int(Xid.auth).int(Op.auth).int(0).string(scheme), credential).endFrame(frameAt);
  return { scheme, frame: writer.written(), waiter };
}

export class Credentials {
  #entries: Entry[];
  /** How many of the entries the current connection has been sent, and how many it has accepted. */
  #sent = 0;
  #accepted = 0;

  constructor(initial: readonly Credential[]) {
    this.#entries = initial.map((credential) => entryOf(credential, undefined));
  }

  get allAccepted(): boolean {
    return this.#accepted === this.#entries.length;
  }

  add(credential: Credential): Promise<void> {
    return new Promise((resolve, reject) => this.#entries.push(entryOf(credential, { resolve, reject })));
  }

  writeUnsent(writer: JuteWriter): void {
    for (const { frame } of this.#entries.slice(this.#sent)) writer.raw(frame);
    this.#sent = this.#entries.length;
  }

  /** Returns the refusal of a credential that the client cannot do without. */
  answer(code: ErrorCode): ZooKeeperError | undefined {
    const entry = this.#entries[this.#accepted];
    if (entry === undefined) return undefined;
    const { waiter } = entry;
    if (code === ErrorCode.Ok) {
      this.#accepted++;
      entry.waiter = undefined;
      waiter?.resolve();
      return undefined;
    }
    const reason = `the server refused a credential of the scheme "${entry.scheme}"`;
    const refusal = new ZooKeeperError("AuthFailed", { reason });
    this.#entries.splice(this.#accepted, 1);
    this.#sent--;
    waiter?.reject(refusal);
    return waiter ? undefined : refusal;
  }

  disconnected(): void {
    this.#sent = this.#accepted = 0;
  }

  /** Drops the credentials that no server has judged yet. Only for use while disconnected. */
  failUnjudged(error: ZooKeeperError): void {
    for (const { waiter } of this.#entries) waiter?.reject(error);
    this.#entries = this.#entries.filter(({ waiter }) => waiter === undefined);
  }
}
