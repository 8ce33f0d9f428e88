import type { JuteReader } from "@rookery/protocol";

/** Decodes the rest of a log entry as protobuf. Applying never throws, so malformed bytes give null. */
export function decodeOrNull<Message>(type: { decode(bytes: Buffer): Message }, body: JuteReader): Message | null {
  try {
    return type.decode(body.bytes.subarray(body.offset, body.end));
  } catch {
    return null;
  }
}
