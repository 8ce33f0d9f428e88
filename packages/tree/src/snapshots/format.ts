// The order of a packed node's fields, which proto/snapshot.proto describes.
import { Detail, Field } from "../nodes/layout.ts";

export const SNAPSHOT_FORMAT = 1;

/** Parent, ACL, name length and data length. */
export const NODE_HEAD_BYTES = 16;

export const PACKED_FIELDS: readonly Field[] = [
  Field.czxidHigh,
  Field.czxidLow,
  Field.mzxidHigh,
  Field.mzxidLow,
  Field.timesHigh,
  Field.ctimeLow,
  Field.mtimeLow,
  Field.version,
];

export const PACKED_DETAILS: readonly Detail[] = [
  Detail.childrenCreated,
  Detail.pzxidHigh,
  Detail.pzxidLow,
  Detail.aversion,
  Detail.kind,
  Detail.lifeHigh,
  Detail.lifeLow,
];
