// A node is one row, and a block that holds its name and then its data.

export const ROOT = 1;

/** The first three are the fields of a named row, whose scope is the parent. */
export enum Field {
  parent = 0,
  nameLength = 1,
  // From here to `version` is what setData changes.
  block = 2,
  /** -1 for null data. */
  dataLength = 3,
  mzxidHigh = 4,
  mzxidLow = 5,
  /** Times have 48 bits. This holds the top 16 of ctime, then the top 16 of mtime. */
  timesHigh = 6,
  mtimeLow = 7,
  version = 8,
  ctimeLow = 9,
  czxidHigh = 10,
  czxidLow = 11,
  /** A slot of the ACL table, and 0 only in a free row. */
  acl = 12,
  /** A row of the details table. A plain leaf has none, and so reads zeros there. */
  details = 13,
  nextSibling = 14,
  previousSibling = 15,
}
export const NODE_WIDTH = 16;
export const DATA_FIELD_COUNT = Field.version - Field.block + 1;

/** What only parents and special nodes need. */
export enum Detail {
  // The first three are what creating or deleting a child changes.
  /** ZooKeeper's stored cversion, and the next sequential suffix. */
  childrenCreated = 0,
  pzxidHigh = 1,
  pzxidLow = 2,
  aversion = 3,
  kind = 4,
  /** An ephemeral's session id, or a TTL in milliseconds. */
  lifeHigh = 5,
  lifeLow = 6,
  // The rest is derived, and is in no snapshot.
  node = 7,
  pathHash = 8,
  childCount = 9,
  firstChild = 10,
  childNameBytes = 11,
  descendants = 12,
  /** The data of all descendants, split at bit 30. */
  descendantBytesHigh = 13,
  descendantBytesLow = 14,
  /** An ephemeral's slot in Ephemerals, or the position of a container or TTL node in ReapQueue. */
  keeper = 15,
  nextOwned = 16,
  previousOwned = 17,
}
export const DETAIL_WIDTH = 18;
export const CHILD_DETAIL_COUNT = 3;
export const LOW_BYTES_BITS = 30;

export enum Kind {
  persistent = 0,
  ephemeral = 1,
  container = 2,
  ttl = 3,
}

export function packTimes(ctimeHigh: number, mtimeHigh: number): number {
  return (ctimeHigh << 16) | (mtimeHigh & 0xffff);
}

export function ctimeHighOf(timesHigh: number): number {
  return timesHigh >> 16;
}

export function mtimeHighOf(timesHigh: number): number {
  return (timesHigh << 16) >> 16;
}
