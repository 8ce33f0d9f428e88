// Requests as clients encode them.
import { type Acl, JuteWriter, Op, Permission, writeAcl } from "@rookery/protocol";

export interface Request {
  readonly op: number;
  readonly body: Buffer;
}

export type Bytes = string | Buffer | null;

export const OPEN: readonly Acl[] = [{ perms: Permission.all, scheme: "world", id: "anyone" }];

export function everyone(perms: number): Acl[] {
  return [{ perms, scheme: "world", id: "anyone" }];
}

export function request(op: number, write: (out: JuteWriter) => unknown = () => {}): Request {
  const out = new JuteWriter();
  write(out);
  return { op, body: out.written() };
}

function bytes(value: Bytes): Buffer | null {
  return typeof value === "string" ? Buffer.from(value) : value;
}

export interface CreateOptions {
  readonly op?: Op;
  readonly data?: Bytes;
  readonly acl?: readonly Acl[] | null;
  readonly flags?: number;
  readonly ttlMs?: number;
}

export function create(path: Bytes, options: CreateOptions = {}): Request {
  const { data = "", acl = OPEN, flags = 0, ttlMs, op = ttlMs === undefined ? Op.create : Op.createTtl } = options;
  return request(op, (out) => {
    out.buffer(bytes(path)).buffer(bytes(data)).vector(acl, writeAcl).int(flags);
    if (op === Op.createTtl) out.longFromNumber(ttlMs ?? -1);
  });
}

export function setData(path: Bytes, data: Bytes, version = -1): Request {
  return request(Op.setData, (out) => out.buffer(bytes(path)).buffer(bytes(data)).int(version));
}

export function setAcl(path: Bytes, acl: readonly Acl[] | null, version = -1): Request {
  return request(Op.setAcl, (out) => out.buffer(bytes(path)).vector(acl, writeAcl).int(version));
}

/** For delete, check and the watch requests. */
export function withInt(op: Op, path: Bytes, value: number): Request {
  return request(op, (out) => out.buffer(bytes(path)).int(value));
}

export function remove(path: Bytes, version = -1): Request {
  return withInt(Op.delete, path, version);
}

export function check(path: Bytes, version = -1): Request {
  return withInt(Op.check, path, version);
}

/** Ops that take no watch flag ignore it. */
export function lookUp(op: Op, path: Bytes, watch = false): Request {
  return request(op, (out) => out.buffer(bytes(path)).bool(watch));
}

export function multi(parts: readonly Request[], op = Op.multi): Request {
  return request(op, (out) => {
    for (const part of parts) out.int(part.op).bool(false).int(-1).raw(part.body);
    out.int(-1).bool(true).int(-1);
  });
}

export type WatchLists = Partial<Record<"data" | "exist" | "children" | "persistent" | "recursive", string[]>>;

export function setWatches(seen: bigint, lists: WatchLists): Request {
  const { data = [], exist = [], children = [], persistent, recursive } = lists;
  const extra = persistent || recursive ? [persistent ?? [], recursive ?? []] : [];
  return request(extra.length > 0 ? Op.setWatches2 : Op.setWatches, (out) => {
    out.long(seen);
    for (const paths of [data, exist, children, ...extra]) out.vector(paths, (_, path) => out.string(path));
  });
}
