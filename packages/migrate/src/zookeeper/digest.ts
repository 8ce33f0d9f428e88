import { crc32 } from "node:zlib";
import { JuteWriter } from "@rookery/protocol";
import type { NodeRecord } from "@rookery/tree";
import { storedOwner } from "./format.ts";

const SHORT_NODE_BYTES = 2048;
const RECENT_MAX = 2 ** 36;

/** ZooKeeper's digest of a tree: the sum of a CRC-32 of each node outside /zookeeper/. */
export class DigestSum {
  readonly #scratch = new JuteWriter(SHORT_NODE_BYTES);
  /** Views of `#scratch`, by length. Making one for each node costs as much as its checksum. */
  readonly #views: Buffer[] = [];
  #sum = 0n;
  /** The latest part of the sum, which spares each node two bigints. */
  #recent = 0;
  /** ZooKeeper encodes paths in the JVM's default charset. This is what the sum gains if that was ASCII. */
  #asciiDifference = 0n;

  add(node: NodeRecord): void {
    this.#count(node, 1);
  }

  subtract(node: NodeRecord): void {
    this.#count(node, -1);
  }

  matches(digest: bigint): boolean {
    return [0n, this.#asciiDifference].some(
      (extra) => BigInt.asUintN(64, this.#sum + BigInt(this.#recent) + extra) === digest,
    );
  }

  #count(node: NodeRecord, sign: 1 | -1): void {
    const { path } = node;
    if (path.startsWith("/zookeeper/")) return;
    const checksum = this.#checksum(path === "/" ? "" : path, node);
    this.#recent += sign * checksum;
    if (Math.abs(this.#recent) > RECENT_MAX) [this.#sum, this.#recent] = [this.#sum + BigInt(this.#recent), 0];
    if (!/[\u0080-\uffff]/.test(path)) return;
    this.#asciiDifference += BigInt(sign * (this.#checksum(path.replace(/\P{ASCII}/gu, "?"), node) - checksum));
  }

  #checksum(path: string, node: NodeRecord): number {
    const out = this.#scratch;
    const before = out.bytes;
    out.length = 0;
    out.reserve(3 * path.length);
    out.length = out.bytes.write(path);
    if (node.data) out.raw(node.data);
    out.long(node.czxid).long(node.mzxid).long(node.pzxid).longFromNumber(node.ctime).longFromNumber(node.mtime);
    out.int(node.version).int(node.childrenCreated).int(node.aversion).long(storedOwner(node));
    if (out.bytes !== before) this.#views.length = 0;
    if (out.length >= SHORT_NODE_BYTES) return crc32(out.written());
    this.#views[out.length] ??= out.written();
    return crc32(this.#views[out.length]!);
  }
}
