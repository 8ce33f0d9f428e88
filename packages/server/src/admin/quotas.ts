import type { Quota } from "@rookery/console";
import type { ServerContext } from "../context.ts";

/** One entry for each limit that is set, fullest first. */
export function quotaLimits({ replica }: ServerContext): Quota[] {
  return Array.from(replica.state.view.quotas())
    .flatMap(({ path, limits, count, bytes }): Quota[] => [
      { path, resource: "count", used: count, limit: limits.countHard, hard: true },
      { path, resource: "count", used: count, limit: limits.count, hard: false },
      { path, resource: "bytes", used: bytes, limit: limits.bytesHard, hard: true },
      { path, resource: "bytes", used: bytes, limit: limits.bytes, hard: false },
    ])
    .filter(({ limit }) => limit >= 0)
    .sort((a, b) => fullness(b) - fullness(a));
}

/** A limit of 0 is full from the start. */
export function fullness({ used, limit }: Quota): number {
  return limit === 0 ? Math.max(1, used) : used / limit;
}
