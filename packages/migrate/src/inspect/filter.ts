import type { Zxid } from "@rookery/protocol";

/** Bounds are inclusive. */
export interface Filter {
  /** A node and everything below it. */
  readonly path?: string;
  readonly sessionId?: bigint;
  readonly op?: string;
  readonly sinceMs?: number;
  readonly untilMs?: number;
  readonly fromZxid?: Zxid;
  readonly toZxid?: Zxid;
}

interface Filtered {
  readonly path: string;
  readonly sessionId: bigint | null;
  readonly op?: string;
  readonly timeMs: number;
  readonly zxid: Zxid;
}

export function passes(filter: Filter, { path, sessionId, op, timeMs, zxid }: Filtered): boolean {
  return (
    (filter.path === undefined || path === filter.path || path.startsWith(filter.path.replace(/\/?$/, "/"))) &&
    (filter.sessionId ?? sessionId) === sessionId &&
    (filter.op ?? op) === op &&
    timeMs >= (filter.sinceMs ?? timeMs) &&
    timeMs <= (filter.untilMs ?? timeMs) &&
    zxid >= (filter.fromZxid ?? zxid) &&
    zxid <= (filter.toZxid ?? zxid)
  );
}
