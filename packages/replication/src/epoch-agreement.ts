import { type Credentials, compareHistories, type ServerId } from "@rookery/election";
import { epochOf } from "@rookery/protocol";
import type { LearnerHandler } from "./learner-handler.ts";
import type { LeaderContext } from "./processor.ts";
import { sendMessage } from "./quorum-link.ts";

/**
 * ZAB's discovery and synchronisation, on the leader. Each step needs a quorum:
 *
 * 1. Learn the highest accepted epoch, and propose the next.
 * 2. Collect promises from servers that accept it for the first time and are not ahead of this one.
 *    That makes this the epoch's only leader, and its log holds everything ever committed.
 * 3. Wait until they have stored that log and the epoch. The whole log is then committed.
 */
export class EpochAgreement {
  /** 0 until step 1 is over. */
  epoch = 0;
  isPromised = false;
  isEstablished = false;
  readonly #context: LeaderContext;
  readonly #credentials: Credentials;
  readonly #learners: ReadonlyMap<ServerId, LearnerHandler>;
  readonly #stored: () => void;
  #hasAccepted = false;
  #isCurrent = false;

  /** `stored` is called when a write of this server's own epochs has finished. */
  constructor(
    context: LeaderContext,
    credentials: Credentials,
    learners: ReadonlyMap<ServerId, LearnerHandler>,
    stored: () => void,
  ) {
    this.#context = context;
    this.#credentials = credentials;
    this.#learners = learners;
    this.#stored = stored;
  }

  /** Whether a server that has accepted this epoch can never follow, which only a new election mends. */
  isOutbidBy({ acceptedEpoch }: Credentials): boolean {
    return this.epoch > 0 && (this.isPromised ? acceptedEpoch > this.epoch : acceptedEpoch >= this.epoch);
  }

  /** Whether the learner may help to establish the epoch. Any other waits until that is done. */
  isSupporter({ credentials }: LearnerHandler): boolean {
    if (!credentials?.counts) return false;
    const hasSyncedBefore = this.isPromised && credentials.currentEpoch === this.epoch;
    return hasSyncedBefore || compareHistories(credentials, this.#credentials) <= 0;
  }

  advance(): void {
    if (this.epoch === 0 && this.#isQuorum(() => true)) this.#proposeEpoch();
    if (this.epoch === 0) return;
    for (const learner of this.#learners.values()) {
      if (learner.credentials === null || learner.isToldEpoch) continue;
      learner.isToldEpoch = true;
      sendMessage(learner.link, { leaderInfo: this.epoch });
    }
    if (!this.isPromised && this.#hasAccepted && this.#isQuorum((learner) => learner.promise !== null)) {
      this.isPromised = true;
      this.#context.log.saveEpochs({ acceptedEpoch: this.epoch, currentEpoch: this.epoch, standing: "intact" }, () => {
        this.#isCurrent = true;
        this.#stored();
      });
    }
    this.isEstablished ||= this.#isCurrent && this.#isQuorum((learner) => learner.isSynced);
  }

  #proposeEpoch(): void {
    const { log } = this.#context;
    const accepted = [...this.#learners.values()].map((learner) => learner.credentials?.acceptedEpoch ?? 0);
    this.epoch = 1 + Math.max(this.#credentials.acceptedEpoch, epochOf(log.last), ...accepted);
    log.saveEpochs({ ...log.epochs, acceptedEpoch: this.epoch }, () => {
      this.#hasAccepted = true;
      this.#stored();
    });
  }

  #isQuorum(test: (learner: LearnerHandler) => boolean): boolean {
    const { log, settings } = this.#context;
    return log.memberships.quorum.isMetBy((id) => {
      const learner = this.#learners.get(id);
      return id === settings.id || (learner !== undefined && this.isSupporter(learner) && test(learner));
    });
  }
}
