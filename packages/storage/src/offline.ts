// For tools that work on a server's files.
export {
  IMPORTED_FOLDER,
  STAGED_FOLDER,
  STORE_FOLDER,
  setAsideFolder,
  ZOOKEEPER_FOLDER,
  ZOOKEEPER_MARKER,
} from "./layout.ts";
export { makeDirectory, move, syncDirectory, writeAtomically } from "./node-disk.ts";
export * from "./read-only.ts";
export { MAGIC } from "./records.ts";
export * from "./replace.ts";
export { CHECKSUMS_ONLY } from "./snapshot-file.ts";
