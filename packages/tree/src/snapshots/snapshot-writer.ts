import { JuteWriter, type Zxid } from "@rookery/protocol";
import { encoded, TreeChunk, type TreeSession, writerFor } from "@rookery/protocol/internal";
import type { StoredAcl } from "../access/stored-acl.ts";
import type { SnapshotSource } from "../contracts.ts";
import { Span } from "../memory/bytes.ts";
import { NONE, type Rows } from "../memory/rows.ts";
import { Field, ROOT } from "../nodes/layout.ts";
import type { NodeGuard } from "../nodes/node-store.ts";
import type { State } from "../state.ts";
import { PACKED_DETAILS, PACKED_FIELDS, SNAPSHOT_FORMAT } from "./format.ts";

const BORN_LATER = -1;
/** About what a session takes, its identities aside. */
const SESSION_BYTES = 64;

/**
 * Walks the rows in order while the tree goes on changing. A node that is about to change is written at once, out of
 * turn, so every node is written as it was when the snapshot began and nothing is copied twice.
 */
export class SnapshotWriter implements SnapshotSource, NodeGuard {
  readonly zxid: Zxid;
  readonly #state: State;
  /** By row: the node's number in the snapshot, BORN_LATER, or 0 if it is still to be written. */
  readonly #numbers: Int32Array;
  readonly #aclNumbers = new Map<StoredAcl, number>();
  readonly #span = new Span();
  readonly #ancestors: number[] = [];
  #header: Buffer | null;
  readonly #sessions: TreeSession.$Properties[];
  #cursor = ROOT;
  #written = 0;
  /** The chunk being filled. */
  readonly #packed = new JuteWriter();
  #acls: Buffer[] = [];
  #aclBytes = 0;
  /** Chunks of nodes that wait for the reader. */
  readonly #ready: Buffer[] = [];

  constructor(state: State) {
    const { nodes, stamp, digest, ensembleId, membership, rulesVersion, rules } = state;
    this.#state = state;
    this.zxid = stamp.zxid;
    this.#numbers = new Int32Array(nodes.rows.limit);
    this.#sessions = Array.from(state.sessions.byAttachment.values(), (session) => {
      const { sessionId, id, timeoutMs, passwordHash, identities, nextSequence } = session;
      return { sessionId, attachment: id, timeoutMs, passwordHash, identities: [...identities], nextSequence };
    });
    const counts = { nodeCount: nodes.rows.count, sessionCount: this.#sessions.length };
    this.#header = encodeChunk({
      header: {
        format: SNAPSHOT_FORMAT,
        zxid: this.zxid,
        digest,
        ...counts,
        ensembleId,
        membership,
        rulesVersion,
        rules,
      },
    });
    state.store.guards.push(this);
  }

  next(): Buffer | null {
    const header = this.#header;
    this.#header = null;
    if (header !== null) return header;
    if (this.#sessions.length > 0) return this.#sessionChunk();
    const limit = this.#numbers.length;
    while (this.#ready.length === 0 && this.#cursor < limit) {
      if (this.#state.nodes.exists(this.#cursor)) this.changing(this.#cursor);
      if (++this.#cursor === limit) {
        this.#cutChunk(true);
        this.#stopGuarding();
      }
    }
    return this.#ready.shift() ?? null;
  }

  close(): void {
    this.#stopGuarding();
    this.#header = null;
    this.#sessions.length = this.#ready.length = 0;
    this.#cursor = this.#numbers.length;
  }

  changing(node: number): void {
    if (node >= this.#numbers.length) return;
    // An ancestor that is still to be written has not changed either.
    const ancestors = this.#ancestors;
    for (let above = node; above !== NONE && this.#numbers[above] === 0; above = this.#state.nodes.parent(above)) {
      ancestors.push(above);
    }
    while (ancestors.length > 0) this.#write(ancestors.pop()!);
  }

  born(node: number): void {
    if (node < this.#numbers.length) this.#numbers[node] = BORN_LATER;
  }

  #sessionChunk(): Buffer {
    const sessions: TreeSession.$Properties[] = [];
    for (let bytes = 0; bytes < this.#state.chunkBytes && this.#sessions.length > 0; ) {
      const session = this.#sessions.pop()!;
      sessions.push(session);
      bytes += session.identities!.reduce((sum, { id }) => sum + id!.length, SESSION_BYTES);
    }
    return encodeChunk({ sessions });
  }

  #write(node: number): void {
    const { nodes, chunkBytes } = this.#state;
    const out = this.#packed;
    const details = nodes.rows.get(node, Field.details);
    const { view, start, length: nameLength } = nodes.name(node, this.#span);
    this.#numbers[node] = ++this.#written;
    out
      .int(this.#numbers[nodes.parent(node)]!)
      .int(2 * this.#aclNumber(nodes.acl(node)) + (details === NONE ? 0 : 1))
      .int(nameLength)
      .int(nodes.rows.get(node, Field.dataLength));
    packFields(nodes.rows, node, PACKED_FIELDS, out);
    if (details !== NONE) packFields(nodes.details, details, PACKED_DETAILS, out);
    out.copy(view, start, nameLength + nodes.dataBytes(node));
    if (out.length + this.#aclBytes >= chunkBytes) this.#cutChunk(false);
  }

  #aclNumber(acl: StoredAcl): number {
    let number = this.#aclNumbers.get(acl);
    if (number === undefined) {
      number = this.#aclNumbers.size;
      this.#aclNumbers.set(acl, number);
      this.#acls.push(acl.bytes);
      this.#aclBytes += acl.bytes.length;
    }
    return number;
  }

  #cutChunk(end: boolean): void {
    this.#ready.push(encodeChunk({ acls: this.#acls, nodes: this.#packed.written(), end }));
    this.#acls = [];
    this.#packed.length = this.#aclBytes = 0;
  }

  #stopGuarding(): void {
    const { guards } = this.#state.store;
    if (guards.includes(this)) guards.splice(guards.indexOf(this), 1);
  }
}

function encodeChunk(chunk: TreeChunk.$Properties): Buffer {
  return encoded(TreeChunk.encode(chunk, writerFor(chunk.nodes?.length ?? 0)));
}

function packFields(rows: Rows, row: number, fields: readonly number[], out: JuteWriter): void {
  const page = rows.page(row);
  const from = rows.at(row);
  const at = out.reserve(4 * fields.length);
  for (let index = 0; index < fields.length; index++) out.view.setInt32(at + 4 * index, page[from + fields[index]!]!);
}
