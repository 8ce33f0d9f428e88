import type { Notification } from "@rookery/protocol/internal";
import { type Credentials, compareHistories, NO_CREDENTIALS } from "./credentials.ts";
import type { LocalView } from "./election.ts";
import type { ServerId } from "./membership.ts";

export function hasForgotten(peer: Notification | undefined): boolean {
  return peer !== undefined && (peer.empty || peer.damaged);
}

/**
 * When a server that has forgotten its promises may vote again without a leader to catch it up.
 *
 * Whatever it once acknowledged or promised is also known to some other voter. So after it has heard
 * them all, each at a moment when it had no leader, it can stand in for the best of them.
 */
export class Recovery {
  readonly #witnesses = new Map<ServerId, Notification>();

  witness(peer: ServerId, notification: Notification): void {
    if (notification.settled) this.#witnesses.set(peer, notification);
    else if (hasForgotten(this.#witnesses.get(peer)) && !hasForgotten(notification)) this.#witnesses.delete(peer);
  }

  credentials(local: LocalView): Credentials {
    if (local.standing === "intact") return local.credentials;
    const { acceptedEpoch } = local.credentials;
    if (!this.#mayVote(local)) return { ...NO_CREDENTIALS, acceptedEpoch };
    const accepted = [...this.#witnesses.values()].map(({ credentials }) => credentials?.acceptedEpoch ?? 0);
    const { currentEpoch, lastZxid } = this.#bestHistory(local);
    return { acceptedEpoch: Math.max(acceptedEpoch, ...accepted), currentEpoch, lastZxid, counts: true };
  }

  /** Whether acknowledged writes may have lived only on servers that have lost them. */
  mayHaveLostWrites(local: LocalView): boolean {
    const anyDamaged = local.standing === "damaged" || [...this.#witnesses.values()].some((peer) => peer.damaged);
    return anyDamaged && this.#quorumWith(local, hasForgotten);
  }

  /** Its own files may be older than a reconfig, so the voters that its best-informed peers name count too. */
  unheard(local: LocalView): ServerId[] {
    const informed = [...this.#witnesses.values()].filter((peer) => !hasForgotten(peer));
    const newest = informed.filter(
      ({ membershipVersion }) =>
        membershipVersion >= local.membershipVersion &&
        informed.every((peer) => peer.membershipVersion <= membershipVersion),
    );
    const voters = new Set([...local.quorum.voters, ...newest.flatMap((peer) => peer.voters)]);
    return [...voters].filter((id) => id !== local.id && !this.#witnesses.has(id));
  }

  /** Only that of a server which could lead: no candidate might ever match an observer's, or a borrowed one. */
  #bestHistory(local: LocalView): Credentials {
    const histories = [...this.#witnesses]
      .filter(([id, peer]) => !hasForgotten(peer) && [...local.quorum.voters, ...peer.voters].includes(id))
      .map(([, peer]) => peer.credentials ?? NO_CREDENTIALS);
    return histories.sort(compareHistories).at(-1) ?? NO_CREDENTIALS;
  }

  #mayVote(local: LocalView): boolean {
    if (this.mayHaveLostWrites(local)) return false;
    if (!local.mayCreate && [...this.#witnesses.values()].every((peer) => peer.empty)) return false;
    if (this.unheard(local).length === 0) return true;
    const founding = local.standing === "empty" && local.mayInitialize;
    return founding && this.#quorumWith(local, (peer) => peer.empty && peer.mayInitialize);
  }

  #quorumWith(local: LocalView, test: (peer: Notification) => boolean): boolean {
    return local.quorum.isMetBy((id) => {
      const peer = this.#witnesses.get(id);
      return id === local.id || (peer !== undefined && test(peer));
    });
  }
}
