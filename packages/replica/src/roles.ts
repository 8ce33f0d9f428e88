import { type Credentials, Election, type LocalView, type ServerId, type Verdict } from "@rookery/election";
import { epochOf, unreachable } from "@rookery/protocol";
import { ElectionMessage, type Notification, PeerState } from "@rookery/protocol/internal";
import {
  FollowerProcessor,
  type LeaderContext,
  LeaderProcessor,
  type LearnerProcessor,
  ObserverProcessor,
  type Processor,
} from "@rookery/replication";
import { Announcer, type Stance } from "./announcer.ts";
import type { RoleName } from "./events.ts";
import type { ReplicaHost } from "./host.ts";
import { type ReplicaSettings, TICK_MS } from "./settings.ts";

interface Looking {
  readonly name: "looking";
  readonly processor: null;
  /** The last role's writes have all reached the disk. */
  isSettled: boolean;
  ballot: Extract<Verdict, { kind: "wait" }> | null;
}

export type Role =
  | Looking
  | { readonly name: "leading"; readonly processor: LeaderProcessor; readonly credentials: Credentials }
  | {
      readonly name: "following" | "observing";
      readonly processor: LearnerProcessor;
      readonly credentials: Credentials;
    };

const PEER_STATES: Record<RoleName, PeerState> = {
  looking: PeerState.LOOKING,
  following: PeerState.FOLLOWING,
  leading: PeerState.LEADING,
  observing: PeerState.OBSERVING,
};

/** Moves a server between LOOKING and the role that the election gives it. */
export class Roles {
  role: Role = { name: "looking", processor: null, isSettled: false, ballot: null };
  readonly election = new Election();
  readonly #settings: ReplicaSettings;
  readonly #host: ReplicaHost;
  readonly #context: LeaderContext;
  readonly #announcer: Announcer;
  readonly #heardOfMembership: (text: string) => void;
  #handover: { readonly successor: ServerId; readonly until: number } | null = null;
  #failedJoins = 0;
  /** When this server, as a leader that is not established yet, last had a quorum's votes. */
  #supportedAt = 0;
  #heartbeatAt = Number.NEGATIVE_INFINITY;
  #reportedWait = "";
  #isRetired = false;

  constructor(
    settings: ReplicaSettings,
    host: ReplicaHost,
    context: LeaderContext,
    heardOfMembership: (text: string) => void,
  ) {
    this.#settings = settings;
    this.#host = host;
    this.#context = context;
    this.#heardOfMembership = heardOfMembership;
    this.#announcer = new Announcer(host.peers, this.election, context.log.memberships);
  }

  get processor(): Processor | null {
    return this.role.processor;
  }

  get leader(): ServerId | null {
    const { role } = this;
    if (role.name === "looking") return null;
    return role.name === "leading" ? this.#settings.id : role.processor.leader;
  }

  peerUp(peer: ServerId): void {
    this.#announcer.peerUp(peer);
    this.reconsider();
  }

  peerDown(peer: ServerId): void {
    this.#announcer.peerDown(peer);
    this.election.forget(peer);
    this.reconsider();
  }

  electionFrame(peer: ServerId, frame: Buffer): void {
    let message: ElectionMessage;
    try {
      message = ElectionMessage.decode(frame);
    } catch (error) {
      this.#host.report({ kind: "badPeerFrame", peer, why: String(error) });
      return;
    }
    const { role } = this;
    if (message.notification) this.#notified(peer, message.notification);
    else if (role.name === "leading") {
      if (message.pong) role.processor.pong(peer, message.pong);
    } else if (message.ping && role.processor?.leader === peer) role.processor.ping(message.ping);
  }

  /** Names a successor for as long as a drain and an election may take. */
  handOverTo(successor: ServerId): void {
    this.#handover = { successor, until: this.#host.now() + 2 * this.#settings.suspectMs };
  }

