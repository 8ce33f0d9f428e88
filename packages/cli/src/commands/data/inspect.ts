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
import { print, progress } from "./output.ts";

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

type Row = Record<string, string | number | string[] | undefined>;

/** These fields need no label in text. */
const SELF_EVIDENT = new Set(["zxid", "time", "op", "path", "kind"]);
const BUFFER_CHARACTERS = 2 ** 16;

export async function inspect(args: InspectArguments): Promise<void> {
  const { target, path, op, session: sessionId, since: sinceMs, until: untilMs, fromZxid, toZxid } = args;
  const filter: Filter = { path, op, sessionId, sinceMs, untilMs, fromZxid, toZxid };
  const isConfig = target === undefined || /\.(cfg|conf|properties)$/.test(target);
  const source = await (isConfig ? sourceIn(loadConfig(target).settings) : sourceAt(target));
  const rows = new RowPrinter(args.json ? JSON.stringify : asText);
  const dataOf = (data: Buffer | null | undefined): Row => (args.data && data ? dataRow(data) : {});
  try {
    if (args.nodes) {
      await readNodes(source, filter, progress, (node) => rows.add({ ...nodeRow(node), ...dataOf(node.data) }));
    } else if (args.log || Object.values(filter).some((value) => value !== undefined)) {
      await readChanges(source, filter, progress, (change) =>
        rows.add({ ...changeRow(change), ...dataOf(change.data) }),
      );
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

function timeText(timeMs: number): string {
  return new Date(timeMs).toJSON() ?? String(timeMs);
}

function dataRow(data: Buffer): Row {
  return isUtf8(data) ? { data: data.toString() } : { dataBase64: data.toString("base64") };
}

function asText(row: Row): string {
  const word = (text: string): string => (/^[^\s"\p{C}]+$/u.test(text) ? text : JSON.stringify(text));
  return Object.entries(row)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => (SELF_EVIDENT.has(key) ? "" : `${key}=`) + word(String(value)))
    .join(" ");
}

/** A write for each of a million rows would take longer than reading them. */
class RowPrinter {
  readonly #format: (row: Row) => string;
  #text = "";

  constructor(format: (row: Row) => string) {
    this.#format = format;
  }

  add(row: Row): void {
    this.#text += `${this.#text && "\n"}${this.#format(row)}`;
    if (this.#text.length >= BUFFER_CHARACTERS) this.flush();
  }

  flush(): void {
    if (this.#text) print(this.#text);
    this.#text = "";
  }
}
