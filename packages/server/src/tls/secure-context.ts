import { createSecureContext, getCiphers, type SecureContext, type SecureContextOptions } from "node:tls";
import { readSecret } from "../auth/secret-file.ts";
import type { Settings } from "../config/index.ts";
import { OperatorError } from "../guard.ts";
import { openSslCipher } from "./java-names.ts";
import { readKeyStore, readTrustStore, type StoreFile } from "./stores.ts";

export type TlsPrefix = "ssl." | "ssl.quorum.";

const VERSIONS = ["TLSv1.2", "TLSv1.3"] as const;

/** Reads both stores. Throws an error for the operator. */
export function loadSecureContext(settings: Settings, prefix: TlsPrefix): SecureContext {
  const fromStore = <Contents>(store: "keyStore" | "trustStore", read: (file: StoreFile) => Contents): Contents => {
    const key = `${prefix}${store}` as const;
    const path = settings[`${key}.location`];
    // Never the public authorities: anybody can get a certificate from those.
    if (path === null) throw new OperatorError(`${key}.location: must be set`);
    const password = readSecret(settings[`${key}.password`], settings[`${key}.passwordPath`]);
    try {
      return read({ path, password, type: settings[`${key}.type`] });
    } catch (cause) {
      const advice = `check ${key}.password and ${key}.type`;
      throw new OperatorError(`${key}.location: cannot use ${path}: ${(cause as Error).message} (${advice})`, {
        cause,
      });
    }
  };
  const needsNoTrust =
    prefix === "ssl." && settings["ssl.clientAuth"] !== "need" && settings["ssl.trustStore.location"] === null;
  const options = {
    ...fromStore("keyStore", readKeyStore),
    ...protocolOptions(settings, prefix),
    ca: needsNoTrust ? [] : fromStore("trustStore", readTrustStore),
    // As in Java, every certificate in the trust store is an anchor, whether or not it is a root.
    allowPartialTrustChain: true,
    sessionIdContext: "rookery",
  };
  return createSecureContext(options);
}

function protocolOptions(settings: Settings, prefix: TlsPrefix): SecureContextOptions {
  const enabled = settings[`${prefix}enabledProtocols`];
  const named = settings[`${prefix}ciphersuites`];
  const ciphers = named.map(openSslCipher).filter((cipher) => getCiphers().includes(cipher.toLowerCase()));
  const versions = VERSIONS.filter((version) => {
    const isNewest = version === "TLSv1.3";
    const allowed =
      enabled.length > 0 ? enabled.includes(version) : !isNewest || settings[`${prefix}protocol`] !== "TLSv1.2";
    return allowed && (named.length === 0 || ciphers.some((cipher) => cipher.startsWith("TLS_") === isNewest));
  });
  if (versions.length === 0) {
    const keys = `${prefix}protocol, ${prefix}enabledProtocols and ${prefix}ciphersuites`;
    throw new OperatorError(`${keys}: together they allow no known cipher suite of ${VERSIONS.join(" or ")}`);
  }
  return { minVersion: versions[0], maxVersion: versions.at(-1), ciphers: ciphers.join(":") || undefined };
}
