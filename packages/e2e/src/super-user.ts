import { createHash } from "node:crypto";
import { auth } from "./requests.ts";
import type { Settings } from "./server.ts";
import { type Endpoint, Session } from "./session.ts";

export const SUPER_CREDENTIAL = "super:rookery";

/** The id that a digest ACL needs for `user:password`. */
export function digestOf(credential: string): string {
  return `${credential.split(":")[0]}:${createHash("sha1").update(credential).digest("base64")}`;
}

export const WITH_SUPER_USER: Settings = { "DigestAuthenticationProvider.superDigest": digestOf(SUPER_CREDENTIAL) };

export async function openAsSuper(server: Endpoint): Promise<Session> {
  const session = await Session.open(server);
  await session.call(auth("digest", SUPER_CREDENTIAL));
  return session;
}
