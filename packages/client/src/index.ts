// The package's `rookery` entry. It works against Rookery and Apache ZooKeeper alike.
export { type Acl, type Identity, Permission, type Stat } from "@rookery/protocol";
export * from "./acl.ts";
export { type Client, type ClientEvents, connect } from "./client.ts";
export { type ErrorName, hasCode, ignoring, ZooKeeperError } from "./errors.ts";
export type { Stream } from "./event-stream.ts";
export { baseName, childPath, parentPath } from "./paths.ts";
export type { WalkEntry, WalkOptions } from "./subtree.ts";
export type * from "./types.ts";
export type { WatchKind } from "./watch-table.ts";
