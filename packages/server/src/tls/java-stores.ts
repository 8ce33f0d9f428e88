import jks from "jks-js";
import forge from "node-forge";
import type { StoreContents } from "./stores.ts";

const JKS_MAGIC = Buffer.from("feedfeed", "hex");

/** JKS or PKCS12. Java reads either under both names, and keytool writes PKCS12 into files called `.jks`. */
export function readJavaStore(bytes: Buffer, password: string): StoreContents {
  return bytes.subarray(0, JKS_MAGIC.length).equals(JKS_MAGIC) ? readJks(bytes, password) : readPkcs12(bytes, password);
}

function readJks(bytes: Buffer, password: string): StoreContents {
  const entries = Object.values(jks.toPem(bytes, password));
  return {
    keys: entries.flatMap(({ key }) => key ?? []),
    certificates: entries.flatMap(({ ca, cert }) => (ca ?? cert ?? "").split(/(?=-----BEGIN)/).filter(Boolean)),
  };
}

/** Not through Node's `pfx`, which reads no trust store, and would trust every issuer in a key store. */
function readPkcs12(bytes: Buffer, password: string): StoreContents {
  const { asn1, pem, pkcs12, pki } = forge;
  const store = pkcs12.pkcs12FromAsn1(asn1.fromDer(bytes.toString("binary")), password);
  const bags = store.safeContents.flatMap(({ safeBags }) => safeBags);
  const encode = (type: string, value: forge.asn1.Asn1): string =>
    pem.encode({ type, body: asn1.toDer(value).getBytes() });
  // The library decodes RSA, and leaves other algorithms as ASN.1.
  return {
    keys: bags
      .filter(({ type }) => type === pki.oids.pkcs8ShroudedKeyBag || type === pki.oids.keyBag)
      .map((bag) => (bag.key ? pki.privateKeyToPem(bag.key) : encode("PRIVATE KEY", bag.asn1))),
    certificates: bags
      .filter(({ type }) => type === pki.oids.certBag)
      .map((bag) => (bag.cert ? pki.certificateToPem(bag.cert) : encode("CERTIFICATE", bag.asn1))),
  };
}
