import { copyBytes, EventType, JuteWriter, type Zxid } from "@rookery/protocol";
import { StoredAcl } from "../access/stored-acl.ts";
import { Span, scramble } from "../memory/bytes.ts";
import { SLASH } from "../paths.ts";
import { highHalf, lowHalf, type Stamp } from "../stamp.ts";

const HISTORY_BYTES = 4 << 20;
/** Small, so that each of thousands of returning clients reads little that is not about its own watches. */
const SEGMENT_BYTES = 60 << 10;
/** zxid high and low, type and ACL, parent's ACL, path length. The path follows. */
const HEADER_BYTES = 20;
const TYPE_BITS = 2;
const FILTER_BITS = 1 << 16;
const FNV_PRIME = 0x01000193;
const NO_ACL = new StoredAcl([]);

/** A node was created, deleted or given data. The ACLs are those of that moment. Each reader reuses one. */
export class Change {
  type = EventType.created;
  zxidHigh = 0;
  zxidLow = 0;
  readonly path = new Span();
  acl = NO_ACL;
  parentAcl = NO_ACL;
}

class Segment {
  readonly entries = new JuteWriter();
  lastZxid: Zxid = 0n;
  readonly #acls: StoredAcl[] = [];
  #aclBytes = 0;
  /** A Bloom filter of the changed paths and their ancestors. Readers fill it, so it costs writes nothing. */
  #filter: Uint8Array | null = null;
  #filteredBytes = 0;

  get bytes(): number {
    return this.entries.length + this.#aclBytes;
  }

  clear(): this {
    this.entries.length = this.#acls.length = this.#aclBytes = this.#filteredBytes = 0;
    this.#filter = null;
    return this;
  }

  append(type: EventType, stamp: Stamp, path: Span, acl: StoredAcl, parentAcl: StoredAcl): void {
    const at = this.entries.reserve(HEADER_BYTES + path.length);
    const { view } = this.entries;
    view.setInt32(at, stamp.zxidHigh, true);
    view.setInt32(at + 4, stamp.zxidLow, true);
    const aclIndex = this.#indexOf(acl);
    view.setInt32(at + 8, (aclIndex << TYPE_BITS) | type, true);
    view.setInt32(at + 12, parentAcl === acl ? aclIndex : this.#indexOf(parentAcl), true);
    view.setInt32(at + 16, path.length, true);
    copyBytes(path.view, path.start, view, at + HEADER_BYTES, path.length);
  }

  /** Returns where the next entry starts. */
  read(at: number, change: Change): number {
    const { view } = this.entries;
    const typeAndAcl = view.getInt32(at + 8, true);
    change.zxidHigh = view.getInt32(at, true);
    change.zxidLow = view.getInt32(at + 4, true);
    change.type = typeAndAcl & ((1 << TYPE_BITS) - 1);
    change.acl = this.#acls[typeAndAcl >> TYPE_BITS]!;
    change.parentAcl = this.#acls[view.getInt32(at + 12, true)]!;
    return change.path.aim(view, at + HEADER_BYTES, view.getInt32(at + 16, true)).end;
  }

  /** False only if nothing changed at or below any of the paths with these filter bits. */
  mayTouch(bits: readonly number[]): boolean {
    this.#filter ??= new Uint8Array(FILTER_BITS / 8);
    const filter = this.#filter;
    const add = (bit: number): void => {
      filter[bit >> 3]! |= 1 << (bit & 7);
    };
    for (const change = new Change(); this.#filteredBytes < this.entries.length; ) {
      this.#filteredBytes = this.read(this.#filteredBytes, change);
      add(filterBit(change.path, add));
    }
    return bits.some((bit) => (filter[bit >> 3]! & (1 << (bit & 7))) !== 0);
  }

  #indexOf(acl: StoredAcl): number {
    if (acl.historyIndex >= this.#acls.length || this.#acls[acl.historyIndex] !== acl) {
      acl.historyIndex = this.#acls.push(acl) - 1;
      // The history may be all that keeps a list in memory.
      this.#aclBytes += acl.bytes.length;
    }
    return acl.historyIndex;
  }
}

function filterBit({ view, start, end }: Span, ofAncestor: ((bit: number) => void) | null): number {
  let hash = 0;
  // The root is the empty path before the first slash.
  if (end - start === 1) return hash;
  for (let at = start; at < end; at++) {
    const byte = view.getUint8(at);
    if (byte === SLASH) ofAncestor?.(scramble(hash) & (FILTER_BITS - 1));
    hash = Math.imul(hash ^ byte, FNV_PRIME);
  }
  return scramble(hash) & (FILTER_BITS - 1);
}

/**
 * The most recent changes, in a ring of segments outside the JavaScript heap. Watches fire from here once a request
 * has succeeded, and a client that comes back is told from here what its persistent watches missed.
 */
export class ChangeHistory {
  /** Every change after this zxid is still here. */
  horizon: Zxid = 0n;
  #newest = new Segment();
  /** Oldest first. */
  readonly #full: Segment[] = [];
  #fullBytes = 0;
  /** In the newest segment, where the changes of the request being applied start. */
  #pendingAt = 0;
  readonly #change = new Change();

  add(type: EventType, stamp: Stamp, path: Span, acl: StoredAcl, parentAcl: StoredAcl): void {
    this.#newest.append(type, stamp, path, acl, parentAcl);
  }

  rollBack(): void {
    this.#newest.entries.length = this.#pendingAt;
  }

  /** Keeps the pending changes, and shows them to the listener if there is one. */
  commit(stamp: Stamp, listener: { notify(change: Change): void } | null): void {
    const segment = this.#newest;
    if (listener !== null) {
      for (let at = this.#pendingAt; at < segment.entries.length; ) {
        at = segment.read(at, this.#change);
        listener.notify(this.#change);
      }
    }
    if (segment.bytes >= SEGMENT_BYTES) this.#rotate(stamp.zxid);
    this.#pendingAt = this.#newest.entries.length;
  }

  /** Visits, in order, at least the changes after `zxid` that are at or below one of the paths. */
  since(zxid: Zxid, paths: readonly Span[], visit: (change: Change) => void): void {
    const high = highHalf(zxid) >>> 0;
    const low = lowHalf(zxid) >>> 0;
    const change = new Change();
    const bits = paths.map((path) => filterBit(path, null));
    for (const segment of [...this.#full.filter(({ lastZxid }) => lastZxid > zxid), this.#newest]) {
      if (!segment.mayTouch(bits)) continue;
      for (let at = 0; at < segment.entries.length; ) {
        at = segment.read(at, change);
        const changeHigh = change.zxidHigh >>> 0;
        if (changeHigh > high || (changeHigh === high && change.zxidLow >>> 0 > low)) visit(change);
      }
    }
  }

  #rotate(zxid: Zxid): void {
    this.#newest.lastZxid = zxid;
    this.#full.push(this.#newest);
    this.#fullBytes += this.#newest.bytes;
    let spare: Segment | undefined;
    while (this.#fullBytes > HISTORY_BYTES) {
      const oldest = this.#full.shift()!;
      this.#fullBytes -= oldest.bytes;
      this.horizon = oldest.lastZxid;
      // One that a large request has stretched is let go.
      if (oldest.entries.bytes.length <= 2 * SEGMENT_BYTES) spare = oldest.clear();
    }
    this.#newest = spare ?? new Segment();
  }
}
