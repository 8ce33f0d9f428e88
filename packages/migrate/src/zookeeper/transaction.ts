// One entry of ZooKeeper's log: long session, int cxid, long zxid, long time, int type, a body, and
// perhaps (int version, long digest). Unlike Rookery's entries, these hold outcomes rather than requests.
import {
  type Acl,
  type ErrorCode,
  JuteReader,
  JuteWriter,
  MarshallingError,
  Op,
  readAcl,
  writeAcl,
  type Zxid,
} from "@rookery/protocol";
import { CONTAINER, DIGEST_VERSION, type Lifetime, OPEN_ACL, PERSISTENT } from "./format.ts";

const DIGEST_BYTES = 12;
const OPEN_ACL_BYTES = new JuteWriter().vector(OPEN_ACL, writeAcl).written();

export type Step =
  | {
      readonly op: "create";
      readonly path: string;
      readonly data: Buffer | null;
      readonly acl: readonly Acl[];
      readonly lifetime: Lifetime;
      /** The parent's counter afterwards; -1 in very old logs. */
      readonly childrenCreated: number;
    }
  | { readonly op: "delete" | "check"; readonly path: string }
  | {
      readonly op: "setData" | "reconfig";
      readonly path: string;
      readonly data: Buffer | null;
      readonly version: number;
    }
  | { readonly op: "setAcl"; readonly path: string; readonly acl: readonly Acl[]; readonly aversion: number }
  | { readonly op: "createSession"; readonly timeoutMs: number }
  | { readonly op: "closeSession" }
  | { readonly op: "error"; readonly error: ErrorCode };

export interface Transaction {
  readonly zxid: Zxid;
  readonly sessionId: bigint;
  readonly timeMs: number;
  /** If any is an error, none took effect. */
  readonly steps: readonly Step[];
  readonly digest: bigint | null;
  readonly bytes: number;
}

/** Throws MarshallingError. */
export function parseTransaction(payload: Buffer): Transaction {
  const reader = new JuteReader(payload);
  const sessionId = reader.unsignedLong();
  reader.int();
  const zxid = reader.unsignedLong();
  const timeMs = reader.longAsNumber();
  const steps = readSteps(reader.int(), reader, sessionId);
  const hasDigest = reader.remaining >= DIGEST_BYTES && reader.int() === DIGEST_VERSION;
  return { zxid, sessionId, timeMs, steps, bytes: payload.length, digest: hasDigest ? reader.unsignedLong() : null };
}

function readSteps(type: Op, reader: JuteReader, sessionId: bigint): Step[] {
  if (type === Op.multi) {
    return reader.vector((part) => readStep(part.int(), new JuteReader(part.buffer() ?? undefined), sessionId)) ?? [];
  }
  if (type !== Op.closeSession) return [readStep(type, reader, sessionId)];
  // The list of ephemerals is optional, and without it the digest comes first.
  const bare = reader.remaining === 0 || (reader.remaining === DIGEST_BYTES && reader.view.getInt32(reader.offset) > 1);
  const deletes = bare ? [] : reader.vector((paths): Step => ({ op: "delete", path: readPath(paths) }));
  return [...(deletes ?? []), { op: "closeSession" }];
}

function readStep(type: Op, reader: JuteReader, sessionId: bigint): Step {
  switch (type) {
    case Op.create:
    case Op.create2:
    case Op.createContainer:
    case Op.createTtl:
      return readCreate(type, reader, sessionId);
    case Op.delete:
    case Op.deleteContainer:
      return { op: "delete", path: readPath(reader) };
    case Op.setData:
    case Op.reconfig: {
      const op = type === Op.setData ? "setData" : "reconfig";
      return { op, path: readPath(reader), data: reader.buffer(), version: reader.int() };
    }
    case Op.setAcl:
      return { op: "setAcl", path: readPath(reader), acl: readAcls(reader), aversion: reader.int() };
    case Op.check: {
      const path = readPath(reader);
      reader.int();
      return { op: "check", path };
    }
    case Op.createSession:
      return { op: "createSession", timeoutMs: reader.int() };
    case Op.error:
      return { op: "error", error: reader.int() };
    default:
      throw new MarshallingError(`unknown transaction type ${type}`);
  }
}

function readCreate(type: Op, reader: JuteReader, sessionId: bigint): Step {
  const [path, data, acl] = [readPath(reader), reader.buffer(), readAcls(reader)];
  const ephemeral = (type === Op.create || type === Op.create2) && reader.bool();
  const childrenCreated = reader.remaining === 0 ? -1 : reader.int();
  let lifetime = type === Op.createContainer ? CONTAINER : PERSISTENT;
  if (ephemeral) lifetime = { kind: "ephemeral", owner: sessionId, ttlMs: 0 };
  if (type === Op.createTtl) lifetime = { kind: "ttl", owner: 0n, ttlMs: reader.longAsNumber() };
  return { op: "create", path, data, acl, lifetime, childrenCreated };
}

/** Nearly every ACL is the open one, and the tree encodes an array only once. */
function readAcls(reader: JuteReader): readonly Acl[] {
  const end = Math.min(reader.end, reader.offset + OPEN_ACL_BYTES.length);
  if (OPEN_ACL_BYTES.compare(reader.bytes, reader.offset, end) !== 0) return reader.vector(readAcl) ?? [];
  reader.skip(OPEN_ACL_BYTES.length);
  return OPEN_ACL;
}

function readPath(reader: JuteReader): string {
  const path = reader.string();
  if (!path?.startsWith("/")) throw new MarshallingError("a path does not start with a slash");
  return path;
}
