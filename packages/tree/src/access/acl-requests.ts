// Turns the access list in a create or setACL into the one to store.
import { type Acl, type Identity, JuteReader, readAcl } from "@rookery/protocol";
import type { ApplyRules } from "@rookery/protocol/internal";
import { Span } from "../memory/bytes.ts";
import type { AclTable } from "./acl-table.ts";
import { parseIpRange } from "./ip-ranges.ts";
import { StoredAcl } from "./stored-acl.ts";

const AUTHENTICATED_SCHEMES = ["digest", "sasl", "x509"];
const MAX_MEMO_BYTES = 2048;

/** The last list that a connection sent. Most send the same one every time, which then needs no decoding. */
export interface AclMemo {
  readonly sent: Span;
  readonly identities: readonly Identity[];
  readonly rules: ApplyRules;
  readonly acl: StoredAcl;
}

interface AclSender {
  readonly identities: readonly Identity[];
  aclMemo: AclMemo | null;
}

/** `sent` is a well-formed jute vector. Null if the list is invalid, or if expanding `auth` adds over `maxGrowth` bytes. */
export function resolveAcl(
  sent: Span,
  sender: AclSender,
  rules: ApplyRules,
  table: AclTable,
  maxGrowth: number,
): StoredAcl | null {
  const { aclMemo: memo, identities } = sender;
  if (memo !== null && memo.identities === identities && memo.rules === rules && memo.sent.equals(sent)) {
    return memo.acl.bytes.length - sent.length > maxGrowth ? null : memo.acl;
  }
  const entries = expand(
    new JuteReader(sent.bytes()).vector(readAcl) ?? [],
    identities,
    rules,
    sent.length + maxGrowth,
  );
  if (entries === null) return null;
  const acl = table.shared(new StoredAcl(entries));
  if (sent.length + acl.bytes.length <= MAX_MEMO_BYTES) {
    sender.aclMemo = { sent: Span.of(sent.copy()), identities, rules, acl };
  }
  return acl;
}

function expand(sent: Acl[], identities: readonly Identity[], rules: ApplyRules, maxBytes: number): Acl[] | null {
  const authenticated = identities.filter(({ scheme }) => AUTHENTICATED_SCHEMES.includes(scheme));
  const seen = new Set<string>();
  const entries: Acl[] = [];
  let bytes = 4;
  for (const entry of sent) {
    const key = `${entry.perms} ${entry.scheme.length} ${entry.scheme}${entry.id}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const isAuth = entry.scheme === "auth";
    if (isAuth ? authenticated.length === 0 : !isValidId(entry, rules)) return null;
    for (const { scheme, id } of isAuth ? authenticated : [entry]) {
      entries.push({ perms: entry.perms, scheme, id });
      bytes += 12 + Buffer.byteLength(scheme) + Buffer.byteLength(id);
    }
    if (bytes > maxBytes) return null;
  }
  return entries.length > 0 ? entries : null;
}

function isValidId({ scheme, id }: Identity, rules: ApplyRules): boolean {
  switch (scheme) {
    case "world":
      return id === "anyone";
    case "digest":
      // Java drops empty parts at the end before it counts two.
      return /^[^:]*:[^:]+:*$/.test(id);
    case "ip":
      return parseIpRange(id) !== null;
    case "sasl":
      // A plain name, or name[/host]@realm.
      return rules.extraAclSchemes.includes(scheme) && (!id.includes("@") || /^[^/@]*(\/[^/@]*)?@[^/@]*$/.test(id));
    case "x509":
      // A distinguished name starts with an attribute, or is empty.
      return rules.extraAclSchemes.includes(scheme) && /^(\s*[\w.-]+\s*=|$)/.test(id);
    default:
      return false;
  }
}
