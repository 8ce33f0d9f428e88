import { type Membership, Quorum, type ServerId } from "@rookery/election";
import { ErrorCode, JuteWriter } from "@rookery/protocol";
import { BlockWriter, InternalOp, internalRequest, type ReconfigRequest } from "@rookery/protocol/internal";
import type { LearnerHandler } from "./learner-handler.ts";
import { requestedMembership } from "./membership-change.ts";
import type { LeaderContext } from "./processor.ts";
import type { Proposer } from "./proposer.ts";

interface Change {
  readonly origin: ServerId;
  readonly request: ReconfigRequest;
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
  #change: Change | null = null;

  constructor(context: LeaderContext, learners: ReadonlyMap<ServerId, LearnerHandler>, proposer: Proposer) {
    this.#context = context;
    this.#learners = learners;
    this.#proposer = proposer;
  }

  request(origin: ServerId, request: ReconfigRequest): void {
    const membership = this.#validate(request);
    if (typeof membership === "number") {
      this.#refuse(origin, request, membership);
      return;
    }
    this.#change = { origin, request, membership, startedAt: this.#context.now() };
    this.#context.invite(membership.members);
    this.#context.requestFlush();
  }

  /** The origin sends its request again when it is back. */
  cancelFrom(origin: ServerId): void {
    if (this.#change?.origin === origin) this.#finish();
  }

  advance(): void {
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

  #validate(request: ReconfigRequest): Membership | ErrorCode {
    const { log, settings } = this.#context;
    if (!log.memberships.isDynamic) return ErrorCode.ReconfigDisabled;
    if (this.#change !== null || log.memberships.pending.length > 0) return ErrorCode.ReconfigInProgress;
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
