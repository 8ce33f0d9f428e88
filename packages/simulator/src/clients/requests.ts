// The requests that simulated clients make, and their wire form.
import {
  CreateMode,
  ErrorCode,
  type JuteReader,
  JuteWriter,
  Op,
  Permission,
  readStat,
  type Stat,
  unreachable,
  WatchMode,
  writeAcl,
  type Zxid,
} from "@rookery/protocol";

export type Change =
  | { readonly op: "create"; readonly path: string; readonly data: string; readonly mode: CreateMode }
  | { readonly op: "setData"; readonly path: string; readonly data: string; readonly version: number }
  | { readonly op: "delete" | "check"; readonly path: string; readonly version: number };

export type Write =
  Change | { readonly op: "multi"; readonly changes: readonly Change[] } | { readonly op: "closeSession" };

export interface Read {
  readonly op: "exists" | "getData" | "getChildren";
  readonly path: string;
  readonly watch: boolean;
}

export type WatchList = "data" | "exist" | "child" | "persistent" | "recursive";
export const WATCH_LISTS: readonly WatchList[] = ["data", "exist", "child", "persistent", "recursive"];

export type Request =
  | Write
  | Read
  | { readonly op: "sync" | "ping" | "auth" }
  | { readonly op: "reconfig"; readonly members: string }
  | { readonly op: "addWatch"; readonly path: string; readonly recursive: boolean }
  | { readonly op: "setWatches"; readonly since: Zxid; readonly paths: Readonly<Record<WatchList, readonly string[]>> };

export interface Result {
  readonly error: ErrorCode;
  readonly path?: string;
  readonly data?: string;
  readonly stat?: Stat;
  /** Sorted. */
  readonly children?: readonly string[];
  readonly parts?: readonly Result[];
}

export interface Reply {
  readonly zxid: Zxid;
  readonly result: Result;
}

/** One request, from when it is sent. */
export interface Call {
  /** No two writes in a run share one. */
  readonly xid: number;
  readonly request: Request;
  readonly sentAtMs: number;
  /** The highest zxid that any client had been shown by then. */
  readonly floor: Zxid;
  /** The write before it on the same connection. */
  readonly previousWrite: Call | null;
  /** What the model made of it, once it is in the committed log. */
  outcome: Reply | null;
  /** Stays null if the connection is lost. */
  reply: Reply | null;
}

/** Of every TTL node. */
export const TTL_MS = 400;

export function isWrite(request: Request): request is Write {
  return ["create", "setData", "delete", "multi", "closeSession"].includes(request.op);
}

export function isRead(request: Request): request is Read {
  return "watch" in request;
}

const OPCODES: Record<Request["op"], Op> = {
  create: Op.create2,
  setData: Op.setData,
  delete: Op.delete,
  check: Op.check,
  multi: Op.multi,
  closeSession: Op.closeSession,
  exists: Op.exists,
  getData: Op.getData,
  getChildren: Op.getChildren2,
  sync: Op.sync,
  ping: Op.ping,
  auth: Op.auth,
  reconfig: Op.reconfig,
  addWatch: Op.addWatch,
  setWatches: Op.setWatches2,
};

function opcodeOf(request: Request): Op {
  if (request.op === "create" && request.mode === CreateMode.container) return Op.createContainer;
  return request.op === "create" && request.mode === CreateMode.ttl ? Op.createTtl : OPCODES[request.op];
}

/** The whole frame. */
export function encodeRequest(xid: number, request: Request): Buffer {
  const out = new JuteWriter(128);
  const frame = out.beginFrame();
  writeBody(out.int(xid).int(opcodeOf(request)), request);
  return out.endFrame(frame).written();
}

function writeBody(out: JuteWriter, request: Request): JuteWriter {
  switch (request.op) {
    case "create":
      out.string(request.path).string(request.data);
      out.vector([{ perms: Permission.all, scheme: "world", id: "anyone" }], writeAcl).int(request.mode);
      return request.mode === CreateMode.ttl ? out.longFromNumber(TTL_MS) : out;
    case "setData":
      return out.string(request.path).string(request.data).int(request.version);
    case "delete":
    case "check":
      return out.string(request.path).int(request.version);
    case "multi":
      for (const change of request.changes) writeBody(out.int(opcodeOf(change)).bool(false).int(-1), change);
      return out.int(-1).bool(true).int(-1);
    case "exists":
    case "getData":
    case "getChildren":
      return out.string(request.path).bool(request.watch);
    case "sync":
      return out.string("/");
    case "auth":
      return out.int(0).string("digest").string("super:secret");
    case "reconfig":
      return out.string(null).string(null).string(request.members).long(-1n);
    case "addWatch":
      return out.string(request.path).int(request.recursive ? WatchMode.recursive : WatchMode.persistent);
    case "setWatches":
      out.long(request.since);
      for (const list of WATCH_LISTS) out.vector(request.paths[list], (writer, path) => writer.string(path));
      return out;
    case "ping":
    case "closeSession":
      return out;
    default:
      return unreachable(request);
  }
}

/** `body` stands after the reply's header. */
export function readResult(request: Request, error: ErrorCode, body: JuteReader): Result {
  if (error !== ErrorCode.Ok) return { error };
  switch (request.op) {
    case "create":
      return { error, path: body.string()!, stat: readStat(body) };
    case "setData":
    case "exists":
      return { error, stat: readStat(body) };
    case "getData":
    case "reconfig":
      return { error, data: body.string()!, stat: readStat(body) };
    case "getChildren":
      return { error, children: body.vector((names) => names.string()!)!.sort(), stat: readStat(body) };
    case "multi":
      return { error, parts: request.changes.map((change) => readPart(change, body)) };
    default:
      return { error };
  }
}

function readPart(change: Change, body: JuteReader): Result {
  const type = body.int();
  body.bool();
  body.int();
  return type === Op.error ? { error: body.int() } : readResult(change, ErrorCode.Ok, body);
}
