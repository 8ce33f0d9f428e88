import { type Membership, Quorum, type ServerId } from "@rookery/election";
import { ErrorCode, JuteWriter, type Zxid } from "@rookery/protocol";
import { BlockWriter, InternalOp, internalRequest, type ReconfigRequest } from "@rookery/protocol/internal";
import type { LearnerHandler } from "./learner-handler.ts";
import { requestedMembership } from "./membership-change.ts";
import type { LeaderContext } from "./processor.ts";
import type { Proposer } from "./proposer.ts";

interface Arrival {
  readonly origin: ServerId;
  readonly request: ReconfigRequest;
  /** The origin may have applied this much already, the caller's `auth` included. */
  readonly after: Zxid;
}

interface Change extends Arrival {
  readonly membership: Membership;
  readonly startedAt: number;
}

/**
 * Takes one reconfig at a time through its steps: validate, wait until a quorum of the new membership is
 * synced, drain the pipeline, propose. Its outcome, a refusal too, reaches the client as a log entry.
 */
export class Reconfigurer {
  readonly #context: LeaderContext;
  readonly #learners: ReadonlyMap<ServerId, LearnerHandler>;
  readonly #proposer: Proposer;
  #arrivals: Arrival[] = [];
  #change: Change | null = null;

  constructor(context: LeaderContext, learners: ReadonlyMap<ServerId, LearnerHandler>, proposer: Proposer) {
    this.#context = context;
    this.#learners = learners;
    this.#proposer = proposer;
  }

  request(origin: ServerId, request: ReconfigRequest): void {
    this.#arrivals.push({ origin, request, after: this.#context.log.last });
    this.#context.requestFlush();
  }

  /** The origin sends its request again when it is back. */
  cancelFrom(origin: ServerId): void {
    this.#arrivals = this.#arrivals.filter((arrival) => arrival.origin !== origin);
    if (this.#change?.origin === origin) this.#finish();
  }

  advance(): void {
    const { committed } = this.#context.log;
    while (this.#arrivals[0] && (this.#isBusy || this.#arrivals[0].after <= committed))
      this.#begin(this.#arrivals.shift()!);
    if (this.#change === null) return;
    const { origin, request, membership } = this.#change;
    const hasQuorum = this.#hasSyncedQuorum(membership);
    this.#proposer.isHeld = hasQuorum;
    if (hasQuorum ? !this.#proposer.isDrained : this.#mayGainQuorum(this.#change)) return;
    if (!hasQuorum) this.#refuse(origin, request, ErrorCode.NewConfigNoQuorum);
    else if (!this.#context.mayReconfigure(request)) this.#refuse(origin, request, ErrorCode.NoAuth);
    else this.#proposer.proposeMembership(outcomeBlock(request, ErrorCode.Ok), membership);
    this.#finish();
  }

  get #isBusy(): boolean {
    return this.#change !== null || this.#context.log.memberships.pending.length > 0;
  }

  #begin(arrival: Arrival): void {
    const membership = this.#validate(arrival.request);
    if (typeof membership === "number") {
      this.#refuse(arrival.origin, arrival.request, membership);
      return;
    }
    this.#change = { ...arrival, membership, startedAt: this.#context.now() };
    this.#context.invite(membership.members);
  }

  #validate(request: ReconfigRequest): Membership | ErrorCode {
    const { log, settings } = this.#context;
    if (!log.memberships.isDynamic) return ErrorCode.ReconfigDisabled;
    if (this.#isBusy) return ErrorCode.ReconfigInProgress;
    const membership = requestedMembership(log.memberships.committed, request, settings.standaloneEnabled ? 2 : 1);
    if (typeof membership === "number" || this.#context.mayReconfigure(request)) return membership;
    // ZooKeeper checks permission last. Nobody is dialled for a caller who lacks it.
    return this.#hasSyncedQuorum(membership) ? ErrorCode.NoAuth : ErrorCode.NewConfigNoQuorum;
  }

  #hasSyncedQuorum(membership: Membership): boolean {
    const self = this.#context.settings.id;
    return new Quorum([membership]).isMetBy((id) => id === self || this.#learners.get(id)?.isSynced === true);
  }

  /** Joiners get a moment to connect, and then as long as their catch-up takes. */
  #mayGainQuorum({ membership, startedAt }: Change): boolean {
    const isCatchingUp = membership.members.some(({ id }) => this.#learners.get(id)?.isSynced === false);
    const { suspectMs, initLimitMs } = this.#context.settings;
    return this.#context.now() - startedAt < (isCatchingUp ? initLimitMs : 3 * suspectMs);
  }

  #refuse(origin: ServerId, request: ReconfigRequest, error: ErrorCode): void {
    this.#proposer.enqueue(origin, outcomeBlock(request, error), 1);
    this.#context.requestFlush();
  }

  #finish(): void {
    this.#change = null;
    this.#proposer.isHeld = false;
    this.#context.invite([]);
  }
}

function outcomeBlock({ attachment, sequence, xid }: ReconfigRequest, error: ErrorCode): Buffer {
  const frame = internalRequest(xid, InternalOp.reconfigOutcome, new JuteWriter(4).int(error).written());
  const block = new BlockWriter();
  block.addRequests(attachment, sequence, 1, frame.view, 0, frame.length);
  return block.take();
}
