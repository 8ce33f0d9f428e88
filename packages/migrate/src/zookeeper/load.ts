// Rebuilds the tree that a ZooKeeper server would start with, and checks that nothing is missing from it.
import { counterOf, epochOf, hex, type Zxid } from "@rookery/protocol";
import { DamageError, StorageError } from "@rookery/storage";
import type { DataTree } from "@rookery/tree";
import type { Progress } from "../progress.ts";
import type { ZooKeeperFile } from "./directory.ts";
import { readZooKeeperLog } from "./log.ts";
import { Replay } from "./replay.ts";
import { readZooKeeperSnapshot, type TreeDigest } from "./snapshot.ts";

export interface LoadOptions {
  /** `snapshot.trust.empty` */
  readonly trustEmptySnapshot: boolean;
  readonly progress: Progress;
}

export interface LoadedZooKeeper {
  readonly tree: DataTree;
  readonly snapshot: ZooKeeperFile | null;
  /** Why newer snapshots were passed over. */
  readonly skipped: readonly DamageError[];
  readonly transactions: number;
  readonly digest: "matches" | "differs" | "absent";
}

interface Base {
  readonly replay: Replay;
  readonly snapshot: ZooKeeperFile | null;
  readonly digest: TreeDigest | null;
  readonly skipped: DamageError[];
}

export async function loadZooKeeper(files: readonly ZooKeeperFile[], options: LoadOptions): Promise<LoadedZooKeeper> {
  const snapshots = files.filter(({ kind }) => kind === "snapshot");
  const logs = files.filter(({ kind }) => kind === "log");
  const { replay, snapshot, digest, skipped } = await loadSnapshot(snapshots, options);
  if (!snapshot && !options.trustEmptySnapshot) {
    throw new StorageError(
      `There is ${logs[0]?.path} but no snapshot. If ZooKeeper 3.4 left it so, set snapshot.trust.empty=true.`,
    );
  }

  let zxid = snapshot?.zxid ?? 0n;
  let expected = digest?.zxid === zxid ? digest.value : null;
  let transactions = 0;
  const firstLog = logs.findLastIndex((log) => log.zxid <= zxid + 1n);
  for (const { path } of logs.slice(Math.max(0, firstLog))) {
    await readZooKeeperLog(path, (transaction, offset) => {
      if (transaction.zxid <= zxid) return;
      if (!follows(transaction.zxid, zxid)) {
        const gap = `the transactions between ${hex(zxid)} and ${hex(transaction.zxid)} are missing`;
        throw skipped[0] ?? new DamageError(path, offset, gap);
      }
      replay.apply(transaction);
      zxid = transaction.zxid;
      if (!transaction.steps.some(({ op }) => op === "error")) expected = transaction.digest;
      options.progress.count("transactions replayed", ++transactions);
    });
  }

  // A snapshot that a new epoch began with has a zxid that no transaction has.
  const promised = [...snapshots.map((file) => file.zxid), digest?.zxid ?? 0n].filter((some) => counterOf(some) > 0);
  const unreached = promised.find((some) => some > zxid);
  if (unreached !== undefined) {
    const short = `${snapshot?.path} holds changes up to ${hex(unreached)}, but the log ends at ${hex(zxid)}`;
    throw skipped[0] ?? new StorageError(`${short}. Check dataLogDir.`);
  }
  const [unprotected] = replay.withoutAcl;
  if (unprotected) throw new StorageError(`Neither ${snapshot?.path} nor the log holds the ACL of ${unprotected}.`);
  const verdict = expected !== null && replay.hasDigest(expected) ? "matches" : "differs";
  return { tree: replay.finish(zxid), snapshot, skipped, transactions, digest: expected === null ? "absent" : verdict };
}

function follows(next: Zxid, last: Zxid): boolean {
  return next === last + 1n || (epochOf(next) > epochOf(last) && counterOf(next) <= 1);
}

async function loadSnapshot(snapshots: readonly ZooKeeperFile[], { progress }: LoadOptions): Promise<Base> {
  const skipped: DamageError[] = [];
  for (const snapshot of snapshots.toReversed()) {
    const replay = new Replay(snapshot.bytes);
    let nodes = 0;
    try {
      const digest = await readZooKeeperSnapshot(snapshot.path, {
        session: (sessionId, timeoutMs) => replay.session(sessionId, timeoutMs),
        node(node) {
          progress.count("nodes read", ++nodes);
          return replay.node(node);
        },
      });
      return { replay, snapshot, digest, skipped };
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      skipped.push(error);
    }
  }
  // A log that starts in a later epoch could pass for the whole history.
  if (skipped[0]) throw skipped[0];
  return { replay: new Replay(0), snapshot: null, digest: null, skipped };
}
