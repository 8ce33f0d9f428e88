// Between rows and the objects that code outside this package sees.
import { JuteReader, JuteWriter, readStat, STAT_BYTES } from "@rookery/protocol";
import type { StoredAcl } from "../access/stored-acl.ts";
import { ScratchSpan, Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import type { NodeInfo, NodeKind, NodeRecord } from "../records.ts";
import { highHalf, highHalfOfMs, lowHalf } from "../stamp.ts";
import { Detail, Field, Kind, packTimes } from "./layout.ts";
import type { NodeStore } from "./node-store.ts";
import type { NodeTable } from "./node-table.ts";

const statWriter = new JuteWriter(STAT_BYTES);
const statReader = new JuteReader();
const data = new ScratchSpan();

export function describeNode(nodes: NodeTable, node: number, path: string): NodeInfo {
  statWriter.length = 0;
  nodes.writeStat(node, statWriter);
  const stat = readStat(statReader.aim(statWriter.bytes, statWriter.view, 0, STAT_BYTES));
  const kind = nodes.kind(node);
  return {
    path,
    data: nodes.data(node, new Span()).copy(),
    acl: nodes.acl(node).entries,
    kind: Kind[kind] as NodeKind,
    owner: stat.ephemeralOwner,
    ttlMs: kind === Kind.ttl ? nodes.ttlMs(node) : 0,
    czxid: stat.czxid,
    mzxid: stat.mzxid,
    pzxid: stat.pzxid,
    ctime: stat.ctime,
    mtime: stat.mtime,
    version: stat.version,
    childrenCreated: nodes.detail(node, Detail.childrenCreated),
    aversion: stat.aversion,
    stat,
    subtreeNodes: nodes.subtreeNodes(node),
    subtreeBytes: nodes.subtreeBytes(node),
  };
}

/** Adds a node as given. */
export function addRecord(store: NodeStore, parent: number, name: Span, record: NodeRecord, acl: StoredAcl): void {
  linkAs(store, store.allocate(parent, name, data.of(record.data), acl), record);
}

/** Makes a node as given. Its children stay. */
export function overwriteRecord(store: NodeStore, node: number, record: NodeRecord, acl: StoredAcl): void {
  store.setData(node, data.of(record.data), record.version, null);
  if (acl !== store.nodes.acl(node)) store.setAcl(node, acl, record.aversion);
  store.unlink(node);
  linkAs(store, node, record);
}

function linkAs(store: NodeStore, node: number, record: NodeRecord): void {
  const { rows, details } = store.nodes;
  rows.set(node, Field.czxidHigh, highHalf(record.czxid));
  rows.set(node, Field.czxidLow, lowHalf(record.czxid));
  rows.set(node, Field.mzxidHigh, highHalf(record.mzxid));
  rows.set(node, Field.mzxidLow, lowHalf(record.mzxid));
  rows.set(node, Field.timesHigh, packTimes(highHalfOfMs(record.ctime), highHalfOfMs(record.mtime)));
  rows.set(node, Field.ctimeLow, record.ctime);
  rows.set(node, Field.mtimeLow, record.mtime);
  rows.set(node, Field.version, record.version);

  const { kind, childrenCreated, aversion, pzxid } = record;
  const isPlain = kind === "persistent" && childrenCreated === 0 && aversion === 0 && pzxid === record.czxid;
  if (!isPlain || rows.get(node, Field.details) !== NONE) {
    const row = store.detailsOf(node);
    details.set(row, Detail.childrenCreated, childrenCreated);
    details.set(row, Detail.pzxidHigh, highHalf(pzxid));
    details.set(row, Detail.pzxidLow, lowHalf(pzxid));
    details.set(row, Detail.aversion, aversion);
    if (kind === "ephemeral") store.setOwner(node, store.ephemerals.owner(record.owner));
    else store.setKind(node, Kind[kind], kind === "ttl" ? record.ttlMs : 0);
  }
  store.link(node);
}
