export { mergeIdentities, userName, withoutHash } from "./access/identities.ts";
export * from "./contracts.ts";
export { DataTree } from "./data-tree.ts";
export { childPath } from "./paths.ts";
export * from "./records.ts";
export * from "./rule-sets.ts";
export { SAMPLE_EVERY } from "./taps.ts";
export type { TreeBuilder } from "./tree-builder.ts";
export type { TreeView } from "./tree-view.ts";
