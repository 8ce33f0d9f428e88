// Who is calling, and what they may see.
import type { IncomingMessage } from "node:http";
import { type Identity, Permission } from "@rookery/protocol";
import { mergeIdentities } from "@rookery/tree";
import { type Config, replicaSettings } from "../config/index.ts";
import type { ServerContext } from "../context.ts";
import { isOnLoopback, unknownHostRefusal } from "./guards.ts";
import { Refusal } from "./refusal.ts";

// These are never believed. They show only that the socket's address is a proxy's, and not the caller's.
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-real-ip"];
// Looking must not hold up clients, so what lies beyond these is left out of statistics.
const MAX_DEPTH = 64;
const MAX_EXAMINED = 5000;

/** A ZooKeeper client with the identities of its digest credentials, if it gave any, and never an `ip` identity. */
export class Visitor {
  readonly user: string | null;
  readonly identities: readonly Identity[];
  readonly isSuper: boolean;
  readonly address: string;
  readonly #context: ServerContext;
  readonly #request: IncomingMessage;
  /** Where not everyone may be a client, this port must not be a way round that. */
  readonly #isShutOut: boolean;

  constructor(context: ServerContext, request: IncomingMessage) {
    const credentials = credentialsIn(request.headers.authorization ?? "");
    this.user = credentials?.toString().split(":", 1)[0] ?? null;
    this.identities = (credentials && context.authenticator.authenticate("digest", credentials, [])) ?? [];
    if (mergeIdentities([], this.identities) === null) throw new Refusal(400, "The user name is too long.");
    this.isSuper = this.identities.some(({ scheme }) => scheme === "super");
    this.address = `${request.socket.remoteAddress}:${request.socket.remotePort}`;
    this.#context = context;
    this.#request = request;
    this.#isShutOut = !this.isSuper && restrictsClients(context.config);
  }

  /** Why the tree and the sessions are closed to this visitor; null if they are open. */
  get browsingRefusal(): Refusal | null {
    const { config } = this.#context;
    const isLocal = isOnLoopback(this.#request) && !PROXY_HEADERS.some((name) => name in this.#request.headers);
    if (!isLocal && !config.settings["console.remote"]) {
      return new Refusal(403, "The tree and sessions are shown only on loopback, unless console.remote=true.");
    }
    if (!this.#isShutOut) return unknownHostRefusal(config, this.#request);
    return new Refusal(403, "Clients of this server must authenticate or use TLS, so sign in as the super user.");
  }

  requireSuper(): void {
    if (this.isSuper) return;
    if (this.#context.config.settings["DigestAuthenticationProvider.superDigest"] === null) {
      throw new Refusal(403, "This needs the super user, and DigestAuthenticationProvider.superDigest is not set.");
    }
    if (this.user === null) throw new Refusal(401, "This needs the super user's credentials.");
    throw new Refusal(403, "These are not the super user's credentials.");
  }

  may(permission: Permission, path: string): boolean {
    return !this.#isShutOut && this.#context.replica.state.view.permits(path, permission, this.identities);
  }

  /**
   * Whether statistics may name this path: the visitor could get there by listing from the root, and list it too.
   * A missing node, such as a lock that was just released, goes by its parent.
   */
  maySee(path: string): boolean {
    if (this.isSuper) return true;
    if (!path.startsWith("/")) return false;
    for (let end = 0, depth = 0; end !== -1; end = path.indexOf("/", end + 1)) {
      if (++depth > MAX_DEPTH || !this.may(Permission.read, path.slice(0, end) || "/")) return false;
    }
    return this.may(Permission.read, path) || !this.#context.replica.state.view.node(path);
  }

  /** Up to `limit` of the entries whose paths the visitor may see. */
  firstVisible<Entry extends { readonly path: string }>(entries: Iterable<Entry>, limit: number): Entry[] {
    const visible: Entry[] = [];
    let examined = 0;
    for (const entry of entries) {
      if (visible.length === limit || ++examined > MAX_EXAMINED) break;
      if (this.maySee(entry.path)) visible.push(entry);
    }
    return visible;
  }
}

/** HTTP Basic, or the `digest user:password` of ZooKeeper's admin server. */
function credentialsIn(authorization: string): Buffer | null {
  const [, basic, plain] = /^(?:basic (.+)|digest (.+))$/i.exec(authorization) ?? [];
  if (basic !== undefined) return Buffer.from(basic, "base64");
  return plain === undefined ? null : Buffer.from(plain, "latin1");
}

function restrictsClients(config: Config): boolean {
  return config.settings.clientPort === null || replicaSettings(config).requiredAuthSchemes.length > 0;
}
