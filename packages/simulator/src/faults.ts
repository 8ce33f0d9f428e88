// Everything that goes wrong in a random run. Each fault ends by itself, or when the run heals.
import { votersOf } from "@rookery/election";
import type { Client } from "./clients/client.ts";
import { type Cluster, serverLine } from "./cluster.ts";
import type { Ending } from "./fakes/process.ts";
import type { Random } from "./random.ts";
import type { Server } from "./server.ts";

export interface Strike {
  readonly cluster: Cluster;
  readonly random: Random;
  readonly victim: Server;
  /** Runs `undo` after a while, or when the faults stop. */
  later(undo: () => void, atLeastMs?: number): void;
}

export type Fault = (strike: Strike) => void;

function anyEnding(random: Random): Ending {
  return random.pick(["kill", "powerLoss"] as const);
}

function othersThan({ cluster, victim }: Strike): Server[] {
  return cluster.servers.filter((server) => server !== victim);
}

function crash({ victim, random, later }: Strike): void {
  victim.crash(anyEnding(random));
  later(() => victim.start());
}

function blockRoutes({ cluster, later }: Strike, pairs: readonly (readonly [Server, Server])[], atLeastMs = 0): void {
  const routes = pairs.map(([from, to]) => cluster.network.route(from.id, to.id));
  cluster.world.trace?.("", `blocked: ${pairs.map(([from, to]) => `${from.name}->${to.name}`).join(" ")}`);
  for (const route of routes) route.block();
  later(() => {
    for (const route of routes) route.unblock();
  }, atLeastMs);
}

function bothWays(side: readonly Server[], otherSide: readonly Server[]): [Server, Server][] {
  return side.flatMap((a) =>
    otherSide.flatMap((b): [Server, Server][] => [
      [a, b],
      [b, a],
    ]),
  );
}

function slowNetwork(strike: Strike): void {
  const { cluster, victim, random, later } = strike;
  const routes = bothWays([victim], othersThan(strike)).map(([from, to]) => cluster.network.route(from.id, to.id));
  for (const route of routes) route.lagMs = random.spread(5, 400);
  later(() => {
    for (const route of routes) route.lagMs = 0;
  });
}

/** A write survives while one server of the quorum that stored it still remembers. */
function mayForget({ cluster, victim }: Strike): boolean {
  const { membership, committed } = cluster.ledger;
  const voters = votersOf(membership).length;
  // A reconfig may leave as few as two voters.
  const survivable = cluster.blueprint.replica.reconfigEnabled ? 1 : Math.floor(voters / 2);
  const forgetful = cluster.servers.filter((server) => server !== victim && server.amnesia !== null);
  return committed > 0n && forgetful.length < survivable;
}

const CLIENT_TROUBLES: Readonly<Record<string, (client: Client, strike: Strike) => void>> = {
  "goes half-open": (client) => client.socket?.silence(),

  crashes: (client) => client.abandonSession(),

  freezes({ process }, { later }) {
    process.pause();
    later(() => process.resume());
  },

  "moves, leaving writes on a slow server"(client, strike) {
    if (client.server === null) return;
    slowNetwork({ ...strike, victim: strike.cluster.server(client.server) });
    client.send({ op: "setData", path: "/", data: "left behind", version: -1 });
    client.reconnect("it moves");
  },

  "gives up on one handshake after another"(client, strike) {
    const { cluster, victim, later } = strike;
    // A resume takes two trips to the leader. The client leaves a slow server between them.
    const lagMs = cluster.blueprint.replica.suspectMs / 3;
    const routes = othersThan(strike).map((peer) => cluster.network.route(victim.id, peer.id));
    for (const route of routes) route.lagMs = lagMs;
    for (let attempt = 0; attempt < 10; attempt++) {
      client.process.after(1.4 * lagMs * attempt, () => client.reconnect("it is impatient"));
    }
    later(() => {
      for (const route of routes) route.lagMs = 0;
    }, 14 * lagMs);
  },

  floods(client) {
    if (client.server === null) return;
    for (const bytes of [1, 1, 1, 40_000, 40_000, 1]) {
      client.send({ op: "setData", path: "/", data: "f".repeat(bytes), version: -1 });
    }
  },
};

