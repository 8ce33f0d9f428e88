import { type Credentials, NO_CREDENTIALS, type ServerId } from "@rookery/election";
import type { Zxid } from "@rookery/protocol";
import { countEntries, QuorumMessage, type ReconfigRequest } from "@rookery/protocol/internal";
import { LearnerFeed } from "./learner-feed.ts";
import { type LearnerHandler, newLearnerHandler } from "./learner-handler.ts";
import type { LeaderContext } from "./processor.ts";
import { type QuorumLink, sendMessage } from "./quorum-link.ts";

export interface RosterOwner {
  commitPoint(): Zxid;
  introduced(credentials: Credentials, leaderLine: string): void;
  /** A learner has promised or synced. */
  advanced(learner: LearnerHandler): void;
  forwarded(origin: ServerId, block: Buffer, count: number): void;
  reconfigRequested(origin: ServerId, request: ReconfigRequest): void;
  dropped(origin: ServerId): void;
}

/** The leader's links: checks what each learner sends, feeds it, and drops it when it misbehaves or stalls. */
export class LearnerRoster {
  readonly learners = new Map<ServerId, LearnerHandler>();
  readonly #byLink = new Map<QuorumLink, LearnerHandler>();
  readonly #context: LeaderContext;
  readonly #owner: RosterOwner;

  constructor(context: LeaderContext, owner: RosterOwner) {
    this.#context = context;
    this.#owner = owner;
  }

  add(id: ServerId, link: QuorumLink): void {
    const previous = this.learners.get(id);
    if (previous) this.drop(previous, "it connected again");
    const learner = newLearnerHandler(id, link, this.#context.now());
    this.learners.set(id, learner);
    this.#byLink.set(link, learner);
  }

  linkClosed(link: QuorumLink): void {
    const learner = this.#byLink.get(link);
    if (learner) this.drop(learner, "its link closed");
  }

  receive(link: QuorumLink, frame: Buffer): void {
    const learner = this.#byLink.get(link);
    if (learner === undefined) return;
    learner.heardAt = this.#context.now();
    let message: QuorumMessage;
    let entries = 0;
    try {
      message = QuorumMessage.decode(frame);
      if (message.body === "forward") entries = countEntries(message.forward!);
    } catch (error) {
      this.#reject(learner, String(error));
      return;
    }
    if (!this.#handle(learner, message, entries)) this.#reject(learner, `unexpected ${message.body ?? "message"}`);
  }

  startFeed(learner: LearnerHandler): void {
    const context = this.#context;
    const promise = learner.promise!;
    learner.progressAt = context.now();
    learner.feed = new LearnerFeed(
      {
        link: learner.link,
        commitPoint: () => this.#owner.commitPoint(),
        started: (method, source) =>
          context.report({ kind: "catchUp", learner: learner.id, method, source, from: promise.lastZxid }),
        progressed: () => {
          learner.progressAt = context.now();
        },
        fail: (why) => this.drop(learner, why),
      },
      context.log,
    );
    learner.feed.start(promise, context.settings.snapshotSizeFactor);
  }

  pump(): void {
    for (const learner of this.learners.values()) learner.feed?.pump();
  }

  /** Such a learner could not apply what it would be sent. The election then tells it why. */
  dropOlderThan(rulesVersion: number): void {
    for (const learner of this.learners.values()) {
      if (learner.credentials === null || learner.rulesVersion >= rulesVersion) continue;
      this.drop(learner, `it does not know version ${rulesVersion} of the apply rules`);
    }
  }

  dropStalled(): void {
    const { initLimitMs, syncLimitMs } = this.#context.settings;
    const now = this.#context.now();
    for (const learner of this.learners.values()) {
      if (!learner.isSynced) {
        if (now - learner.progressAt > initLimitMs) this.drop(learner, "its catch-up made no progress for initLimit");
      } else if (now - (learner.feed?.awaitsAck ? learner.progressAt : learner.heardAt) > syncLimitMs) {
        this.drop(learner, "it acknowledged nothing for syncLimit");
      }
    }
  }

  drop(learner: LearnerHandler, why: string): void {
    if (!this.#byLink.has(learner.link)) return;
    this.#remove(learner);
    this.#context.report({ kind: "learnerDropped", learner: learner.id, why });
    this.#owner.dropped(learner.id);
  }

  close(): void {
    for (const learner of this.learners.values()) this.#remove(learner);
  }

  #remove(learner: LearnerHandler): void {
    this.learners.delete(learner.id);
    this.#byLink.delete(learner.link);
    learner.feed?.close();
    learner.link.close();
  }

  #reject(learner: LearnerHandler, why: string): void {
    this.#context.report({ kind: "badPeerFrame", peer: learner.id, why });
    this.drop(learner, "it broke the protocol");
  }

  /** False if the message is out of place. */
  #handle(learner: LearnerHandler, message: QuorumMessage, entries: number): boolean {
    switch (message.body) {
      case "ack":
        if (!learner.feed?.covers(message.ack!)) return false;
        if (message.ack! <= learner.acknowledged) return true;
        learner.acknowledged = message.ack!;
        learner.feed.acknowledged(learner.acknowledged);
        this.#context.requestFlush();
        return true;
      case "forward":
        if (!learner.isSynced || entries === 0) return false;
        this.#owner.forwarded(learner.id, message.forward!, entries);
        return true;
      case "reconfig":
        if (learner.isSynced) this.#owner.reconfigRequested(learner.id, message.reconfig!);
        return learner.isSynced;
      case "learnerInfo":
        if (learner.credentials !== null) return false;
        learner.credentials = message.learnerInfo!.credentials ?? NO_CREDENTIALS;
        learner.rulesVersion = message.learnerInfo!.rulesVersion;
        sendMessage(learner.link, { welcome: true });
        this.#owner.introduced(learner.credentials, message.learnerInfo!.leaderLine);
        return true;
      case "ackEpoch":
        if (!learner.isToldEpoch || learner.promise !== null) return false;
        learner.promise = message.ackEpoch!;
        this.#owner.advanced(learner);
        return true;
      case "ackChunk":
        learner.feed?.chunkAcknowledged();
        return learner.feed !== null;
      case "ackNewLeader":
        if (!learner.feed?.hasSentHistory || learner.isSynced) return false;
        learner.isSynced = true;
        learner.progressAt = learner.heardAt;
        this.#owner.advanced(learner);
        return true;
      default:
        return false;
    }
  }
}
