import type { Member } from "@rookery/console";
import { epochOf, hex, type Zxid } from "@rookery/protocol";
import type { PeerStatus, ReplicaStatus } from "@rookery/replica";
import { formatEndpoint } from "../sockets/addresses.ts";

/** Every member as this server sees it. A leader knows each lag from its ACKs; the others go by heartbeats. */
export function membersOf(status: ReplicaStatus): Member[] {
  const heard = new Map<number, PeerStatus>(status.peers.map((peer) => [peer.id, peer]));
  const leaderZxid = status.leader === status.id ? status.durable : heard.get(status.leader ?? -1)?.zxid;
  heard.set(status.id, { id: status.id, role: status.role, zxid: status.durable });
  for (const { id, acknowledged, synced } of status.learners) {
    const peer = heard.get(id);
    if (peer && synced && acknowledged > peer.zxid) heard.set(id, { ...peer, zxid: acknowledged });
  }

  const listed = status.membership?.members ?? [{ id: status.id, addresses: [], client: null }];
  return listed.map(({ id, addresses: [address], client }) => {
    const { role = null, zxid = 0n } = heard.get(id) ?? {};
    const lag = role === null || leaderZxid === undefined ? null : entriesBetween(zxid, leaderZxid);
    return {
      id,
      address: address && client ? formatEndpoint({ host: address.host, port: client.port }) : (address?.host ?? null),
      role,
      // News of a follower may be fresher than news of its leader, but it is never really ahead.
      zxid: hex(lag === 0 ? leaderZxid! : zxid),
      lag,
    };
  });
}

function entriesBetween(behind: Zxid, ahead: Zxid): number | null {
  if (behind >= ahead) return 0;
  return epochOf(behind) === epochOf(ahead) ? Number(ahead - behind) : null;
}
