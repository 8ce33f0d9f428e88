import { type Credentials, type Election, formatMembership, type LocalView, type ServerId } from "@rookery/election";
import { ElectionMessage, encoded, type Notification, type PeerState } from "@rookery/protocol/internal";
import type { Memberships } from "@rookery/replication";
import type { PeerNetwork } from "./host.ts";

/** The part of a notification that depends on the role. */
export interface Stance {
  readonly state: PeerState;
  readonly leader: ServerId | null;
  readonly credentials: Credentials;
  readonly settled: boolean;
  readonly candidate: boolean;
  readonly established: boolean;
  readonly epochRulesVersion: number;
}

/** Tells the peers where this server stands: at once when that changes, and with every heartbeat. */
export class Announcer {
  readonly #network: PeerNetwork;
  readonly #election: Election;
  readonly #memberships: Memberships;
  readonly #connected = new Set<ServerId>();
  #announced = "";

  constructor(network: PeerNetwork, election: Election, memberships: Memberships) {
    this.#network = network;
    this.#election = election;
    this.#memberships = memberships;
  }

  peerUp(peer: ServerId): void {
    this.#connected.add(peer);
    this.repeat();
  }

  peerDown(peer: ServerId): void {
    this.#connected.delete(peer);
  }

  /** Makes the next `announce` send even if nothing has changed. */
  repeat(): void {
    this.#announced = "";
  }

  announce(local: LocalView, stance: Stance): void {
    const { state, leader, settled, candidate, established, credentials, epochRulesVersion } = stance;
    const hears = this.#election.hears();
    // The zxid is left out: it moves only under a leader, and peers that answered each move would never stop.
    const gist = `${state} ${leader} ${settled} ${candidate} ${established} ${credentials.counts} ${local.successor} ${hears}`;
    if (gist === this.#announced) return;
    this.#announced = gist;
    const { committed, isDynamic } = this.#memberships;
    const notification: Notification.$Properties = {
      state,
      leader,
      settled,
      candidate,
      established,
      credentials,
      epochRulesVersion,
      hears,
      empty: local.standing === "empty",
      damaged: local.standing === "damaged",
      mayInitialize: local.mayInitialize,
      voters: [...local.quorum.voters],
      ensembleId: local.ensembleId,
      successor: local.successor,
      rulesVersion: local.rulesVersion,
      membershipVersion: committed.version,
    };
    const usual = frameOf(notification);
    for (const peer of this.#connected) {
      const isBehind = isDynamic && (this.#election.latest(peer)?.membershipVersion ?? 0n) < committed.version;
      const frame = isBehind ? frameOf({ ...notification, membership: formatMembership(committed) }) : usual;
      this.#network.sendElection(peer, frame);
    }
  }
}

function frameOf(notification: Notification.$Properties): Buffer {
  return encoded(ElectionMessage.encode({ notification }));
}
