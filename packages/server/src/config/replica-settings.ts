import type { ReplicaSettings } from "@rookery/replica";
import type { Config } from "./config.ts";

/** All but what depends on the data directory or on this release. */
export type ConfiguredReplicaSettings = Omit<
  ReplicaSettings,
  "mayInitialize" | "mayCreate" | "rulesVersion" | "counterLimit"
>;

export function replicaSettings({ settings, serverId, membership, authProviders }: Config): ConfiguredReplicaSettings {
  const enforced = settings["enforce.auth.enabled"] ? settings["enforce.auth.schemes"] : [];
  return {
    id: serverId,
    membership,
    reconfigEnabled: settings.reconfigEnabled,
    standaloneEnabled: settings.standaloneEnabled,
    heartbeatMs: settings["peer.heartbeatMs"],
    suspectMs: settings["peer.suspectMs"],
    initLimitMs: settings.initLimit * settings.tickTime,
    syncLimitMs: settings.syncLimit * settings.tickTime,
    commitLogCount: settings.commitLogCount,
    snapshotSizeFactor: settings.snapshotSizeFactor,
    rules: {
      enforceQuota: settings.enforceQuota,
      ttlNodes: settings.extendedTypesEnabled,
      skipAcl: settings.skipACL,
      extraAclSchemes: [...authProviders],
      unusedContainerMs: settings["znode.container.maxNeverUsedIntervalMs"],
    },
    reapIntervalMs: settings["znode.container.checkIntervalMs"],
    reapsPerMinute: settings["znode.container.maxPerMinute"],
    minSessionTimeoutMs: settings.minSessionTimeout,
    maxSessionTimeoutMs: settings.maxSessionTimeout,
    maxRequestBytes: settings["jute.maxbuffer"],
    outstandingLimit: settings.globalOutstandingLimit,
    requiredAuthSchemes: settings.sessionRequireClientSASLAuth ? ["sasl"] : enforced,
    readOnlyMode: settings["readonlymode.enabled"],
  };
}
