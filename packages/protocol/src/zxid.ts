/** A position in the log: the epoch in the high 32 bits, a counter in the low 32. Never negative. */
export type Zxid = bigint;

export const MAX_COUNTER = 0xffff_ffff;

export function makeZxid(epoch: number, counter: number): Zxid {
  return (BigInt(epoch) << 32n) | BigInt(counter);
}

export function epochOf(zxid: Zxid): number {
  return Number(zxid >> 32n);
}

export function counterOf(zxid: Zxid): number {
  return Number(zxid & 0xffff_ffffn);
}

export function minZxid(a: Zxid, b: Zxid): Zxid {
  return a < b ? a : b;
}

/** A zxid or session id as ZooKeeper prints it. */
export function hex(id: bigint): string {
  return `0x${BigInt.asUintN(64, id).toString(16)}`;
}
