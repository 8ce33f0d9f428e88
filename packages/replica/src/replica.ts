// One server as a state machine. Its host hands it bytes, ticks and disk completions, and runs its effects.
import type { ServerId } from "@rookery/election";
import type { Zxid } from "@rookery/protocol";
import { ElectionMessage, encoded, type ReconfigRequest } from "@rookery/protocol/internal";
import {
  type LeaderContext,
  type LeaderProcessor,
  Memberships,
  type QuorumLink,
  type Recovered,
  ReplicatedLog,
} from "@rookery/replication";
import { DataTree, type StateListener } from "@rookery/tree";
import type { BarrierWaiter } from "./clients/barriers.ts";
import { ClientHub } from "./clients/client-hub.ts";
import { describeReplica } from "./describe-replica.ts";
import type { ClientSocket, ReplicaHost } from "./host.ts";
import { Housekeeper } from "./housekeeper.ts";
import { PeerDirectory } from "./peer-directory.ts";
import { Roles } from "./roles.ts";
import { type ReplicaSettings, TICK_MS } from "./settings.ts";
import { Snapshotter } from "./snapshotter.ts";
import type { StateRestorer } from "./state-restorer.ts";
import type { ClientConnection, ConnectionStatus, ReplicaStatus } from "./status.ts";

/** A gap between ticks that means this process was not running. */
const STALL_MS = 5 * TICK_MS;

export class Replica {
  readonly #settings: ReplicaSettings;
  readonly #host: ReplicaHost;
  readonly #log: ReplicatedLog<DataTree>;
  readonly #directory: PeerDirectory;
  readonly #roles: Roles;
  readonly #clients: ClientHub;
  readonly #snapshotter: Snapshotter;
  readonly #stateWatchers: ((state: DataTree) => void)[] = [];
  /** Only while leading. */
  #housekeeper: Housekeeper | null = null;
  #tickedAt: number;
  #attentiveFrom = 0;
  #lastAtTick: Zxid;
  #isFlushRequested = false;
  #isFlushing = false;
  #haveMembersChanged = false;
  #whenStopped: (() => void) | null = null;
  #isStopped = false;

