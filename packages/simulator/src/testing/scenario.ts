import { ErrorCode } from "@rookery/protocol";
import type { ReplicaEvent } from "@rookery/replica";
import { type Blueprint, PLAIN_BLUEPRINT, type SharedSettings } from "../blueprint.ts";
import type { Client } from "../clients/client.ts";
import type { Call, Request, Result } from "../clients/requests.ts";
import { create, WORKLOADS } from "../clients/workloads.ts";
import { type ClientChoices, Cluster, decodeFrame } from "../cluster.ts";
import type { Socket } from "../fakes/socket.ts";
import type { Server } from "../server.ts";
import { keepBusy } from "../simulation.ts";
import { World } from "../world.ts";

export type Changes = Partial<Omit<Blueprint, "replica">> & { readonly replica?: Partial<SharedSettings> };

type Reported<Kind> = Extract<ReplicaEvent, { kind: Kind }> & { readonly server: Server };

/** A cluster driven by a script. Every checker of the random runs is at work all along. Set TRACE=1 for a trace. */
export class Scenario extends Cluster {
  readonly #events: (ReplicaEvent & { readonly server: Server })[] = [];

  constructor(changes: Changes = {}, seed = 1) {
    const blueprint = { ...PLAIN_BLUEPRINT, ...changes, replica: { ...PLAIN_BLUEPRINT.replica, ...changes.replica } };
    super(new World(seed, process.env.TRACE ? console.log : undefined), blueprint);
  }

  /** With every member up and serving. */
  static running(changes?: Changes, seed?: number): Scenario {
    const scenario = new Scenario(changes, seed);
    scenario.start(...scenario.servers);
    scenario.converge();
    return scenario;
  }

  /** For tests that go beyond the model. They make their own checks, and use no `Client`. */
  static unwitnessed(changes?: Changes, seed?: number): Scenario {
    const scenario = new Scenario(changes, seed);
    for (const server of scenario.servers) server.isWitnessed = false;
    return scenario;
  }

  /** The leader, then the other servers by id. */
  get roles(): [Server, Server, Server, Server, Server] {
    const leader = this.leader!;
    return [leader, ...this.servers.filter((server) => server !== leader)] as Scenario["roles"];
  }

  override reported(server: Server, event: ReplicaEvent): void {
    this.#events.push({ ...event, server });
    super.reported(server, event);
  }

  /** What the servers have reported since `forgetEvents`. */
  events<Kind extends ReplicaEvent["kind"]>(kind: Kind): Reported<Kind>[] {
    return this.#events.filter((event) => event.kind === kind) as Reported<Kind>[];
  }

  /** Lets servers stop by themselves, and returns a map that collects their reasons. */
  allowHalts(): Map<Server, string> {
    const halts = new Map<Server, string>();
    this.excusesHalt = (server, why) => halts.set(server, why).has(server);
    return halts;
  }

  forgetEvents(): void {
    this.#events.length = 0;
  }

  start(...servers: Server[]): void {
    for (const server of servers) server.start();
  }

  cutPower(...servers: Server[]): void {
    for (const server of servers) server.crash("powerLoss");
  }

  /** Shows that each disk alone holds the model's state. */
  convergeFromDisk(): void {
    this.converge();
    this.cutPower(...this.servers);
    this.start(...this.servers);
    this.converge();
  }

  /** As `converge`, without the ledger. */
  agree(servers: readonly Server[] = this.servers): void {
    const stateOf = ({ status, replica }: Server): string | null =>
      status?.serving ? `${status.applied} ${replica!.state.digest}` : null;
    this.poll("the servers agree", () => servers.every((s) => stateOf(s) && stateOf(s) === stateOf(servers[0]!)));
  }

  /** A client of these servers alone, with a session. */
  connect(servers: Server | Server[], choices: Partial<ClientChoices> = {}): Client {
    const client = this.addClient({ timeoutMs: 30_000, servers: [servers].flat(), ...choices });
    this.await(`${client.name} has a session`, () => client.server !== null);
    return client;
  }

  /** Returns what stops the load. */
  load(client: Client): () => void {
    return keepBusy(this, client, WORKLOADS.mixed, 10);
  }

  answer(call: Call): Result {
    this.await("a request is answered", () => call.reply !== null);
    return call.reply!.result;
  }

  call(client: Client, request: Request): Result {
    return this.answer(client.send(request));
  }

  /** Creates each node in a proposal of its own, through a client that then goes away. */
  write(server: Server, ...paths: string[]): void {
    const client = this.connect(server);
    for (const path of paths) {
      const { error } = this.call(client, create(path));
      if (error !== ErrorCode.Ok) throw new Error(`could not create ${path}: ${ErrorCode[error]}`);
    }
    this.call(client, { op: "closeSession" });
    client.process.end("kill");
  }

  holds(server: Server, path: string): boolean {
    return server.replica!.state.view.node(path) !== undefined;
  }

  /** Calls `see` with the name of each message that is about to arrive on a quorum link. */
  onQuorumMessage(see: (name: string, to: Server, socket: Socket) => void): void {
    this.onFrame = (frame, socket) => {
      if (frame.port === "quorum") see(decodeFrame(frame).body!, this.server(frame.to), socket);
    };
  }
}

export function paths(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `/${prefix}${index}`);
}

/** Runs `attempt` with 1, 2, 3 and so on, until it says that there was no such step. Returns how many there were. */
export function atEveryStep(attempt: (step: number) => boolean): number {
  let step = 1;
  while (attempt(step)) step++;
  return step - 1;
}