  /** Ends the current role. No vote is cast until its writes have ended too. */
  look(why: string): void {
    const previous = this.role;
    const looking: Looking = { name: "looking", processor: null, isSettled: false, ballot: null };
    this.#become(looking, why);
    if (previous.name === "following" || previous.name === "observing") this.#noteOutcome(previous.processor);
    this.#announce();
    previous.processor?.close();
    this.#host.store.whenIdle(() => {
      looking.isSettled = true;
      this.reconsider();
    });
  }

  /** Leaves the ensemble for good. */
  retire(): void {
    this.#isRetired = true;
    this.role.processor?.close();
    this.role = { name: "looking", processor: null, isSettled: false, ballot: null };
    this.#announce();
  }

  tick(attentive: boolean): void {
    const now = this.#host.now();
    this.election.expire(now, attentive ? now - this.#settings.suspectMs : Number.NEGATIVE_INFINITY);
    if (this.#handover && now >= this.#handover.until) this.#handover = null;
    if (now - this.#heartbeatAt >= this.#settings.heartbeatMs - TICK_MS / 2) {
      this.#heartbeatAt = now;
      this.#announcer.repeat();
    }
    this.reconsider();
    this.role.processor?.tick(attentive);
    const why = this.role.name === "looking" && this.role.ballot?.why;
    if (why && why !== this.#reportedWait) {
      this.#reportedWait = why;
      this.#host.report({ kind: "waiting", why });
    }
  }

  /** Takes or leaves a role if what is known now calls for it. */
  reconsider(): void {
    if (this.#isRetired) return;
    const { role } = this;
    if (role.name === "looking") {
      if (role.isSettled) this.#finishReconfig();
      if (role.isSettled && !this.#isRetired) this.#act(role, this.election.decide(this.#localView()));
    } else {
      const why = role.name === "leading" ? this.#reasonToAbdicate(role.processor) : this.#reasonToLeave(role);
      if (why) this.#context.leave(why);
    }
    if (!this.#isRetired) this.#announce();
  }

  /** Otherwise the election would wait for the old quorum, whose members may be ahead and no longer able to lead. */
  #finishReconfig(): void {
    const { log } = this.#context;
    const known = log.memberships.pending.findLast(({ version }) =>
      this.election.isCommittedElsewhere(version, this.#localView()),
    );
    if (known) log.commit(known.version);
  }

  #notified(peer: ServerId, notification: Notification): void {
    this.election.receive(peer, notification, this.#localView(), this.#host.now());
    if (notification.membership) this.#heardOfMembership(notification.membership);
    if (peer === this.#handover?.successor && notification.established) this.#handover = null;
    this.reconsider();
  }

  #act(looking: Looking, verdict: Verdict): void {
    const context = this.#context;
    const credentials = this.election.credentials(this.#localView());
    switch (verdict.kind) {
      case "wait":
        looking.ballot = verdict;
        return;
      case "halt":
        context.halt(verdict.why);
        return;
      case "lead": {
        const processor = new LeaderProcessor(context, credentials);
        this.#supportedAt = this.#host.now();
        this.#become({ name: "leading", processor, credentials }, "a quorum voted for this server");
        processor.start();
        return;
      }
      case "follow": {
        const observes = context.log.memberships.isObserver(this.#settings.id);
        const Learner = observes ? ObserverProcessor : FollowerProcessor;
        const processor = new Learner(
          context,
          verdict.leader,
          this.#host.peers.dialLeader(verdict.leader),
          credentials,
        );
        this.#become({ name: observes ? "observing" : "following", processor, credentials }, verdict.why);
        return;
      }
      default:
        unreachable(verdict);
    }
  }

  #become(role: Role, why: string): void {
    this.role = role;
    if (role.name !== "looking") this.#reportedWait = "";
    this.#host.report({ kind: "role", role: role.name, leader: this.leader, why });
  }

  // Voters that have wavered follow once they hear of the win. A winner that gave up at once would send them
  // back just as they came, and the election would swing for ever.
  #reasonToAbdicate(processor: LeaderProcessor): string | null {
    if (processor.isEstablished) return null;
    const local = this.#localView();
    const now = this.#host.now();
    if (this.election.isSupported(local)) this.#supportedAt = now;
    else if (this.election.isOutranked(local)) return "a better server leads too";
    const hasWaited = now - this.#supportedAt > 2 * this.#settings.heartbeatMs;
    return hasWaited ? "the quorum that voted for this server has gone" : null;
  }

  #reasonToLeave({ name, processor }: Extract<Role, { name: "following" | "observing" }>): string | null {
    const leader = this.election.latest(processor.leader);
    if (leader === undefined) return `server ${processor.leader} is down or silent`;
    if (leader.state !== PeerState.LEADING) return `server ${processor.leader} no longer leads`;
    const observes = this.#context.log.memberships.isObserver(this.#settings.id);
    const hasChanged = processor.phase === "synced" && observes !== (name === "observing");
    return hasChanged ? `a reconfig made this server ${observes ? "an observer" : "a voter"}` : null;
  }

  /** Backs away, for longer each time, from a leader that is heard but cannot be joined. */
  #noteOutcome({ leader, phase }: LearnerProcessor): void {
    if (phase === "synced") this.#failedJoins = 0;
    else if (this.election.latest(leader)?.state === PeerState.LEADING) {
      const backoffMs = Math.min(TICK_MS * 4 ** this.#failedJoins++, 3 * this.#settings.suspectMs);
      this.election.shun(leader, this.#host.now() + backoffMs);
    }
  }

  #localView(): LocalView {
    const { log } = this.#context;
    const { currentEpoch, standing } = log.epochs;
    const { committed, isDynamic, quorum } = log.memberships;
    // A reconfig takes effect only if its zxid is above the config file's version, which may outlive the data.
    const acceptedEpoch = Math.max(log.epochs.acceptedEpoch, isDynamic ? epochOf(committed.version) : 0);
    return {
      id: this.#settings.id,
      standing,
      credentials: { acceptedEpoch, currentEpoch, lastZxid: log.durable, counts: standing === "intact" },
      ensembleId: log.state.ensembleId,
      mayInitialize: this.#settings.mayInitialize,
      mayCreate: this.#settings.mayCreate,
      rulesVersion: this.#settings.rulesVersion,
      quorum,
      membershipVersion: committed.version,
      successor: this.role.name === "looking" ? (this.#handover?.successor ?? null) : null,
    };
  }

  #announce(): void {
    const local = this.#localView();
    const { role } = this;
    const looking = role.name === "looking" ? role : null;
    const stance: Stance = {
      state: PEER_STATES[role.name],
      leader: looking ? (looking.ballot?.vote ?? null) : this.leader,
      credentials:
        role.name !== "looking" && local.standing !== "intact" ? role.credentials : this.election.credentials(local),
      settled: looking?.isSettled ?? false,
      candidate: looking?.ballot?.candidate ?? false,
      established: role.name === "leading" && role.processor.isEstablished,
      epochRulesVersion: role.name === "leading" ? role.processor.rulesVersion : 0,
    };
    this.#announcer.announce(local, stance);
  }
}
