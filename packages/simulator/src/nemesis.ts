import type { ReplicaEvent } from "@rookery/replica";
import type { Cluster } from "./cluster.ts";
import { FAULTS } from "./faults.ts";
import type { Random } from "./random.ts";
import type { Server } from "./server.ts";

/** The moments at which a second fault is most likely to find a bug. */
const DELICATE: ReadonlySet<ReplicaEvent["kind"]> = new Set([
  "role",
  "catchUp",
  "caughtUp",
  "established",
  "membership",
]);

/** Decides what goes wrong, where and when. Each run uses only some kinds of fault, so that those go deep. */
export class Nemesis {
  readonly #cluster: Cluster;
  readonly #random: Random;
  readonly #faults: string[];
  readonly #undos = new Set<() => void>();
  #isActive = true;
  #hasEnsembleUpgraded = false;

  constructor(cluster: Cluster) {
    const { random } = cluster.world;
    const { replica } = cluster.blueprint;
    this.#cluster = cluster;
    this.#random = random;
    this.#faults = random
      .shuffled(Object.keys(FAULTS).filter((name) => name !== "reconfig"))
      .slice(0, random.int(2, 9));
    if (replica.reconfigEnabled) this.#faults.push("reconfig", "reconfig");
    cluster.world.trace?.("", `faults in this run: ${this.#faults.join(", ")}`);

    const pauseMs = replica.suspectMs * random.spread(0.7, 3);
    const strikeAgain = (): void => {
      this.#strike(random.chance(0.5) ? cluster.leader : undefined);
      if (this.#isActive) cluster.world.after(random.between(0, pauseMs), strikeAgain);
    };
    cluster.world.after(random.between(0, 600), strikeAgain);

    const ambushChance = random.pick([0, 0.03, 0.1]);
    cluster.excusesHalt = (server, why) => this.#upgradesLatecomer(server, why);
    cluster.onEvent = (server, event) => {
      if (event.kind === "established") this.#hasEnsembleUpgraded ||= cluster.members.every((m) => m.rulesVersion > 1);
      if (!DELICATE.has(event.kind) || !random.chance(ambushChance)) return;
      const victim = event.kind === "catchUp" && random.chance(0.6) ? cluster.server(event.learner) : server;
      cluster.world.after(random.spread(0.05, 30), () => this.#strike(victim));
    };
  }

  /** Ends every fault, and brings every server up. */
  heal(): void {
    this.#cluster.world.trace?.("", "the faults stop");
    this.#isActive = false;
    this.#cluster.onFrame = null;
    for (const undo of this.#undos) undo();
    for (const server of this.#cluster.servers) server.disk.onStep = null;
    const supervise = (): void => {
      for (const server of this.#cluster.servers) server.start();
      this.#cluster.world.after(200, supervise);
    };
    supervise();
  }

  /** A server that was no member while the rules changed is right to ask for an upgrade. */
  #upgradesLatecomer(server: Server, why: string): boolean {
    if (!this.#hasEnsembleUpgraded || !why.includes("upgrade this server")) return false;
    server.rulesVersion = 2;
    return true;
  }

  #strike(victim: Server = this.#random.pick(this.#cluster.servers)): void {
    if (!this.#isActive) return;
    const cluster = this.#cluster;
    const name = this.#random.pick(this.#faults);
    cluster.world.trace?.(victim.name, `FAULT ${name}`);
    const later = (undo: () => void, atLeastMs = 0): void => this.#later(victim, name, undo, atLeastMs);
    FAULTS[name]!({ cluster, random: this.#random, victim, later });
  }

  #later(victim: Server, fault: string, undo: () => void, atLeastMs: number): void {
    const { world, blueprint } = this.#cluster;
    const once = (): void => {
      if (!this.#undos.delete(once)) return;
      world.trace?.(victim.name, `end of ${fault}`);
      undo();
    };
    this.#undos.add(once);
    const suspicions = this.#random.chance(0.5) ? this.#random.spread(0.01, 2) : this.#random.between(1, 7);
    world.after(this.#isActive ? atLeastMs + suspicions * blueprint.replica.suspectMs : 0, once);
  }
}
