import type { Zxid } from "@rookery/protocol";

/**
 * Whether a server can vouch for its past. One that is `empty` or found `damaged` files has forgotten
 * what it promised, and stays so, across restarts, until it holds a leader's whole log.
 */
export type Standing = "intact" | "empty" | "damaged";

/** What a server brings to an election. */
export interface Credentials {
  readonly acceptedEpoch: number;
  readonly currentEpoch: number;
  readonly lastZxid: Zxid;
  /** False while its votes and ACKs count for nothing. */
  readonly counts: boolean;
}

export const NO_CREDENTIALS: Credentials = { acceptedEpoch: 0, currentEpoch: 0, lastZxid: 0n, counts: false };

/** Positive if `a` has the newer history. A server never helps to elect one that is behind it. */
export function compareHistories(a: Credentials, b: Credentials): number {
  return a.currentEpoch - b.currentEpoch || Number(a.lastZxid - b.lastZxid);
}
