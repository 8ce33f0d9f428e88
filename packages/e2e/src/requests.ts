// Requests as they go on the wire, with nothing checked, so that tests can send what a real client would refuse to.
import {
  type Acl,
  CreateMode,
  JuteWriter,
  Op,
  Permission,
  type WatchMode,
  type WatchType,
  writeAcl,
} from "@rookery/protocol";

export interface Request {
  readonly op: Op;
  readonly body: Buffer;
}

type Path = string | null;
type Data = string | Buffer | null;

export const OPEN_ACL: readonly Acl[] = [{ perms: Permission.all, scheme: "world", id: "anyone" }];

export function request(op: Op, write: (body: JuteWriter) => void = () => {}): Request {
  const body = new JuteWriter(64);
  write(body);
  return { op, body: body.written() };
}

function bytesOf(data: Data): Buffer | null {
  return typeof data === "string" ? Buffer.from(data) : data;
}

export interface CreateOptions {
  readonly mode?: CreateMode;
  readonly acl?: readonly Acl[] | null;
  readonly op?: Op;
  readonly ttlMs?: number;
}

export function create(path: Path, data: Data = "", options: CreateOptions = {}): Request {
  const { mode = CreateMode.persistent, acl = OPEN_ACL, op = Op.create, ttlMs = 0 } = options;
  return request(op, (body) => {
    body.string(path).buffer(bytesOf(data)).vector(acl, writeAcl).int(mode);
    if (op === Op.createTtl) body.longFromNumber(ttlMs);
  });
}

export function setData(path: Path, data: Data, version = -1): Request {
  return request(Op.setData, (body) => body.string(path).buffer(bytesOf(data)).int(version));
}

export function setAcl(path: Path, acl: readonly Acl[] | null, version = -1): Request {
  return request(Op.setAcl, (body) => body.string(path).vector(acl, writeAcl).int(version));
}

export function remove(path: Path, version = -1): Request {
  return request(Op.delete, (body) => body.string(path).int(version));
}

export function check(path: Path, version: number): Request {
  return request(Op.check, (body) => body.string(path).int(version));
}

/** exists, getData, getChildren or getChildren2. */
export function read(op: Op, path: Path, watch = false): Request {
  return request(op, (body) => body.string(path).bool(watch));
}

/** getAcl, sync, getEphemerals or getAllChildrenNumber. */
export function about(op: Op, path: Path): Request {
  return request(op, (body) => body.string(path));
}

/** addWatch, checkWatches or removeWatches. */
export function watching(op: Op, path: Path, kind: WatchMode | WatchType): Request {
  return request(op, (body) => body.string(path).int(kind));
}

export function auth(scheme: string, credential: string): Request {
  return request(Op.auth, (body) => body.int(0).string(scheme).string(credential));
}

export function multi(parts: readonly Request[], op = Op.multi): Request {
  return request(op, (body) => {
    for (const part of parts) body.int(part.op).bool(false).int(-1).raw(part.body);
    body.int(-1).bool(true).int(-1);
  });
}

export function reconfig(change: { joining?: string; leaving?: string; members?: string; from?: bigint }): Request {
  const { joining = null, leaving = null, members = null, from = -1n } = change;
  return request(Op.reconfig, (body) => body.string(joining).string(leaving).string(members).long(from));
}
