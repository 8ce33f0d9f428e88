// The first frame in each direction. Neither has an xid, and old clients leave out the last byte.
import type { JuteReader } from "./jute-reader.ts";
import type { JuteWriter } from "./jute-writer.ts";
import type { Zxid } from "./zxid.ts";

export const PASSWORD_BYTES = 16;

/** int protocolVersion, int timeout, long sessionId, buffer password, optional bool readOnly */
export interface ConnectResponse {
  /** 0 means that the session has expired. */
  readonly timeoutMs: number;
  readonly sessionId: bigint;
  readonly password: Buffer;
  readonly readOnly: boolean | undefined;
}

/** As the response, with long lastZxidSeen after the protocol version. Session 0 asks for a new one. */
export interface ConnectRequest extends ConnectResponse {
  readonly lastZxidSeen: Zxid;
}

/** `reader` covers the frame without its length. */
export function readConnectRequest(reader: JuteReader): ConnectRequest {
  reader.int();
  return { lastZxidSeen: reader.long(), ...readSessionFields(reader) };
}

/** Writes the whole frame. */
export function writeConnectRequest(writer: JuteWriter, request: ConnectRequest): void {
  const frame = writer.beginFrame();
  writeSessionFields(writer.int(0).long(request.lastZxidSeen), request).endFrame(frame);
}

export function readConnectResponse(reader: JuteReader): ConnectResponse {
  reader.int();
  return readSessionFields(reader);
}

export function writeConnectResponse(writer: JuteWriter, response: ConnectResponse): void {
  const frame = writer.beginFrame();
  writeSessionFields(writer.int(0), response).endFrame(frame);
}

function readSessionFields(reader: JuteReader): ConnectResponse {
  return {
    timeoutMs: reader.int(),
    sessionId: reader.unsignedLong(),
    password: Buffer.from(reader.buffer() ?? []),
    readOnly: reader.remaining > 0 ? reader.bool() : undefined,
  };
}

function writeSessionFields(writer: JuteWriter, fields: ConnectResponse): JuteWriter {
  writer.int(fields.timeoutMs).long(fields.sessionId).buffer(fields.password);
  return fields.readOnly === undefined ? writer : writer.bool(fields.readOnly);
}
