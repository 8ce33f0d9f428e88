import {
  type Credentials,
  formatMembership,
  isWildcard,
  type Member,
  type Membership,
  parseMember,
  type ServerId,
} from "@rookery/election";
import { epochOf, type Zxid } from "@rookery/protocol";
import type { Pong, ReconfigRequest } from "@rookery/protocol/internal";
import { EpochAgreement } from "./epoch-agreement.ts";
import { LeaderHeartbeats } from "./leader-heartbeats.ts";
import type { LearnerHandler } from "./learner-handler.ts";
import { LearnerRoster } from "./learner-roster.ts";
import type { LeaderContext, Processor } from "./processor.ts";
import { Proposer } from "./proposer.ts";
import type { QuorumLink } from "./quorum-link.ts";
import { Reconfigurer } from "./reconfigurer.ts";

export type { LearnerHandler };

interface Resignation {
  readonly why: string;
  readonly deadline: number;
  /** A learner that must hold the whole log first. */
  readonly successor: ServerId | null;
}

/** Leads one epoch: agrees it with a quorum, proposes, and commits what a quorum has on disk. */
export class LeaderProcessor implements Processor {
  readonly learners: ReadonlyMap<ServerId, LearnerHandler>;
  /** The apply rules that a learner must know: those in force, and once established, the epoch's. */
  rulesVersion: number;
  readonly #context: LeaderContext;
  readonly #roster: LearnerRoster;
  readonly #agreement: EpochAgreement;
  readonly #heartbeats: LeaderHeartbeats;
  readonly #proposer: Proposer;
  readonly #reconfigurer: Reconfigurer;
  /** When the epoch's first entry was applied. */
  #openedAt: number | null = null;
  #progressAt: number;
  #heartbeatAt = Number.NEGATIVE_INFINITY;
  #lineKnownToPeers = "";
  #resignation: Resignation | null = null;
  #isClosed = false;

