// What simulated clients ask for. They peek at the model, only to make requests that are likely to matter.
import { dirname } from "node:path/posix";
import { CreateMode, ErrorCode } from "@rookery/protocol";
import { type ModelTree, QUOTA } from "../checks/model-tree.ts";
import type { Random } from "../random.ts";
import type { Client } from "./client.ts";
import type { Change, Read, Request } from "./requests.ts";

/** Sends a client's next few requests. Called while it has a server. */
export type Workload = (client: Client, tree: ModelTree, random: Random) => void;

const LOCK = "/lock";
const QUEUE = "/queue";
const REGISTERS = ["/a", "/b"];
const CHURNING = ["/a/x", "/a/y", "/a/x/z", "/box", "/box/item", "/brief", ...["p", "q", "r", "s"].map(limited)];
const MODES: Readonly<Record<string, CreateMode>> = { "/box": CreateMode.container, "/brief": CreateMode.ttl };
const QUOTA_LIMITS = `count=-1,bytes=-1=;byteHardLimit=${QUOTA.bytes};countHardLimit=${QUOTA.count}`;

function limited(name: string): string {
  return `${QUOTA.path}/${name}`;
}

export function create(path: string, data = "", mode = CreateMode.persistent): Change {
  return { op: "create", path, data, mode };
}

export const SET_UP: Request = {
  op: "multi",
  changes: [
    ...[...REGISTERS, QUEUE, QUOTA.path, dirname(QUOTA.stats)].map((path) => create(path)),
    create(`${dirname(QUOTA.stats)}/zookeeper_limits`, QUOTA_LIMITS),
    create(QUOTA.stats),
  ],
};

function randomChange(tree: ModelTree, random: Random): Change {
  const data = "v".repeat(random.int(0, 12)) + random.int(0, 999);
  if (random.chance(0.15)) {
    const [oldest, ...rest] = tree.node(QUEUE)?.children ?? [];
    if (rest.length > 2) return { op: "delete", path: `${QUEUE}/${oldest}`, version: -1 };
    return create(`${QUEUE}/n`, data, random.pick([CreateMode.persistentSequential, CreateMode.ephemeralSequential]));
  }
  const isRegister = random.chance(0.35);
  const path = random.pick(isRegister ? REGISTERS : CHURNING);
  const node = tree.node(path);
  if (!isRegister && random.chance(node ? 0.1 : 0.9)) {
    return create(path, data, MODES[path] ?? random.pick([CreateMode.persistent, CreateMode.ephemeral]));
  }
  const version = random.chance(0.5) ? -1 : (node?.version ?? 0);
  return isRegister || random.chance(0.4) ? { op: "setData", path, data, version } : { op: "delete", path, version };
}

function randomMulti(tree: ModelTree, random: Random): Request {
  const path = random.pick(REGISTERS);
  const check: Change = { op: "check", path, version: tree.node(path)?.version ?? 0 };
  const changes = Array.from({ length: random.int(1, 3) }, () => randomChange(tree, random));
  return { op: "multi", changes: random.shuffled([check, ...changes]) };
}

function randomRead(random: Random, watch: boolean): Read {
  const path = random.pick(random.chance(0.5) ? [...REGISTERS, QUEUE, LOCK] : CHURNING);
  return { op: random.pick(["exists", "getData", "getChildren"] as const), path, watch };
}

/** Pipelines writes, reads and syncs. */
function mixed(watches: boolean): Workload {
  return (client, tree, random) => {
    if (!tree.node(QUEUE)) client.send(SET_UP);
    for (let left = Math.floor(random.spread(1, 6)); left > 0; left--) {
      const roll = random.fraction();
      if (roll < 0.45) client.send(randomChange(tree, random));
      else if (roll < 0.55) client.send(randomMulti(tree, random));
      else if (roll < 0.57) client.send({ op: "auth" });
      else if (roll < 0.6) client.send({ op: "getData", path: QUOTA.stats, watch: false });
      else {
        if (roll < 0.72) client.send({ op: "sync" });
        client.send(randomRead(random, watches && random.chance(0.7)));
      }
    }
    if (random.chance(0.02) && !client.isReadOnly) client.send({ op: "closeSession" });
  };
}

const withoutOneShots = mixed(false);

const subscriber: Workload = (client, tree, random) => {
  if (random.chance(0.3)) {
    client.send({ op: "addWatch", path: random.pick(["/a", QUEUE, QUOTA.path, LOCK]), recursive: random.chance(0.5) });
  }
  withoutOneShots(client, tree, random);
};

/** Takes the lock, one request at a time, and holds on to it for a while. */
const locker: Workload = (client, _tree, random) => {
  if (client.unanswered > 0) return;
  if (client.holdsLock) {
    if (random.chance(0.9)) return;
    client.holdsLock = false;
    client.send({ op: "delete", path: LOCK, version: -1 });
    return;
  }
  client.send(create(LOCK, client.name, CreateMode.ephemeral));
  // This also finds a lock that it won with a request whose reply was lost.
  client.send({ op: "exists", path: LOCK, watch: true }, ({ result }) => {
    if (result.error === ErrorCode.Ok && result.stat?.ephemeralOwner === client.sessionId) client.takeLock();
  });
};

export const WORKLOADS = { mixed: mixed(true), subscriber, locker } as const;
