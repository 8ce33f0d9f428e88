import { hex, JuteReader, readAcl, type Zxid } from "@rookery/protocol";
import { ApplyRules, TreeChunk, type TreeHeader, type TreeSession } from "@rookery/protocol/internal";
import { StoredAcl } from "../access/stored-acl.ts";
import { Span } from "../memory/bytes.ts";
import { NONE, type Rows } from "../memory/rows.ts";
import { Kind, ROOT } from "../nodes/layout.ts";
import type { TreeOptions } from "../records.ts";
import { State } from "../state.ts";
import { NODE_HEAD_BYTES, PACKED_DETAILS, PACKED_FIELDS, SNAPSHOT_FORMAT } from "./format.ts";

function check(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(`the snapshot ${problem}`);
}

/** Builds a state from chunks. A new table numbers its rows as the snapshot numbers its nodes. */
export class SnapshotReader {
  readonly #zxid: Zxid;
  readonly #state: State;
  readonly #acls: StoredAcl[] = [];
  readonly #name = new Span();
  readonly #data = new Span();
  #header: TreeHeader | null = null;
  #ended = false;

  constructor(zxid: Zxid, options: TreeOptions) {
    this.#zxid = zxid;
    this.#state = new State(options);
  }

  add(bytes: Buffer): void {
    check(!this.#ended, "goes on after its end");
    const chunk = TreeChunk.decode(bytes);
    if (chunk.header) this.#addHeader(chunk.header);
    check(this.#header, "has no header");
    for (const session of chunk.sessions) this.#addSession(session);
    for (const acl of chunk.acls) {
      const entries = new JuteReader(acl).vector(readAcl);
      check(entries, "has a null ACL");
      this.#acls.push(new StoredAcl(entries));
    }
    if (chunk.nodes.length > 0) {
      for (const packed = new JuteReader(chunk.nodes); packed.remaining > 0; ) this.#addNode(packed);
    }
    this.#ended = chunk.end;
  }

  finish(): State {
    const state = this.#state;
    const header = this.#header;
    check(header && this.#ended, "is cut short");
    check(state.nodes.rows.count === header.nodeCount, "does not hold as many nodes as it says");
    check(state.sessions.byAttachment.size === header.sessionCount, "does not hold as many sessions as it says");
    state.nodes.named.index.endLoad();
    state.open(this.#zxid);
    check(state.digest === header.digest, "does not match its digest");
    return state;
  }

  #addHeader(header: TreeHeader): void {
    const state = this.#state;
    check(this.#header === null, "has two headers");
    check(header.format === SNAPSHOT_FORMAT, `has format ${header.format}, which this release does not know`);
    check(header.zxid === this.#zxid, `is of zxid ${hex(header.zxid)}, not ${hex(this.#zxid)}`);
    this.#header = header;
    state.setRules(header.rulesVersion, header.rules ?? new ApplyRules());
    state.ensembleId = header.ensembleId;
    state.membership = header.membership;
    state.nodes.named.index.expected = header.nodeCount;
    state.nodes.named.index.beginLoad();
  }

  #addSession({ attachment, sessionId, timeoutMs, passwordHash, identities, nextSequence }: TreeSession): void {
    const { byAttachment, bySessionId } = this.#state.sessions;
    check(!byAttachment.has(attachment) && !bySessionId.has(sessionId), "holds a session twice");
    const plain = identities.map(({ scheme, id }) => ({ scheme, id }));
    this.#state.addSession({ id: attachment, sessionId, timeoutMs, passwordHash, identities: plain, nextSequence });
  }

  #addNode(packed: JuteReader): void {
    const { store, nodes } = this.#state;
    const { view } = packed;
    const head = packed.skip(NODE_HEAD_BYTES + 4 * PACKED_FIELDS.length);
    const parent = view.getInt32(head);
    const aclAndFlag = view.getInt32(head + 4);
    const nameLength = view.getInt32(head + 8);
    const dataLength = view.getInt32(head + 12);
    const acl = this.#acls[aclAndFlag >> 1];
    const loaded = nodes.rows.count;
    check(acl !== undefined, "has a node without an ACL");
    check(loaded === 0 ? parent === NONE : parent >= ROOT && parent <= loaded, "has a node without a parent");
    check((loaded === 0 ? nameLength === 0 : nameLength > 0) && dataLength >= -1, "has an impossible length");

    const detailsAt = aclAndFlag & 1 ? packed.skip(4 * PACKED_DETAILS.length) : -1;
    const name = this.#name.aim(view, packed.skip(nameLength), nameLength);
    const data = this.#data.aim(view, packed.skip(Math.max(dataLength, 0)), dataLength);
    const node = store.allocate(parent, name, data, acl);
    unpackFields(view, head + NODE_HEAD_BYTES, PACKED_FIELDS, nodes.rows, node);
    if (detailsAt >= 0) this.#addDetails(node, view, detailsAt);
    check(nodes.kind(parent) !== Kind.ephemeral, "has a child of an ephemeral");
    store.link(node);
  }

  #addDetails(node: number, view: DataView, at: number): void {
    const { store, nodes, sessions } = this.#state;
    unpackFields(view, at, PACKED_DETAILS, nodes.details, store.detailsOf(node));
    const kind = nodes.kind(node);
    check(kind in Kind, "has a node of an unknown kind");
    if (kind !== Kind.ephemeral) return;
    const session = sessions.bySessionId.get(nodes.sessionId(node));
    check(session, "has an ephemeral without a session");
    store.setOwner(node, session.owner);
  }
}

function unpackFields(view: DataView, at: number, fields: readonly number[], rows: Rows, row: number): void {
  const page = rows.page(row);
  const to = rows.at(row);
  for (let index = 0; index < fields.length; index++) page[to + fields[index]!] = view.getInt32(at + 4 * index);
}
