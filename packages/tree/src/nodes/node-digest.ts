// The digest of the nodes is a sum of three terms for each, so a change subtracts one term and adds it anew.
// Snapshots and logs store the sum: changing a term changes the stored format.
import { mix, scramble } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import { Detail, Field } from "./layout.ts";
import type { NodeTable } from "./node-table.ts";

const PATH_KEY = 0x9e3779b1 | 0;

/** The same on every server. */
export function pathHash(nodes: NodeTable, node: number): number {
  return nodes.named.hash(node, PATH_KEY, nodes.detail(nodes.parent(node), Detail.pathHash));
}

/** All three terms. */
export function nodeTerms(nodes: NodeTable, node: number): number {
  const row = nodes.rows.page(node);
  const at = nodes.rows.at(node);
  const birthTerm = mix(
    pathHash(nodes, node),
    row[at + Field.czxidHigh]!,
    row[at + Field.czxidLow]!,
    row[at + Field.ctimeLow]!,
  );
  return (birthTerm + dataTerm(nodes, row, at) + detailsTerm(nodes, row, at)) | 0;
}

/** Only samples the data. Its mzxid names the log entry that it was copied from, and logs have checksums. */
export function dataTerm(nodes: NodeTable, row: Int32Array, at: number): number {
  const block = row[at + Field.block]!;
  const length = row[at + Field.dataLength]!;
  const slab = nodes.named.slabs.page(block);
  const end = slab.offset(block) + row[at + Field.nameLength]! + length;
  let sample = 0;
  if (length >= 4) sample = slab.view.getInt32(end - 4, true);
  else for (let back = length; back > 0; back--) sample = (sample << 8) | slab.view.getUint8(end - back);
  return scramble(
    (Math.imul(row[at + Field.czxidLow]!, 0x9e3779b1) +
      Math.imul(row[at + Field.mzxidHigh]!, 0x85ebca77) +
      Math.imul(row[at + Field.mzxidLow]!, 0xc2b2ae3d) +
      Math.imul(row[at + Field.timesHigh]!, 0x27d4eb2f) +
      Math.imul(row[at + Field.mtimeLow]!, 0x165667b1) +
      Math.imul(row[at + Field.version]!, 0x2545f491) +
      Math.imul(length, 0x7feb352d) +
      sample) |
      0,
  );
}

/** The same whether a plain leaf has a details row or not. */
export function detailsTerm(nodes: NodeTable, row: Int32Array, at: number): number {
  const detailsRow = row[at + Field.details]!;
  const czxidLow = row[at + Field.czxidLow]!;
  const plain = Math.imul(czxidLow, 0x9e3779b1) + nodes.acls.get(row[at + Field.acl]!).hash;
  if (detailsRow === NONE) return scramble(plain | 0);
  const details = nodes.details.page(detailsRow);
  const from = nodes.details.at(detailsRow);
  return scramble(
    (plain +
      Math.imul(details[from + Detail.childrenCreated]!, 0x85ebca77) +
      Math.imul(details[from + Detail.pzxidHigh]! ^ row[at + Field.czxidHigh]!, 0xc2b2ae3d) +
      Math.imul(details[from + Detail.pzxidLow]! ^ czxidLow, 0x27d4eb2f) +
      Math.imul(details[from + Detail.aversion]!, 0x165667b1) +
      Math.imul(details[from + Detail.kind]!, 0x2545f491) +
      Math.imul(details[from + Detail.lifeHigh]!, 0x7feb352d) +
      Math.imul(details[from + Detail.lifeLow]!, 0x846ca68b)) |
      0,
  );
}
