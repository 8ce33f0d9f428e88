import { Permission } from "@rookery/protocol";
import type { ServerContext } from "../context.ts";
import { type MonitorValues, monitorValues } from "../reports/index.ts";
import type { Visitor } from "./visitor.ts";

/** Captures a top-level node's name, and the metric about it. */
export const PER_NAMESPACE = /^(.*)_(quota_[a-z]+_[a-z]+_per_namespace)$/s;

/** The values of `mntr`. Those that name a top-level node are left out unless the visitor may list the root. */
export function monitorValuesFor(context: ServerContext, visitor: Visitor): MonitorValues {
  const values = monitorValues(context);
  if (visitor.may(Permission.read, "/")) return values;
  return Object.fromEntries(Object.entries(values).filter(([key]) => !PER_NAMESPACE.test(key)));
}
