// One seed: build an ensemble, load it and hurt it, then let it heal and check that it has.
import { randomBlueprint } from "./blueprint.ts";
import type { Client } from "./clients/client.ts";
import type { Call } from "./clients/requests.ts";
import { WORKLOADS, type Workload } from "./clients/workloads.ts";
import { Cluster } from "./cluster.ts";
import { describe } from "./describe.ts";
import { Nemesis } from "./nemesis.ts";
import type { RarePath } from "./rare-paths.ts";
import { Violation, World } from "./world.ts";

export interface Outcome {
  readonly seed: number;
  /** Null if every promise was kept. */
  readonly failure: string | null;
  readonly steps: number;
  readonly simulatedMs: number;
  readonly acknowledgedWrites: number;
  readonly reached: Partial<Record<RarePath, number>>;
}

const UNANSWERED_MAX = 12;

export function simulate(seed: number, print?: (line: string) => void): Outcome {
  const world = new World(seed, print);
  const blueprint = randomBlueprint(world.random);
  world.trace?.("", describe(blueprint));
  const cluster = new Cluster(world, blueprint);
  let failure: string | null = null;
  try {
    run(cluster);
  } catch (error) {
    failure = error instanceof Violation ? error.message : `crash: ${(error as Error).stack}`;
  }
  const acknowledgedWrites = [...cluster.ledger.model.writes.values()].filter((call) => call.reply).length;
  return { seed, failure, steps: world.steps, simulatedMs: world.nowMs, acknowledgedWrites, reached: world.reached };
}

function run(cluster: Cluster): void {
  const { world, blueprint, ledger } = cluster;
  const { random } = world;
  const { suspectMs } = blueprint.replica;
  for (const server of cluster.servers) world.after(random.spread(0.1, 300), () => server.start());
  const { mixed, subscriber, locker } = WORKLOADS;
  const stops = [mixed, locker, locker, random.pick([mixed, subscriber])].map((workload) => {
    const timeoutMs = Math.round(suspectMs * random.between(4, 7));
    const client = cluster.addClient({ timeoutMs, allowsReadOnly: random.chance(0.4) });
    return keepBusy(cluster, client, workload, suspectMs * random.spread(0.25, 1));
  });

  const nemesis = new Nemesis(cluster);
  for (let round = random.int(3, 6); round > 0; round--) {
    world.runFor(4 * suspectMs);
    const { id, replica } = random.pick(cluster.servers);
    if (replica) ledger.audit(id, replica.state);
  }
  nemesis.heal();
  for (const stop of stops) stop();
  checkProgress(cluster);

  if (random.chance(0.5)) return;
  for (const server of cluster.servers) server.crash("powerLoss");
  for (const server of cluster.servers) server.start();
  cluster.converge();
}

/** Returns what stops it. */
export function keepBusy({ world, ledger }: Cluster, client: Client, workload: Workload, pauseMs: number): () => void {
  let isBusy = true;
  const work = (): void => {
    if (!isBusy) return;
    if (client.server !== null && client.unanswered < UNANSWERED_MAX) workload(client, ledger.model.tree, world.random);
    client.process.after(world.random.between(0, pauseMs), work);
  };
  work();
  return () => {
    isBusy = false;
  };
}

/** Every client gets a write through, every abandoned session expires, and the servers agree. */
function checkProgress(cluster: Cluster): void {
  const { clients, ledger } = cluster;
  const probes = new Map<Client, { readonly call: Call; readonly connection: number }>();
  const hasWritten = (client: Client): boolean => {
    const probe = probes.get(client);
    if (probe?.call.reply) return true;
    if (client.isReadOnly) client.reconnect("it looks for a server that can write");
    else if (client.server !== null && probe?.connection !== client.connections) {
      const call = client.send({ op: "setData", path: "/", data: client.name, version: -1 });
      probes.set(client, { call, connection: client.connections });
    }
    return false;
  };
  cluster.poll("every client has written", () => clients.map(hasWritten).every(Boolean));
  cluster.poll("abandoned sessions have expired", () =>
    [...ledger.model.sessions.values()].every(
      ({ id, endedAt }) => endedAt !== null || clients.some((client) => client.sessionId === id),
    ),
  );
  cluster.converge();
}
