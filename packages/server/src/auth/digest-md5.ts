// The server's side of SASL DIGEST-MD5.
import { randomBytes } from "node:crypto";
import {
  DIGEST_REALM,
  DIGEST_URI,
  digestProofs,
  FIRST_NONCE_USE,
  type Identity,
  readDirectives,
  wireLatin1OrUtf8,
  wireUtf8,
} from "@rookery/protocol";
import type { SaslExchange } from "@rookery/replica";
import { sameBytes } from "./same-bytes.ts";

/** The RFC's limit. */
const RESPONSE_BYTES_MAX = 4096;

type Step = ReturnType<SaslExchange["step"]>;

export class DigestMd5Exchange implements SaslExchange {
  readonly #passwords: ReadonlyMap<string, string>;
  readonly #identitiesOf: (user: string) => readonly Identity[];
  #nonce: string | null = null;

  constructor(passwords: ReadonlyMap<string, string>, identitiesOf: (user: string) => readonly Identity[]) {
    this.#passwords = passwords;
    this.#identitiesOf = identitiesOf;
  }

  step(token: Buffer): Step {
    const nonce = this.#nonce;
    // A nonce is good for one answer.
    this.#nonce = null;
    if (nonce !== null) return token.length < RESPONSE_BYTES_MAX ? this.#verify(token, nonce) : null;
    // A client that opens with a token is trying GSSAPI or PLAIN.
    if (token.length > 0) return null;
    this.#nonce = randomBytes(24).toString("base64url");
    const challenge = `realm="${DIGEST_REALM}",nonce="${this.#nonce}",qop="auth",charset=utf-8,algorithm=md5-sess`;
    return { reply: Buffer.from(challenge), identities: [] };
  }

  #verify(token: Buffer, nonce: string): Step {
    const directives = readDirectives(token);
    const { username, realm = "", cnonce, response, authzid, nc, qop = "auth", "digest-uri": uri } = directives;
    if (!username || !cnonce || !response || nc !== FIRST_NONCE_USE || qop !== "auth") return null;
    if (directives.nonce !== nonce || uri?.toLowerCase() !== DIGEST_URI) return null;
    if (authzid && authzid !== username) return null;

    const user = Buffer.from(username, "latin1").toString();
    const password = this.#passwords.get(user);
    // Python's pure-sasl always hashes UTF-8.
    for (const encode of [wireLatin1OrUtf8, wireUtf8]) {
      // An unknown user costs the same work as a wrong password.
      const login = { user: encode(user), password: encode(password ?? "") };
      const proofs = digestProofs({ ...login, realm, nonce, cnonce, uri, authzid });
      if (sameBytes(Buffer.from(proofs.response), Buffer.from(response)) && password !== undefined) {
        return { reply: Buffer.from(`rspauth=${proofs.rspauth}`), identities: this.#identitiesOf(user) };
      }
    }
    return null;
  }
}
