import type { Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import { CommittedLog, DigestHistory, describeDivergence, type Restorer } from "@rookery/replication";
import { DataTree, type SnapshotLoader } from "@rookery/tree";

export type RestorerOptions = Parameters<typeof DataTree.empty>[0] & { readonly commitLogCount: number };

/** Builds the state from a snapshot and the committed log while the store opens. */
export class StateRestorer implements Restorer {
  readonly options: RestorerOptions;
  recent: CommittedLog;
  digests = new DigestHistory();
  #state: DataTree | null = null;
  #loader: SnapshotLoader<DataTree> | null = null;
  #known: DataTree | undefined;

  /** `known` is the state that the only snapshot was just written from, which need not be built a second time. */
  constructor(options: RestorerOptions, known?: DataTree) {
    this.#known = known;
    this.options = options;
    this.recent = new CommittedLog(0n, options.commitLogCount);
  }

  get state(): DataTree {
    this.#state ??= DataTree.empty(this.options);
    return this.#state;
  }

  /** Hands the state over, so that its memory can go when a SNAP replaces it. */
  takeState(): DataTree {
    const { state } = this;
    this.#state = null;
    return state;
  }

  restart(zxid: Zxid): void {
    this.#state = null;
    const known = this.#known;
    this.#known = undefined;
    this.#loader = known?.zxid === zxid ? { add() {}, finish: () => known } : null;
    this.recent = new CommittedLog(zxid, this.options.commitLogCount);
    this.digests = new DigestHistory();
  }

  addChunk(chunk: Buffer): void {
    this.#snapshotLoader().add(chunk);
  }

  endSnapshot(): void {
    this.#state = this.#snapshotLoader().finish();
    this.#loader = null;
    this.digests.record(this.#state.zxid, this.#state.digest);
  }

  replay(batch: Batch): void {
    this.recent.append(batch);
    this.recent.commitNext(batch.last);
    this.recent.trim(batch.last);
    this.state.apply(batch);
    this.digests.record(batch.last, this.state.digest);
    if (batch.checkpoint && this.digests.matches(batch.checkpoint) === false) {
      throw new Error(describeDivergence(batch.checkpoint.zxid));
    }
  }

  #snapshotLoader(): SnapshotLoader<DataTree> {
    this.#loader ??= DataTree.loader(this.recent.last, this.options);
    return this.#loader;
  }
}
