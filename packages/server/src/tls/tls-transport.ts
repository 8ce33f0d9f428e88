import { statSync, unwatchFile, watchFile } from "node:fs";
import { isIP, type Socket } from "node:net";
import { checkServerIdentity, connect, type PeerCertificate, type SecureContext, TLSSocket } from "node:tls";
import type { Logger } from "pino";
import type { Settings } from "../config/index.ts";
import type { ThrottledLog } from "../logging/throttled-log.ts";
import { formatEndpoint, remoteEndpoint } from "../sockets/addresses.ts";
import type { SecureTransport } from "../sockets/transport.ts";
import { javaSubject } from "./java-names.ts";
import { loadSecureContext, type TlsPrefix } from "./secure-context.ts";

const HANDSHAKE_LIMIT_MS = 10_000;
/** Polled, because Kubernetes renews a secret by swapping a link above the file, which no watcher of the file sees. */
const POLL_MS = 1000;

export class TlsTransport implements SecureTransport {
  readonly #settings: Settings;
  readonly #prefix: TlsPrefix;
  readonly #logger: Logger;
  readonly #throttled: ThrottledLog;
  readonly #firstVersions: string;
  #context: SecureContext;

  /** Throws an error for the operator. */
  constructor(settings: Settings, prefix: TlsPrefix, logger: Logger, throttled: ThrottledLog) {
    this.#settings = settings;
    this.#prefix = prefix;
    this.#logger = logger;
    this.#throttled = throttled;
    this.#firstVersions = this.#versions;
    this.#context = loadSecureContext(settings, prefix);
  }

  accept(plain: Socket, secured: (socket: TLSSocket) => void): void {
    const from = remoteEndpoint(plain);
    const requestCert = this.#settings[`${this.#prefix}clientAuth`] !== "none";
    const socket = new TLSSocket(plain, { isServer: true, secureContext: this.#context, requestCert });
    const refuse = (why: string): void => {
      const address = from && formatEndpoint(from);
      this.#throttled.warn("tlsFailed", { address, why }, `TLS with ${address} failed: ${why}`);
      socket.destroy();
    };
    const failed = (error: Error & { reason?: string }): void => refuse(error.reason ?? error.message);
    const left = (): void => void socket.destroy();
    const timer = setTimeout(refuse, HANDSHAKE_LIMIT_MS, "the handshake took too long");
    socket.on("error", failed).on("end", left);
    socket.once("close", () => clearTimeout(timer));
    socket.once("secure", () => {
      clearTimeout(timer);
      const fault = this.#faultOf(socket);
      if (fault !== null) return refuse(fault);
      secured(socket.off("error", failed).off("end", left));
    });
  }

  connect(socket: Socket, host: string): TLSSocket {
    return connect({
      socket,
      host,
      servername: isIP(host) ? undefined : host,
      secureContext: this.#context,
      rejectUnauthorized: true,
      checkServerIdentity: (_, certificate) => this.#misnames(certificate, host),
    });
  }

  vouchesFor(socket: TLSSocket, hosts: readonly string[]): boolean | null {
    const certificate = certificateOf(socket);
    return certificate && hosts.some((host) => this.#misnames(certificate, host) === undefined);
  }

  subjectOf(socket: TLSSocket): string | null {
    const certificate = certificateOf(socket);
    return certificate && javaSubject(certificate.raw);
  }

  watch(): void {
    for (const file of this.#files) watchFile(file, { interval: POLL_MS, persistent: false }, this.#reload);
    // Loading or importing the data may have taken minutes since the stores were read.
    if (this.#versions !== this.#firstVersions) this.#reload();
  }

  close(): void {
    for (const file of this.#files) unwatchFile(file, this.#reload);
  }

  get #files(): Set<string> {
    const keys = [
      "keyStore.location",
      "keyStore.passwordPath",
      "trustStore.location",
      "trustStore.passwordPath",
    ] as const;
    return new Set(keys.flatMap((key) => this.#settings[`${this.#prefix}${key}`] ?? []));
  }

  /** Differs once any of the files has changed. */
  get #versions(): string {
    return Array.from(this.#files, versionOf).join();
  }

  /** Connections that are open keep what they agreed. */
  readonly #reload = (): void => {
    const stores = `${this.#prefix}keyStore and ${this.#prefix}trustStore`;
    try {
      this.#context = loadSecureContext(this.#settings, this.#prefix);
      this.#logger.info({ event: "certificatesReloaded" }, `Read ${stores} again, after a change`);
    } catch (error) {
      const why = (error as Error).message;
      this.#logger.warn({ event: "certificatesKept", why }, `Keeping the previous ${stores}: ${why}`);
    }
  };

  #faultOf(socket: TLSSocket): string | null {
    if (certificateOf(socket) === null) {
      const key = `${this.#prefix}clientAuth` as const;
      return this.#settings[key] === "need" ? `it showed no certificate, and ${key} is need` : null;
    }
    // OpenSSL's verdict. Only `tls.Server` reads it for us, and that cannot be given a ready context.
    const error = (socket as TLSSocket & { ssl: { verifyError(): Error | null } }).ssl.verifyError();
    return error && `its certificate is not trusted: ${error.message}`;
  }

  #misnames(certificate: PeerCertificate, host: string): Error | undefined {
    return this.#settings[`${this.#prefix}hostnameVerification`] ? checkServerIdentity(host, certificate) : undefined;
  }
}

function certificateOf(socket: TLSSocket): PeerCertificate | null {
  const certificate: PeerCertificate | null = socket.getPeerCertificate();
  return certificate?.raw ? certificate : null;
}

/** Empty for a file that cannot be reached; reading it says why. */
function versionOf(file: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(file);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return "";
  }
}
