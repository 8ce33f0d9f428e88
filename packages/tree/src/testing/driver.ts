// Plays the part of a replica: makes batches for a tree, and decodes what its clients are sent.
import { ErrorCode, EventType, type Identity, JuteReader, JuteWriter, Op, viewOf, Xid } from "@rookery/protocol";
import { type ApplyRules, type Batch, BlockWriter, encodeBatch, type SystemEntry } from "@rookery/protocol/internal";
import { type Client, DataTree, RULES_VERSION, type SnapshotSource, type TreeOptions } from "../index.ts";
import { multi, type Request } from "./requests.ts";

const DEFAULT_RULES = { enforceQuota: true, ttlNodes: true };

export interface Reply {
  readonly zxid: bigint;
  readonly error: ErrorCode;
  readonly body: JuteReader;
}

/** A block that holds the requests as one run. */
export function runOf(attachment: number, sequence: number, requests: readonly Request[]): Buffer {
  const frames = new JuteWriter();
  for (const { op, body } of requests) {
    const frame = frames.beginFrame();
    frames.int(1).int(op).raw(body).endFrame(frame);
  }
  const block = new BlockWriter();
  block.addRequests(attachment, sequence, requests.length, frames.view, 0, frames.length);
  return block.take();
}

export class Driver {
  readonly tree: DataTree;
  /** Every batch applied so far. */
  readonly log: Batch[] = [];
  timeMs = 1_800_000_000_000;
  #lastId = 100;

  constructor(rules: ApplyRules.$Properties = {}, tree = DataTree.empty({ hashSeed: 1 })) {
    this.tree = tree;
    this.openEpoch(rules);
  }

  openEpoch(rules: ApplyRules.$Properties, rulesVersion = RULES_VERSION): void {
    this.system({ openEpoch: { ensembleId: "test", rulesVersion, rules: { ...DEFAULT_RULES, ...rules } } });
  }

  system(entry: SystemEntry.$Properties, membership?: string): void {
    const block = new BlockWriter();
    block.addSystemEntry(entry);
    this.applyBlock(block.count, block.take(), membership);
  }

  /** Logs requests as one run. */
  requests(attachment: number, sequence: number, requests: readonly Request[]): void {
    this.applyBlock(requests.length, runOf(attachment, sequence, requests));
  }

  applyBlock(count: number, block: Buffer, membership?: string): void {
    const previous = this.tree.zxid;
    const batch = encodeBatch({
      previous,
      first: previous + 1n,
      count,
      timeMs: this.timeMs,
      blocks: [block],
      membership,
    });
    this.log.push(batch);
    this.tree.apply(batch);
  }

  connect(...identities: Identity[]): Connection {
    const attachment = ++this.#lastId;
    // Above 2^63, as for a server id from 128 on.
    const sessionId = 0xf000_0001_8000_0000n + BigInt(attachment);
    this.system({
      openSession: { sessionId, attachment, timeoutMs: 4000, passwordHash: Buffer.alloc(32), identities },
    });
    return new Connection(this, attachment);
  }
}

export class Connection implements Client {
  watchBytes = 0;
  readonly id: number;
  readonly sessionId: bigint;
  writesApplied = 0;
  readonly #driver: Driver;
  readonly #attachment;
  readonly #out = new JuteWriter();
  #events: { zxid: bigint; text: string }[] = [];
  #replies: Reply[] = [];

  constructor(driver: Driver, attachment: number) {
    this.#driver = driver;
    this.#attachment = driver.tree.attachment(attachment)!;
    this.#attachment.client = this;
    this.id = attachment;
    this.sessionId = this.#attachment.sessionId;
  }

  get identities(): readonly Identity[] {
    return this.#attachment.identities;
  }

  output(): JuteWriter {
    return this.#out;
  }

  writeApplied(): void {
    this.writesApplied++;
  }

  /** Logs writes in one batch, and returns all replies not yet taken. */
  pipeline(requests: readonly Request[]): Reply[] {
    this.#driver.requests(this.id, this.#attachment.nextSequence, requests);
    return this.replies();
  }

  write(request: Request): Reply {
    return this.pipeline([request])[0]!;
  }

  /** Throws unless all succeed. */
  must(...requests: Request[]): void {
    const failed = this.pipeline(requests).find(({ error }) => error !== ErrorCode.Ok);
    if (failed) throw new Error(`a write failed with ${ErrorCode[failed.error]}`);
  }

  /** The error of each part; all Ok if the multi succeeded. */
  multiErrors(...parts: Request[]): ErrorCode[] {
    const { body } = this.write(multi(parts));
    if (body.view.getInt32(body.offset) !== Op.error) return parts.map(() => ErrorCode.Ok);
    return parts.map(() => body.view.getInt32(body.skip(13) + 9));
  }

  read({ op, body }: Request): Reply {
    this.#driver.tree.read(this, 1, op, new JuteReader(body));
    return this.replies()[0]!;
  }

  replies(): Reply[] {
    this.#decode();
    return this.#replies.splice(0);
  }

  /** Events not yet taken, such as "deleted /a". */
  events(): string[] {
    return this.timedEvents().map(({ text }) => text);
  }

  timedEvents(): { zxid: bigint; text: string }[] {
    this.#decode();
    return this.#events.splice(0);
  }

  #decode(): void {
    const bytes = Buffer.from(this.#out.written());
    const view = viewOf(bytes);
    this.#out.length = 0;
    for (const frames = new JuteReader(bytes); frames.remaining > 0; ) {
      const body = new JuteReader(bytes).aim(bytes, view, frames.skip(frames.length()), frames.offset);
      const [xid, zxid, error] = [body.int(), body.long(), body.int()];
      if (xid !== Xid.event) this.#replies.push({ zxid, error, body });
      else {
        const type = EventType[body.int()];
        body.int();
        this.#events.push({ zxid, text: `${type} ${body.string()}` });
      }
    }
  }
}

export function chunksOf(source: SnapshotSource): Buffer[] {
  const chunks: Buffer[] = [];
  for (let chunk = source.next(); chunk !== null; chunk = source.next()) chunks.push(chunk);
  source.close();
  return chunks;
}

export function load(zxid: bigint, chunks: readonly Buffer[], options: TreeOptions = { hashSeed: 2 }): DataTree {
  const loader = DataTree.loader(zxid, options);
  for (const chunk of chunks) loader.add(chunk);
  return loader.finish();
}

export function reload(tree: DataTree, options?: TreeOptions): DataTree {
  return load(tree.zxid, chunksOf(tree.snapshot()), options);
}

/** All of the replicated state, in a form that is equal for equal trees. */
export function dump(tree: DataTree): object {
  const { memoryBytes, watches, childWatches, watchedPaths, watchingConnections, ...statistics } =
    tree.view.statistics();
  const { zxid, digest, ensembleId, membership, rulesVersion } = tree;
  const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : 1);
  const sessions = [...tree.attachments()].sort((a, b) => a.id - b.id);
  return {
    ...{ zxid, digest, ensembleId, membership, rulesVersion, statistics },
    nodes: [...tree.view.nodes()].sort(byPath).map((node) => ({ ...node, data: node.data?.toString("latin1") })),
    quotas: tree.view.quotas().sort(byPath),
    reapable: tree.reapable(Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).sort(),
    sessions: sessions.map(({ id, sessionId, timeoutMs, passwordHash, identities, nextSequence }) => {
      const ephemerals = [...tree.view.ephemerals(sessionId)].sort();
      return [id, sessionId, timeoutMs, passwordHash.toString("hex"), identities, nextSequence, ephemerals];
    }),
  };
}
