import type { Zxid } from "@rookery/protocol";
import type { OutgoingSnapshot, ReplicatedLog, SnapshotWriter } from "@rookery/replication";
import type { ReplicaHost } from "./host.ts";

interface Job {
  readonly source: OutgoingSnapshot;
  readonly writer: SnapshotWriter;
  readonly startedAt: number;
  readonly requests: ((zxid: Zxid) => void)[];
  phase: "writing" | "awaitingLog" | "publishing";
}

/** Writes this server's own snapshots, one chunk for each trip to the disk, while it goes on serving. */
export class Snapshotter {
  readonly #host: ReplicaHost;
  readonly #log: ReplicatedLog;
  #requests: ((zxid: Zxid) => void)[] = [];
  #job: Job | null = null;

  constructor(host: ReplicaHost, log: ReplicatedLog) {
    this.#host = host;
    this.#log = log;
  }

  request(done: (zxid: Zxid) => void): void {
    this.#requests.push(done);
    this.advance();
  }

  advance(): void {
    const log = this.#log;
    const job = this.#job;
    if (log.isInstalling) return;
    if (job === null) {
      if (this.#requests.length > 0 || log.store.wantsSnapshot) this.#start();
    } else if (job.phase === "awaitingLog" && log.durable >= job.source.zxid) this.#publish(job);
  }

  /** Drops the snapshot under way. Whoever asked for it gets the next. */
  cancel(): void {
    const job = this.#job;
    if (job === null || job.phase === "publishing") return;
    this.#job = null;
    this.#requests.push(...job.requests);
    if (job.phase === "writing") job.source.close();
    job.writer.abandon();
  }

  #start(): void {
    const source = this.#log.state.snapshot();
    const writer = this.#log.store.writeSnapshot(source.zxid);
    this.#job = { source, writer, startedAt: this.#host.now(), requests: this.#requests, phase: "writing" };
    this.#requests = [];
    this.#writeChunk(this.#job);
  }

  #writeChunk(job: Job): void {
    if (job !== this.#job) return;
    const chunk = job.source.next();
    if (chunk !== null) {
      job.writer.write(chunk, () => this.#writeChunk(job));
      return;
    }
    job.source.close();
    job.phase = "awaitingLog";
    this.advance();
  }

  #publish(job: Job): void {
    const { zxid } = job.source;
    job.phase = "publishing";
    job.writer.publish(() => {
      this.#job = null;
      this.#host.report({ kind: "snapshot", zxid, durationMs: this.#host.now() - job.startedAt });
      for (const done of job.requests) done(zxid);
    });
  }
}
