import type { StorageSettings } from "./options.ts";
import type { Segment } from "./segment.ts";
import type { SnapshotFile } from "./snapshot-file.ts";

export interface PurgePlan {
  readonly snapshots: SnapshotFile[];
  /** How many of the oldest segments go. */
  readonly segmentCount: number;
}

/**
 * The newest snapshots stay with their logs, whatever they cost; the caller has verified them. Behind
 * them the log is kept, a segment at a time, while it is recent and fits the budget. To start from
 * anywhere in that part it is enough to keep the first snapshot of each segment.
 */
export function planPurge(
  snapshots: readonly SnapshotFile[],
  segments: readonly Segment[],
  { retainedSnapshots, historyMs, historyBytes }: StorageSettings,
  nowMs: number,
): PurgePlan {
  if (snapshots.length < retainedSnapshots) return { snapshots: [], segmentCount: 0 };
  const segmentOf = ({ zxid }: SnapshotFile): number =>
    Math.max(
      0,
      segments.findLastIndex(({ start }) => start <= zxid),
    );
  const older = snapshots.slice(0, -retainedSnapshots);
  const candidates: (SnapshotFile | null)[] = older.filter(
    (snapshot, index) => index === 0 || segmentOf(snapshot) !== segmentOf(older[index - 1]!),
  );
  // A log that starts at zero needs no snapshot.
  if (segments[0]?.start === 0n) candidates.unshift(null);

  const kept = new Set<SnapshotFile>();
  let oldest = snapshots[older.length]!;
  let firstSegment = segmentOf(oldest);
  let bytes = 0;
  for (const snapshot of candidates.toReversed()) {
    const from = snapshot ? segmentOf(snapshot) : 0;
    bytes += segments.slice(from, firstSegment).reduce((sum, { fileBytes }) => sum + fileBytes, snapshot?.bytes ?? 0);
    if (bytes > historyBytes || nowMs - oldest.modifiedMs >= historyMs) break;
    firstSegment = from;
    oldest = snapshot ?? oldest;
    kept.add(oldest);
  }
  return { snapshots: older.filter((snapshot) => !kept.has(snapshot)), segmentCount: firstSegment };
}
