/**
 * What differs between versions of the apply rules. Every server must give a log entry the same outcome, so a change
 * of outcome is a new version with its difference here, and old versions stay for as long as their logs are replayed.
 */
export interface RuleSet {
  /** The width of a sequential node's suffix. */
  readonly sequenceDigits: number;
  /** How much expanding `auth` may add to one access list. */
  readonly maxAclGrowthBytes: number;
  /** And to all the lists of one multi. */
  readonly maxMultiAclGrowthBytes: number;
}

/** The newest version. */
export const RULES_VERSION = 1;

export const RULE_SETS: ReadonlyMap<number, RuleSet> = new Map([
  [1, { sequenceDigits: 10, maxAclGrowthBytes: 64 << 10, maxMultiAclGrowthBytes: 8 << 20 }],
]);
