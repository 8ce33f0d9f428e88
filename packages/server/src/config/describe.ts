import { formatMembership } from "@rookery/election";
import type { Config } from "./config.ts";
import { printable } from "./errors.ts";
import { formatSetting, SECTIONS, type SettingKey } from "./settings.ts";

/** Every effective setting by section, without secrets. Those that the user set say where. */
export function describeConfig({ settings, origins, serverId, membership }: Config): string {
  const lines = [`# Server ${serverId}, ${membership ? "in an ensemble" : "standalone"}`];
  if (membership) lines.push(...formatMembership(membership).split("\n"));
  for (const [title, table] of Object.entries(SECTIONS)) {
    lines.push("", `# ${title}`);
    for (const [key, setting] of Object.entries(table)) {
      const line = `${key}=${formatSetting(setting, settings[key as SettingKey])}`;
      const origin = origins.get(key as SettingKey);
      lines.push(origin === undefined ? line : `${line.padEnd(48)}  (${origin})`);
    }
  }
  return lines.map(printable).join("\n");
}
