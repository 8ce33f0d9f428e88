/** Throws when an invariant is broken. That is a bug, and it stops the server. */
export function assert(condition: unknown, invariant: string): asserts condition {
  if (!condition) throw new Error(`broken invariant: ${invariant}`);
}

/** Ends a `switch` over a union, so that a new member fails to compile. */
export function unreachable(value: never): never {
  throw new Error(`unexpected value: ${String(value)}`);
}