export const FAULTS: Readonly<Record<string, Fault>> = {
  crash,

  "crash between disk steps"(strike) {
    const { cluster, victim, random } = strike;
    // Appends far outnumber the steps of an epoch change, a truncation or a snapshot.
    const skipsAppends = random.chance(0.7);
    let steps = random.int(1, 12);
    victim.disk.onStep = ({ action, path }) => {
      if ((skipsAppends && action === "write" && path.includes("/log.")) || --steps > 0) return;
      victim.disk.onStep = null;
      cluster.world.count("crash between disk steps");
      crash(strike);
    };
  },

  "power cut everywhere"({ cluster, later }) {
    for (const server of cluster.servers) {
      server.crash("powerLoss");
      later(() => server.start());
    }
  },

  "graceful restart"({ victim, later }) {
    victim.stop(() => later(() => victim.start()));
  },

  pause({ victim: { process }, later }) {
    process?.pause();
    later(() => process?.resume());
  },

  "wall clock step"({ victim, random }) {
    victim.wallClockErrorMs = random.pick([-1, 1]) * random.spread(100, 1e9);
  },

  partition(strike) {
    const others = strike.random.shuffled(othersThan(strike));
    const side = [strike.victim, ...others.splice(0, strike.random.int(0, (others.length - 1) >> 1))];
    const outlastsHold = strike.cluster.blueprint.replica.readOnlyMode && strike.random.chance(0.5);
    blockRoutes(strike, bothWays(side, others), outlastsHold ? 5000 : 0);
  },

  "partial partition"(strike) {
    const unreachable = othersThan(strike).filter(() => strike.random.chance(0.5));
    blockRoutes(strike, bothWays([strike.victim], unreachable));
  },

  "one-way partition"(strike) {
    const { victim, random } = strike;
    const isDeaf = random.chance(0.5);
    const peers = othersThan(strike).filter(() => random.chance(0.8));
    blockRoutes(
      strike,
      peers.map((peer) => (isDeaf ? [peer, victim] : [victim, peer])),
    );
  },

  "slow network": slowNetwork,

  "broken links"({ cluster, random }) {
    for (const socket of cluster.network.openSockets().filter(() => random.chance(0.2))) {
      socket.reset();
      // Otherwise the far end is left half-open.
      if (random.chance(0.7)) socket.peer.reset();
    }
  },

  "half-open links"({ cluster, random }) {
    for (const socket of cluster.network.openSockets()) if (random.chance(0.15)) socket.silence();
  },

  "hung disk"({ victim: { disk }, later }) {
    disk.hang();
    later(() => disk.wake());
  },

  "slow disk"({ victim: { disk }, random, later }) {
    const slowdown = random.spread(10, 150);
    disk.latencyMs += slowdown;
    later(() => {
      disk.latencyMs -= slowdown;
    });
  },

  "full disk"({ victim, later }) {
    victim.disk.full = true;
    later(() => {
      victim.disk.full = false;
      victim.start();
    });
  },

  "wiped disk"(strike) {
    if (!mayForget(strike)) return;
    strike.victim.wipe();
    strike.later(() => strike.victim.start());
  },

  "flipped bit"(strike) {
    if (!mayForget(strike)) return;
    strike.victim.flipBit(strike.random.pick([/\/log\./, /\/log\./, /\/snapshot\./, /\/manifest\./]));
    if (strike.random.chance(0.7)) crash(strike);
  },

  "leadership transfer"({ cluster, victim, random }) {
    const { leader } = cluster;
    leader?.process?.run(() => leader.replica?.transferLeadership(random.chance(0.5) ? victim.id : null));
  },

  reconfig(strike) {
    const { cluster, random } = strike;
    const client = cluster.clients.find(({ server, isReadOnly }) => server !== null && !isReadOnly);
    if (!client) return;
    const lines = random.shuffled(cluster.servers).flatMap(({ id }, rank) => {
      if (rank < 2 || random.chance(0.6)) return serverLine(id, "participant");
      return random.chance(0.5) ? serverLine(id, "observer") : [];
    });
    client.send({ op: "auth" });
    client.send({ op: "reconfig", members: lines.join(",") });
    if (random.chance(0.7)) return;
    // Cuts the leader off while the change is on its way to the followers.
    cluster.onFrame = ({ port, from, bytes }, socket) => {
      if (port !== "quorum" || !bytes.includes("version=")) return;
      cluster.onFrame = null;
      if (random.chance(0.7)) socket.silence();
      const victim = cluster.server(from);
      blockRoutes(strike, bothWays([victim], othersThan({ ...strike, victim })));
    };
  },

  upgrade({ cluster, later }) {
    const outdated = cluster.servers.find((server) => server.rulesVersion === 1);
    outdated?.stop(() => {
      outdated.rulesVersion = 2;
      later(() => outdated.start());
    });
  },

  "client trouble"(strike) {
    const { cluster, random } = strike;
    const client = random.pick(cluster.clients);
    const [name, trouble] = random.pick(Object.entries(CLIENT_TROUBLES));
    cluster.world.trace?.(client.name, name);
    trouble(client, strike);
  },
};
