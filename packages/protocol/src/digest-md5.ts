// What both sides of SASL DIGEST-MD5 (RFC 2831) compute, for authentication only, as ZooKeeper uses it.
// Wire text is handled as latin1, one character to a byte, because the hashes cover the bytes as sent.
import { createHash } from "node:crypto";

export const DIGEST_REALM = "zk-sasl-md5";
export const DIGEST_URI = `zookeeper/${DIGEST_REALM}`;
/** The `nc` of a nonce's first use, which is its only one. */
export const FIRST_NONCE_USE = "00000001";

const DIRECTIVE = /[\s,]*([\w-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,"]*))/gy;

/** All in wire form. */
export interface DigestInputs {
  readonly user: string;
  readonly password: string;
  readonly realm: string;
  readonly nonce: string;
  readonly cnonce: string;
  readonly uri: string;
  readonly authzid?: string | undefined;
}

/** By their names in lower case. */
export function readDirectives(token: Buffer): Partial<Record<string, string>> {
  const matches = [...token.toString("latin1").matchAll(DIRECTIVE)];
  return Object.fromEntries(
    matches.map(([, name, quoted, bare]) => [name!.toLowerCase(), bare ?? quoted!.replace(/\\(.)/g, "$1")]),
  );
}

export function wireUtf8(text: string): string {
  return Buffer.from(text).toString("latin1");
}

/** The RFC, and so Java, hashes a user or password that fits ISO 8859-1 in that form. */
export function wireLatin1OrUtf8(text: string): string {
  return /[\u0100-\uffff]/.test(text) ? wireUtf8(text) : text;
}

/** How the client, and then the server, shows that it knows the password. */
export function digestProofs(inputs: DigestInputs): { readonly response: string; readonly rspauth: string } {
  const { user, password, realm, nonce, cnonce, uri, authzid } = inputs;
  const secret = md5([user, realm, password], "binary");
  const key = md5([secret, nonce, cnonce, ...(authzid === undefined ? [] : [authzid])]);
  const proof = (method: string): string => md5([key, nonce, FIRST_NONCE_USE, cnonce, "auth", md5([method, uri])]);
  return { response: proof("AUTHENTICATE"), rspauth: proof("") };
}

function md5(parts: readonly string[], encoding: "hex" | "binary" = "hex"): string {
  return createHash("md5").update(parts.join(":"), "latin1").digest(encoding);
}
