import { type Membership, parseMembership, type ServerId } from "@rookery/election";
import { ElectionMessage, QuorumMessage } from "@rookery/protocol/internal";
import type { Replica, ReplicaEvent } from "@rookery/replica";
import type { Blueprint } from "./blueprint.ts";
import { Ledger } from "./checks/ledger.ts";
import { Client } from "./clients/client.ts";
import { describe, position } from "./describe.ts";
import { serveClient } from "./fakes/client-port.ts";
import { type Frame, Network } from "./fakes/network.ts";
import type { Process } from "./fakes/process.ts";
import { Route, Socket } from "./fakes/socket.ts";
import { Server, type Surroundings } from "./server.ts";
import type { World } from "./world.ts";

export interface ClientChoices {
  readonly timeoutMs: number;
  readonly allowsReadOnly?: boolean;
  /** Its connect string; every server if absent. */
  readonly servers?: readonly Server[];
}

export function serverLine(id: ServerId, role: "participant" | "observer"): string {
  return `server.${id}=10.0.0.${id}:2888:3888:${role};2181`;
}

/** The servers of one run, their network and their clients. */
export class Cluster implements Surroundings {
  readonly world: World;
  readonly blueprint: Blueprint;
  readonly network: Network;
  readonly ledger: Ledger;
  readonly servers: readonly Server[];
  readonly clients: Client[] = [];
  onEvent: ((server: Server, event: ReplicaEvent) => void) | null = null;
  /** Sees each frame between servers just before its receiver does, and may disturb the link that it is on. */
  onFrame: ((frame: Frame, socket: Socket) => void) | null = null;
  /** Whether a server was right to stop by itself. Otherwise that fails the run. */
  excusesHalt: (server: Server, why: string) => boolean = () => false;
  /** Whether servers may be sent frames that break the protocol. */
  expectsBadFrames = false;
  #lastXid = 0;

  constructor(world: World, blueprint: Blueprint) {
    const { voters, observers, spares, networkLatencyMs } = blueprint;
    const ids = Array.from({ length: voters + observers + spares }, (_, index) => index + 1);
    const lines = ids.map((id) => serverLine(id, id <= voters ? "participant" : "observer"));
    const founders = lines.slice(0, voters + observers);
    const membershipOf = (id: ServerId): Membership => parseMembership([...founders, lines[id - 1]].join("\n"));
    this.world = world;
    this.blueprint = blueprint;
    this.network = new Network(world, networkLatencyMs, (frame, socket) => {
      world.trace?.(`s${frame.to}`, `<- s${frame.from} ${describeFrame(frame)}`);
      this.onFrame?.(frame, socket);
    });
    this.ledger = new Ledger(world, membershipOf(1));
    this.servers = ids.map((id) => new Server(this, id, ids.length === 1 ? null : membershipOf(id)));
  }

  /** By the committed membership. */
  get members(): Server[] {
    return this.ledger.membership.members.map(({ id }) => this.server(id));
  }

  /** The one with the newest epoch, if several think that they lead. */
  get leader(): Server | undefined {
    const leaders = this.servers.filter((server) => server.status?.role === "leading");
    return leaders.sort((a, b) => a.status!.epoch - b.status!.epoch).at(-1);
  }

  server(id: ServerId): Server {
    return this.servers[id - 1]!;
  }

  /** Cuts these servers off from all others. Clients still reach them. */
  isolate(...side: Server[]): void {
    const others = this.servers.filter((server) => !side.includes(server));
    this.network.partition(
      side.map(({ id }) => id),
      others.map(({ id }) => id),
    );
  }

  addClient({ timeoutMs, allowsReadOnly = false, servers = this.servers }: ClientChoices): Client {
    const client = new Client(this.world, this.ledger.clients, {
      name: `c${this.clients.length + 1}`,
      timeoutMs,
      allowsReadOnly,
      nextXid: () => ++this.#lastXid,
      dial: (from) => {
        const server = this.world.random.pick(servers);
        let horizon = 0n;
        const socket = this.dial(from, server, ({ state }) => {
          horizon = state.historyHorizon;
        });
        return socket && { server: server.id, socket, historyHorizon: () => horizon };
      },
    });
    this.clients.push(client);
    return client;
  }

  /** Opens a connection to a client port. Null if nothing listens there. */
  dial(from: Process, { process, replica }: Server, accepted?: (replica: Replica) => void): Socket | null {
    if (!process || !replica) return null;
    const route = new Route(this.world, this.blueprint.networkLatencyMs);
    const [near, far] = Socket.pair(this.world, from, route, process, route);
    process.run(() => {
      serveClient(this.world, process, replica, far, "10.0.1.1:50000");
      accepted?.(replica);
    });
    return near;
  }

  /** Fails the run unless `condition` holds within `limitMs`. */
  await(what: string, condition: () => boolean, limitMs = 30_000): void {
    if (this.world.runUntil(condition, limitMs)) return;
    const servers = this.servers.map(({ name, status }) =>
      status ? `${name} ${status.role} at ${position(status.applied)} (${status.notReady ?? "ready"})` : `${name} down`,
    );
    this.world.fail("progress", `waited ${limitMs} ms until ${what}: ${servers.join(", ")}`);
  }

  /** As `await`, for a condition that is too costly to test after every step. */
  poll(what: string, condition: () => boolean, limitMs = 30_000): void {
    let testedAtMs = Number.NEGATIVE_INFINITY;
    const throttled = (): boolean => {
      if (this.world.nowMs < testedAtMs + 20) return false;
      testedAtMs = this.world.nowMs;
      return condition();
    };
    this.await(what, throttled, limitMs);
  }

  /** Waits until they all serve at the last committed zxid, and compares each with the model. */
  converge(servers?: readonly Server[]): void {
    const isCurrent = ({ status }: Server): boolean =>
      status?.serving === true && !status.readOnly && status.applied === this.ledger.committed;
    this.poll("the servers converge", () => (servers ?? this.members).every(isCurrent));
    for (const server of servers ?? this.members) this.ledger.audit(server.id, server.replica!.state);
  }

  reported(server: Server, event: ReplicaEvent): void {
    if (event.kind === "badPeerFrame" && !this.expectsBadFrames) {
      this.world.fail("peer protocol", `${server.name} refused a frame from s${event.peer}: ${event.why}`);
    }
    if (event.kind === "caughtUp" && this.clients.some((client) => client.server === server.id && !client.isReadOnly)) {
      this.world.count("connection kept through an election");
    }
    this.onEvent?.(server, event);
  }

  gaveUp(server: Server, why: string): void {
    if (!this.excusesHalt(server, why)) this.world.fail("no manual repair", `${server.name} stopped: ${why}`);
  }
}

export function decodeFrame({ port, bytes }: Frame): ElectionMessage | QuorumMessage {
  return port === "election" ? ElectionMessage.decode(bytes) : QuorumMessage.decode(bytes);
}

function describeFrame(frame: Frame): string {
  return describe(decodeFrame(frame)).slice(1, -1);
}
