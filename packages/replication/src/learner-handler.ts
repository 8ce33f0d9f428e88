import type { Credentials, ServerId } from "@rookery/election";
import type { Zxid } from "@rookery/protocol";
import type { AckEpoch } from "@rookery/protocol/internal";
import type { LearnerFeed } from "./learner-feed.ts";
import type { QuorumLink } from "./quorum-link.ts";

/** What the leader knows about one learner's link. A learner that reconnects starts afresh. */
export interface LearnerHandler {
  readonly id: ServerId;
  readonly link: QuorumLink;
  readonly connectedAt: number;
  /** From LEARNERINFO. */
  credentials: Credentials | null;
  rulesVersion: number;
  isToldEpoch: boolean;
  /** From ACKEPOCH: it follows no older leader any more. */
  promise: AckEpoch | null;
  feed: LearnerFeed | null;
  /** It has the leader's history and has stored the epoch, so its ACKs count. */
  isSynced: boolean;
  acknowledged: Zxid;
  /** When anything last came over the link. */
  heardAt: number;
  /** When it last acknowledged something new, or was given something to acknowledge. */
  progressAt: number;
  /** The stamp of its latest Pong. */
  pongStamp: number | null;
}

export function newLearnerHandler(id: ServerId, link: QuorumLink, now: number): LearnerHandler {
  return {
    id,
    link,
    connectedAt: now,
    credentials: null,
    rulesVersion: 0,
    isToldEpoch: false,
    promise: null,
    feed: null,
    isSynced: false,
    acknowledged: 0n,
    heardAt: now,
    progressAt: now,
    pongStamp: null,
  };
}
