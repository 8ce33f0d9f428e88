import type { JuteReader } from "./jute-reader.ts";
import type { JuteWriter } from "./jute-writer.ts";
import type { Zxid } from "./zxid.ts";

export interface Identity {
  readonly scheme: string;
  readonly id: string;
}

export interface Acl extends Identity {
  readonly perms: number;
}

export interface Stat {
  readonly czxid: Zxid;
  readonly mzxid: Zxid;
  readonly ctime: number;
  readonly mtime: number;
  readonly version: number;
  readonly cversion: number;
  readonly aversion: number;
  /** The owning session, or 0n. */
  readonly ephemeralOwner: bigint;
  readonly dataLength: number;
  readonly numChildren: number;
  readonly pzxid: Zxid;
}

export const STAT_BYTES = 68;

/** ZooKeeper's default `jute.maxbuffer`. */
export const DEFAULT_MAX_REQUEST_BYTES = 0xfffff;

export function readAcl(reader: JuteReader): Acl {
  return { perms: reader.int(), scheme: reader.string() ?? "", id: reader.string() ?? "" };
}

export function writeAcl(writer: JuteWriter, acl: Acl): void {
  writer.int(acl.perms).string(acl.scheme).string(acl.id);
}

export function readStat(reader: JuteReader): Stat {
  return {
    czxid: reader.unsignedLong(),
    mzxid: reader.unsignedLong(),
    ctime: reader.longAsNumber(),
    mtime: reader.longAsNumber(),
    version: reader.int(),
    cversion: reader.int(),
    aversion: reader.int(),
    ephemeralOwner: reader.unsignedLong(),
    dataLength: reader.int(),
    numChildren: reader.int(),
    pzxid: reader.unsignedLong(),
  };
}
