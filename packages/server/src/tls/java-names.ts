// Where Java, and so every existing zoo.cfg and ACL, names a thing differently from OpenSSL.
import type { X509Certificate } from "node:crypto";

const EMAIL_OID = "1.2.840.113549.1.9.1";
const IA5_STRING = 0x16;

/** `X500Principal.getName()`: RFC 2253, most specific part first. */
export function javaSubject(certificate: X509Certificate): string {
  return (certificate.subject ?? "")
    .split("\n")
    .reverse()
    .map((part) => part.split(" + ").map(javaAttribute).join("+"))
    .join(",");
}

function javaAttribute(attribute: string): string {
  const [, name, value = ""] = /^(emailAddress|street)=(.*)$/s.exec(attribute) ?? [];
  if (name === undefined) return attribute;
  if (name === "street") return `STREET=${value}`;
  const address = Buffer.from(value.replace(/\\(.)/g, "$1"));
  return `${EMAIL_OID}=#${Buffer.from([IA5_STRING, address.length, ...address]).toString("hex")}`;
}

/** TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256 is ECDHE-RSA-AES128-GCM-SHA256. TLS 1.3's names are the same in both. */
export function openSslCipher(standardName: string): string {
  if (!standardName.includes("_WITH_")) return standardName;
  return standardName
    .replace(/^TLS_(RSA_WITH_)?/, "")
    .replace(/_WITH|_CBC|(?<=POLY1305)_SHA256/g, "")
    .replace(/AES_(\d+)/, "AES$1")
    .replaceAll("_", "-");
}
