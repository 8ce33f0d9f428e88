// Wing and Gong's search, with Lowe's memo: is there an order of the operations that respects real time,
// and in which one versioned register gives the answers that the clients got?

export interface Register {
  readonly value: string;
  readonly version: number;
}

interface Timed {
  readonly start: number;
  /** Infinity if no answer came, since such a write may take effect at any later time. */
  readonly end: number;
}

export interface Read extends Timed, Register {
  readonly kind: "read";
}

export interface Write extends Timed {
  readonly kind: "write";
  readonly value: string;
  /** -1 matches any. */
  readonly ifVersion: number;
  /** The new version, if it was applied. */
  readonly answer: number | "refused" | "none";
}

export type Operation = Read | Write;

/** The register after the operation, or null if it could not have got its answer here. */
function step(register: Register, operation: Operation): Register | null {
  if (operation.kind === "read") {
    return operation.value === register.value && operation.version === register.version ? register : null;
  }
  const { value, ifVersion, answer } = operation;
  const version = register.version + 1;
  if (ifVersion !== -1 && ifVersion !== register.version) return answer === "refused" ? register : null;
  return answer === version || answer === "none" ? { value, version } : null;
}

/** The register starts empty, at version 0. */
export function isLinearizable(history: readonly Operation[]): boolean {
  const operations = history.toSorted((a, b) => a.start - b.start).map((operation, index) => ({ operation, index }));
  const deadEnds = new Set<string>();

  function search(register: Register, remaining: typeof operations, placed: bigint): boolean {
    const firstEnd = Math.min(...remaining.map(({ operation }) => operation.end));
    if (firstEnd === Number.POSITIVE_INFINITY) return true;
    const key = `${placed.toString(32)} ${register.version} ${register.value}`;
    if (deadEnds.has(key)) return false;
    deadEnds.add(key);
    return remaining.some(({ operation, index }, position) => {
      const next = operation.start <= firstEnd && step(register, operation);
      return next && search(next, remaining.toSpliced(position, 1), placed | (1n << BigInt(index)));
    });
  }

  return search({ value: "", version: 0 }, operations, 0n);
}
