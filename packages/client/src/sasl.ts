// The client's side of SASL DIGEST-MD5 (RFC 2831), for authentication only. Text is latin1, one character to a byte.
import { createHash, randomBytes } from "node:crypto";
import type { SaslLogin } from "./types.ts";

const DIGEST_URI = "zookeeper/zk-sasl-md5";

function md5(parts: readonly string[], encoding: "hex" | "binary" = "hex"): string {
  return createHash("md5").update(parts.join(":"), "latin1").digest(encoding);
}

function utf8(text: string): string {
  return Buffer.from(text).toString("latin1");
}

function directive(token: Buffer | null, name: string): string | undefined {
  return token?.toString("latin1").match(`(?:^|,)\\s*${name}="?([^",]*)`)?.[1];
}

/** Yields tokens and is given the server's. Returns whether the server showed that it knows the password too. */
export function* digestMd5({ user, password }: SaslLogin): Generator<Buffer, boolean, Buffer | null> {
  const challenge = yield Buffer.alloc(0);
  const [realm = "", nonce] = [directive(challenge, "realm"), directive(challenge, "nonce")];
  if (nonce === undefined) return false;
  const cnonce = randomBytes(24).toString("hex");
  // The RFC hashes text as ISO 8859-1 where it fits.
  const narrow = (text: string): string => (/[\u0100-\uffff]/.test(text) ? utf8(text) : text);
  const key = md5([md5([narrow(user), realm, narrow(password)], "binary"), nonce, cnonce]);
  const proof = (method: string): string => md5([key, nonce, "00000001", cnonce, "auth", md5([method, DIGEST_URI])]);
  const username = utf8(user).replace(/["\\]/g, "\\$&");
  const identity = `charset=utf-8,username="${username}",realm="${realm}",digest-uri="${DIGEST_URI}"`;
  const answer = `nonce="${nonce}",nc=00000001,cnonce="${cnonce}",qop=auth,response=${proof("AUTHENTICATE")}`;
  return directive(yield Buffer.from(`${identity},${answer}`, "latin1"), "rspauth") === proof("");
}
