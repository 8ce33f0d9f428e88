import type { Membership, ServerId } from "@rookery/election";
import {
  Replica,
  type ReplicaEvent,
  type ReplicaHost,
  type ReplicaStatus,
  StateRestorer,
  TICK_MS,
} from "@rookery/replica";
import type { LogStore } from "@rookery/replication";
import { type OpenedStore, openStore, type StorageHost } from "@rookery/storage";
import { RULE_SETS } from "@rookery/tree";
import type { Blueprint } from "./blueprint.ts";
import type { Ledger } from "./checks/ledger.ts";
import { SEQUENCE_DIGITS } from "./checks/model.ts";
import { ServerWitness } from "./checks/server-witness.ts";
import { describe } from "./describe.ts";
import { FakeDisk } from "./fakes/disk.ts";
import { Inode } from "./fakes/file-system.ts";
import type { Endpoint, Network } from "./fakes/network.ts";
import { type Ending, Process } from "./fakes/process.ts";
import { RARE_PATHS_OF_STORAGE, rarePathOfReplica } from "./rare-paths.ts";
import { START_OF_TIME_MS, type World } from "./world.ts";

export const DATA_DIRECTORY = "/data";

const NEWER_RULE_SETS = new Map([...RULE_SETS, [2, { ...RULE_SETS.get(1)!, sequenceDigits: SEQUENCE_DIGITS[2]! }]]);

/** What the servers of one run share. */
export interface Surroundings {
  readonly world: World;
  readonly blueprint: Blueprint;
  readonly network: Network;
  readonly ledger: Ledger;
  reported(server: Server, event: ReplicaEvent): void;
  /** The server has stopped by itself. */
  gaveUp(server: Server, why: string): void;
}

/** One machine: its disk, its clocks, its config files, and the production code while that runs. */
export class Server {
  readonly id: ServerId;
  readonly name: string;
  readonly disk: FakeDisk;
  /** As in its config files. */
  membership: Membership | null;
  /** Of the release that is installed. */
  rulesVersion = 1;
  wallClockErrorMs = 0;
  /** Why it may not remember all that it promised. Null once it has shown that it does, or has been repaired. */
  amnesia: "new" | "wiped" | "damaged" | null = "new";
  /** False where a test gives it data or frames that the ledger knows nothing of. */
  isWitnessed = true;
  /** Null while it is down. */
  process: Process | null = null;
  /** Null until its storage has opened. */
  replica: Replica | null = null;
  readonly #around: Surroundings;
  readonly #world: World;
  #witness: ServerWitness | null = null;
  #store: OpenedStore["store"] | null = null;
  #hasLatentDamage = false;

  constructor(around: Surroundings, id: ServerId, membership: Membership | null) {
    this.#around = around;
    this.#world = around.world;
    this.id = id;
    this.name = `s${id}`;
    this.membership = membership;
    this.disk = new FakeDisk(around.world, around.blueprint.diskLatencyMs * around.world.random.spread(0.5, 2));
    if (around.blueprint.initializes) this.placeInitializeFile();
  }

  get status(): ReplicaStatus | undefined {
    return this.replica?.status();
  }

  placeInitializeFile(): void {
    const { fileSystem } = this.disk;
    fileSystem.makeDirectory(DATA_DIRECTORY);
    fileSystem.changeNames([`${DATA_DIRECTORY}/initialize`, new Inode()]);
    fileSystem.beginSync(DATA_DIRECTORY)();
  }