  constructor(settings: ReplicaSettings, host: ReplicaHost, restorer: StateRestorer, recovered: Recovered) {
    this.#settings = settings;
    this.#host = host;
    this.#tickedAt = host.now();
    const memberships = new Memberships(settings.id, settings.membership, settings.reconfigEnabled);
    const { recent, digests, options } = restorer;
    this.#log = new ReplicatedLog(
      {
        store: host.store,
        memberships,
        commitLogCount: settings.commitLogCount,
        now: () => host.now(),
        loadSnapshot: (zxid) => {
          this.#snapshotter.cancel();
          return DataTree.loader(zxid, options);
        },
        logged: () => this.#roles.processor?.logged(),
        membershipChanged: () => this.#membersChanged(),
        stateReplaced: () => this.#stateReplaced(),
        halt: (why) => this.#halt(why),
      },
      { ...recovered, state: restorer.takeState(), recent, digests },
    );
    this.#lastAtTick = this.#log.last;
    this.#directory = new PeerDirectory(settings.id, host, memberships);
    this.#snapshotter = new Snapshotter(host, this.#log);
    this.#clients = new ClientHub(settings, host, this.state, () => this.#requestFlush());
    this.#roles = new Roles(settings, host, this.#processorContext(), (text) => {
      if (this.#directory.hearOf(text)) this.#membersChanged();
    });
    this.state.listener = this.#stateListener;
  }

  /** Replaced after a SNAP. */
  get state(): DataTree {
    return this.#log.state;
  }

  start(): void {
    const { memberships, recent } = this.#log;
    const logged = [this.state.membership, ...recent.tail.map((batch) => batch.membership)];
    const bypassed = memberships.bypassedVoters(this.#settings.id, logged);
    // Leading alone would fork the history, and the higher epoch would later win over the true one.
    if (bypassed.length > 0) {
      this.#halt(
        `this server is configured to run alone, but its data belongs to an ensemble with server ${bypassed.join(", ")}. ` +
          "Nothing was overwritten. Restore the server lines, or go on without the others with `rookery recover`",
      );
      return;
    }
    this.#directory.publish();
    this.#roles.look("the server has started");
  }

  tick(): void {
    if (this.#isStopped) return;
    const now = this.#host.now();
    // After a stall, unread heartbeats may be waiting in the sockets.
    if (now - this.#tickedAt > STALL_MS) this.#attentiveFrom = now + 2 * this.#settings.heartbeatMs;
    this.#tickedAt = now;
    const attentive = now >= this.#attentiveFrom;
    this.#clients.sendTouches();
    this.#roles.tick(attentive);
    if (this.#isStopped) return;
    if (attentive && this.#clients.holdsLease()) this.#leaderDuties();
    this.#clients.tick(this.#log.epochs.standing === "intact");
    this.#snapshotter.advance();
    if (this.#lastAtTick === this.#log.last && !this.#log.isInstalling) this.#host.store.seal(this.#log.committed);
    this.#lastAtTick = this.#log.last;
  }

  /** Does once what this turn's input has made due: one proposal, one ACK, one write for each connection. */
  flush(): void {
    this.#isFlushing = true;
    while (this.#isFlushRequested && !this.#isStopped) {
      this.#isFlushRequested = false;
      this.#clients.forwarder.flush();
      this.#roles.processor?.flush();
      this.#clients.flush();
      if (this.#haveMembersChanged && !this.#isStopped) {
        this.#haveMembersChanged = false;
        this.#directory.publish();
        this.#roles.reconsider();
      }
    }
    this.#isFlushing = false;
  }

  peerUp(peer: ServerId): void {
    if (!this.#isStopped) this.#roles.peerUp(peer);
  }

  peerDown(peer: ServerId): void {
    if (!this.#isStopped) this.#roles.peerDown(peer);
  }

  electionFrame(peer: ServerId, frame: Buffer): void {
    if (!this.#isStopped) this.#roles.electionFrame(peer, frame);
  }

  learnerConnected(peer: ServerId, link: QuorumLink): void {
    if (this.#leader) this.#leader.learnerConnected(peer, link);
    else link.close();
  }

  quorumFrame(link: QuorumLink, frame: Buffer): void {
    this.#roles.processor?.receive(link, frame);
  }

  quorumLinkClosed(link: QuorumLink): void {
    this.#roles.processor?.linkClosed(link);
  }

  connect(socket: ClientSocket): ClientConnection {
    return this.#clients.connect(socket);
  }

  status(): ReplicaStatus {
    return describeReplica(this.#settings, this.#log, this.#roles, this.#clients, this.#directory.ids);
  }

  connections(): ConnectionStatus[] {
    return this.#clients.describeConnections();
  }

  resetStatistics(scope: "server" | "connections"): void {
    this.#clients.resetStatistics(scope);
  }

  /** Calls `watch` now and after each SNAP. */
  observeState(watch: (state: DataTree) => void): void {
    this.#stateWatchers.push(watch);
    watch(this.state);
  }

  /** As a client's `sync`. The waiter is called while a batch is applied, so it acts later. */
  sync(waiter: BarrierWaiter): void {
    this.#clients.barriers.wait(waiter);
  }

  takeSnapshot(done: (zxid: Zxid) => void): void {
    this.#snapshotter.request(done);
  }

  expireSession(sessionId: bigint): void {
    const attachment = this.state.attachmentOfSession(sessionId);
    if (attachment) this.#clients.forwarder.forwardEntry({ expireSession: { sessionId, attachment: attachment.id } });
  }

  /** Hands leadership to `target`, or to the voter that is furthest along. Returns why not, or null. */
  transferLeadership(target: ServerId | null): string | null {
    if (!this.#leader?.isEstablished) return "this server is not the leader";
    const successor = this.status()
      .learners.filter(({ id, kind, synced }) => kind === "follower" && synced && id === (target ?? id))
      .sort((a, b) => Number(b.acknowledged - a.acknowledged))[0]?.id;
    if (successor === undefined)
      return target === null ? "no follower is synced" : `server ${target} is not a synced follower`;
    this.#roles.handOverTo(successor);
    this.#leader.stepDown(`leadership is being handed to server ${successor}`, successor);
    return null;
  }

  /** A leader first commits what it has proposed. `done` runs once nothing more will be asked of the host. */
  stop(done: () => void): void {
    this.#whenStopped = done;
    if (this.#leader) this.#leader.stepDown("the server is stopping");
    else this.#shutDown("the server is stopping");
  }

  get #leader(): LeaderProcessor | null {
    const { role } = this.#roles;
    return role.name === "leading" ? role.processor : null;
  }

  #requestFlush(): void {
    if (this.#isFlushRequested || this.#isStopped) return;
    this.#isFlushRequested = true;
    if (!this.#isFlushing) this.#host.requestFlush();
  }

  #membersChanged(): void {
    this.#haveMembersChanged = true;
    this.#requestFlush();
  }

  #leaderDuties(): void {
    if (this.#housekeeper === null) return;
    this.#housekeeper.tick((entry) => this.#clients.forwarder.forwardEntry(entry));
    const version = this.#sharedRulesVersion();
    if (version > this.state.rulesVersion) this.#leader?.stepDown(`every member now knows apply rules ${version}`);
  }

  /** The newest apply rules that every member is known to support. */
  #sharedRulesVersion(): number {
    const { id, rulesVersion } = this.#settings;
    const known = this.#log.memberships.committed.members.map((member) =>
      member.id === id ? rulesVersion : (this.#roles.election.latest(member.id)?.rulesVersion ?? 1),
    );
    return Math.max(this.state.rulesVersion, Math.min(rulesVersion, ...known));
  }

  #mayReconfigure({ attachment: id, sequence }: ReconfigRequest): boolean {
    const attachment = this.state.attachment(id);
    return attachment?.nextSequence === sequence && this.state.mayReconfigure(attachment.identities);
  }

  #processorContext(): LeaderContext {
    const host = this.#host;
    return {
      settings: this.#settings,
      log: this.#log,
      now: () => host.now(),
      wallClock: () => host.wallClock(),
      requestFlush: () => this.#requestFlush(),
      sendElection: (peer, message) => host.peers.sendElection(peer, encoded(ElectionMessage.encode(message))),
      report: (event) => host.report(event),
      ready: () => this.#ready(),
      extendLease: (until) => this.#clients.extendLease(until),
      leave: (why) => this.#leave(why),
      halt: (why) => this.#halt(why),
      openEpoch: () => ({
        ensembleId: this.state.ensembleId || host.randomBytes(8).toString("hex"),
        rulesVersion: this.#sharedRulesVersion(),
        rules: this.#settings.rules,
      }),
      measureCommit: (count, latencyMs) => host.measure("commit", count, latencyMs),
      touched: (attachments) => this.#housekeeper?.touch(attachments),
      mayReconfigure: (request) => this.#mayReconfigure(request),
      invite: (members) => {
        this.#directory.invite(members);
        this.#membersChanged();
      },
    };
  }

  readonly #stateListener: StateListener = {
    attached: (attachment) => {
      this.#housekeeper?.track(attachment);
      this.#clients.handshakes.attached(attachment);
    },
    attachRefused: (id) => this.#clients.handshakes.refused(id),
    detached: (attachment, cause) => {
      this.#housekeeper?.forget(attachment);
      this.#clients.detached(attachment, cause);
      if (cause === "expired") this.#host.report({ kind: "sessionExpired", sessionId: attachment.sessionId });
    },
    barrierReached: (token) => this.#clients.barriers.reached(token),
    quotaExceeded: (path, resource, limit) => this.#host.report({ kind: "quotaExceeded", path, resource, limit }),
  };

  #ready(): void {
    if (this.#leader) this.#housekeeper = new Housekeeper(this.#host, this.#settings, this.state);
    this.#clients.resume(this.#roles.processor!);
    this.#roles.reconsider();
  }

  #leave(why: string): void {
    if (this.#isStopped) return;
    this.#housekeeper = null;
    this.#clients.suspend();
    this.#directory.invite([]);
    this.#membersChanged();
    if (this.#whenStopped) this.#shutDown(why);
    else this.#roles.look(why);
  }

  #stateReplaced(): void {
    this.#snapshotter.cancel();
    this.state.listener = this.#stateListener;
    this.#clients.replaceState(this.state);
    for (const watch of this.#stateWatchers) watch(this.state);
  }

  #halt(why: string): void {
    if (this.#isStopped) return;
    // Replies made from a state that cannot be trusted must not leave.
    this.#clients.revokeLease();
    this.#host.halt(why);
    this.#shutDown("the server has halted");
  }

  #shutDown(why: string): void {
    if (!this.#isStopped) {
      this.#isStopped = true;
      this.#clients.shutDown(why);
      this.#roles.retire();
      this.#snapshotter.cancel();
      if (!this.#log.isInstalling) this.#host.store.seal(this.#log.committed);
    }
    const done = this.#whenStopped;
    this.#whenStopped = null;
    done?.();
  }
}
