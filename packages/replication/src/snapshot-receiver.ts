import type { Zxid } from "@rookery/protocol";
import type { SnapshotWriter } from "./log-store.ts";
import type { IncomingSnapshot, ReplicatedLog, StateMachine } from "./replicated-log.ts";

/** Takes a leader's snapshot onto disk and into a second state. Nothing is replaced until both are whole. */
export class SnapshotReceiver {
  readonly #log: ReplicatedLog;
  readonly #zxid: Zxid;
  readonly #loader: IncomingSnapshot<StateMachine>;
  readonly #writer: SnapshotWriter;

  constructor(log: ReplicatedLog, zxid: Zxid) {
    this.#log = log;
    this.#zxid = zxid;
    this.#loader = log.loadSnapshot(zxid);
    this.#writer = log.store.writeSnapshot(zxid);
  }

  /** Throws if the chunk makes no sense. */
  add(chunk: Buffer, stored: () => void): void {
    this.#loader.add(chunk);
    this.#writer.write(chunk, stored);
  }

  /** Throws if the snapshot is incomplete, or would replace another ensemble's data. */
  install(installed: () => void): void {
    const state = this.#loader.finish();
    const own = this.#log.state.ensembleId;
    if (own !== "" && own !== state.ensembleId) throw new Error(`the snapshot is not of ensemble ${own}`);
    this.#log.install(this.#zxid, state, this.#writer, installed);
  }

  abandon(): void {
    this.#writer.abandon();
  }
}
