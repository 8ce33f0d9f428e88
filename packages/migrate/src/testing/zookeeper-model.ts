// A small stand-in for a ZooKeeper server, which writes the files that a real one would.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { type Acl, JuteWriter, Op, writeAcl } from "@rookery/protocol";
import { DataTree, type NodeRecord } from "@rookery/tree";
import { OPEN_ACL, PERSISTENT, storedOwner } from "../zookeeper/format.ts";
import { adlerOf } from "../zookeeper/record-stream.ts";

export type Nodes = ReadonlyMap<string, NodeRecord>;

export const SESSION = 0x1000_0000_0000_0001n;

export function nodesOf(tree: DataTree): Nodes {
  return new Map([...tree.view.nodes()].map(({ stat, subtreeNodes, subtreeBytes, ...node }) => [node.path, node]));
}

export function put(path: string, content: Buffer | string): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export class ZooKeeperModel {
  /** The tree after each zxid. */
  readonly states: Nodes[] = [nodesOf(DataTree.empty({ hashSeed: 1 }))];
  readonly entries: Buffer[] = [];
  readonly #folder: string;
  #nodes = new Map(this.states[0]);

  constructor(dataDir: string) {
    this.#folder = join(dataDir, "version-2");
    this.log(Op.createSession, (out) => out.int(30_000));
  }

  get nodes(): Nodes {
    return this.#nodes;
  }

  get #zxid(): bigint {
    return BigInt(this.states.length);
  }

  /** Does nothing where ZooKeeper would refuse, as do the other three. */
  create(path: string, data = "", acl = OPEN_ACL, ephemeral = false): this {
    const parent = this.#nodes.get(posix.dirname(path));
    if (parent?.kind !== "persistent" || this.#nodes.has(path)) return this;
    const [zxid, time, childrenCreated] = [this.#zxid, this.states.length, parent.childrenCreated + 1];
    this.#nodes.set(parent.path, { ...parent, childrenCreated, pzxid: zxid });
    this.#nodes.set(path, {
      ...(ephemeral ? { kind: "ephemeral", owner: SESSION, ttlMs: 0 } : PERSISTENT),
      ...{ path, data: Buffer.from(data), acl, czxid: zxid, mzxid: zxid, pzxid: zxid, ctime: time, mtime: time },
      ...{ version: 0, aversion: 0, childrenCreated: 0 },
    });
    return this.log(Op.create, (out) =>
      out.string(path).string(data).vector(acl, writeAcl).bool(ephemeral).int(childrenCreated),
    );
  }

  delete(path: string): this {
    if (!this.#nodes.has(path) || childrenOf(this.#nodes, path).length > 0) return this;
    this.#nodes.delete(path);
    this.#nodes.set(posix.dirname(path), { ...this.#nodes.get(posix.dirname(path))!, pzxid: this.#zxid });
    return this.log(Op.delete, (out) => out.string(path));
  }

  setData(path: string, data: string): this {
    const node = this.#nodes.get(path);
    if (!node) return this;
    const version = node.version + 1;
    this.#nodes.set(path, { ...node, data: Buffer.from(data), version, mzxid: this.#zxid, mtime: this.states.length });
    return this.log(Op.setData, (out) => out.string(path).string(data).int(version));
  }

  setAcl(path: string, acl: readonly Acl[]): this {
    const node = this.#nodes.get(path);
    if (!node) return this;
    this.#nodes.set(path, { ...node, acl, aversion: node.aversion + 1 });
    return this.log(Op.setAcl, (out) =>
      out
        .string(path)
        .vector(acl, writeAcl)
        .int(node.aversion + 1),
    );
  }

  log(type: Op, writeBody: (out: JuteWriter) => void): this {
    const out = new JuteWriter().long(SESSION).int(0).long(this.#zxid).long(this.#zxid).int(type);
    writeBody(out);
    this.entries.push(
      new JuteWriter().longFromNumber(adlerOf(out.written())).buffer(out.written()).raw(Buffer.from("B")).written(),
    );
    this.states.push(new Map(this.#nodes));
    return this;
  }

  writeLog(first = 1, last = this.entries.length): string {
    const header = new JuteWriter().raw(Buffer.from("ZKLG")).int(2).long(0n).written();
    const bytes = Buffer.concat([header, ...this.entries.slice(first - 1, last), Buffer.alloc(100)]);
    return put(join(this.#folder, `log.${first.toString(16)}`), bytes);
  }

  /** `drift` says how many more transactions have been applied by the time each node is written. */
  writeSnapshot(zxid: number, drift: () => number = () => 0): string {
    const acls = [...new Set([...this.states[zxid]!.values()].map(({ acl }) => acl))];
    const out = new JuteWriter().raw(Buffer.from("ZKSN")).int(2).long(-1n).int(1).long(SESSION).int(30_000);
    out.vector(acls, (row, acl) => row.longFromNumber(acls.indexOf(acl) + 1).vector(acl, writeAcl));
    let now = zxid;
    const write = (path: string): void => {
      now = Math.min(now + drift(), this.entries.length);
      const nodes = this.states[now]!;
      const node = nodes.get(path);
      if (!node) return;
      out
        .string(path === "/" ? "" : path)
        .buffer(node.data)
        .longFromNumber(acls.indexOf(node.acl) + 1);
      for (const field of [node.czxid, node.mzxid, node.ctime, node.mtime]) out.long(BigInt(field));
      out.int(node.version).int(node.childrenCreated).int(node.aversion).long(storedOwner(node)).long(node.pzxid);
      childrenOf(nodes, path).forEach(write);
    };
    write("/");
    out.string("/").longFromNumber(adlerOf(out.written())).string("/");
    return put(join(this.#folder, `snapshot.${zxid.toString(16)}`), out.written());
  }
}

function childrenOf(nodes: Nodes, parent: string): string[] {
  return [...nodes.keys()].filter((path) => path !== "/" && posix.dirname(path) === parent);
}