  constructor(context: LeaderContext, credentials: Credentials) {
    this.#context = context;
    this.rulesVersion = context.log.state.rulesVersion;
    this.#progressAt = context.now();
    this.#proposer = new Proposer(context);
    this.#roster = new LearnerRoster(context, {
      commitPoint: () => this.#proposer.commitPoint,
      introduced: (learner, leaderLine) => this.#introduced(learner, leaderLine),
      advanced: (learner) => this.#learnerAdvanced(learner),
      forwarded: (origin, block, count) => {
        this.#proposer.enqueue(origin, block, count);
        context.requestFlush();
      },
      reconfigRequested: (origin, request) => this.#reconfigurer.request(origin, request),
      dropped: (origin) => {
        this.#proposer.dropFrom(origin);
        this.#reconfigurer.cancelFrom(origin);
        context.requestFlush();
      },
    });
    this.learners = this.#roster.learners;
    this.#agreement = new EpochAgreement(context, credentials, this.learners, () => this.#advance());
    this.#heartbeats = new LeaderHeartbeats(context, this.learners);
    this.#reconfigurer = new Reconfigurer(context, this.learners, this.#proposer);
  }

  get epoch(): number {
    return this.#agreement.epoch;
  }

  get isEstablished(): boolean {
    return this.#agreement.isEstablished;
  }

  get proposalSizes(): { readonly last: number; readonly min: number; readonly max: number } {
    return this.#proposer.sizes;
  }

  start(): void {
    this.#advance();
  }

  learnerConnected(id: ServerId, link: QuorumLink): void {
    this.#roster.add(id, link);
  }

  receive(link: QuorumLink, frame: Buffer): void {
    this.#roster.receive(link, frame);
  }

  linkClosed(link: QuorumLink): void {
    this.#roster.linkClosed(link);
  }

  pong(peer: ServerId, pong: Pong): void {
    const learner = this.learners.get(peer);
    if (learner === undefined) return;
    const { agreed } = this.#heartbeats;
    this.#heartbeats.pong(learner, pong);
    if (this.#heartbeats.agreed !== agreed) this.#proposer.checkpoint = this.#heartbeats.agreed;
    this.#startFeeds();
  }

  submit(block: Buffer, count: number): void {
    this.#proposer.enqueueBorrowed(this.#context.settings.id, block, count);
    this.#context.requestFlush();
  }

  reconfigure(request: ReconfigRequest): void {
    this.#reconfigurer.request(this.#context.settings.id, request);
  }

  touch(attachments: readonly number[]): void {
    this.#context.touched(attachments);
  }

  logged(): void {
    this.#context.requestFlush();
  }

  /** Stops proposing, and leaves once what was proposed has committed. */
  stepDown(why: string, successor: ServerId | null = null): void {
    if (this.#resignation) return;
    this.#resignation = { why, successor, deadline: this.#context.now() + this.#context.settings.suspectMs };
    this.#proposer.isClosed = true;
    this.#context.requestFlush();
  }

  flush(): void {
    const { log, settings } = this.#context;
    if (this.isEstablished) {
      this.#advanceCommitPoint();
      this.#proposer.proposeQueued();
      this.#roster.pump();
      this.#delegateCommits();
      if (log.committed < this.#proposer.commitPoint) this.#apply();
      if (this.#isClosed) return;
      this.#reconfigurer.advance();
      this.#proposer.proposeQueued();
      this.#roster.pump();
      if (this.#proposer.isOutOfZxids) this.stepDown("the zxid counter is running out");
      if (!log.memberships.quorum.voters.includes(settings.id)) this.stepDown("this server is no longer a voter");
    } else this.#roster.pump();
    if (this.#resignation && this.#mayResign(this.#resignation)) this.#context.leave(this.#resignation.why);
  }

  tick(attentive: boolean): void {
    const now = this.#context.now();
    // A tick that comes a moment early must not put the heartbeat off until the next.
    if (now - this.#heartbeatAt >= 0.9 * this.#context.settings.heartbeatMs) {
      this.#heartbeatAt = now;
      this.#heartbeats.pingAll();
      for (const learner of this.learners.values()) learner.feed?.keepAlive();
      this.#startFeeds();
    }
    this.#context.requestFlush();
    if (!attentive) return;
    this.#roster.dropStalled();
    const failure = this.isEstablished ? this.#broadcastFailure(now) : this.#agreementFailure(now);
    if (failure) this.#context.leave(failure);
  }

  close(): void {
    this.#isClosed = true;
    this.#roster.close();
  }

  #introduced(credentials: Credentials, leaderLine: string): void {
    this.#lineKnownToPeers ||= leaderLine;
    if (!this.#agreement.isOutbidBy(credentials)) this.#advance();
    else this.stepDown(`a server has already accepted epoch ${credentials.acceptedEpoch}`);
  }

  #learnerAdvanced(learner: LearnerHandler): void {
    this.#advance();
    if (this.#openedAt === null) return;
    // A recovering learner waits for a round of heartbeats, and a synced one for its lease.
    if (learner.feed === null) this.#heartbeats.pingAll();
    else this.#heartbeats.ping(learner);
    this.#startFeeds();
    this.#context.requestFlush();
  }

  #advance(): void {
    if (this.#isClosed || this.#resignation) return;
    const wasEstablished = this.isEstablished;
    this.#progressAt = this.#context.now();
    this.#roster.dropOlderThan(this.rulesVersion);
    this.#agreement.advance();
    if (this.isEstablished && !wasEstablished) this.#establish();
    this.#startFeeds();
  }

  #startFeeds(): void {
    for (const learner of this.learners.values()) {
      if (learner.promise !== null && learner.feed === null && this.#mayFeed(learner)) this.#roster.startFeed(learner);
    }
  }

  #mayFeed(learner: LearnerHandler): boolean {
    if (!this.isEstablished) return this.#agreement.isPromised && this.#agreement.isSupporter(learner);
    // A recovering learner may have promised a newer leader. A quorum without it shows that there is none.
    return !learner.promise?.recovering || this.#heartbeats.confirmedAt >= learner.connectedAt;
  }

  #establish(): void {
    const { log } = this.#context;
    this.#proposer.commit(log.last);
    log.commit(log.last);
    if (this.#isClosed) return;
    const opening = this.#context.openEpoch();
    this.rulesVersion = opening.rulesVersion ?? this.rulesVersion;
    this.#roster.dropOlderThan(this.rulesVersion);
    this.#proposer.open(this.epoch, opening, (zxid) => this.#membershipText(zxid));
    this.#context.report({ kind: "established", epoch: this.epoch });
    this.#context.requestFlush();
  }

  #membershipText(zxid: Zxid): string | null {
    const { configured, isDynamic, isLogged } = this.#context.log.memberships;
    if (configured === null) return "";
    if (isLogged) return null;
    const membership: Membership = {
      ...configured,
      members: configured.members.map((member) => this.#asKnownToPeers(member)),
      version: isDynamic ? zxid : 0n,
    };
    return formatMembership(membership);
  }

  /** This server's own wildcard must not replace the address that its peers dial. */
  #asKnownToPeers(member: Member): Member {
    const isOwnWildcard =
      member.id === this.#context.settings.id && member.addresses.some(({ host }) => isWildcard(host));
    if (!isOwnWildcard || this.#lineKnownToPeers === "") return member;
    return { ...member, addresses: parseMember(`server.${member.id}`, this.#lineKnownToPeers).addresses };
  }

  #advanceCommitPoint(): void {
    const proposer = this.#proposer;
    if (proposer.commitPoint === this.#context.log.last) return;
    const reached = this.#context.log.memberships.quorum.highest(proposer.commitPoint, this.#durableAt);
    if (reached > proposer.commitPoint) proposer.commit(reached);
  }

  /** A follower whose ACK would complete a quorum need not wait for the answer, which saves its clients a round trip. */
  #delegateCommits(): void {
    const { log } = this.#context;
    const { commitPoint, lastProposed } = this.#proposer;
    if (commitPoint === log.last) return;
    for (const { id, isSynced, feed } of this.learners.values()) {
      if (!isSynced || (lastProposed.get(id) ?? 0n) <= commitPoint) continue;
      const withIt = (voter: ServerId): Zxid => (voter === id ? log.last : this.#durableAt(voter));
      const reachable = log.memberships.quorum.highest(commitPoint, withIt);
      if (reachable > commitPoint) feed?.delegateCommit(reachable);
    }
  }

  readonly #durableAt = (id: ServerId): Zxid => {
    if (id === this.#context.settings.id) return this.#context.log.durable;
    const learner = this.learners.get(id);
    return learner?.isSynced ? learner.acknowledged : 0n;
  };

  #apply(): void {
    const { log } = this.#context;
    // Learners hear of the commit first, so that they apply while this server does.
    for (const { link } of this.learners.values()) link.flush();
    log.commit(this.#proposer.commitPoint);
    if (this.#isClosed || this.#openedAt !== null || epochOf(log.committed) !== this.epoch) return;
    this.#openedAt = this.#context.now();
    this.#context.ready();
    this.#heartbeats.open(this.epoch);
    this.#startFeeds();
  }

  #mayResign({ deadline, successor }: Resignation): boolean {
    if (!this.isEstablished || this.#context.now() >= deadline) return true;
    const { log } = this.#context;
    return this.#proposer.isDrained && (successor === null || this.#durableAt(successor) === log.last);
  }

  #agreementFailure(now: number): string | null {
    const learnerProgress = [...this.learners.values()].map((learner) => learner.progressAt);
    const idleMs = now - Math.max(this.#progressAt, ...learnerProgress);
    return idleMs > this.#context.settings.initLimitMs ? "no quorum joined the new epoch within initLimit" : null;
  }

  #broadcastFailure(now: number): string | null {
    const { log, settings } = this.#context;
    const proposer = this.#proposer;
    const silentMs = now - Math.max(this.#heartbeats.confirmedAt, this.#openedAt ?? now);
    if (silentMs > settings.suspectMs) return `no quorum answered for ${Math.round(silentMs)} ms`;
    if (!proposer.isDrained && now - proposer.commitProgressAt > settings.syncLimitMs) {
      return "nothing was committed for syncLimit";
    }
    // Once only this disk holds the others up, they do better without it.
    const isSoleObstacle = proposer.awaitsDisk && proposer.isDrained;
    const stallMs = log.diskStallMs;
    if (stallMs <= (isSoleObstacle ? settings.suspectMs : settings.syncLimitMs)) return null;
    return `this server's disk finished no write for ${Math.round(stallMs)} ms`;
  }
}
