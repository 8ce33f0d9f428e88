import { PeerState } from "@rookery/protocol/internal";
import type { ReplicatedLog } from "@rookery/replication";
import type { ClientHub } from "./clients/client-hub.ts";
import type { RoleName } from "./events.ts";
import type { Role, Roles } from "./roles.ts";
import type { ReplicaSettings } from "./settings.ts";
import type { LearnerStatus, ReplicaStatus } from "./status.ts";

export function describeReplica(
  settings: ReplicaSettings,
  log: ReplicatedLog,
  roles: Roles,
  clients: ClientHub,
  peerIds: readonly number[],
): ReplicaStatus {
  const { role } = roles;
  const serving = clients.holdsLease() && clients.forwarder.isReady;
  return {
    id: settings.id,
    role: role.name,
    standalone: settings.membership === null,
    leader: roles.leader,
    epoch: log.epochs.currentEpoch,
    serving,
    readOnly: clients.isReadOnly,
    notReady: serving ? diskTrouble(log, settings) : whyNotServing(role, clients),
    applied: log.committed,
    durable: log.durable,
    membership: settings.membership && log.memberships.committed,
    peers: peerIds.map((id) => {
      const heard = roles.election.latest(id);
      const name = heard && (PeerState[heard.state]?.toLowerCase() as RoleName | undefined);
      return { id, role: name ?? null, zxid: heard?.credentials?.lastZxid ?? 0n };
    }),
    learners: learnersOf(role, log),
    proposalSizes: role.name === "leading" ? { ...role.processor.proposalSizes } : { last: -1, min: -1, max: -1 },
    outstandingRequests: clients.forwarder.outstanding,
    packetsReceived: clients.packetsReceived,
    packetsSent: clients.packetsSent,
  };
}

function diskTrouble({ diskStallMs }: ReplicatedLog, { suspectMs }: ReplicaSettings): string | null {
  return diskStallMs > 2 * suspectMs ? `the disk has finished no write for ${Math.round(diskStallMs)} ms` : null;
}

function whyNotServing(role: Role, clients: ClientHub): string {
  if (role.name === "looking") {
    return role.isSettled
      ? (role.ballot?.why ?? "an election is under way")
      : "waiting for the disk to finish its writes";
  }
  if (clients.forwarder.isReady) return "no lease: a quorum has not been heard from";
  return role.name === "leading" ? "waiting for a quorum to sync" : `catching up with server ${role.processor.leader}`;
}

function learnersOf(role: Role, { memberships }: ReplicatedLog): LearnerStatus[] {
  if (role.name !== "leading") return [];
  return [...role.processor.learners.values()].map(({ id, isSynced, acknowledged }) => {
    const nonVoter = memberships.isObserver(id) ? "observer" : "non-voting";
    return { id, kind: memberships.quorum.voters.includes(id) ? "follower" : nonVoter, synced: isSynced, acknowledged };
  });
}
