// In requests and replies alike, each part of a multi starts with: int type, bool done, int err.
import { type ErrorCode, type JuteReader, type JuteWriter, Op } from "@rookery/protocol";

const HEADER_BYTES = 9;

/** The next part's op, or null after the last. */
export function readPartHeader(body: JuteReader): number | null {
  const at = body.skip(HEADER_BYTES);
  return body.view.getUint8(at + 4) === 0 ? body.view.getInt32(at) : null;
}

export function writePartHeader(out: JuteWriter, op: Op): void {
  out.int(op).bool(false).int(0);
}

export function writeFailedPart(out: JuteWriter, error: ErrorCode): void {
  out.int(Op.error).bool(false).int(error).int(error);
}

export function writeEndOfParts(out: JuteWriter): void {
  out.int(-1).bool(true).int(-1);
}
