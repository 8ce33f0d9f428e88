// Lets the generated code carry `fixed64` fields as bigints.
import type { Reader } from "protobufjs/minimal.js";

export function readUint64(reader: Reader): bigint {
  const low = reader.fixed32();
  return (BigInt(reader.fixed32()) << 32n) | BigInt(low);
}

export function toLongBits(value: bigint): { low: number; high: number } {
  return { low: Number(value & 0xffff_ffffn), high: Number(value >> 32n) };
}
