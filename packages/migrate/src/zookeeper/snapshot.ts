// ZooKeeper's snapshot, in jute:
//
//   header; vector of (long session, int timeout); vector of (long key, vector ACL);
//   for each node, parents first: string path, buffer data, long ACL key, stored Stat; the string "/"; a seal;
//   perhaps (long zxid, int version, long digest) and a seal; perhaps a long zxid and a seal
//
// The root's path is empty. A seal is the Adler-32 of all before it, as a long, and the string "/".
import { type Acl, type JuteReader, JuteWriter, readAcl, writeAcl, type Zxid } from "@rookery/protocol";
import type { DataTree, NodeRecord } from "@rookery/tree";
import { DIGEST_VERSION, FILE_VERSION, lifetimeOf, MAGIC, OPEN_ACL, readHeader, storedOwner } from "./format.ts";
import { adlerOf, contentOf, RecordStream } from "./record-stream.ts";

const OPEN_ACL_KEY = -1;
const END = "/";
const SEAL_BYTES = 13;
const DIGEST_BYTES = 20;
const WRITE_BYTES = 2 ** 20;

/** Stands in for an ACL that a fuzzy snapshot's table lacks. It grants nothing. */
export const MISSING_ACL: readonly Acl[] = [{ perms: 0, scheme: "world", id: "anyone" }];

export interface SnapshotVisitor {
  session(sessionId: bigint, timeoutMs: number): void;
  /** Returns false for a node that has no place in a tree. The data is valid only during the call. */
  node(node: NodeRecord): boolean;
}

/** ZooKeeper's digest of its tree after one transaction. */
export interface TreeDigest {
  readonly zxid: Zxid;
  readonly value: bigint;
}

/** Throws DamageError, perhaps after all has been visited. */
export async function readZooKeeperSnapshot(path: string, visitor: SnapshotVisitor): Promise<TreeDigest | null> {
  const stream = new RecordStream(path, contentOf(path), true);
  try {
    await readHeader(stream, "snapshot");
    const sessions = new Set<bigint>();
    await readTable(stream, (reader) => {
      const sessionId = reader.unsignedLong();
      visitor.session(sessionId, reader.int());
      sessions.add(sessionId);
    });
    const acls = new Map([[OPEN_ACL_KEY, OPEN_ACL]]);
    await readTable(stream, (reader) => acls.set(reader.longAsNumber(), reader.vector(readAcl) ?? []));
    await stream.each((reader) => {
      const { offset } = stream;
      const node = readNode(reader, acls, sessions);
      if (node && !visitor.node(node)) throw stream.damage(`the node ${node.path} has no parent`, offset);
      return node !== null;
    });
    await readSeal(stream);
    return await readTrailer(stream);
  } finally {
    await stream.close();
  }
}

async function readTable(stream: RecordStream, readRow: (reader: JuteReader) => void): Promise<void> {
  let left = await stream.one((reader) => reader.int());
  if (left <= 0) return;
  await stream.each((reader) => {
    readRow(reader);
    return --left > 0;
  });
}

function readNode(
  reader: JuteReader,
  acls: ReadonlyMap<number, readonly Acl[]>,
  sessions: ReadonlySet<bigint>,
): NodeRecord | null {
  const path = reader.string();
  if (path === END) return null;
  const data = reader.buffer();
  const acl = acls.get(reader.longAsNumber()) ?? MISSING_ACL;
  const czxid = reader.unsignedLong();
  const mzxid = reader.unsignedLong();
  const ctime = reader.longAsNumber();
  const mtime = reader.longAsNumber();
  const version = reader.int();
  const childrenCreated = reader.int();
  const aversion = reader.int();
  const { kind, owner, ttlMs } = lifetimeOf(reader.unsignedLong(), sessions);
  const pzxid = reader.unsignedLong();
  return {
    path: path || "/",
    data,
    acl,
    kind,
    owner,
    ttlMs,
    czxid,
    mzxid,
    pzxid,
    ctime,
    mtime,
    version,
    childrenCreated,
    aversion,
  };
}

async function readSeal(stream: RecordStream): Promise<void> {
  const { adler, offset } = stream;
  const [stored, end] = await stream.one((reader) => [reader.longAsNumber(), reader.string()]);
  if (stored !== adler || end !== END) throw stream.damage("the checksum of all before it does not match", offset);
}

async function readTrailer(stream: RecordStream): Promise<TreeDigest | null> {
  let digest: TreeDigest | null = null;
  if ((await stream.peek(DIGEST_BYTES + SEAL_BYTES)).length >= DIGEST_BYTES + SEAL_BYTES) {
    digest = await stream.one((reader) => {
      const [zxid, version, value] = [reader.unsignedLong(), reader.int(), reader.unsignedLong()];
      return version === DIGEST_VERSION ? { zxid, value } : null;
    });
    await readSeal(stream);
  }
  if ((await stream.peek(1)).length > 0) {
    await stream.one((reader) => reader.long());
    await readSeal(stream);
  }
  return digest;
}

/** The bytes of a snapshot that ZooKeeper 3.4 and later can load. */
export function* encodeZooKeeperSnapshot(tree: DataTree): Generator<Buffer> {
  let out = new JuteWriter(WRITE_BYTES);
  let adler = 1;
  out.raw(Buffer.from(MAGIC.snapshot)).int(FILE_VERSION).long(-1n);
  out.vector([...tree.attachments()], (row, { sessionId, timeoutMs }) => row.long(sessionId).int(timeoutMs));

  const keys = new AclKeys();
  const { acls: aclCount } = tree.view.statistics();
  const found = new Set<number>();
  for (const { acl } of tree.view.nodes()) if (found.add(keys.keyOf(acl)).size === aclCount) break;
  out.vector(keys.table, (row, acl) => row.longFromNumber(keys.keyOf(acl)).vector(acl, writeAcl));

  for (const node of tree.view.nodes()) {
    out
      .string(node.path === "/" ? "" : node.path)
      .buffer(node.data)
      .longFromNumber(keys.keyOf(node.acl));
    out.long(node.czxid).long(node.mzxid).longFromNumber(node.ctime).longFromNumber(node.mtime);
    out.int(node.version).int(node.childrenCreated).int(node.aversion).long(storedOwner(node)).long(node.pzxid);
    if (out.length < WRITE_BYTES / 2) continue;
    adler = adlerOf(out.written(), adler);
    yield out.written();
    out = new JuteWriter(WRITE_BYTES);
  }
  out.string(END);
  yield out.longFromNumber(adlerOf(out.written(), adler)).string(END).written();
}

/** Numbers the distinct ACLs. */
class AclKeys {
  readonly table: (readonly Acl[])[] = [];
  readonly #byText = new Map([[AclKeys.#textOf(OPEN_ACL), OPEN_ACL_KEY]]);
  readonly #byIdentity = new Map<readonly Acl[], number>();

  static #textOf(acl: readonly Acl[]): string {
    return JSON.stringify(acl, ["perms", "scheme", "id"]);
  }

  keyOf(acl: readonly Acl[]): number {
    const known = this.#byIdentity.get(acl);
    if (known !== undefined) return known;
    const text = AclKeys.#textOf(acl);
    const key = this.#byText.get(text) ?? this.table.push(acl);
    this.#byText.set(text, key);
    this.#byIdentity.set(acl, key);
    return key;
  }
}
