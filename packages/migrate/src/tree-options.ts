import { randomInt } from "node:crypto";

export function treeOptions(): { readonly hashSeed: number } {
  return { hashSeed: randomInt(2 ** 32) };
}
