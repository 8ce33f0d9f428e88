import { isUtf8 } from "node:buffer";
import {
  type Change,
  type Filter,
  problemOf,
  readChanges,
  readNodes,
  type Source,
  sourceAt,
  sourceIn,
  stateOf,
} from "@rookery/migrate";
import { ErrorCode, hex, type Identity } from "@rookery/protocol";
import { loadConfig } from "@rookery/server/config";
import type { NodeRecord } from "@rookery/tree";
import { progress } from "./output.ts";
import { asJson, asText, type Row, RowPrinter } from "./rows.ts";

interface InspectArguments extends Pick<Filter, "path" | "op" | "fromZxid" | "toZxid"> {
  readonly target?: string;
  readonly verify?: boolean;
  readonly log?: boolean;
  readonly nodes?: boolean;
  readonly session?: bigint;
  readonly since?: number;
  readonly until?: number;
  readonly data?: boolean;
  readonly json?: boolean;
}

export async function inspect(args: InspectArguments): Promise<void> {
  const { target, path, op, session: sessionId, since: sinceMs, until: untilMs, fromZxid, toZxid } = args;
  const filter: Filter = { path, op, sessionId, sinceMs, untilMs, fromZxid, toZxid };
  const isConfig = target === undefined || /\.(cfg|conf|properties)$/.test(target);
  const source = await (isConfig ? sourceIn(loadConfig(target).settings) : sourceAt(target));
  const rows = new RowPrinter(args.json ? asJson : asText);
  const add = (row: Row, data: Buffer | null | undefined): void =>
    rows.add(args.data && data ? Object.assign(row, dataRow(data)) : row);
  try {
    if (args.nodes) {
      await readNodes(source, filter, progress, (node) => add(nodeRow(node), node.data));
    } else if (args.log || Object.values(filter).some((value) => value !== undefined)) {
      await readChanges(source, filter, progress, (change) => add(changeRow(change), change.data));
    } else await listFiles(source, args.verify ?? false, rows);
  } finally {
    rows.flush();
  }
}

async function listFiles(source: Source, verify: boolean, rows: RowPrinter): Promise<void> {
  const problems: string[] = [];
  const verdict = (problem: string | null): Row => {
    if (problem) problems.push(problem);
    return { verified: problem ?? "ok" };
  };
  for (const file of source.files) {
    const { kind, path, bytes, zxid } = file;
    const checked = verify ? verdict(await problemOf(source, file)) : {};
    rows.add({ kind, path, zxid: zxid === null ? undefined : hex(zxid), product: source.product, bytes, ...checked });
    rows.flush();
  }
  const state = verify && (await stateOf(source, progress));
  if (state) {
    const { zxid, currentEpoch, nodes, problem } = state;
    rows.add({ kind: "state", zxid: hex(zxid), currentEpoch, nodes, ...verdict(problem) });
  }
  if (problems[0]) throw new Error(problems[0]);
}

function changeRow({ zxid, timeMs, op, path, sessionId, identities, error }: Change): Row {
  return {
    zxid: hex(zxid),
    time: timeText(timeMs),
    op,
    path: path || undefined,
    session: sessionId ? hex(sessionId) : undefined,
    by: identities.length > 0 ? identities.map(identityText) : undefined,
    result: error === null ? undefined : (ErrorCode[error] ?? error),
  };
}

function nodeRow(node: NodeRecord): Row {
  const { path, kind, version, aversion, childrenCreated } = node;
  return {
    path,
    kind,
    session: node.owner ? hex(node.owner) : undefined,
    ttlMs: node.ttlMs || undefined,
    bytes: node.data?.length ?? 0,
    czxid: hex(node.czxid),
    mzxid: hex(node.mzxid),
    pzxid: hex(node.pzxid),
    ctime: timeText(node.ctime),
    mtime: timeText(node.mtime),
    version,
    aversion,
    childrenCreated,
    acl: node.acl.map((entry) => `${identityText(entry)}:${entry.perms}`),
  };
}

/** A digest identity's hash would let its password be guessed offline. */
function identityText({ scheme, id }: Identity): string {
  return `${scheme}:${scheme === "digest" ? id.replace(/:.*/s, "") : id}`;
}

let lastTime = { timeMs: Number.NaN, text: "" };

/** Formatting a date costs more than all the rest of a row, and neighbours often share theirs. */
function timeText(timeMs: number): string {
  if (timeMs !== lastTime.timeMs) lastTime = { timeMs, text: new Date(timeMs).toJSON() ?? String(timeMs) };
  return lastTime.text;
}

function dataRow(data: Buffer): Row {
  return isUtf8(data) ? { data: data.toString() } : { dataBase64: data.toString("base64") };
}
