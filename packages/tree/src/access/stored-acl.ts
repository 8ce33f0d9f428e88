import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";
import { type Acl, type Identity, JuteWriter, Permission, writeAcl } from "@rookery/protocol";
import { withoutHash } from "./identities.ts";
import { type IpRange, isInRange, parseIpRange } from "./ip-ranges.ts";

/** V8 does not hash the contents of long strings, so longer lists are keyed by their SHA-256. */
const MAX_PLAIN_KEY_BYTES = 1024;

interface Grant extends Acl {
  readonly range: IpRange | null;
}

/** An access list, shared by every node that has it. */
export class StoredAcl {
  readonly entries: readonly Acl[];
  /** The entries as a jute vector. */
  readonly bytes: Buffer;
  readonly key: string;
  readonly hash: number;
  /** Kept by AclTable. */
  references = 0;
  slot = 0;
  /** Kept by ChangeHistory. */
  historyIndex = 0;
  readonly #everyonePerms: number;
  readonly #grants: Grant[] = [];

  constructor(entries: readonly Acl[]) {
    this.entries = entries;
    this.bytes = new JuteWriter(64).vector(entries, writeAcl).written();
    this.key =
      this.bytes.length > MAX_PLAIN_KEY_BYTES
        ? createHash("sha256").update(this.bytes).digest("hex")
        : this.bytes.toString("latin1");
    this.hash = crc32(this.bytes) | 0;
    // Only an import can bring an empty list, which ZooKeeper treats as open.
    let everyonePerms: number = entries.length === 0 ? Permission.all : 0;
    for (const { perms, scheme, id } of entries) {
      if (scheme === "world" && id === "anyone") everyonePerms |= perms;
      else this.#grants.push({ perms, scheme, id, range: scheme === "ip" ? parseIpRange(id) : null });
    }
    this.#everyonePerms = everyonePerms;
  }

  /** Whether the identities have any of `perms`. */
  allows(perms: number, identities: readonly Identity[]): boolean {
    return (this.#everyonePerms & perms) !== 0 || this.#grantsTo(perms, identities);
  }

  withoutHashes(): Acl[] {
    return this.entries.map(withoutHash);
  }

  #grantsTo(perms: number, identities: readonly Identity[]): boolean {
    for (const identity of identities) {
      if (identity.scheme === "super") return true;
      for (const grant of this.#grants) {
        if ((grant.perms & perms) === 0 || grant.scheme !== identity.scheme) continue;
        if (grant.range === null ? grant.id === identity.id : isInRange(identity, grant.range)) return true;
      }
    }
    return false;
  }
}
