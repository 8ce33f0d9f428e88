// The dialler's side of opening a link.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { Socket } from "node:net";
import type { PeerAddress, ServerId } from "@rookery/election";
import type { LinkHello, LinkIntroduction, LinkMessage, LinkWelcome } from "@rookery/protocol/internal";
import { sameBytes } from "../auth/same-bytes.ts";
import { formatEndpoint } from "../sockets/addresses.ts";
import { introduce, proveSecret, TOKEN_BYTES, versionMismatch } from "./credentials.ts";
import { Link } from "./link.ts";
import type { PeerContext } from "./settings.ts";

export interface DialTarget {
  readonly id: ServerId;
  /** Best first. None is a wildcard. */
  addresses(): readonly PeerAddress[];
  /** Tokens that arrived in the target's name. */
  tokensToShow(): Buffer[];
  /** Where the last link to it was opened, to be tried first. */
  lastReached: { readonly host: string; readonly ip: string } | null;
}

export interface DialRequest {
  readonly quorum: boolean;
  /** What the target is to show on the links that it dials. */
  readonly token: Buffer;
  /** Must call `link.trust` before it returns. */
  opened(link: Link, target: LinkIntroduction): void;
  /** `refused` if the target answered and the two could not agree. */
  failed(why: string, refused: boolean): void;
}

class Refusal extends Error {}

/** One attempt, through each address of each of the target's names. The outcome is never reported synchronously. */
export class Dial {
  readonly #context: PeerContext;
  readonly #target: DialTarget;
  readonly #request: DialRequest;
  readonly #startedMs = performance.now();
  #socket: Socket | null = null;
  #link: Link | null = null;
  #cancelled = false;

  constructor(context: PeerContext, target: DialTarget, request: DialRequest) {
    this.#context = context;
    this.#target = target;
    this.#request = request;
    this.#tryAll().catch((error: Error) => {
      if (!this.#cancelled) request.failed(error.message, error instanceof Refusal);
    });
  }

  /** For how long it has been trying without getting a connection; 0 once it has one. */
  get unconnectedMs(): number {
    return this.#link === null ? performance.now() - this.#startedMs : 0;
  }

  show(token: Buffer): void {
    this.#link?.sendMessage({ shown: token });
  }

  /** Only before the outcome, which is then not reported. */
  cancel(): void {
    this.#cancelled = true;
    this.#socket?.destroy(new Error("cancelled"));
    this.#link?.fail("cancelled");
  }

  async #tryAll(): Promise<void> {
    const last = this.#target.lastReached;
    let failure = new Error("its only known address is a wildcard, or it has none; list it under a real address");
    for (const address of preferring(this.#target.addresses(), ({ host }) => host === last?.host)) {
      const { host } = address;
      const port = this.#request.quorum ? address.quorumPort : address.electionPort;
      const note = (error: Error): void => {
        error.message = `${formatEndpoint({ host, port })}: ${error.message}`;
        if (!(failure instanceof Refusal)) failure = error;
      };
      const ips = await this.#context.resolver.resolve(host).catch(note);
      for (const ip of preferring(ips ?? [], (candidate) => candidate === last?.ip)) {
        if (this.#cancelled) return;
        try {
          return await this.#shakeHands(await this.#connect(host, ip, port), { host, ip });
        } catch (error) {
          note(error instanceof Refusal ? error : new Error((error as Error).message));
        }
      }
    }
    throw failure;
  }

  async #connect(host: string, ip: string, port: number): Promise<Socket> {
    const { settings, sockets } = this.#context;
    const timer = setTimeout(() => this.#socket?.destroy(new Error("no answer in time")), settings.handshakeLimitMs);
    try {
      const plain = new Socket().pause();
      this.#socket = plain;
      sockets.add(plain);
      await once(plain.connect({ host: ip, port }).setNoDelay(), "connect");
      if (!settings.tls?.dials) return plain;
      const secure = settings.tls.transport.connect(plain, host);
      this.#socket = secure;
      sockets.handOver(plain);
      sockets.add(secure);
      await once(secure, "secureConnect").catch((error: Error) => {
        throw new Refusal(`TLS failed: ${error.message}`);
      });
      return secure;
    } finally {
      clearTimeout(timer);
    }
  }

  #shakeHands(socket: Socket, reached: DialTarget["lastReached"]): Promise<void> {
    const { settings, sockets } = this.#context;
    const hello: LinkHello.$Properties = {
      sender: introduce(this.#context, this.#request.token),
      to: this.#target.id,
      quorum: this.#request.quorum,
      shown: this.#target.tokensToShow(),
      nonce: randomBytes(TOKEN_BYTES),
    };
    return new Promise((resolve, reject) => {
      if (socket.destroyed) throw new Error("the connection closed");
      let challenge: Buffer | null = null;
      const refuse = (why: string): void => {
        reject(new Refusal(why));
        link.fail(why);
      };
      const open = (target: LinkIntroduction): void => {
        this.#link = this.#socket = null;
        this.#target.lastReached = reached;
        this.#request.opened(link, target);
        resolve();
      };
      const message = ({ welcome, challenge: offered, refusal }: LinkMessage): void => {
        if (offered && settings.secret !== null) {
          challenge = offered;
          link.sendMessage({ answer: proveSecret(settings.secret, "dialler", hello, challenge) });
        } else if (offered) refuse("it wants a shared secret; set peer.secret");
        else if (refusal) refuse(`it refused: ${refusal}`);
        else if (!welcome) refuse("it does not speak Rookery's peer protocol");
        else {
          const fault = this.#faultIn(welcome, hello, challenge);
          if (fault === null) open(welcome.sender!);
          else refuse(fault);
        }
      };
      const link = new Link(socket, sockets, {
        // Longer than the acceptor's, so that its refusal is heard.
        limitMs: settings.handshakeLimitMs * 1.25,
        message,
        overdue: () => link.fail("it accepted the connection and did not answer"),
        closed: (why) => {
          this.#link = null;
          reject(new Error(why));
        },
      });
      this.#link = link;
      link.sendMessage({ hello });
    });
  }

  #faultIn({ sender, answer }: LinkWelcome, hello: LinkHello.$Properties, challenge: Buffer | null): string | null {
    const { secret } = this.#context.settings;
    if (sender?.id !== this.#target.id) return `it is not server ${this.#target.id}`;
    if (secret !== null && !(challenge && sameBytes(proveSecret(secret, "acceptor", hello, challenge), answer))) {
      return "it did not prove the shared secret; set the same peer.secret on every server";
    }
    return versionMismatch(sender);
  }
}

function preferring<Item>(items: readonly Item[], isPreferred: (item: Item) => boolean): Item[] {
  return items.toSorted((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)));
}
