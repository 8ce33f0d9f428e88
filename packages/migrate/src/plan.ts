import { hex } from "@rookery/protocol";
import type { DataTree } from "@rookery/tree";

/** A change to a stopped server's files that has been worked out and checked. Nothing is written before `execute`. */
export interface Plan {
  readonly summary: readonly string[];
  /** It replaces nothing, so nobody need be asked. */
  readonly harmless?: boolean;
  /** Returns what it did, and what to do next. */
  execute(): Promise<string[]>;
}

export function describeTree(tree: DataTree): string {
  const { nodes, ephemerals, sessions } = tree.view.statistics();
  return `zxid ${hex(tree.zxid)}, with ${nodes} nodes (${ephemerals} ephemeral) and ${sessions} sessions`;
}

export function describeKept(folders: readonly string[]): string[] {
  return folders.map((folder) => `The old files are in ${folder}.`);
}
