// A certificate authority for tests.
import { generateKeyPairSync, randomBytes } from "node:crypto";
import { isIP } from "node:net";
import forge from "node-forge";

const { pki } = forge;
const DAY_MS = 86_400_000;
const [DNS_NAME, IP_ADDRESS] = [2, 7];

function newKey(): forge.pki.rsa.PrivateKey {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  return pki.privateKeyFromPem(privateKey.export({ type: "pkcs1", format: "pem" }).toString());
}

/** Making a key is slow, and nothing tested depends on leaves having different ones. */
const LEAF_KEY = newKey();

export class Certificate {
  /** This certificate, then its issuers up to but without the root. */
  readonly chain: forge.pki.Certificate[];
  readonly #key: forge.pki.rsa.PrivateKey;
  readonly #isRoot: boolean;

  /** `subject` is in the certificate's order, most general first. Without hosts it is an authority. */
  constructor(subject: Readonly<Record<string, string>>, issuer?: Certificate, hosts?: readonly string[]) {
    const certificate = pki.createCertificate();
    this.#key = hosts ? LEAF_KEY : newKey();
    this.#isRoot = issuer === undefined;
    this.chain = [certificate, ...(issuer && !issuer.#isRoot ? issuer.chain : [])];
    certificate.publicKey = pki.setRsaPublicKey(this.#key.n, this.#key.e);
    certificate.serialNumber = `01${randomBytes(8).toString("hex")}`;
    certificate.validity.notBefore = new Date(Date.now() - DAY_MS);
    certificate.validity.notAfter = new Date(Date.now() + DAY_MS);
    certificate.setSubject(Object.entries(subject).map(([shortName, value]) => ({ shortName, value })));
    certificate.setIssuer((issuer ?? this).chain[0]!.subject.attributes);
    const altNames = hosts?.map((host) =>
      isIP(host) ? { type: IP_ADDRESS, ip: host } : { type: DNS_NAME, value: host },
    );
    certificate.setExtensions([
      altNames ? { name: "subjectAltName", altNames } : { name: "basicConstraints", cA: true },
    ]);
    certificate.sign((issuer ?? this).#key, forge.md.sha256.create());
  }

  get cert(): string {
    return this.chain.map((certificate) => pki.certificateToPem(certificate)).join("");
  }

  get key(): string {
    return pki.privateKeyToPem(this.#key);
  }

  encryptedKey(password: string): string {
    return pki.encryptRsaPrivateKey(this.#key, password);
  }

  pkcs12(password: string, withKey = true): Buffer {
    const store = forge.pkcs12.toPkcs12Asn1(withKey ? this.#key : null, this.chain, password, { count: 16 });
    return Buffer.from(forge.asn1.toDer(store).getBytes(), "binary");
  }
}
