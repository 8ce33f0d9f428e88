import { CreateMode, type ErrorCode, JuteReader, MarshallingError, Op, readAcl } from "@rookery/protocol";
import { Span } from "../memory/bytes.ts";
import type { ObservedChange } from "../records.ts";
import type { Session } from "../sessions.ts";
import type { Stamp } from "../stamp.ts";

export function isCreate(op: number): boolean {
  return op === Op.create || op === Op.create2 || op === Op.createContainer || op === Op.createTtl;
}

export function isCreateMode(flags: number): boolean {
  return flags >= CreateMode.persistent && flags <= CreateMode.ttlSequential;
}

/** A write to one node, pointing into the bytes of its log entry. One object is read over and over. */
export class WriteRequest {
  op = Op.create;
  /** A create aims it at the final path. */
  readonly path = new Span();
  readonly data = new Span();
  /** The whole jute vector. */
  readonly acl = new Span();
  flags = 0;
  /** -1 unless the op is createTtl. */
  ttlMs = -1;
  version = 0;

  /**
   * create: path, data, vector ACL, int flags, and for createTtl long ttl
   * setData: path, data, int version
   * setAcl: path, vector ACL, int aversion
   * delete, check: path, int version
   */
  read(op: Op, body: JuteReader): void {
    this.op = op;
    this.path.read(body);
    if (isCreate(op)) {
      this.data.read(body);
      this.#readAcl(body);
      this.flags = body.int();
      this.ttlMs = op === Op.createTtl ? body.longAsNumber() : -1;
      return;
    }
    if (op === Op.setData) this.data.read(body);
    else if (op === Op.setAcl) this.#readAcl(body);
    this.version = body.int();
  }

  /** As `read`, for a part of a multi. */
  readPart(op: number, body: JuteReader): void {
    if (!isCreate(op) && op !== Op.setData && op !== Op.delete && op !== Op.check) {
      throw new MarshallingError(`a multi cannot hold op ${op}`);
    }
    this.read(op, body);
    if (!isCreate(op)) return;
    if (!isCreateMode(this.flags)) throw new MarshallingError(`unknown create flags ${this.flags}`);
    // Only here does ZooKeeper let the flag make a container.
    if (this.flags === CreateMode.container && op !== Op.createTtl) this.op = Op.createContainer;
  }

  describe(error: ErrorCode, { sessionId, identities }: Session, { zxid, timeMs }: Stamp): ObservedChange {
    const { op } = this;
    const creates = isCreate(op);
    return {
      op,
      path: this.path.text(),
      error,
      zxid,
      timeMs,
      sessionId,
      identities,
      ...((creates || op === Op.setData) && { data: this.data.length < 0 ? null : this.data.bytes() }),
      ...((creates || op === Op.setAcl) && { acl: new JuteReader(this.acl.bytes()).vector(readAcl) ?? [] }),
      ...(creates && { createMode: this.flags }),
    };
  }

  #readAcl(body: JuteReader): void {
    const start = body.offset;
    for (let count = body.length(); count > 0; count--) {
      body.int();
      body.skip(Math.max(body.length(), 0));
      body.skip(Math.max(body.length(), 0));
    }
    this.acl.aim(body.view, start, body.offset - start);
  }
}
