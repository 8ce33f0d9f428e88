import type { Identity } from "@rookery/protocol";

export const MAX_IDENTITIES = 64;
export const MAX_IDENTITY_BYTES = 16 * 1024;

/** Without repeats. Null if the result would hold too many identities or too many bytes. */
export function mergeIdentities(held: readonly Identity[], added: readonly Identity[]): Identity[] | null {
  const merged = [...held];
  for (const { scheme, id } of added) {
    if (!merged.some((other) => other.scheme === scheme && other.id === id)) merged.push({ scheme, id });
    if (merged.length > MAX_IDENTITIES) return null;
  }
  const bytes = merged.reduce((sum, { scheme, id }) => sum + Buffer.byteLength(scheme) + Buffer.byteLength(id), 0);
  return bytes > MAX_IDENTITY_BYTES ? null : merged;
}

/** The id without a digest's password hash. */
export function userName({ scheme, id }: Identity): string {
  return scheme === "digest" ? id.split(":", 1)[0]! : id;
}

/** As getACL shows an entry to someone without ADMIN. */
export function withoutHash<Entry extends Identity>(entry: Entry): Entry {
  return entry.scheme === "digest" && entry.id.includes(":") ? { ...entry, id: `${userName(entry)}:x` } : entry;
}
