import { timingSafeEqual } from "node:crypto";

/** For secrets: the time that it takes does not say where they differ. */
export function sameBytes(expected: Uint8Array, given: Uint8Array): boolean {
  return expected.length === given.length && timingSafeEqual(expected, given);
}
