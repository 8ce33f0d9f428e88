import { type Credentials, formatMember, parseMembership, type ServerId } from "@rookery/election";
import { epochOf, hex, minZxid, type Zxid } from "@rookery/protocol";
import { type Batch, batchOf, type Ping, QuorumMessage, type ReconfigRequest } from "@rookery/protocol/internal";
import { LearnerHeartbeats } from "./learner-heartbeats.ts";
import type { CatchUpMethod, Processor, ProcessorContext } from "./processor.ts";
import { type QuorumLink, sendMessage } from "./quorum-link.ts";
import { SnapshotReceiver } from "./snapshot-receiver.ts";

/** How far a learner has come with its leader. Each phase admits only its own messages. */
export type LearnerPhase =
  "dialling" | "welcomed" | "promising" | "promised" | "snapshot" | "installing" | "history" | "confirming" | "synced";

/** What followers and observers share: join a leader, catch up, log and apply its proposals, forward writes. */
export abstract class LearnerProcessor implements Processor {
  readonly leader: ServerId;
  epoch = 0;
  phase: LearnerPhase = "dialling";
  protected readonly context: ProcessorContext;
  readonly #link: QuorumLink;
  readonly #credentials: Credentials;
  readonly #heartbeats: LearnerHeartbeats;
  #method: CatchUpMethod = "DIFF";
  #snapshot: SnapshotReceiver | null = null;
  #historyEnd: Zxid = 0n;
  #acknowledged: Zxid = 0n;
  #delegated: Zxid = 0n;
  #heardAt: number;
  #keptAliveAt: number;
  #isReady = false;
  #isClosed = false;

  constructor(context: ProcessorContext, leader: ServerId, link: QuorumLink, credentials: Credentials) {
    this.context = context;
    this.leader = leader;
    this.#link = link;
    this.#credentials = credentials;
    this.#heartbeats = new LearnerHeartbeats(context, leader);
    this.#heardAt = context.now();
    this.#keptAliveAt = this.#heardAt;
    const member = context.log.memberships.member(leader);
    const { rulesVersion } = context.settings;
    sendMessage(link, { learnerInfo: { credentials, leaderLine: member && formatMember(member), rulesVersion } });
  }

  abstract logged(): void;
  abstract flush(): void;

