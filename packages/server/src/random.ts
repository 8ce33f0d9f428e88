import { randomBytes } from "node:crypto";

const BLOCK_BYTES = 4096;

let block: Buffer = Buffer.alloc(0);
let used = 0;

/** Each call into OpenSSL costs microseconds and a new session needs three, so they share one. No byte is given twice. */
export function pooledRandomBytes(length: number): Buffer {
  if (used + length > block.length) {
    block = randomBytes(Math.max(length, BLOCK_BYTES));
    used = 0;
  }
  used += length;
  return block.subarray(used - length, used);
}