  start(): void {
    if (this.process) return;
    const world = this.#world;
    const { blueprint, ledger } = this.#around;
    const process = new Process(world);
    const bootedAtMs = world.nowMs - world.random.between(0, 1e6);
    const clockRate = world.random.between(0.99, 1.01);
    this.process = process;
    this.#hasLatentDamage = false;
    world.trace?.(this.name, "starts");
    const host: StorageHost = {
      disk: this.disk.mount(process),
      now: () => (world.nowMs - bootedAtMs) * clockRate,
      wallClock: () => Math.floor(START_OF_TIME_MS + world.nowMs + this.wallClockErrorMs),
      randomBytes: (length) => world.random.bytes(length),
      report: ({ kind, message }) => {
        world.trace?.(this.name, `storage: ${message}`);
        world.count(RARE_PATHS_OF_STORAGE[kind]);
      },
      measureFsync() {},
      fail: (error) => this.#storageFailed(error),
    };
    const restorer = new StateRestorer({
      hashSeed: world.random.int(0, 2 ** 31),
      commitLogCount: blueprint.replica.commitLogCount,
      chunkBytes: 300,
      ruleSets: this.rulesVersion > 1 ? NEWER_RULE_SETS : RULE_SETS,
    });
    this.#witness = this.isWitnessed ? new ServerWitness(world, ledger, this.id) : null;
    const dataLogDir = blueprint.hasSeparateLogDirectory ? "/log" : DATA_DIRECTORY;
    const options = { ...blueprint.storage, dataDir: DATA_DIRECTORY, dataLogDir };
    openStore(options, host, this.#witness?.watchRestorer(restorer) ?? restorer, (error, opened) => {
      if (error) this.#storageFailed(error);
      else this.#run(process, host, restorer, opened!);
    });
  }

  crash(ending: Ending): void {
    this.#world.trace?.(this.name, ending === "kill" ? "exits" : "loses power");
    if (this.process && !this.replica) this.#world.count("crash during recovery");
    if (this.process && this.#witness?.isInstalling) this.#world.count("crash while installing a snapshot");
    this.process?.end(ending);
    this.process = this.replica = this.#store = null;
    if (ending === "powerLoss") this.disk.losePower();
  }

  /** SIGTERM. */
  stop(stopped?: () => void): void {
    const { process, replica } = this;
    const store = this.#store;
    const exit = (): void => {
      this.crash("kill");
      stopped?.();
    };
    this.#world.trace?.(this.name, "is asked to stop");
    if (!process || !replica || !store) exit();
    else process.run(() => replica.stop(() => store.close(() => process.after(0, exit))));
  }

  wipe(): void {
    this.crash("kill");
    this.#world.trace?.(this.name, "has its disk wiped");
    this.disk.wipe();
    this.amnesia = "wiped";
  }

  flipBit(files: RegExp): void {
    const path = this.disk.flipBit(files);
    if (path === null) return;
    this.#world.trace?.(this.name, `has a bit flipped in ${path}`);
    this.amnesia = "damaged";
    this.#hasLatentDamage = true;
  }

  #run(process: Process, storage: StorageHost, restorer: StateRestorer, opened: OpenedStore): void {
    const { blueprint, network } = this.#around;
    const { id, membership, rulesVersion } = this;
    const { epochs, tail } = opened.recovered;
    if (epochs.standing === "intact") this.#remembers();
    const recovered = { tail, epochs: { ...epochs, acceptedEpoch: epochs.acceptedEpoch || blueprint.pastEpochs } };
    const settings = { ...blueprint.replica, id, membership, rulesVersion, mayInitialize: opened.mayInitialize };
    const witness = this.#witness;
    const store = witness?.watchStore(opened.store, restorer.state.zxid, tail, () => this.#remembers()) ?? opened.store;
    const replica = new Replica(
      settings,
      this.#replicaHost(process, storage, store, () => endpoint),
      restorer,
      recovered,
    );
    const endpoint: Endpoint = { id, process, replica, peers: [] };
    this.replica = replica;
    this.#store = opened.store;
    replica.observeState((state) => witness?.watchState(state));
    network.join(endpoint);
    replica.start();
    const tick = (): void => {
      process.after(TICK_MS + this.#world.random.fraction(), tick);
      replica.tick();
    };
    process.after(TICK_MS, tick);
  }

  #replicaHost(process: Process, storage: StorageHost, store: LogStore, endpoint: () => Endpoint): ReplicaHost {
    const world = this.#world;
    const { network, ledger } = this.#around;
    let isFlushDue = false;
    const flush = (): void => {
      isFlushDue = false;
      endpoint().replica.flush();
    };
    return {
      store,
      peers: {
        setPeers: (members) => {
          endpoint().peers = members.map((member) => member.id);
        },
        sendElection: (peer, frame) => network.sendElection(endpoint(), peer, frame),
        dialLeader: (leader) => network.dialLeader(endpoint(), leader),
        membershipCommitted: (membership) => {
          this.membership = membership;
        },
      },
      authenticator: { authenticate: () => [{ scheme: "super", id: "" }], startSasl: () => null },
      now: storage.now,
      wallClock: storage.wallClock,
      randomBytes: storage.randomBytes,
      requestFlush() {
        if (!isFlushDue) process.after(world.random.fraction() ** 4, flush);
        isFlushDue = true;
      },
      report: (event) => {
        world.trace?.(this.name, describe(event));
        world.count(rarePathOfReplica(event));
        if (event.kind === "established" && this.isWitnessed) ledger.established(this.id, event.epoch);
        this.#around.reported(this, event);
      },
      measure() {},
      halt: (reason) => this.#giveUp(reason),
    };
  }

  #remembers(): void {
    if (this.#hasLatentDamage) return;
    if (this.replica && this.amnesia === "wiped") this.#world.count("wiped server repaired");
    if (this.replica && this.amnesia === "damaged") this.#world.count("damaged server repaired");
    this.amnesia = null;
  }

  #storageFailed(error: Error): void {
    if (error.message.includes("ENOSPC")) {
      this.#world.count("stopped by a full disk");
      this.#exitSoon();
    } else if (this.amnesia === "damaged" && error.message.includes("Start again")) {
      this.#exitSoon();
    } else {
      this.#giveUp(error.stack ?? error.message);
    }
  }

  #giveUp(why: string): void {
    this.#world.trace?.(this.name, `gives up: ${why}`);
    this.#exitSoon();
    this.#around.gaveUp(this, why);
  }

  /** A real process takes a moment to exit, and its disk operations may finish meanwhile. */
  #exitSoon(): void {
    this.process?.after(0, () => this.crash("kill"));
  }
}