  submit(block: Buffer): void {
    sendMessage(this.#link, { forward: block });
  }

  reconfigure(request: ReconfigRequest): void {
    sendMessage(this.#link, { reconfig: request });
  }

  touch(attachments: readonly number[]): void {
    this.#heartbeats.touch(attachments);
  }

  ping(ping: Ping): void {
    this.#heartbeats.ping(ping, this.epoch);
  }

  receive(link: QuorumLink, frame: Buffer): void {
    if (link !== this.#link) return;
    this.#heardAt = this.context.now();
    let message: QuorumMessage;
    let batch: Batch | null = null;
    try {
      message = QuorumMessage.decode(frame);
      if (message.body === "proposal") batch = batchOf(message.proposal, frame);
      // Once logged, a membership that cannot be read would stop every later start.
      if (batch?.membership) parseMembership(batch.membership);
    } catch (error) {
      this.#reject(String(error));
      return;
    }
    const isInPlace = batch ? this.#accept(batch) : this.#handle(message);
    if (!isInPlace) this.#reject(`unexpected ${message.body ?? "message"} in phase ${this.phase}`);
  }

  linkClosed(link: QuorumLink): void {
    if (link === this.#link) this.context.leave(`the link to server ${this.leader} closed`);
  }

  tick(attentive: boolean): void {
    const { settings } = this.context;
    const now = this.context.now();
    if (now - this.#keptAliveAt >= settings.heartbeatMs && this.#isLogging) {
      this.#keptAliveAt = now;
      this.#acknowledge();
    }
    const failure = attentive && this.#failure(now);
    if (failure) this.context.leave(failure);
  }

  close(): void {
    this.#isClosed = true;
    this.#snapshot?.abandon();
    this.#link.close();
  }

  /** Sends an ACK if more has become durable since the last. */
  protected acknowledgeNews(): void {
    if (this.#isLogging && this.#acknowledged < this.context.log.durable) this.#acknowledge();
  }

  /** Commits what the leader has said needs only this server's disk, as far as it is there. */
  protected commitDelegated(): void {
    this.#commit(minZxid(this.context.log.durable, this.#delegated));
  }

  /** Whether the log is a prefix of the leader's. */
  get #isLogging(): boolean {
    return this.phase === "synced" || this.phase === "confirming" || this.phase === "history";
  }

  // The leader counts an ACK towards a commit, so it names only what is on disk.
  #acknowledge(): void {
    this.#acknowledged = this.context.log.durable;
    sendMessage(this.#link, { ack: this.#acknowledged });
  }

  #failure(now: number): string | null {
    const { suspectMs, initLimitMs, syncLimitMs } = this.context.settings;
    const silentMs = now - this.#heardAt;
    if (this.phase === "dialling") return silentMs > suspectMs ? `server ${this.leader}'s quorum port is silent` : null;
    if (now - this.#heartbeats.pingedAt > suspectMs)
      return `server ${this.leader} sent no heartbeat for ${suspectMs} ms`;
    if (this.phase === "synced") return silentMs > syncLimitMs ? "the leader's link was silent for syncLimit" : null;
    return silentMs > initLimitMs ? "catching up made no progress for initLimit" : null;
  }

  #reject(why: string): void {
    this.context.report({ kind: "badPeerFrame", peer: this.leader, why });
    this.context.leave(`server ${this.leader} broke the protocol`);
  }

  #accept(batch: Batch): boolean {
    const { log } = this.context;
    if (!this.#isLogging || batch.previous !== log.last || epochOf(batch.first) > this.epoch) return false;
    log.append(batch);
    this.#commit(batch.committed);
    return true;
  }

  #commit(zxid: Zxid): void {
    const { log } = this.context;
    if (zxid > log.committed) log.commit(zxid);
    if (this.#isReady || this.#isClosed || this.phase !== "synced") return;
    if (log.committed < this.#historyEnd || epochOf(log.committed) !== this.epoch) return;
    this.#isReady = true;
    this.context.ready();
    if (!this.#isClosed) this.#heartbeats.ready();
  }

  /** False if the message is out of place. */
  #handle(message: QuorumMessage): boolean {
    const { log } = this.context;
    switch (message.body) {
      case "commit":
        if (!this.#isLogging || message.commit! > log.last) return false;
        this.#commit(message.commit!);
        return true;
      case "commitOnceDurable":
        if (this.phase !== "synced" || message.commitOnceDurable! > log.last) return false;
        this.#delegated = message.commitOnceDurable!;
        this.commitDelegated();
        return true;
      case "welcome":
        return this.#step("dialling", "welcomed");
      case "leaderInfo":
        return this.#step("welcomed", "promising", () => this.#promise(message.leaderInfo!));
      case "diff":
        return message.diff === log.last && this.#step("promised", "history");
      case "trunc":
        return this.#step("promised", "history", () => this.#truncate(message.trunc!));
      case "snap":
        return this.#step("promised", "snapshot", () => {
          this.#method = "SNAP";
          this.#snapshot = new SnapshotReceiver(log, message.snap!);
        });
      case "snapshotChunk":
        return this.#step("snapshot", "snapshot", () => this.#receiveSnapshot(message.snapshotChunk!));
      case "snapshotEnd":
        return this.#step("snapshot", "installing", () => this.#receiveSnapshot(null));
      case "newLeader":
        return message.newLeader === log.last && this.#step("history", "confirming", () => this.#confirm());
      default:
        return false;
    }
  }

  #step(from: LearnerPhase, to: LearnerPhase, action?: () => void): boolean {
    if (this.phase !== from) return false;
    this.phase = to;
    action?.();
    return true;
  }

  /** Wraps a disk callback, which may outlive this role. */
  #unlessClosed(action: () => void): () => void {
    return () => {
      if (this.#isClosed) return;
      this.#heardAt = this.context.now();
      action();
    };
  }

  #promise(epoch: number): void {
    const { log } = this.context;
    if (epoch < this.#credentials.acceptedEpoch) {
      this.context.leave(`epoch ${epoch} is older than the accepted epoch ${this.#credentials.acceptedEpoch}`);
      return;
    }
    const promised = this.#unlessClosed(() => {
      this.epoch = epoch;
      this.phase = "promised";
      const imported = log.committed > 0n && log.state.ensembleId === "";
      const recovering = log.epochs.standing !== "intact";
      sendMessage(this.#link, { ackEpoch: { lastZxid: log.last, applied: log.committed, imported, recovering } });
    });
    if (epoch === log.epochs.acceptedEpoch) promised();
    else log.saveEpochs({ ...log.epochs, acceptedEpoch: epoch }, promised);
  }

  #truncate(zxid: Zxid): void {
    const { log } = this.context;
    if (zxid < log.committed) {
      this.context.halt(
        `this server has committed up to ${hex(log.committed)}, but the leader shares its log only up to ${hex(zxid)}. ` +
          "Nothing was overwritten. To follow that leader, run `rookery rejoin`",
      );
      return;
    }
    this.#method = "TRUNC";
    log.truncate(zxid);
    // The logs parted earlier still. The next attempt starts from the shorter log.
    if (log.last !== zxid) this.context.leave(`the log was cut back to ${hex(log.last)}, short of the leader's guess`);
  }

  /** Null ends the snapshot. */
  #receiveSnapshot(chunk: Buffer | null): void {
    const stored = this.#unlessClosed(() => {
      if (chunk === null) this.phase = "history";
      sendMessage(this.#link, { ackChunk: true });
    });
    try {
      if (chunk !== null) this.#snapshot!.add(chunk, stored);
      else {
        this.#snapshot!.install(stored);
        this.#snapshot = null;
      }
    } catch (error) {
      this.#reject(String(error));
    }
  }

  // The store keeps the order that safety needs: the history, then the epoch, then the confirmation.
  #confirm(): void {
    const { log } = this.context;
    const repaired = log.epochs.standing !== "intact";
    this.#historyEnd = log.last;
    log.saveEpochs(
      { acceptedEpoch: this.epoch, currentEpoch: this.epoch, standing: "intact" },
      this.#unlessClosed(() => {
        this.phase = "synced";
        this.#acknowledge();
        sendMessage(this.#link, { ackNewLeader: true });
        this.context.report({ kind: "caughtUp", method: this.#method, zxid: this.#historyEnd, repaired });
        this.#commit(log.committed);
      }),
    );
  }
}
