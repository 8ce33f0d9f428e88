// Fast leader election.
//
// Every server keeps telling its peers where it stands, and decides from the latest word of each. It votes
// for the best candidate by (current epoch, last durable zxid, server id), and leads once a quorum votes
// for it. Only peers that hear each other directly count, and only a server that hears a quorum able to
// follow it is a candidate, so a partial partition cannot gather votes around a leader that nobody reaches.
//
// The outcome is only a proposal. Safety comes from the epoch that the winner must then agree with a quorum.
import type { Zxid } from "@rookery/protocol";
import { type Notification, PeerState } from "@rookery/protocol/internal";
import { type Credentials, compareHistories, NO_CREDENTIALS, type Standing } from "./credentials.ts";
import type { ServerId } from "./membership.ts";
import type { Quorum } from "./quorum.ts";
import { hasForgotten, Recovery } from "./recovery.ts";

/** This server, as it is on disk. */
export interface LocalView {
  readonly id: ServerId;
  readonly standing: Standing;
  readonly credentials: Credentials;
  readonly ensembleId: string;
  readonly mayInitialize: boolean;
  readonly mayCreate: boolean;
  /** The newest apply rules that it knows. */
  readonly rulesVersion: number;
  readonly quorum: Quorum;
  /** Of its committed membership. */
  readonly membershipVersion: Zxid;
  /** The server that it is handing leadership to. */
  readonly successor: ServerId | null;
}

export type Verdict =
  | { readonly kind: "lead" }
  | { readonly kind: "follow"; readonly leader: ServerId; readonly why: string }
  | { readonly kind: "wait"; readonly vote: ServerId | null; readonly candidate: boolean; readonly why: string }
  | { readonly kind: "halt"; readonly why: string };

interface Contender {
  readonly id: ServerId;
  readonly credentials: Credentials;
}

interface Peer extends Contender {
  readonly notification: Notification;
  readonly heardAt: number;
}

export class Election {
  readonly #peers = new Map<ServerId, Peer>();
  readonly #shunnedUntil = new Map<ServerId, number>();
  readonly #recovery = new Recovery();

  receive(id: ServerId, notification: Notification, local: LocalView, now: number): void {
    this.#peers.set(id, { id, credentials: notification.credentials ?? NO_CREDENTIALS, notification, heardAt: now });
    if (!isForeign(notification, local)) this.#recovery.witness(id, notification);
  }

  forget(id: ServerId): void {
    this.#peers.delete(id);
    this.#shunnedUntil.delete(id);
  }

  /** Acts for a while as if a leader that could not be followed were unreachable, so that another is chosen. */
  shun(id: ServerId, until: number): void {
    this.#shunnedUntil.set(id, until);
  }

