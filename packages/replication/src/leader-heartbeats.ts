import type { ServerId } from "@rookery/election";
import type { Pong } from "@rookery/protocol/internal";
import { describeDivergence, type StateDigest } from "./digest-history.ts";
import type { LearnerHandler } from "./learner-handler.ts";
import type { LeaderContext } from "./processor.ts";

/**
 * The leader's side of Ping and Pong, which carry leases, session touches and digests.
 *
 * No newer leader existed when a Ping that a quorum answered was sent. A lease runs from that moment, and
 * a new leader waits one lease longer before it expires a session. So a client that is still answered
 * has not lost its session.
 */
export class LeaderHeartbeats {
  /** When the last Ping that a quorum answered was sent. */
  confirmedAt = Number.NEGATIVE_INFINITY;
  /** The latest digest that a quorum shares. */
  agreed: StateDigest | null = null;
  readonly #context: LeaderContext;
  readonly #learners: ReadonlyMap<ServerId, LearnerHandler>;
  readonly #echoes = new Map<ServerId, number>();
  readonly #digestReports = new Map<ServerId, { readonly state: StateDigest; readonly matches: boolean }>();
  #epoch = 0;

  constructor(context: LeaderContext, learners: ReadonlyMap<ServerId, LearnerHandler>) {
    this.#context = context;
    this.#learners = learners;
  }

  /** Starts to give leases, once the epoch's first entry is applied. */
  open(epoch: number): void {
    this.#epoch = epoch;
    this.pingAll();
  }

  pingAll(): void {
    this.#confirm();
    for (const learner of this.#learners.values()) this.ping(learner);
  }

  ping(learner: LearnerHandler): void {
    const { settings, log } = this.#context;
    const now = this.#context.now();
    // A learner that is stuck while the others go on should lose its clients to them.
    const isStuck = learner.acknowledged < log.committed && now - learner.progressAt > 2 * settings.suspectMs;
    const leaseMs = learner.isSynced && !isStuck ? Math.max(0, this.confirmedAt + settings.suspectMs - now) : 0;
    this.#context.sendElection(learner.id, {
      ping: { epoch: this.#epoch, stamp: now, echo: learner.pongStamp, leaseMs, agreed: this.agreed },
    });
  }

  pong(learner: LearnerHandler, pong: Pong): void {
    const now = this.#context.now();
    if (this.#epoch === 0 || pong.epoch !== this.#epoch || !(pong.echo <= now) || learner.promise === null) return;
    this.#context.touched(pong.touches);
    const isFirst = learner.pongStamp === null;
    learner.pongStamp = pong.stamp;
    const hadLease = this.#holdsLease(now);
    if (learner.isSynced || !learner.promise.recovering) {
      this.#echoes.set(learner.id, Math.max(pong.echo, this.#echoes.get(learner.id) ?? pong.echo));
      this.#confirm();
    }
    if (!hadLease && this.#holdsLease(now)) this.pingAll();
    else if (pong.wantsLease || isFirst) this.ping(learner);
    if (pong.applied && learner.isSynced) this.#compareDigests(learner.id, pong.applied);
  }

  #holdsLease(now: number): boolean {
    return now < this.confirmedAt + this.#context.settings.suspectMs;
  }

  #confirm(): void {
    if (this.#epoch === 0) return;
    const { settings, log } = this.#context;
    const now = this.#context.now();
    this.confirmedAt = log.memberships.quorum.highest(this.confirmedAt, (id) =>
      id === settings.id ? now : (this.#echoes.get(id) ?? Number.NEGATIVE_INFINITY),
    );
    this.#context.extendLease(this.confirmedAt + settings.suspectMs);
  }

  #compareDigests(learner: ServerId, state: StateDigest): void {
    const { settings, log } = this.#context;
    const matches = log.digests.matches(state);
    if (matches === undefined) return;
    const reports = this.#digestReports.set(learner, { state, matches });
    const { quorum } = log.memberships;
    if (quorum.isMetBy((id) => reports.get(id)?.matches === false)) {
      this.#context.halt(describeDivergence(state.zxid));
      return;
    }
    const isShared = quorum.isMetBy((id) => {
      const report = reports.get(id);
      return id === settings.id || (report?.matches === true && report.state.zxid >= state.zxid);
    });
    if (matches && isShared && state.zxid > (this.agreed?.zxid ?? 0n)) this.agreed = state;
  }
}
