// The package's `rookery` entry. It works against Rookery and Apache ZooKeeper alike.
export { type Acl, type Identity, Permission, type Stat } from "@rookery/protocol";
export * from "./acl.ts";
export { type Client, type ClientEvents, connect } from "./client.ts";
export { type ErrorName, hasCode, ignoring, ZooKeeperError } from "./errors.ts";
export type { Stream } from "./event-stream.ts";
export { baseName, childPath, parentPath } from "./paths.ts";
export { Barrier, DoubleBarrier } from "./recipes/barrier.ts";
export { Counter } from "./recipes/counter.ts";
export { Election, type ElectionOptions } from "./recipes/election.ts";
export type { Hold } from "./recipes/hold.ts";
export { Lock, type LockOptions, ReadWriteLock } from "./recipes/lock.ts";
export { Queue } from "./recipes/queue.ts";
export { Semaphore } from "./recipes/semaphore.ts";
export { type Registration, type ServiceInstance, ServiceRegistry } from "./recipes/service-registry.ts";
export { TreeCache, type TreeChange } from "./recipes/tree-cache.ts";
export type { WalkEntry, WalkOptions } from "./subtree.ts";
export type * from "./types.ts";
export type { WatchKind } from "./watch-table.ts";
