// The acceptor's side of opening a link: deciding whether the dialler is who it says.
import { randomBytes } from "node:crypto";
import { isIPv6, type Socket } from "node:net";
import type { ServerId } from "@rookery/election";
import type { LinkHello, LinkIntroduction, LinkMessage } from "@rookery/protocol/internal";
import { sameBytes } from "../auth/same-bytes.ts";
import { type Endpoint, formatEndpoint } from "../sockets/addresses.ts";
import { isEncrypted } from "../sockets/direct-reads.ts";
import { advertisedAddresses, introduce, proveSecret, TOKEN_BYTES, versionMismatch } from "./credentials.ts";
import { type Handshake, Link } from "./link.ts";
import type { Peer } from "./peer.ts";
import type { PeerContext } from "./settings.ts";

const WAYS_IN = "admit it with peer.secret, with sslQuorum and a certificate, or with peer.allowList";

type Hello = LinkHello & { readonly sender: LinkIntroduction };

export interface AdmissionDesk {
  /** Whether this is the quorum port. */
  readonly quorum: boolean;
  listedPeer(id: ServerId): Peer | undefined;
  /** The token that goes into the welcome. */
  tokenFor(id: ServerId): Buffer;
  /** Must call `link.trust` before it returns. */
  admitted(link: Link, dialler: LinkIntroduction, from: Endpoint): void;
  /** Admitted or not. */
  finished(admission: Admission): void;
}

export class Admission implements Handshake {
  readonly limitMs: number;
  readonly link: Link;
  readonly #context: PeerContext;
  readonly #desk: AdmissionDesk;
  readonly #socket: Socket;
  readonly #from: Endpoint;
  #hello: Hello | null = null;
  #challenge: Buffer | null = null;
  #withdrawClaim: (() => void) | null = null;

  constructor(context: PeerContext, desk: AdmissionDesk, socket: Socket, from: Endpoint) {
    this.#context = context;
    this.#desk = desk;
    this.#socket = socket;
    this.#from = from;
    this.limitMs = context.settings.handshakeLimitMs;
    this.link = new Link(socket, context.sockets, this);
  }

  message({ hello, shown, answer }: LinkMessage): void {
    if (this.#hello === null && hello?.sender) this.#greet(Object.assign(hello, { sender: hello.sender }));
    else if (this.#hello !== null && shown) this.#checkTokens([shown]);
    else if (this.#challenge !== null && answer) this.#checkSecret(answer);
    else this.link.fail("it does not speak Rookery's peer protocol");
  }

  overdue(): void {
    if (this.#hello === null || this.#challenge !== null) this.link.fail("its handshake took too long");
    else this.#refuse(`it cannot be called back at the address listed for it; correct that address, or ${WAYS_IN}`);
  }

  closed(why: string): void {
    this.#finish();
    // Health checks connect and leave without a word.
    const level = this.link.heardAnything ? "warn" : "debug";
    const address = formatEndpoint(this.#from);
    this.#context.throttled[level](
      "peerDropped",
      { address, why },
      `Dropped a peer connection from ${address}: ${why}`,
    );
  }

  #greet(hello: Hello): void {
    this.#hello = hello;
    const fault = this.#faultIn(hello, hello.sender);
    const certified = fault === null ? this.#certified(hello.sender) : null;
    if (fault !== null) this.#refuse(fault);
    else if (certified === false) this.#refuse("its certificate does not name the host that it is listed under");
    else this.#seekProof(hello, certified === true);
  }

  #seekProof(hello: Hello, certified: boolean): void {
    const { settings } = this.#context;
    const { sender } = hello;
    const peer = this.#desk.listedPeer(sender.id);
    if (!hello.quorum) this.#withdrawClaim = peer?.claim(sender.token) ?? null;
    if (settings.secret !== null) {
      this.#challenge = randomBytes(TOKEN_BYTES);
      this.link.sendMessage({ challenge: this.#challenge });
    } else if (certified || settings.allowList.check(this.#from.host, isIPv6(this.#from.host) ? "ipv6" : "ipv4")) {
      this.#admit(null);
    } else if (peer === undefined) this.#refuse(`it is not listed on server ${settings.id}; list it, or ${WAYS_IN}`);
    else this.#checkTokens(hello.shown);
  }

  #faultIn({ to, quorum }: LinkHello, sender: LinkIntroduction): string | null {
    const { id } = this.#context.settings;
    const mismatch = versionMismatch(sender);
    if (mismatch !== null) return mismatch;
    if (!Number.isSafeInteger(sender.id) || sender.id < 0) return "its id is not a whole number";
    if (to !== id) return `it dialled server ${to} and reached server ${id}; compare the server lines and myid`;
    if (sender.id === id) return `both servers have the id ${id}; compare their myid files`;
    if (quorum !== this.#desk.quorum) return "the quorum and election ports are swapped in one of the server lines";
    return quorum || sender.token.length === TOKEN_BYTES ? null : "its token is malformed";
  }

  /** A listed server's certificate must name its listed host. Reverse DNS is never asked. */
  #certified(sender: LinkIntroduction): boolean | null {
    const { tls } = this.#context.settings;
    if (tls === null || !isEncrypted(this.#socket)) return null;
    const listed = this.#desk.listedPeer(sender.id)?.listedAddresses ?? [];
    const addresses = listed.length > 0 ? listed : [this.#from, ...advertisedAddresses(sender)];
    return tls.transport.vouchesFor(
      this.#socket,
      addresses.map(({ host }) => host),
    );
  }

  #checkTokens(shown: readonly Buffer[]): void {
    if (this.#context.settings.secret !== null) return;
    const token = this.#desk.listedPeer(this.#hello!.sender.id)?.token;
    if (token !== undefined && shown.some((candidate) => sameBytes(token, candidate))) this.#admit(null);
  }

  #checkSecret(answer: Buffer): void {
    const proofBy = (side: "dialler" | "acceptor"): Buffer =>
      proveSecret(this.#context.settings.secret!, side, this.#hello!, this.#challenge!);
    if (sameBytes(proofBy("dialler"), answer)) this.#admit(proofBy("acceptor"));
    else this.#refuse("the two servers have different values of peer.secret");
  }

  #admit(answer: Buffer | null): void {
    const { sender } = this.#hello!;
    this.#finish();
    this.link.sendMessage({ welcome: { sender: introduce(this.#context, this.#desk.tokenFor(sender.id)), answer } });
    this.#desk.admitted(this.link, sender, this.#from);
  }

  #refuse(why: string): void {
    const fields = { peer: this.#hello!.sender.id, address: formatEndpoint(this.#from), why };
    this.#finish();
    this.link.sendMessage({ refusal: why });
    this.link.close();
    this.#context.throttled.warn("peerRefused", fields, `Refused server ${fields.peer} at ${fields.address}: ${why}`);
  }

  #finish(): void {
    this.#withdrawClaim?.();
    this.#desk.finished(this);
  }
}
