export type * from "./disk.ts";
export { DamageError, hasCode, StorageError } from "./errors.ts";
export { type DirectoryLock, lockDirectories } from "./lock.ts";
export { holdsZooKeeperData, openNodeStore } from "./node-store.ts";
export { type OpenedStore, openStore } from "./open.ts";
export * from "./options.ts";
export { type ChunkSource, encodeSnapshot } from "./snapshot-file.ts";
export type { Store } from "./store.ts";
