// Key stores and trust stores, read into PEM.
import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { readJavaStore } from "./java-stores.ts";

const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

export interface StoreFile {
  readonly path: string;
  readonly password: string | null;
  /** Null goes by the extension. */
  readonly type: "PEM" | "PKCS12" | "JKS" | null;
}

export interface StoreContents {
  readonly keys: readonly string[];
  readonly certificates: readonly string[];
}

function readStore({ path, password, type }: StoreFile): StoreContents {
  const bytes = readFileSync(path);
  const isPem = type === null ? /\.(pem|crt|key)$/i.test(path) : type === "PEM";
  if (!isPem) return readJavaStore(bytes, password ?? "");
  const text = bytes.toString("latin1");
  return { keys: text.includes("PRIVATE KEY-----") ? [text] : [], certificates: text.match(PEM_CERTIFICATE) ?? [] };
}

/** The first key, with its certificate and then that certificate's issuers. */
export function readKeyStore(file: StoreFile): { key: string; cert: string } {
  const { keys, certificates } = readStore(file);
  if (keys[0] === undefined) throw new Error("it holds no private key");
  const key = createPrivateKey({ key: keys[0], passphrase: file.password ?? "" });
  const unused = new Set(certificates.map((pem) => new X509Certificate(pem)));
  const chain: X509Certificate[] = [];
  let next = [...unused].find((certificate) => certificate.checkPrivateKey(key));
  if (next === undefined) throw new Error("it holds no certificate for its private key");
  while (next !== undefined) {
    const issued: X509Certificate = next;
    chain.push(issued);
    unused.delete(issued);
    next = [...unused].find((issuer) => issued.checkIssued(issuer));
  }
  return { key: key.export({ type: "pkcs8", format: "pem" }).toString(), cert: chain.join("") };
}

export function readTrustStore(file: StoreFile): string[] {
  const { certificates } = readStore(file);
  if (certificates.length === 0) throw new Error("it holds no certificate");
  return certificates.map((pem) => new X509Certificate(pem).toString());
}
