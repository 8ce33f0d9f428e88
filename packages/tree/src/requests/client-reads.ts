import {
  ErrorCode,
  type JuteReader,
  type JuteWriter,
  MarshallingError,
  Op,
  Permission,
  STAT_BYTES,
  WatchMode,
  WatchType,
  writeAcl,
} from "@rookery/protocol";
import { userName } from "../access/identities.ts";
import type { Client } from "../contracts.ts";
import { Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import { hasNul } from "../paths.ts";
import type { State } from "../state.ts";
import { restoreWatches } from "../watches/restore-watches.ts";
import { WatchKind } from "../watches/watch-table.ts";
import { readPartHeader, writeEndOfParts, writeFailedPart, writePartHeader } from "./multi-parts.ts";

/** A multiRead can name one large node thousands of times. Past this much data and names it gets BadArguments. */
const MAX_MULTI_READ_BYTES = 64 << 20;

/** A part's header, the length of its data, and its Stat. */
const PART_OVERHEAD_BYTES = 9 + 4 + STAT_BYTES;

const KINDS_BY_WATCH_TYPE = new Map([
  [WatchType.children, [WatchKind.children]],
  [WatchType.data, [WatchKind.data]],
  [WatchType.any, [WatchKind.data, WatchKind.children, WatchKind.persistent, WatchKind.recursive]],
  [WatchType.persistent, [WatchKind.persistent]],
  [WatchType.recursive, [WatchKind.recursive]],
]);

/** Answers requests that change no replicated state. Each reads its whole body before it writes anything. */
export class ClientReads {
  readonly #state: State;
  readonly #path = new Span();

  constructor(state: State) {
    this.#state = state;
  }

  answer(client: Client, xid: number, op: number, body: JuteReader): void {
    try {
      this.#dispatch(client, xid, op, body);
    } catch (error) {
      if (!(error instanceof MarshallingError)) throw error;
      this.#reply(client, xid, ErrorCode.MarshallingError);
    }
  }

  #dispatch(client: Client, xid: number, op: number, body: JuteReader): void {
    switch (op) {
      case Op.getData:
      case Op.exists:
      case Op.getChildren:
      case Op.getChildren2:
      case Op.getAcl:
      case Op.getAllChildrenNumber:
        this.#readNode(client, xid, op, body);
        break;
      case Op.multiRead:
        this.#multiRead(client, xid, body);
        break;
      case Op.getEphemerals:
        this.#getEphemerals(client, xid, body);
        break;
      case Op.whoAmI:
        this.#reply(client, xid, ErrorCode.Ok, writeIdentities);
        break;
      case Op.addWatch:
        this.#addWatch(client, xid, body);
        break;
      case Op.checkWatches:
      case Op.removeWatches:
        this.#findWatches(client, xid, body, op === Op.removeWatches);
        break;
      case Op.setWatches:
      case Op.setWatches2:
        restoreWatches(this.#state, client, body, op === Op.setWatches2);
        this.#reply(client, xid, ErrorCode.Ok);
        break;
      default:
        this.#reply(client, xid, ErrorCode.Unimplemented);
    }
  }

  #readNode(client: Client, xid: number, op: Op, body: JuteReader): void {
    const state = this.#state;
    const path = this.#readPath(body);
    const watch = op !== Op.getAcl && op !== Op.getAllChildrenNumber && body.bool();
    state.taps.sample(path, false);
    const node = state.nodes.find(path);
    let error = this.#check(client, op, node);
    if (op === Op.exists && node === NONE && hasNul(path)) error = ErrorCode.BadArguments;
    if (watch && (error === ErrorCode.Ok || (op === Op.exists && error === ErrorCode.NoNode))) {
      state.watches.add(client, op === Op.getData || op === Op.exists ? WatchKind.data : WatchKind.children, path);
    }
    const out = client.output();
    const frame = state.stamp.beginReply(out, xid, error);
    if (error === ErrorCode.Ok) this.#writeResult(client, op, node, out);
    out.endFrame(frame);
  }

  #check(client: Client, op: Op, node: number): ErrorCode {
    if (node === NONE) return ErrorCode.NoNode;
    const perms = op === Op.getAcl ? Permission.read | Permission.admin : Permission.read;
    return this.#state.permits(node, perms, client.identities) ? ErrorCode.Ok : ErrorCode.NoAuth;
  }

  #writeResult(client: Client, op: Op, node: number, out: JuteWriter): void {
    const state = this.#state;
    const { nodes } = state;
    if (op === Op.getData) nodes.writeData(node, out);
    else if (op === Op.getChildren || op === Op.getChildren2) state.store.childLists.write(node, out);
    else if (op === Op.getAllChildrenNumber) out.int(nodes.subtreeNodes(node) - 1);
    else if (op === Op.getAcl) {
      if (state.permits(node, Permission.admin, client.identities)) out.raw(nodes.acl(node).bytes);
      else out.vector(nodes.acl(node).withoutHashes(), writeAcl);
    }
    if (op !== Op.getChildren && op !== Op.getAllChildrenNumber) nodes.writeStat(node, out);
  }

  #multiRead(client: Client, xid: number, body: JuteReader): void {
    const state = this.#state;
    const parts: { op: Op; node: number; error: ErrorCode }[] = [];
    let bytes = 0;
    for (let op = readPartHeader(body); op !== null; op = readPartHeader(body)) {
      if (op !== Op.getData && op !== Op.getChildren) throw new MarshallingError(`a multiRead cannot hold op ${op}`);
      const node = state.nodes.find(this.#readPath(body));
      state.taps.sample(this.#path, false);
      // ZooKeeper ignores the watch flag here.
      body.bool();
      const error = this.#check(client, op, node);
      if (!error) bytes += op === Op.getData ? state.nodes.dataBytes(node) : state.store.childLists.encodedBytes(node);
      parts.push({ op, node, error });
    }
    this.#reply(client, xid, bytes > MAX_MULTI_READ_BYTES ? ErrorCode.BadArguments : ErrorCode.Ok, (out) => {
      out.expect(bytes + (parts.length + 1) * PART_OVERHEAD_BYTES);
      for (const { op, node, error } of parts) {
        if (error) writeFailedPart(out, error);
        else {
          writePartHeader(out, op);
          this.#writeResult(client, op, node, out);
        }
      }
      writeEndOfParts(out);
    });
  }

  #getEphemerals(client: Client, xid: number, body: JuteReader): void {
    const { nodes, store } = this.#state;
    const text = body.string() ?? "";
    const prefix = Span.of(["", "/"].includes(text.trim()) ? "" : text);
    const owned = store.ephemerals
      .nodesOf(client.sessionId)
      .filter((node) => nodes.path(node, this.#path).startsWith(prefix));
    this.#reply(client, xid, ErrorCode.Ok, (out) =>
      out.vector(owned, (_, node) => nodes.path(node, this.#path).write(out)),
    );
  }

  #addWatch(client: Client, xid: number, body: JuteReader): void {
    const path = this.#readPath(body);
    const mode = body.int();
    if (mode !== WatchMode.persistent && mode !== WatchMode.recursive) throw new MarshallingError("unknown watch mode");
    this.#state.watches.add(client, mode === WatchMode.persistent ? WatchKind.persistent : WatchKind.recursive, path);
    this.#reply(client, xid, ErrorCode.Ok, (out) => out.int(0));
  }

  #findWatches(client: Client, xid: number, body: JuteReader, remove: boolean): void {
    const { watches } = this.#state;
    const path = this.#readPath(body);
    const kinds = KINDS_BY_WATCH_TYPE.get(body.int());
    if (kinds === undefined) throw new MarshallingError("unknown watch type");
    const found = kinds.map((kind) => watches.find(client, kind, path)).filter((watch) => watch !== NONE);
    if (remove) for (const watch of found) watches.remove(watch);
    this.#reply(client, xid, found.length > 0 ? ErrorCode.Ok : ErrorCode.NoWatcher);
  }

  #readPath(body: JuteReader): Span {
    if (this.#path.read(body).length < 0) throw new MarshallingError("the path is null");
    return this.#path;
  }

  #reply(client: Client, xid: number, error: ErrorCode, writeBody?: (out: JuteWriter, client: Client) => void): void {
    const out = client.output();
    const frame = this.#state.stamp.beginReply(out, xid, error);
    if (error === ErrorCode.Ok) writeBody?.(out, client);
    out.endFrame(frame);
  }
}

function writeIdentities(out: JuteWriter, client: Client): void {
  out.vector(client.identities, (_, identity) => out.string(identity.scheme).string(userName(identity)));
}
