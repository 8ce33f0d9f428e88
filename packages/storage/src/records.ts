// Every file is a preamble and then records. Integers are big-endian.
//
//   preamble: char[4] magic, uint version, uint salt, uint crc
//   record:   uint salt, uint length, uint vouched, byte kind, uint crc, payload
//
// A record's CRC-32 covers its payload and then the fields before the CRC. The salt tells a segment's
// records from those of an earlier use of the file, and from client data that imitates one.
import { crc32 } from "node:zlib";
import { DamageError, StorageError } from "./errors.ts";
import type { OpenFile } from "./files.ts";
import type { Task } from "./task.ts";

const FORMAT_VERSION = 1;
export const MAGIC = { manifest: "RKMF", log: "RKLG", snapshot: "RKSN" } as const;
export type FileKind = keyof typeof MAGIC;

export enum RecordKind {
  header = 1,
  batch = 2,
  seal = 3,
  chunk = 4,
  end = 5,
}

const PREAMBLE_BYTES = 16;
const PREAMBLE_CRC_AT = 12;
const LENGTH_AT = 4;
const VOUCHED_AT = 8;
const KIND_AT = 12;
const CRC_AT = 13;
export const FRAME_BYTES = 17;
export const HEADER_BYTES_MAX = 256;
const BLOCK_BYTES = 2 ** 20;

export interface StoredRecord {
  readonly kind: RecordKind;
  /** In a log, how much of the segment was durable when this was written. In a snapshot, the record's number. */
  readonly vouched: number;
  readonly payload: Buffer;
  readonly offset: number;
  readonly end: number;
}

/** What goes before a payload. */
export function frame(salt: number, kind: RecordKind, vouched: number, length: number, payloadCrc: number): Buffer {
  const bytes = Buffer.allocUnsafe(FRAME_BYTES);
  bytes.writeUInt32BE(salt, 0);
  bytes.writeUInt32BE(length, LENGTH_AT);
  bytes.writeUInt32BE(vouched, VOUCHED_AT);
  bytes[KIND_AT] = kind;
  bytes.writeUInt32BE(crc32(bytes.subarray(0, CRC_AT), payloadCrc), CRC_AT);
  return bytes;
}

export function framed(salt: number, kind: RecordKind, vouched: number, payload: Buffer): Buffer[] {
  return [frame(salt, kind, vouched, payload.length, crc32(payload)), payload];
}

/** The preamble and the header record. */
export function fileStart(kind: FileKind, salt: number, header: Buffer): Buffer {
  const preamble = Buffer.alloc(PREAMBLE_BYTES, MAGIC[kind]);
  preamble.writeUInt32BE(FORMAT_VERSION, 4);
  preamble.writeUInt32BE(salt, 8);
  preamble.writeUInt32BE(crc32(preamble.subarray(0, PREAMBLE_CRC_AT)), PREAMBLE_CRC_AT);
  return Buffer.concat([preamble, ...framed(salt, RecordKind.header, 0, header)]);
}

export interface FileStart<Header> {
  readonly salt: number;
  readonly header: Header;
  /** Where the records after the header begin. */
  readonly bodyAt: number;
}

export function* readFileStart<Header>(
  file: OpenFile,
  kind: FileKind,
  decode: (payload: Buffer) => Header,
): Task<FileStart<Header>> {
  const bytes = yield* file.read(0, HEADER_BYTES_MAX);
  if (
    bytes.length < PREAMBLE_BYTES ||
    bytes.toString("latin1", 0, 4) !== MAGIC[kind] ||
    bytes.readUInt32BE(PREAMBLE_CRC_AT) !== crc32(bytes.subarray(0, PREAMBLE_CRC_AT))
  ) {
    throw new DamageError(file.path, 0, `it does not start as a Rookery ${kind} file does`);
  }
  const version = bytes.readUInt32BE(4);
  if (version !== FORMAT_VERSION) {
    throw new StorageError(`${file.path} has format version ${version}, which needs a newer release of Rookery`);
  }
  const salt = bytes.readUInt32BE(8);
  const record = recordAt(bytes, PREAMBLE_BYTES, 0, salt);
  if (record?.kind !== RecordKind.header) throw new DamageError(file.path, PREAMBLE_BYTES, "its header is unreadable");
  return { salt, header: decoded(file.path, record, decode), bodyAt: record.end };
}

/** Counts whatever `decode` throws as damage to that record. */
export function decoded<Value>(path: string, record: StoredRecord, decode: (payload: Buffer) => Value): Value {
  try {
    return decode(record.payload);
  } catch (error) {
    throw new DamageError(path, record.offset, (error as Error).message);
  }
}

/** The size of the record that seems to start at `at`; 0 if none does. */
function claimedBytes(block: Buffer, at: number, salt: number): number {
  if (at + FRAME_BYTES > block.length || block.readUInt32BE(at) !== salt) return 0;
  return FRAME_BYTES + block.readUInt32BE(at + LENGTH_AT);
}

function recordAt(block: Buffer, at: number, blockOffset: number, salt: number): StoredRecord | null {
  const end = at + claimedBytes(block, at, salt);
  if (end === at || end > block.length) return null;
  const payload = block.subarray(at + FRAME_BYTES, end);
  if (crc32(block.subarray(at, at + CRC_AT), crc32(payload)) !== block.readUInt32BE(at + CRC_AT)) return null;
  const vouched = block.readUInt32BE(at + VOUCHED_AT);
  return { kind: block[at + KIND_AT]!, vouched, payload, offset: blockOffset + at, end: blockOffset + end };
}

/** About a megabyte of good records from `offset` on, within `limit`. None if the first is not good. */
export function* readRecords(file: OpenFile, salt: number, offset: number, limit: number): Task<StoredRecord[]> {
  if (offset >= limit) return [];
  let block = yield* file.read(offset, Math.min(BLOCK_BYTES, limit - offset));
  const needed = claimedBytes(block, 0, salt);
  if (needed > block.length && needed <= limit - offset) block = yield* file.read(offset, needed);
  const records: StoredRecord[] = [];
  for (let next = recordAt(block, 0, offset, salt); next; next = recordAt(block, next.end - offset, offset, salt)) {
    records.push(next);
  }
  return records;
}

/**
 * What follows the last good record, which ends at `end`: nothing of this file's, the remains of a
 * write that never finished, or a record that says that more than `end` was durable.
 */
export function* classifyTail(
  file: OpenFile,
  salt: number,
  end: number,
  limit: number,
): Task<"clean" | "torn" | "damaged"> {
  const marker = Buffer.alloc(4);
  marker.writeUInt32BE(salt);
  let found: "clean" | "torn" = "clean";
  for (let offset = end; offset < limit; offset += BLOCK_BYTES) {
    const block = yield* file.read(offset, Math.min(BLOCK_BYTES + FRAME_BYTES, limit - offset));
    for (let at = block.indexOf(marker); at >= 0 && at < BLOCK_BYTES; at = block.indexOf(marker, at + 1)) {
      found = "torn";
      const bytes = claimedBytes(block, at, salt);
      if (bytes === 0 || offset + at + bytes > limit || block.readUInt32BE(at + VOUCHED_AT) <= end) continue;
      if (recordAt(yield* file.read(offset + at, bytes), 0, 0, salt)) return "damaged";
    }
  }
  return found;
}
