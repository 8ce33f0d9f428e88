// A store on a memory disk, whose state is the list of the zxids applied.
import { assert, type Zxid } from "@rookery/protocol";
import { type Batch, encodeBatch } from "@rookery/protocol/internal";
import type { Epochs, Restorer, SnapshotWriter } from "@rookery/replication";
import { type OpenedStore, openStore } from "../open.ts";
import type { StorageEvent, StorageHost, StorageOptions } from "../options.ts";
import type { Store } from "../store.ts";
import { MemoryDisk } from "./memory-disk.ts";

export const INTACT: Epochs = { acceptedEpoch: 1, currentEpoch: 1, standing: "intact" };

export function batchAfter(previous: Zxid, first = previous + 1n, committed = previous): Batch {
  return encodeBatch({ previous, first, count: 1, committed, blocks: [Buffer.from(`<entry ${first}>`)] });
}

export function upTo(last: number): Zxid[] {
  return Array.from({ length: last }, (_, index) => BigInt(index + 1));
}

export class ZxidList implements Restorer {
  applied: Zxid[] = [];

  restart(): void {
    this.applied = [];
  }

  addChunk(chunk: Buffer): void {
    this.applied.push(BigInt(chunk.toString()));
  }

  endSnapshot(): void {}

  replay(batch: Batch): void {
    assert(batch.previous === (this.applied.at(-1) ?? 0n), "replay has no gap");
    this.applied.push(batch.last);
  }
}

export class Rig {
  readonly disk = new MemoryDisk();
  options: StorageOptions;
  events: StorageEvent[] = [];
  readonly fsyncs: number[] = [];
  failure: Error | null = null;
  wallClockMs = 0;
  nowMs = 0;
  opened!: OpenedStore;
  /** What the last `open` replayed. */
  applied: Zxid[] = [];
  /** The whole history, as far as the test has asked for it. */
  history: Zxid[] = [];
  /** This one makes each segment exactly `segmentBytes` long. */
  lastSaltByte = 0x80;
  #salts = 0;

  constructor(options: Partial<StorageOptions> = {}) {
    this.options = { dataDir: "/data", dataLogDir: "/log", segmentBytes: 400, historyBytes: 0, ...options };
  }

  get store(): Store {
    return this.opened.store;
  }

  get epochs(): Epochs {
    return this.opened.recovered.epochs;
  }

  get last(): Zxid {
    return this.history.at(-1) ?? 0n;
  }

  get segments(): string[] {
    return this.disk.paths(/rookery\/log\./);
  }

  get snapshots(): string[] {
    return this.disk.paths(/rookery\/snapshot\./);
  }

  /** Begins to open the store. */
  start(done: () => void = () => {}): void {
    const list = new ZxidList();
    this.events = [];
    this.failure = null;
    openStore(this.options, this.#host(), list, (error, opened) => {
      if (error) throw error;
      this.opened = opened!;
      this.applied = list.applied;
      this.history = [...list.applied, ...opened!.recovered.tail.map(({ last }) => last)];
      done();
    });
  }

  /** Cuts the power, losing all that is not durable, and opens the store. */
  open(): this {
    this.disk.crash(() => false);
    return this.finish((done) => this.start(done));
  }

  /** An intact store that has `count` entries, sealed. */
  filled(count: number): this {
    this.open().finish((done) => this.store.saveEpochs(INTACT, done));
    return this.append(count).seal();
  }

  finish(begin: (done: () => void) => void): this {
    let finished = false;
    begin(() => {
      finished = true;
    });
    this.disk.run();
    assert(finished, "the operation finishes");
    return this;
  }

  /** Does not run the disk. */
  queue(done: () => void = () => {}, first = this.last + 1n, committed = this.last): void {
    this.store.append(batchAfter(this.last, first, committed), done);
    this.history.push(first);
  }

  /** One write each. */
  append(count: number): this {
    for (let index = 0; index < count; index++) this.finish((done) => this.queue(done));
    return this;
  }

  seal(): this {
    this.store.seal(this.last);
    return this.finish((done) => this.store.whenIdle(done));
  }

  draft(history = this.history): SnapshotWriter {
    const writer = this.store.writeSnapshot(history.at(-1)!);
    for (const zxid of history) writer.write(Buffer.from(String(zxid)), () => {});
    return writer;
  }

  snapshot(): this {
    return this.finish((done) => this.draft().publish(done));
  }

  /** The file and offset of an entry's bytes. */
  placeOf(zxid: Zxid): [path: string, offset: number] {
    const path = this.segments.findLast((segment) => this.disk.bytesOf(segment).includes(`<entry ${zxid}>`))!;
    return [path, this.disk.bytesOf(path).indexOf(`<entry ${zxid}>`)];
  }

  #host(): StorageHost {
    return {
      disk: this.disk,
      now: () => this.nowMs,
      wallClock: () => this.wallClockMs,
      randomBytes: () => Buffer.from([0xa5, ++this.#salts >> 8, this.#salts, this.lastSaltByte]),
      report: (event) => this.events.push(event),
      measureFsync: (durationMs) => this.fsyncs.push(durationMs),
      fail: (error) => {
        this.failure = error;
      },
    };
  }
}
