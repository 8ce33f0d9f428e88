// The links between servers. It stands in for the server package, which dials, checks and replaces them.
import type { ServerId } from "@rookery/election";
import type { Replica } from "@rookery/replica";
import type { QuorumLink } from "@rookery/replication";
import type { World } from "../world.ts";
import type { Process } from "./process.ts";
import { Route, Socket } from "./socket.ts";

const REDIAL_MS = 120;
/** After this, a link that carries nothing, or is not answered, is given up. */
const LINK_DEADLINE_MS = 2500;

/** A running server, as the network sees it. */
export interface Endpoint {
  readonly id: ServerId;
  readonly process: Process;
  readonly replica: Replica;
  /** From `setPeers`. */
  peers: readonly ServerId[];
}

export interface Frame {
  readonly port: "election" | "quorum";
  readonly from: ServerId;
  readonly to: ServerId;
  /** The sender may still hold them, so they are replaced rather than changed. */
  bytes: Buffer;
}

interface ElectionLink {
  readonly socket: Socket;
  up: boolean;
  workedAtMs: number;
}

export class Network {
  readonly #onFrame: (frame: Frame, socket: Socket) => void;
  readonly #world: World;
  readonly #latencyMs: number;
  readonly #routes = new Map<number, Route>();
  readonly #endpoints = new Map<ServerId, Endpoint>();
  readonly #electionLinks = new Map<Endpoint, Map<ServerId, ElectionLink>>();
  #sockets: Socket[] = [];

  constructor(world: World, latencyMs: number, onFrame: (frame: Frame, socket: Socket) => void) {
    this.#onFrame = onFrame;
    this.#world = world;
    this.#latencyMs = latencyMs;
    const redial = (): void => {
      this.#maintainLinks();
      world.after(REDIAL_MS * world.random.between(0.5, 1.5), redial);
    };
    redial();
  }

  route(from: ServerId, to: ServerId): Route {
    const key = from * 256 + to;
    if (!this.#routes.has(key)) this.#routes.set(key, new Route(this.#world, this.#latencyMs));
    return this.#routes.get(key)!;
  }

  /** Blocks both directions between every server of one side and every server of the other. */
  partition(side: readonly ServerId[], otherSide: readonly ServerId[]): void {
    for (const a of side) {
      for (const b of otherSide) {
        this.route(a, b).block();
        this.route(b, a).block();
      }
    }
  }

  heal(): void {
    for (const route of this.#routes.values()) {
      route.lagMs = 0;
      route.unblock();
    }
  }

  /** Ends of both election and quorum links. */
  openSockets(): readonly Socket[] {
    this.#sockets = this.#sockets.filter((socket) => socket.open);
    return this.#sockets;
  }

  join(endpoint: Endpoint): void {
    this.#endpoints.set(endpoint.id, endpoint);
    this.#electionLinks.set(endpoint, new Map());
    endpoint.process.onEnd(() => {
      this.#endpoints.delete(endpoint.id);
      this.#electionLinks.delete(endpoint);
    });
    this.#world.after(this.#latencyMs, () => this.#maintainLinks());
  }

  sendElection(from: Endpoint, to: ServerId, frame: Buffer): void {
    const link = this.#electionLinks.get(from)?.get(to);
    const backedUp = this.route(from.id, to).blocked && this.#world.random.chance(0.5);
    if (link?.up && !backedUp) link.socket.send(frame);
  }

  dialLeader(learner: Endpoint, leaderId: ServerId): QuorumLink {
    const leader = this.#endpoints.get(leaderId);
    if (!leader) {
      let wanted = true;
      const refused: QuorumLink = {
        send() {},
        flush() {},
        close() {
          wanted = false;
        },
      };
      const delayMs = this.route(leaderId, learner.id).delayMs();
      learner.process.after(delayMs, () => wanted && learner.replica.quorumLinkClosed(refused));
      return refused;
    }
    const [near, far] = this.#connect(learner, leader);
    let accepted = false;
    near.send(Buffer.alloc(0));
    far.onData = () => {
      accepted = true;
      leader.replica.learnerConnected(learner.id, this.#serveQuorumLink(leader, far, learner.id));
    };
    learner.process.after(LINK_DEADLINE_MS, () => accepted || near.reset());
    return this.#serveQuorumLink(learner, near, leaderId);
  }

  #serveQuorumLink(owner: Endpoint, socket: Socket, from: ServerId): QuorumLink {
    socket.onClosed = () => owner.replica.quorumLinkClosed(socket);
    socket.onData = (frame) => {
      const bytes = this.#admit({ port: "quorum", from, to: owner.id, bytes: frame }, socket);
      if (bytes) owner.replica.quorumFrame(socket, bytes);
    };
    return socket;
  }

  /** The receiver's own copy, or null if the link did not survive `onFrame`. */
  #admit(frame: Frame, socket: Socket): Buffer | null {
    this.#onFrame(frame, socket);
    return socket.open && !socket.silenced ? Buffer.from(frame.bytes) : null;
  }

  #connect(a: Endpoint, b: Endpoint): [Socket, Socket] {
    const ends = Socket.pair(this.#world, a.process, this.route(a.id, b.id), b.process, this.route(b.id, a.id));
    this.#sockets.push(...ends);
    return ends;
  }

  #maintainLinks(): void {
    for (const [endpoint, links] of this.#electionLinks) {
      if (endpoint.process.paused) continue;
      for (const [peer, link] of links) {
        const works = link.socket.peer.open && !link.socket.silenced && this.#canTalk(endpoint, peer);
        if (works) link.workedAtMs = this.#world.nowMs;
        else if (this.#world.nowMs - link.workedAtMs > LINK_DEADLINE_MS) link.socket.reset();
      }
      for (const peer of endpoint.peers) {
        if (!links.has(peer) && this.#canTalk(endpoint, peer)) this.#dialElection(endpoint, this.#endpoints.get(peer)!);
      }
    }
  }

  #canTalk(endpoint: Endpoint, peer: ServerId): boolean {
    const running = this.#endpoints.get(peer)?.process.paused === false;
    return running && !this.route(endpoint.id, peer).blocked && !this.route(peer, endpoint.id).blocked;
  }

  /** The receiver need not list the dialler, as with a shared secret. */
  #dialElection(dialler: Endpoint, receiver: Endpoint): void {
    const [near, far] = this.#connect(dialler, receiver);
    this.#serveElectionLink(dialler, near, receiver.id);
    this.#serveElectionLink(receiver, far, dialler.id);
  }

  #serveElectionLink(owner: Endpoint, socket: Socket, peer: ServerId): void {
    const links = this.#electionLinks.get(owner)!;
    links.get(peer)?.socket.reset();
    const link = { socket, up: false, workedAtMs: this.#world.nowMs };
    links.set(peer, link);
    socket.send(Buffer.alloc(0));
    socket.onClosed = () => {
      links.delete(peer);
      if (link.up) owner.replica.peerDown(peer);
    };
    socket.onData = (frame) => {
      if (link.up) {
        const bytes = this.#admit({ port: "election", from: peer, to: owner.id, bytes: frame }, socket);
        if (bytes) owner.replica.electionFrame(peer, bytes);
      } else {
        link.up = true;
        owner.replica.peerUp(peer);
      }
    };
  }
}
