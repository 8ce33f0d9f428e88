// Sorts assignments by what their keys mean, and parses each value on its own.
import { isMembershipKey } from "@rookery/election";
import { type Assignment, about, ConfigError, ValueError } from "./errors.ts";
import { findForeign, NOT_NEEDED, nearestKey, REFUSED } from "./foreign-keys.ts";
import { type DeclaredSettings, isSettingKey, SETTINGS, type Setting, type SettingKey } from "./settings.ts";

export interface Declared {
  readonly settings: DeclaredSettings;
  readonly origins: Map<SettingKey, string>;
  readonly membershipLines: Assignment[];
  readonly authProviders: Set<"sasl" | "x509">;
  readonly warnings: string[];
  readonly notes: string[];
}

const PROVIDER_SCHEMES = new Map<string, "sasl" | "x509" | "built in">([
  ["SASLAuthenticationProvider", "sasl"],
  ["X509AuthenticationProvider", "x509"],
  ["DigestAuthenticationProvider", "built in"],
  ["IPAuthenticationProvider", "built in"],
]);

/** The last assignment to a key wins. Throws ConfigError with every bad value, not only the first. */
export function declare(assignments: readonly Assignment[]): Declared {
  const latest = new Map(assignments.map((assignment) => [assignment.key, assignment]));
  const values = Object.fromEntries(Object.entries(SETTINGS).map(([key, setting]) => [key, setting.default]));
  const declared: Declared = {
    settings: values as DeclaredSettings,
    origins: new Map(),
    membershipLines: [],
    authProviders: new Set(),
    warnings: [],
    notes: [],
  };
  const problems: string[] = [];
  for (const assignment of latest.values()) {
    try {
      if (isMembershipKey(assignment.key)) declared.membershipLines.push(assignment);
      else if (isSettingKey(assignment.key)) assign(declared, assignment.key, assignment);
      else if (assignment.key.startsWith("authProvider.")) addProvider(declared, assignment);
      else passOver(declared, assignment);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      problems.push(about(assignment, error.message));
    }
  }
  if (problems.length > 0) throw new ConfigError(...problems);
  return declared;
}

function assign(declared: Declared, key: SettingKey, { text, origin }: Assignment): void {
  const setting: Setting<unknown> = SETTINGS[key];
  if (text.includes("\ufffd")) throw new ValueError("is not UTF-8; save the file as UTF-8");
  // Templates leave an optional setting empty to unset it.
  if (text === "" && setting.default === null) return;
  Object.assign(declared.settings, { [key]: setting.type.parse(text) });
  declared.origins.set(key, origin);
}

function addProvider(declared: Declared, assignment: Assignment): void {
  const scheme = PROVIDER_SCHEMES.get(assignment.text.slice(assignment.text.lastIndexOf(".") + 1));
  if (scheme === undefined) declared.warnings.push(about(assignment, "ignored: Java classes cannot be loaded"));
  else if (scheme !== "built in") declared.authProviders.add(scheme);
}

function passOver(declared: Declared, assignment: Assignment): void {
  const refused = findForeign(REFUSED, assignment);
  if (refused?.unless?.test(assignment.text)) return;
  if (refused) throw new ValueError(refused.reason);
  const needless = findForeign(NOT_NEEDED, assignment);
  if (needless) declared.notes.push(about(assignment, `not needed: ${needless.reason}`));
  else declared.warnings.push(about(assignment, `unknown key, ignored; the nearest is ${nearestKey(assignment.key)}`));
}
