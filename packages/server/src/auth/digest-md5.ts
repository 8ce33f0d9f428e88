// The server's side of SASL DIGEST-MD5 (RFC 2831), for authentication only, as ZooKeeper uses it.
// Wire text is handled as latin1, one character to a byte, because the hashes cover the bytes as sent.
import { createHash, randomBytes } from "node:crypto";
import type { Identity } from "@rookery/protocol";
import type { SaslExchange } from "@rookery/replica";
import { sameBytes } from "./same-bytes.ts";

const REALM = "zk-sasl-md5";
const DIGEST_URI = `zookeeper/${REALM}`;
const FIRST_USE = "00000001";
/** The RFC's limit. */
const RESPONSE_BYTES_MAX = 4096;
const DIRECTIVE = /[\s,]*([\w-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,"]*))/gy;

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
    if (nonce !== null) return token.length < RESPONSE_BYTES_MAX ? this.#verify(readDirectives(token), nonce) : null;
    // A client that opens with a token is trying GSSAPI or PLAIN.
    if (token.length > 0) return null;
    this.#nonce = randomBytes(24).toString("base64url");
    const challenge = `realm="${REALM}",nonce="${this.#nonce}",qop="auth",charset=utf-8,algorithm=md5-sess`;
    return { reply: Buffer.from(challenge), identities: [] };
  }

  #verify(directives: ReadonlyMap<string, string>, nonce: string): Step {
    const { username, realm = "", cnonce, response, authzid, nc, qop = "auth" } = Object.fromEntries(directives);
    const uri = directives.get("digest-uri");
    if (!username || !cnonce || !response || nc !== FIRST_USE || qop !== "auth") return null;
    if (directives.get("nonce") !== nonce || uri?.toLowerCase() !== DIGEST_URI) return null;
    if (authzid && authzid !== username) return null;

    const user = Buffer.from(username, "latin1").toString();
    const password = this.#passwords.get(user);
    // An unknown user costs the same work as a wrong password.
    for (const secret of secretsOf(user, realm, password ?? "")) {
      const a1 = [secret, nonce, cnonce, ...(authzid === undefined ? [] : [authzid])].join(":");
      const digestFor = (method: string): string =>
        md5Hex([md5Hex(a1), nonce, nc, cnonce, qop, md5Hex(`${method}:${uri}`)].join(":"));
      if (sameBytes(Buffer.from(digestFor("AUTHENTICATE")), Buffer.from(response)) && password !== undefined) {
        return { reply: Buffer.from(`rspauth=${digestFor("")}`), identities: this.#identitiesOf(user) };
      }
    }
    return null;
  }
}

function readDirectives(token: Buffer): Map<string, string> {
  const matches = [...token.toString("latin1").matchAll(DIRECTIVE)];
  return new Map(
    matches.map(([, name, quoted, bare]) => [name!.toLowerCase(), bare ?? quoted!.replace(/\\(.)/g, "$1")]),
  );
}

/** The RFC, and so Java, hashes text that fits ISO 8859-1 in that form. Python's pure-sasl always hashes UTF-8. */
function secretsOf(user: string, realm: string, password: string): string[] {
  const utf8 = (text: string): string => Buffer.from(text).toString("latin1");
  const narrowed = (text: string): string => (/[\u0100-\uffff]/.test(text) ? utf8(text) : text);
  return [narrowed, utf8].map((encode) => md5(`${encode(user)}:${realm}:${encode(password)}`).toString("latin1"));
}

function md5(text: string): Buffer {
  return createHash("md5").update(text, "latin1").digest();
}

function md5Hex(text: string): string {
  return md5(text).toString("hex");
}
