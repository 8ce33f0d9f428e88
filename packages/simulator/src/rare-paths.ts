// Paths that a long run must reach. One that stays at zero means that the faults no longer test it.
import type { ReplicaEvent } from "@rookery/replica";
import type { StorageEvent } from "@rookery/storage";

export const RARE_PATHS = [
  "DIFF from memory",
  "DIFF from txnlog",
  "TRUNC from memory",
  "TRUNC from txnlog",
  "SNAP from state",
  "learner dropped for stalling",
  "leader lost its quorum",
  "leader's disk stalled",
  "leader outbid by a newer epoch",
  "leader removed by reconfig",
  "zxid counter ran out",
  "zxid above 2^53",
  "voters changed by reconfig",
  "uncommitted reconfig truncated",
  "newer rules adopted",
  "wiped server repaired",
  "damaged server repaired",
  "stopped by a full disk",
  "crash between disk steps",
  "crash during recovery",
  "crash while installing a snapshot",
  "unsynced sectors lost",
  "unsynced file name lost",
  "torn tail dropped",
  "damage found",
  "snapshot taken",
  "old files purged",
  "uncommitted tail found at start",
  "session resumed",
  "stale resume refused",
  "session expired",
  "connection kept through an election",
  "request of an ended attachment skipped",
  "client paused by back-pressure",
  "read-only session",
  "watch fired on reconnect",
  "persistent watch replayed",
  "hard quota refused a write",
  "container or TTL node reaped",
] as const;

export type RarePath = (typeof RARE_PATHS)[number];

const REASONS: readonly (readonly [RegExp, RarePath])[] = [
  [/no progress for initLimit|acknowledged nothing/, "learner dropped for stalling"],
  [/no quorum answered/, "leader lost its quorum"],
  [/disk finished no write/, "leader's disk stalled"],
  [/already accepted epoch/, "leader outbid by a newer epoch"],
  [/no longer a voter/, "leader removed by reconfig"],
  [/counter is running out/, "zxid counter ran out"],
];

export function rarePathOfReplica(event: ReplicaEvent): RarePath | undefined {
  switch (event.kind) {
    case "catchUp":
      return RARE_PATHS.find((path) => path === `${event.method} from ${event.source}`);
    case "role":
    case "learnerDropped":
      return REASONS.find(([reason]) => reason.test(event.why))?.[1];
    case "established":
      return event.epoch >= 2 ** 21 ? "zxid above 2^53" : undefined;
    case "snapshot":
      return "snapshot taken";
    case "quotaExceeded":
      return "hard quota refused a write";
    default:
      return undefined;
  }
}

export const RARE_PATHS_OF_STORAGE: Partial<Record<StorageEvent["kind"], RarePath>> = {
  tornTail: "torn tail dropped",
  damage: "damage found",
  purged: "old files purged",
};
