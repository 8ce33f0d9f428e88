import type { Overview } from "../api.ts";
import { sentence } from "./format.ts";
import type { Loaded } from "./requests.ts";

export interface Health {
  readonly tone: "good" | "warn" | "bad";
  readonly title: string;
  readonly detail: string;
}

/** Is it healthy, and if not, why? Null before the first answer. */
export function healthOf({ value, error }: Loaded<Overview>): Health | null {
  if (error) return { tone: "bad", title: "No contact", detail: `${error.message} What is shown may be out of date.` };
  if (!value) return null;
  const { role, notReady, readOnly, members, leader, epoch } = value;

  if (role === "looking") {
    const effect = readOnly ? "only read-only clients" : "no clients";
    const reason = sentence(notReady?.replace(/^no quorum: /, "") ?? "there is no leader");
    const detail = `${reason} This server serves ${effect}, and its data may be out of date.`;
    return { tone: "bad", title: "No quorum", detail };
  }
  if (notReady !== null) return { tone: "bad", title: "Not ready", detail: sentence(notReady) };
  if (value.standalone) return { tone: "good", title: "Healthy", detail: "This server runs alone and is serving." };

  const leads = `Server ${leader} leads epoch ${epoch}`;
  const absent = members.filter((member) => member.role === null || member.role === "looking");
  if (absent.length === 0) return { tone: "good", title: "Healthy", detail: `${leads}, and every member is up.` };
  const ids = new Intl.ListFormat("en").format(absent.map((member) => String(member.id)));
  const who = absent.length === 1 ? `server ${ids} is` : `servers ${ids} are`;
  return { tone: "warn", title: "Degraded", detail: `${leads} and clients are served, but ${who} missing.` };
}
