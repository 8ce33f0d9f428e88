// Identities belong to a connection, so every new one has to present all the credentials again.
import { ErrorCode, type JuteWriter, Op, Xid } from "@rookery/protocol";
import { ZooKeeperError } from "./errors.ts";
import { writeData } from "./operations.ts";
import type { Credential } from "./types.ts";

interface Entry {
  readonly credential: Credential;
  /** Whoever waits for the first verdict. */
  waiter: { resolve(): void; reject(error: unknown): void } | undefined;
}

export class Credentials {
  #entries: Entry[];
  /** How many of the entries the current connection has been sent, and how many it has accepted. */
  #sent = 0;
  #accepted = 0;

  constructor(initial: readonly Credential[]) {
    this.#entries = initial.map((credential) => ({ credential, waiter: undefined }));
  }

  get allAccepted(): boolean {
    return this.#accepted === this.#entries.length;
  }

  add(credential: Credential): Promise<void> {
    return new Promise((resolve, reject) => this.#entries.push({ credential, waiter: { resolve, reject } }));
  }

  writeUnsent(writer: JuteWriter): void {
    for (const { credential } of this.#entries.slice(this.#sent)) {
      const frameAt = writer.beginFrame();
      writer.int(Xid.auth).int(Op.auth).int(0).string(credential.scheme);
      writeData(writer, credential.credential).endFrame(frameAt);
    }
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
    const reason = `the server refused a credential of the scheme "${entry.credential.scheme}"`;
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
