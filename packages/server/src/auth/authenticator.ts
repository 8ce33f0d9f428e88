// Turns credentials into identities. Only identities are replicated, never the credentials.
import { createHash } from "node:crypto";
import type { Identity } from "@rookery/protocol";
import type { Authenticator, SaslExchange } from "@rookery/replica";
import type { Settings } from "../config/index.ts";
import { OperatorError } from "../guard.ts";
import { DigestMd5Exchange } from "./digest-md5.ts";
import { readSaslUsers } from "./jaas.ts";
import { sameBytes } from "./same-bytes.ts";

const SUPER: Identity = { scheme: "super", id: "" };

export function certificateIdentities(subject: string, settings: Settings): Identity[] {
  const identity = { scheme: "x509", id: subject };
  return subject === settings["X509AuthenticationProvider.superUser"] ? [SUPER, identity] : [identity];
}

export class SchemeAuthenticator implements Authenticator {
  readonly #settings: Settings;
  readonly #saslUsers: ReadonlyMap<string, string>;

  /** Throws an error for the operator if a setting or the JAAS file cannot be used. */
  constructor(settings: Settings) {
    const jaasFile = settings["java.security.auth.login.config"];
    this.#settings = settings;
    this.#saslUsers = jaasFile === null ? new Map() : readSaslUsers(jaasFile, settings["sasl.serverconfig"]);
    if (settings.sessionRequireClientSASLAuth && this.#saslUsers.size === 0) {
      const remedy = "name a JAAS file with user_NAME options in java.security.auth.login.config";
      throw new OperatorError(`sessionRequireClientSASLAuth: no client could authenticate; ${remedy}`);
    }
    try {
      this.#hash("");
    } catch (cause) {
      const remedy = "expected a name such as SHA1, SHA-256 or SHA3-256";
      throw new OperatorError(`DigestAuthenticationProvider.digestAlg: ${remedy}`, { cause });
    }
  }

  authenticate(scheme: string, credential: Buffer, held: readonly Identity[]): readonly Identity[] | null {
    if (scheme === "digest" && this.#settings["DigestAuthenticationProvider.enabled"]) return this.#digest(credential);
    // These two are proved by the connection itself.
    if (scheme === "ip" || scheme === "x509") return held.some((identity) => identity.scheme === scheme) ? [] : null;
    return null;
  }

  startSasl(): SaslExchange | null {
    if (this.#saslUsers.size === 0) return null;
    return new DigestMd5Exchange(this.#saslUsers, (user) => {
      const identity = { scheme: "sasl", id: user };
      return user === this.#settings.superUser ? [identity, SUPER] : [identity];
    });
  }

  /** Never fails: a wrong password only makes an identity that no ACL names. */
  #digest(credential: Buffer): Identity[] {
    const text = credential.toString();
    const identity = { scheme: "digest", id: `${text.split(":", 1)[0]}:${this.#hash(text)}` };
    const superDigest = this.#settings["DigestAuthenticationProvider.superDigest"];
    const isSuper = superDigest !== null && sameBytes(Buffer.from(superDigest), Buffer.from(identity.id));
    return isSuper ? [SUPER, identity] : [identity];
  }

  #hash(text: string): string {
    return createHash(this.#settings["DigestAuthenticationProvider.digestAlg"]).update(text).digest("base64");
  }
}
