// Where Java, and so every existing zoo.cfg and ACL, names a thing differently from OpenSSL.
import forge from "node-forge";

const { asn1 } = forge;
type Asn1 = forge.asn1.Asn1;

/** Any other attribute is written as its number and its encoding. */
const KEYWORDS: Readonly<Record<string, string>> = {
  "2.5.4.3": "CN",
  "2.5.4.6": "C",
  "2.5.4.7": "L",
  "2.5.4.8": "ST",
  "2.5.4.9": "STREET",
  "2.5.4.10": "O",
  "2.5.4.11": "OU",
  "0.9.2342.19200300.100.1.1": "UID",
  "0.9.2342.19200300.100.1.25": "DC",
};
/** After the optional version: serial number, algorithm, issuer, validity, subject. */
const SUBJECT_FIELD = 4;

/** `X500Principal.getName()` of a certificate in DER: RFC 2253, most specific part first. */
export function javaSubject(certificate: Buffer): string {
  const [signed] = partsOf(asn1.fromDer(certificate.toString("binary")));
  const subject = partsOf(signed!).filter(({ tagClass }) => tagClass === asn1.Class.UNIVERSAL)[SUBJECT_FIELD]!;
  return partsOf(subject)
    .map((names) => partsOf(names).map(javaAttribute).join("+"))
    .reverse()
    .join(",");
}

function partsOf({ value }: Asn1): Asn1[] {
  return value as Asn1[];
}

function javaAttribute(attribute: Asn1): string {
  const [type, content] = partsOf(attribute) as [Asn1, Asn1];
  const oid = asn1.derToOid(type.value as string);
  const keyword = KEYWORDS[oid];
  const { value } = content;
  if (keyword === undefined || typeof value !== "string") return `${keyword ?? oid}=#${asn1.toDer(content).toHex()}`;
  const text = content.type === asn1.Type.UTF8 ? Buffer.from(value, "binary").toString() : value;
  return `${keyword}=${text.replace(/[,=+<>#;"\\]|^ | $/g, "\\$&").replaceAll("\0", "\\00")}`;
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