  /** Forgets the peers last heard before `silentSince`, and ends the shunning that is due. */
  expire(now: number, silentSince: number): void {
    for (const [id, until] of this.#shunnedUntil) if (until <= now) this.#shunnedUntil.delete(id);
    for (const [id, peer] of this.#peers) if (peer.heardAt < silentSince) this.#peers.delete(id);
  }

  latest(id: ServerId): Notification | undefined {
    return this.#peers.get(id)?.notification;
  }

  hears(): ServerId[] {
    return [...this.#peers.keys()].filter((id) => !this.#shunnedUntil.has(id));
  }

  credentials(local: LocalView): Credentials {
    return this.#recovery.credentials(local);
  }

  /** Whether a quorum votes for this server or follows it. */
  isSupported(local: LocalView): boolean {
    return quorumWith(local, this.#reachable(local), (peer) => peer.notification.leader === local.id);
  }

  /** Whether a peer knows that the reconfig at this zxid has committed. */
  isCommittedElsewhere(version: Zxid, local: LocalView): boolean {
    return this.#reachable(local).some((peer) => peer.notification.membershipVersion === version);
  }

  /** Whether a server with a better claim than this one's leads too. */
  isOutranked(local: LocalView): boolean {
    const leaders = this.#reachable(local).filter((peer) => peer.notification.state === PeerState.LEADING);
    return best<Contender>([{ id: local.id, credentials: this.credentials(local) }, ...leaders])?.id !== local.id;
  }

  /** What a server that is LOOKING, and whose disk has settled, should do now. */
  decide(local: LocalView): Verdict {
    const peers = this.#reachable(local);
    const established = best(peers.filter((peer) => peer.notification.established));
    if (established) return join(established, local, "it already leads a quorum");
    const obstacle = this.#reasonToHalt(local);
    if (obstacle) return { kind: "halt", why: obstacle };

    const self: Contender = { id: local.id, credentials: this.credentials(local) };
    if (!self.credentials.counts) return { kind: "wait", vote: null, candidate: false, why: this.#whyNoVote(local) };
    const followable = peers.filter(
      (peer) =>
        peer.notification.voters.includes(local.id) && compareHistories(peer.credentials, self.credentials) >= 0,
    );
    const elected = best(followable.filter((peer) => peer.notification.state === PeerState.LEADING));
    if (elected) return join(elected, local, "it won the election");

    const candidate = isCandidate(local, self.credentials, peers);
    const rivals = followable.filter((peer) => peer.notification.candidate);
    const vote = best<Contender>(candidate ? [self, ...rivals] : rivals)?.id ?? null;
    if (vote === local.id && this.isSupported(local)) return { kind: "lead" };
    return { kind: "wait", vote, candidate, why: whyNoLeader(local, peers) };
  }

  #reachable(local: LocalView): Peer[] {
    return [...this.#peers.values()].filter(
      ({ id, notification }) =>
        !this.#shunnedUntil.has(id) && notification.hears.includes(local.id) && !isForeign(notification, local),
    );
  }

  #reasonToHalt(local: LocalView): string | null {
    for (const { id, notification } of this.#peers.values()) {
      if (notification.established && isForeign(notification, local)) {
        return (
          `this server's data belongs to ensemble ${local.ensembleId}, but server ${id} leads ensemble ` +
          `${notification.ensembleId}. Nothing was overwritten. To join it, run \`rookery rejoin\``
        );
      }
    }
    // A peer that was heard earlier may have been repaired since, so only present word is a reason to stop.
    const isForgetful = (id: ServerId): boolean => id === local.id || hasForgotten(this.latest(id));
    if (
      local.standing !== "damaged" ||
      !this.#recovery.mayHaveLostWrites(local) ||
      !local.quorum.isMetBy(isForgetful)
    ) {
      return null;
    }
    return (
      "damaged and empty servers make up a quorum, so acknowledged writes may be lost. " +
      "Restore a backup, or accept the loss with `rookery recover`"
    );
  }

  #whyNoVote(local: LocalView): string {
    const unheard = this.#recovery.unheard(local);
    if (this.#recovery.mayHaveLostWrites(local))
      return "damaged and empty servers make up a quorum; see `rookery recover`";
    if (unheard.length === 0) {
      return 'no server has data and db.autocreate is false. To create a new ensemble, put a file named "initialize" in dataDir';
    }
    const waiting = `this server is ${local.standing}, so it waits for a leader or for word from server ${unheard.join(", ")}`;
    if (local.standing === "damaged") return waiting;
    return `${waiting}. To create a new ensemble, start every voter, or start a quorum with a file named "initialize" in dataDir`;
  }
}

function join({ id, notification: { epochRulesVersion } }: Peer, { rulesVersion }: LocalView, why: string): Verdict {
  if (epochRulesVersion <= rulesVersion) return { kind: "follow", leader: id, why };
  const obstacle =
    `the ensemble uses version ${epochRulesVersion} of the apply rules, and this release knows only ${rulesVersion}. ` +
    "Nothing was overwritten: upgrade this server";
  return { kind: "halt", why: obstacle };
}

function isForeign({ ensembleId }: Notification, local: LocalView): boolean {
  return ensembleId !== "" && local.ensembleId !== "" && ensembleId !== local.ensembleId;
}

function best<Some extends Contender>(contenders: Some[]): Some | undefined {
  return contenders.sort((a, b) => compareHistories(a.credentials, b.credentials) || a.id - b.id).at(-1);
}

function quorumWith(local: LocalView, peers: readonly Peer[], test: (peer: Peer) => boolean): boolean {
  return local.quorum.isMetBy((id) => id === local.id || peers.some((peer) => peer.id === id && test(peer)));
}

function isCandidate(local: LocalView, credentials: Credentials, peers: readonly Peer[]): boolean {
  // A recovering server's credentials are borrowed, so it may lead only where nobody has any history.
  const ownsHistory = local.standing === "intact" || compareHistories(credentials, NO_CREDENTIALS) === 0;
  const successor = local.successor ?? peers.map((peer) => peer.notification.successor).find((id) => id != null);
  if (!ownsHistory || !local.quorum.voters.includes(local.id) || (successor ?? local.id) !== local.id) return false;
  return quorumWith(
    local,
    peers,
    (peer) =>
      peer.notification.settled && peer.credentials.counts && compareHistories(peer.credentials, credentials) <= 0,
  );
}

function whyNoLeader(local: LocalView, peers: readonly Peer[]): string {
  const missing = local.quorum.voters.filter(
    (id) => id !== local.id && !peers.some((peer) => peer.id === id && peer.credentials.counts),
  );
  if (local.quorum.isMetBy((id) => !missing.includes(id))) return "an election is under way";
  return `no quorum: server ${missing.join(", ")} cannot be reached, is recovering, or belongs to another ensemble`;
}
