import type { Identity } from "@rookery/protocol";

/** The user of a digest identity, without the hash of the password. */
export function userOf({ scheme, id }: Identity): string {
  return scheme === "digest" ? id.split(":", 1)[0]! : id;
}

/** As getACL shows an entry to someone without ADMIN. */
export function withoutHash<Entry extends Identity>(entry: Entry): Entry {
  return entry.scheme === "digest" ? { ...entry, id: `${userOf(entry)}:x` } : entry;
}
