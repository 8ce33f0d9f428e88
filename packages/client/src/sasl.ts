// The client's side of SASL DIGEST-MD5.
import { randomBytes } from "node:crypto";
import {
  DIGEST_URI,
  digestProofs,
  FIRST_NONCE_USE,
  readDirectives,
  wireLatin1OrUtf8,
  wireUtf8,
} from "@rookery/protocol";
import type { SaslLogin } from "./types.ts";

const NO_TOKEN = Buffer.alloc(0);

/** Yields tokens and is given the server's. Returns whether the server showed that it knows the password too. */
export function* digestMd5(login: SaslLogin): Generator<Buffer, boolean, Buffer | null> {
  const { realm = "", nonce } = readDirectives((yield NO_TOKEN) ?? NO_TOKEN);
  if (nonce === undefined) return false;
  const cnonce = randomBytes(24).toString("hex");
  const [user, password] = [wireLatin1OrUtf8(login.user), wireLatin1OrUtf8(login.password)];
  const { response, rspauth } = digestProofs({ user, password, realm, nonce, cnonce, uri: DIGEST_URI });
  const quoted = Object.entries({ username: wireUtf8(login.user), realm, "digest-uri": DIGEST_URI, nonce, cnonce })
    .map(([name, value]) => `${name}="${value.replace(/["\\]/g, "\\$&")}"`)
    .join(",");
  const verdict = yield Buffer.from(
    `charset=utf-8,${quoted},nc=${FIRST_NONCE_USE},qop=auth,response=${response}`,
    "latin1",
  );
  return readDirectives(verdict ?? NO_TOKEN).rspauth === rspauth;
}
