// ZooKeeper's log: a header, then entries of long Adler-32, int length, payload and the byte 0x42, then zeros.
import { MarshallingError } from "@rookery/protocol";
import { HEADER_BYTES, readHeader } from "./format.ts";
import { adlerOf, contentOf, RECORD_BYTES_MAX, RecordStream } from "./record-stream.ts";
import { parseTransaction, type Transaction } from "./transaction.ts";

const PREFIX_BYTES = 12;
const END_OF_ENTRY = 0x42;
const NEXT_ENTRY = Buffer.from([END_OF_ENTRY, 0, 0, 0, 0]);
const LOOK_AHEAD_BYTES = 4 * 2 ** 20;

/** A cut-off last entry, or header, ends the log. Throws DamageError for any other fault. */
export async function readZooKeeperLog(
  path: string,
  visit: (transaction: Transaction, offset: number) => void,
): Promise<void> {
  const stream = new RecordStream(path, contentOf(path));
  try {
    const start = await stream.peek(HEADER_BYTES);
    if (start.length < HEADER_BYTES) return;
    await readHeader(stream, "log");
    while (await hasWholeEntry(stream)) {
      await stream.each((reader) => {
        const { offset } = stream;
        const payload = payloadAt(reader.bytes, reader.offset);
        if (!payload) return false;
        if (!matchesChecksum(reader.bytes, reader.offset, payload)) throw stream.damage("the checksum does not match");
        visit(parse(stream, payload), offset);
        reader.skip(PREFIX_BYTES + payload.length + 1);
        return true;
      });
    }
    if (holdsEntry(await stream.peek(LOOK_AHEAD_BYTES)))
      throw stream.damage("an entry is unreadable, but not the last");
  } finally {
    await stream.close();
  }
}

async function hasWholeEntry(stream: RecordStream): Promise<boolean> {
  const prefix = await stream.peek(PREFIX_BYTES);
  if (prefix.length < PREFIX_BYTES) return false;
  const length = prefix.readUInt32BE(8);
  if (length > RECORD_BYTES_MAX) throw stream.damage(`an entry claims to have ${length} bytes`);
  return payloadAt(await stream.peek(PREFIX_BYTES + length + 1), 0) !== null;
}

function payloadAt(bytes: Buffer, at: number): Buffer | null {
  const start = at + PREFIX_BYTES;
  const end = start > bytes.length ? start : start + bytes.readUInt32BE(at + 8);
  return end > start && bytes[end] === END_OF_ENTRY ? bytes.subarray(start, end) : null;
}

function matchesChecksum(bytes: Buffer, at: number, payload: Buffer): boolean {
  return bytes.readUInt32BE(at) === 0 && bytes.readUInt32BE(at + 4) === adlerOf(payload);
}

/** ZooKeeper takes a damaged length for the end of the log, and silently drops what follows. */
function holdsEntry(bytes: Buffer): boolean {
  for (let at = bytes.indexOf(NEXT_ENTRY); at >= 0; at = bytes.indexOf(NEXT_ENTRY, at + 1)) {
    const payload = payloadAt(bytes, at + 1);
    if (payload && matchesChecksum(bytes, at + 1, payload)) return true;
  }
  return false;
}

function parse(stream: RecordStream, payload: Buffer): Transaction {
  try {
    return parseTransaction(payload);
  } catch (error) {
    throw error instanceof MarshallingError ? stream.damage(error.message) : error;
  }
}
