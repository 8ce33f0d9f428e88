// The digest of the nodes is a sum of three terms for each, so a change subtracts one term and adds it anew.
// Snapshots and logs store the sum: changing a term changes the stored format.
import { hashBytes, mix, Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import { ctimeHighOf, Detail, Field } from "./layout.ts";
import type { NodeTable } from "./node-table.ts";

const PATH_KEY = 0x9e3779b1 | 0;
const span = new Span();

/** The same on every server. */
export function pathHash(nodes: NodeTable, node: number): number {
  const { view, start, length } = nodes.name(node, span);
  return hashBytes(PATH_KEY, nodes.detail(nodes.parent(node), Detail.pathHash), view, start, length);
}

/** All three terms. */
export function nodeTerms(nodes: NodeTable, node: number): number {
  const row = nodes.rows.page(node);
  const at = nodes.rows.at(node);
  const ctime = row[at + Field.ctimeLow]! ^ ctimeHighOf(row[at + Field.timesHigh]!);
  const birthTerm = mix(pathHash(nodes, node), row[at + Field.czxidHigh]!, row[at + Field.czxidLow]!, ctime);
  return (birthTerm + dataTerm(nodes, node) + detailsTerm(nodes, node)) | 0;
}

/** Only samples the data. Its mzxid names the log entry that it was copied from, and logs have checksums. */
export function dataTerm(nodes: NodeTable, node: number): number {
  const row = nodes.rows.page(node);
  const at = nodes.rows.at(node);
  const { view, start, length } = nodes.data(node, span);
  let sample = 0;
  if (length >= 4) sample = Math.imul(view.getInt32(start, true), 31) ^ view.getInt32(start + length - 4, true);
  else for (let index = 0; index < length; index++) sample = (sample << 8) | view.getUint8(start + index);
  const written = mix(
    row[at + Field.mzxidHigh]!,
    row[at + Field.mzxidLow]!,
    row[at + Field.timesHigh]!,
    row[at + Field.mtimeLow]!,
  );
  return mix(written ^ row[at + Field.czxidLow]!, row[at + Field.version]!, length, sample);
}

/** The same whether a plain leaf has a details row or not. */
export function detailsTerm(nodes: NodeTable, node: number): number {
  const row = nodes.rows.page(node);
  const at = nodes.rows.at(node);
  const detailsRow = row[at + Field.details]!;
  const czxidLow = row[at + Field.czxidLow]!;
  const aclHash = nodes.acl(node).hash;
  if (detailsRow === NONE) return mix(czxidLow, aclHash, 0, 0);
  const details = nodes.details.page(detailsRow);
  const from = nodes.details.at(detailsRow);
  // `mix` of four zeros is zero.
  const children = mix(
    details[from + Detail.childrenCreated]!,
    details[from + Detail.pzxidHigh]! ^ row[at + Field.czxidHigh]!,
    details[from + Detail.pzxidLow]! ^ czxidLow,
    details[from + Detail.aversion]!,
  );
  const life = mix(details[from + Detail.kind]!, details[from + Detail.lifeHigh]!, details[from + Detail.lifeLow]!, 0);
  return mix(czxidLow, aclHash, children, life);
}
