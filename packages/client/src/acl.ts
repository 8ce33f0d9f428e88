import { createHash } from "node:crypto";
import { type Acl, Permission } from "@rookery/protocol";

/** Anyone may do anything. */
export const OPEN_ACL: readonly Acl[] = [{ scheme: "world", id: "anyone", perms: Permission.all }];

/** Anyone may read. */
export const READ_ACL: readonly Acl[] = [{ scheme: "world", id: "anyone", perms: Permission.read }];

/** The identities that the creator has authenticated as may do anything. */
export const CREATOR_ACL: readonly Acl[] = [{ scheme: "auth", id: "", perms: Permission.all }];

/** The entry that admits whoever authenticates with `digest` and `user:password`. */
export function digestAcl(user: string, password: string, perms: number = Permission.all): Acl {
  const hash = createHash("sha1").update(`${user}:${password}`).digest("base64");
  return { scheme: "digest", id: `${user}:${hash}`, perms };
}
