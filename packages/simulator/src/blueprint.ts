import { MAX_COUNTER } from "@rookery/protocol";
import type { ReplicaSettings } from "@rookery/replica";
import type { StorageSettings } from "@rookery/storage";
import type { Random } from "./random.ts";

export type SharedSettings = Omit<ReplicaSettings, "id" | "membership" | "mayInitialize" | "rulesVersion">;

/** The ensemble that a run builds. Servers are numbered from 1: voters, then observers, then spares. */
export interface Blueprint {
  readonly voters: number;
  readonly observers: number;
  /** Not members until a reconfig adds them. */
  readonly spares: number;
  readonly networkLatencyMs: number;
  readonly diskLatencyMs: number;
  readonly hasSeparateLogDirectory: boolean;
  /** Whether each server has an `initialize` file at first. */
  readonly initializes: boolean;
  /** As if the ensemble had already been through this many elections. */
  readonly pastEpochs: number;
  readonly replica: SharedSettings;
  readonly storage: Partial<StorageSettings>;
}

/** Production's timing, for scripted scenarios. */
export const PLAIN_BLUEPRINT: Blueprint = {
  voters: 3,
  observers: 0,
  spares: 0,
  networkLatencyMs: 0.5,
  diskLatencyMs: 1,
  hasSeparateLogDirectory: false,
  initializes: false,
  pastEpochs: 0,
  replica: {
    reconfigEnabled: false,
    standaloneEnabled: true,
    mayCreate: true,
    heartbeatMs: 100,
    suspectMs: 1000,
    initLimitMs: 20_000,
    syncLimitMs: 10_000,
    commitLogCount: 500,
    snapshotSizeFactor: 0.33,
    counterLimit: MAX_COUNTER,
    rules: { enforceQuota: true, ttlNodes: true },
    reapIntervalMs: 1000,
    reapsPerMinute: 10_000,
    minSessionTimeoutMs: 1000,
    maxSessionTimeoutMs: 60_000,
    maxRequestBytes: 0xfffff,
    outstandingLimit: 1000,
    requiredAuthSchemes: [],
    readOnlyMode: false,
  },
  storage: { segmentBytes: 30_000 },
};

/** Limits and timeouts are tiny, so that a few hundred writes reach what takes production days. */
export function randomBlueprint(random: Random): Blueprint {
  const voters = random.pick([1, 2, 2, 3, 3, 3, 3, 3, 3, 5, 5]);
  const reconfigEnabled = voters > 1 && random.chance(0.3);
  const suspectMs = random.pick([300, 400, 600]);
  return {
    voters,
    observers: voters < 5 && random.chance(0.25) ? 1 : 0,
    spares: reconfigEnabled && voters < 5 ? random.int(0, 2) : 0,
    networkLatencyMs: random.spread(0.1, 8),
    diskLatencyMs: random.spread(0.2, 15),
    hasSeparateLogDirectory: random.chance(0.3),
    initializes: random.chance(0.2),
    pastEpochs: random.chance(0.2) ? random.int(2 ** 21, 2 ** 31 - 1000) : 0,
    replica: {
      ...PLAIN_BLUEPRINT.replica,
      reconfigEnabled,
      suspectMs,
      initLimitMs: 4 * suspectMs,
      syncLimitMs: 3 * suspectMs,
      commitLogCount: random.pick([1, 5, 30, 500]),
      snapshotSizeFactor: random.pick([0.33, 1000]),
      counterLimit: random.chance(0.15) ? random.int(80, 200) : MAX_COUNTER,
      outstandingLimit: random.pick([3, 1000, 1000]),
      readOnlyMode: random.chance(0.2),
    },
    storage: {
      segmentBytes: Math.round(random.spread(1000, 30_000)),
      snapshotLogBytes: Math.round(random.spread(2000, 50_000)),
      historyBytes: random.pick([0, 0, 20_000]),
    },
  };
}
