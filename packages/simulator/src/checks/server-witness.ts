import type { ServerId } from "@rookery/election";
import type { Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import type { StateRestorer } from "@rookery/replica";
import type { LogStore, Restorer, SnapshotWriter } from "@rookery/replication";
import type { DataTree } from "@rookery/tree";
import type { World } from "../world.ts";
import type { Ledger } from "./ledger.ts";

/** Stands between the parts of one running server, and tells the ledger what they store and apply. */
export class ServerWitness {
  isInstalling = false;
  readonly #world: World;
  readonly #ledger: Ledger;
  readonly #server: ServerId;
  #logEnd: Zxid = 0n;
  #lastReconfig: Zxid = 0n;

  constructor(world: World, ledger: Ledger, server: ServerId) {
    this.#world = world;
    this.#ledger = ledger;
    this.#server = server;
  }

  watchRestorer(restorer: StateRestorer): Restorer {
    return {
      restart: (zxid) => restorer.restart(zxid),
      addChunk: (chunk) => restorer.addChunk(chunk),
      endSnapshot: () => restorer.endSnapshot(),
      replay: (batch) => this.#apply(restorer.state, batch, () => restorer.replay(batch)),
    };
  }

  watchState(state: DataTree): void {
    this.#ledger.reached(this.#server, state);
    this.#ledger.audit(this.#server, state);
    const apply = state.apply.bind(state);
    state.apply = (batch) => this.#apply(state, batch, () => apply(batch));
  }

  /** `vouches` is called whenever the store records that the server is intact. */
  watchStore(store: LogStore, restored: Zxid, tail: readonly Batch[], vouches: () => void): LogStore {
    if (tail.length > 0) this.#world.count("uncommitted tail found at start");
    this.#stored(tail.at(-1)?.last ?? restored);
    this.#lastReconfig = tail.findLast((batch) => batch.membership)?.last ?? 0n;
    return {
      append: (batch, done) => {
        this.#ledger.appending(this.#server, batch);
        if (batch.membership) this.#lastReconfig = batch.last;
        store.append(batch, () => {
          this.#stored(batch.last);
          done();
        });
      },
      truncate: (zxid, done) => {
        if (zxid < this.#lastReconfig) this.#world.count("uncommitted reconfig truncated");
        this.#lastReconfig = 0n;
        store.truncate(zxid, () => {
          this.#stored(zxid);
          done();
        });
      },
      saveEpochs: (epochs, done) =>
        store.saveEpochs(epochs, () => {
          this.#ledger.epochsStored(this.#server, epochs, this.#logEnd);
          if (epochs.standing === "intact") vouches();
          done();
        }),
      writeSnapshot: (zxid) => this.#watchWriter(store.writeSnapshot(zxid), zxid),
      seal: (committed) => store.seal(committed),
      whenIdle: (done) => store.whenIdle(done),
      openLog: (zxid, done) => store.openLog(zxid, done),
      get snapshotBytes() {
        return store.snapshotBytes;
      },
      get wantsSnapshot() {
        return store.wantsSnapshot;
      },
    };
  }

  #watchWriter(writer: SnapshotWriter, zxid: Zxid): SnapshotWriter {
    return {
      write: (chunk, done) => writer.write(chunk, done),
      publish: (done) => writer.publish(done),
      abandon: () => writer.abandon(),
      install: (done) => {
        this.isInstalling = true;
        writer.install(() => {
          this.isInstalling = false;
          this.#stored(zxid);
          done();
        });
      },
    };
  }

  #apply(state: DataTree, batch: Batch, apply: () => void): void {
    this.#ledger.applying(this.#server, state.zxid, batch);
    apply();
    this.#ledger.reached(this.#server, state);
  }

  #stored(logEnd: Zxid): void {
    this.#logEnd = logEnd;
    this.#ledger.stored(this.#server, logEnd);
  }
}
