import type { Zxid } from "@rookery/protocol";
import { counterOf, epochOf } from "@rookery/protocol";

/** A zxid as epoch:counter. */
export function position(zxid: Zxid): string {
  return `${epochOf(zxid)}:${counterOf(zxid)}`;
}

/** Any message, request or result on one line, without the fields that hold nothing. */
export function describe(value: unknown): string {
  if (typeof value === "bigint") return position(value);
  if (typeof value === "number") return String(Math.round(value * 10) / 10);
  if (typeof value === "string" && value.length > 1000) return `<${value.length} characters>`;
  if (typeof value === "string") return /^[\w/.-]+$/.test(value) ? value : JSON.stringify(value);
  if (value instanceof Uint8Array) return `<${value.length} bytes>`;
  if (Array.isArray(value)) return `[${value.map(describe).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).filter(([, field]) => field != null && field !== false && field !== "");
  return `{${fields.map(([name, field]) => (field === true ? name : `${name}=${describe(field)}`)).join(" ")}}`;
}
