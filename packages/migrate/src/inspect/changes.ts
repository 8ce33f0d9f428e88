// What the logs say happened, in one form for both products.
import { ErrorCode, hex, type Identity, Op, type Zxid } from "@rookery/protocol";
import { type Batch, SYSTEM_ATTACHMENT } from "@rookery/protocol/internal";
import { type DataDirectories, StorageError } from "@rookery/storage";
import { listStore, readLogFile } from "@rookery/storage/offline";
import { entriesOf } from "../entries.ts";
import type { Progress } from "../progress.ts";
import { loadStoredTree } from "../stored-tree.ts";
import { readZooKeeperLog } from "../zookeeper/log.ts";
import type { Transaction } from "../zookeeper/transaction.ts";
import { type Filter, passes } from "./filter.ts";
import type { Source } from "./source.ts";

export interface Change {
  readonly zxid: Zxid;
  readonly timeMs: number;
  /** 0n if the server acted, and null if it is not known. */
  readonly sessionId: bigint | null;
  readonly op: string;
  /** Empty if the op has none. */
  readonly path: string;
  /** Null if it is not known. */
  readonly error: ErrorCode | null;
  readonly identities: readonly Identity[];
  readonly data?: Buffer | null;
}

type Visit = (change: Change) => void;

const OP_NAMES = new Map([
  [Op.create, "create"],
  [Op.create2, "create"],
  [Op.createContainer, "create"],
  [Op.createTtl, "create"],
  [Op.delete, "delete"],
  [Op.deleteContainer, "delete"],
  [Op.setData, "setData"],
  [Op.setAcl, "setAcl"],
]);

function nameOf(op: Op): string {
  return OP_NAMES.get(op) ?? Op[op] ?? "internal";
}

/** Gives every change that it can read before it throws for damage. */
export async function readChanges(source: Source, filter: Filter, progress: Progress, visit: Visit): Promise<void> {
  const offer: Visit = (change) => {
    if (passes(filter, change)) visit(change);
  };
  if (source.product === "rookery" && source.directories) return replay(source.directories, filter, progress, offer);
  const logs = source.files.filter(({ kind }) => kind === "log");
  if (logs.length === 0) throw new StorageError("There is no log there. A snapshot has only nodes: see --nodes.");
  for (const [index, { path }] of logs.entries()) {
    const next = logs[index + 1]?.zxid;
    if (next && next <= (filter.fromZxid ?? 0n)) continue;
    if (source.product === "rookery") await readLogFile(path, (batch) => offerRequests(batch, offer));
    else await readZooKeeperLog(path, (transaction) => offerSteps(transaction, offer));
  }
}

/** Rookery logs requests, so their outcomes, and who sent them, come from applying them again. */
async function replay(directories: DataDirectories, filter: Filter, progress: Progress, offer: Visit): Promise<void> {
  const { earliest } = await listStore(directories);
  if (earliest === null)
    throw new StorageError("There is no snapshot that the log goes on from. Inspect each log file.");
  if (earliest > 0n) progress.note(`The history reaches back to ${hex(earliest)}.`);
  const before = (filter.fromZxid ?? 0n) - 1n;
  const { loss } = await loadStoredTree(directories, progress, {
    from: before > earliest ? before : earliest,
    to: filter.toZxid,
    live: true,
    observer: (change) => offer({ ...change, op: nameOf(change.op) }),
  });
  if (loss) throw new StorageError(`The history is incomplete: ${loss}.`);
}

function offerRequests(batch: Batch, offer: Visit): void {
  for (const { zxid, attachment, frame } of entriesOf(batch)) {
    const request = { zxid, timeMs: batch.timeMs, sessionId: null, error: null, identities: [] };
    if (attachment === SYSTEM_ATTACHMENT) {
      offer({ ...request, op: "internal", path: "" });
      continue;
    }
    const [, , op] = [frame.int(), frame.int(), frame.int()];
    offer({ ...request, op: nameOf(op), path: OP_NAMES.has(op) ? (frame.string() ?? "") : "" });
  }
}

function offerSteps({ zxid, timeMs, sessionId, steps }: Transaction, offer: Visit): void {
  const errors = steps.flatMap((step) => (step.op === "error" ? [step.error] : []));
  for (const step of steps) {
    const outcome = errors.length > 0 ? ErrorCode.RuntimeInconsistency : ErrorCode.Ok;
    const [path, data] = ["path" in step ? step.path : "", "data" in step ? step.data : undefined];
    offer({
      zxid,
      timeMs,
      sessionId,
      op: step.op,
      path,
      data,
      error: "error" in step ? step.error : outcome,
      identities: [],
    });
  }
}
