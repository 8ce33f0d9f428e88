import type { Writer } from "protobufjs/minimal.js";

/** The bytes of `Message.encode(...)`. Under Node, protobufjs writes into a Buffer. */
export function encoded(writer: Writer): Buffer {
  return writer.finish() as Buffer;
}
