// What ZooKeeper's snapshots and logs have in common.
import { createHash } from "node:crypto";
import { type Acl, Permission } from "@rookery/protocol";
import type { NodeRecord } from "@rookery/tree";
import type { RecordStream } from "./record-stream.ts";

export const MAGIC = { snapshot: "ZKSN", log: "ZKLG" } as const;
export const FILE_VERSION = 2;
export const HEADER_BYTES = 16;
export const DIGEST_VERSION = 2;
export const OPEN_ACL: readonly Acl[] = [{ perms: Permission.all, scheme: "world", id: "anyone" }];

const CONTAINER_OWNER = 1n << 63n;
const TTL_OWNER = 0xffn << 56n;
const TTL_BITS = 40n;

export type Lifetime = Pick<NodeRecord, "kind" | "owner" | "ttlMs">;

export const PERSISTENT: Lifetime = { kind: "persistent", owner: 0n, ttlMs: 0 };
export const CONTAINER: Lifetime = { kind: "container", owner: 0n, ttlMs: 0 };

export async function readHeader(stream: RecordStream, kind: keyof typeof MAGIC): Promise<void> {
  const header = await stream.one((reader) => reader.bytes.subarray(reader.skip(HEADER_BYTES), reader.offset));
  if (header.indexOf(MAGIC[kind]) !== 0 || header.readInt32BE(4) !== FILE_VERSION) {
    throw stream.damage(`it does not start as a ZooKeeper ${kind} does`, 0);
  }
}

/** ZooKeeper stores a node's kind in its owner. The sessions of server 255 can look like a TTL. */
export function lifetimeOf(owner: bigint, sessions: ReadonlySet<bigint>): Lifetime {
  if (owner === 0n) return PERSISTENT;
  if (owner === CONTAINER_OWNER) return CONTAINER;
  if (owner >> TTL_BITS !== TTL_OWNER >> TTL_BITS || sessions.has(owner)) return { kind: "ephemeral", owner, ttlMs: 0 };
  return { kind: "ttl", owner: 0n, ttlMs: Number(owner - TTL_OWNER) };
}

export function storedOwner({ kind, owner, ttlMs }: Lifetime): bigint {
  if (kind === "ttl") return TTL_OWNER | BigInt(ttlMs);
  return kind === "container" ? CONTAINER_OWNER : owner;
}

/** ZooKeeper stores no password: it takes 16 bytes from a java.util.Random that it seeds with the session's id. */
export function sessionPasswordHash(sessionId: bigint): Buffer {
  const multiplier = 0x5_deec_e66dn;
  const password = Buffer.alloc(16);
  let state = sessionId ^ 0xb341_5c00n ^ multiplier;
  for (let at = 0; at < password.length; at += 4) {
    state = BigInt.asUintN(48, state * multiplier + 11n);
    password.writeUInt32LE(Number(state >> 16n), at);
  }
  return createHash("sha256").update(password).digest();
}
