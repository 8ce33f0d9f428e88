import type { Overview } from "@rookery/console";
import type { ServerContext } from "../../context.ts";
import { membersOf } from "../members.ts";
import type { Recorder } from "../recorder.ts";

/** It names no path and no session, so anyone who can reach the port may have it. */
export function overview({ replica, telemetry }: ServerContext, recorder: Recorder): Overview {
  const status = replica.status();
  const { id, standalone, role, leader, epoch, readOnly, notReady } = status;
  const { nodes, dataBytes, sessions, watches } = replica.state.view.statistics();
  return {
    ...{ id, standalone, role, leader, epoch, readOnly, notReady },
    members: membersOf(status),
    totals: {
      nodes,
      dataBytes,
      sessions,
      watches,
      memoryBytes: process.memoryUsage.rss(),
      uptimeMs: telemetry.uptimeMs,
    },
    elections: recorder.electionLog.elections,
    samples: recorder.samples,
  };
}
