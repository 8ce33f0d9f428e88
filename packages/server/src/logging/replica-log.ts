// The replica's events, worded for operators. JSON lines keep each event's fields, with its kind as `event`.
import { hex, unreachable } from "@rookery/protocol";
import type { ReplicaEvent } from "@rookery/replica";
import type { Logger } from "pino";
import type { ThrottledLog } from "./throttled-log.ts";

/** Clients choose some of the text, and a path may be a megabyte long. */
const TEXT_LENGTH_MAX = 500;

const CAUSED_BY_OTHERS: ReadonlySet<ReplicaEvent["kind"]> = new Set([
  "sessionExpired",
  "clientClosed",
  "authFailed",
  "quotaExceeded",
  "badPeerFrame",
]);

type Wording = readonly [level: "debug" | "info" | "warn", message: string];

export function logReplicaEvent(logger: Logger, throttled: ThrottledLog, event: ReplicaEvent): void {
  const [level, message] = word(event);
  if (!logger.isLevelEnabled(level)) return;
  const { kind, ...details } = event;
  const limited = CAUSED_BY_OTHERS.has(kind);
  const fields: Record<string, unknown> = details;
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === "bigint") fields[key] = hex(value);
    else if (limited && typeof value === "string") fields[key] = clip(value);
  }
  const cause = event.kind === "clientClosed" ? event.why.replaceAll(/0x\w+|-?\d+/g, "") : "";
  if (limited) throttled[level](kind, fields, message, cause);
  else logger[level]({ event: kind, ...fields }, message);
}

function word(event: ReplicaEvent): Wording {
  switch (event.kind) {
    case "role":
      if (event.role === "looking") return ["info", `LOOKING for a leader: ${event.why}`];
      if (event.role === "leading") return ["info", `LEADING: ${event.why}`];
      return ["info", `${event.role.toUpperCase()} server ${event.leader}: ${event.why}`];
    case "established":
      return ["info", `A quorum holds this leader's history; epoch ${event.epoch} has begun`];
    case "waiting":
      return ["warn", `No leader can be elected yet: ${event.why}`];
    case "serving":
      if (event.readOnly) return ["warn", "Serving read-only clients, without a quorum"];
      return event.serving ? ["info", "Serving clients"] : ["warn", "Not serving clients"];
    case "catchUp":
      return [
        "info",
        `Catching up server ${event.learner} from ${hex(event.from)} by ${event.method} (${event.source})`,
      ];
    case "learnerDropped":
      return ["warn", `Dropped server ${event.learner}: ${event.why}`];
    case "caughtUp": {
      const repair = event.repaired && event.zxid > 0n ? "; this disk was empty or damaged, and is whole again" : "";
      return ["info", `Caught up to ${hex(event.zxid)} by ${event.method}${repair}`];
    }
    case "snapshot":
      return ["info", `Wrote a snapshot at ${hex(event.zxid)} in ${Math.round(event.durationMs)} ms`];
    case "membership":
      return ["info", `The ensemble is now ${event.text.replaceAll("\n", " ")}`];
    case "sessionExpired":
      return ["info", `Session ${hex(event.sessionId)} expired`];
    case "clientClosed": {
      const session = event.sessionId === 0n ? "" : ` (session ${hex(event.sessionId)})`;
      return [
        event.fault ? "warn" : "debug",
        `Closed the connection from ${event.address}${session}: ${clip(event.why)}`,
      ];
    }
    case "authFailed":
      return ["warn", `Authentication from ${event.address} failed, with scheme ${quote(event.scheme)}`];
    case "quotaExceeded": {
      const outcome = event.limit === "hard" ? "Refused a write" : "Allowed a write";
      return ["warn", `${outcome} over the ${event.limit} ${event.resource} quota of ${quote(event.path)}`];
    }
    case "badPeerFrame":
      return ["warn", `Server ${event.peer} sent a frame that makes no sense: ${clip(event.why)}`];
    default:
      return unreachable(event);
  }
}

function clip(text: string): string {
  return text.length > TEXT_LENGTH_MAX ? `${text.slice(0, TEXT_LENGTH_MAX)}...` : text;
}

function quote(text: string): string {
  return JSON.stringify(clip(text));
}
