import protobuf, { type Writer } from "protobufjs/minimal.js";

/** Room for the fields around a payload. */
const ENVELOPE_BYTES = 128;

/** The bytes of `Message.encode(...)`, in the writer's own memory. Under Node, that is a Buffer. */
export function encoded(writer: Writer): Buffer {
  return writer.finish(true) as Buffer;
}

/** For a message with this much payload. A writer left to grow would allocate and copy it several times over. */
export function writerFor(payloadBytes: number): Writer {
  const writer = protobuf.Writer.create();
  if (payloadBytes > 0) writer.buf = Buffer.allocUnsafe(payloadBytes + ENVELOPE_BYTES);
  return writer;
}
