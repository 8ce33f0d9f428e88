// The election links with one other server.
//
// Each of the two servers dials the other, which is how tokens are delivered, so there may be two links.
// Each sends on the first that it trusted and stays with it, so frames keep their order. When a link that
// has carried frames is lost, the peer is down and the other link is closed too.
import { randomBytes } from "node:crypto";
import { isWildcard, type Member, type PeerAddress, type ServerId } from "@rookery/election";
import type { LinkIntroduction } from "@rookery/protocol/internal";
import { advertisedAddresses, TOKEN_BYTES } from "./credentials.ts";
import { Dial, type DialTarget } from "./dial.ts";
import type { Link } from "./link.ts";
import type { PeerContext } from "./settings.ts";
import { withRealHost } from "./wildcards.ts";

const REDIAL_MS_MIN = 10;
const REDIAL_MS_MAX = 250;
const REDIAL_AFTER_REFUSAL_MS = 1000;
/** Two servers that refuse each other would otherwise call each other back without pause. */
const REST_AFTER_REFUSAL_MS = 250;
/** An attempt this old is probably waiting on an address that the peer has left. */
const STALE_DIAL_MS = 500;
const BACKLOG_BYTES_MAX = 4 * 2 ** 20;
/** Keeps a hello small however many strangers speak in the peer's name. */
const CLAIMS_SHOWN_MAX = 32;

export class Peer implements DialTarget {
  readonly id: ServerId;
  /** Sent only to the peer's listed address and over trusted links, so whoever shows it is the peer. */
  readonly token: Buffer = randomBytes(TOKEN_BYTES);
  lastReached: DialTarget["lastReached"] = null;
  readonly #context: PeerContext;
  readonly #idle: () => void;
  #listed = false;
  #listedAddresses: readonly PeerAddress[] = [];
  #advertised: readonly PeerAddress[] = [];
  /** The peer's token for us, from a trusted link. */
  #ticket: Buffer | null = null;
  /** Tokens from links that are not trusted yet. */
  readonly #claims = new Set<Buffer>();
  #dialled: Link | null = null;
  #accepted: Link | null = null;
  #sending: Link | null = null;
  #receiving: Link | null = null;
  #dial: Dial | null = null;
  #redial: NodeJS.Timeout | undefined;
  #redialMs = REDIAL_MS_MIN;
  #lastFailure = "";
  #refusedAtMs = Number.NEGATIVE_INFINITY;

  /** `idle` is called when it is down and unlisted, and so can be forgotten. */
  constructor(context: PeerContext, id: ServerId, idle: () => void) {
    this.#context = context;
    this.id = id;
    this.#idle = idle;
  }

  get listed(): boolean {
    return this.#listed;
  }

  get listedAddresses(): readonly PeerAddress[] {
    return this.#listedAddresses;
  }

  addresses(): readonly PeerAddress[] {
    return this.#listedAddresses.length > 0 ? this.#listedAddresses : this.#advertised;
  }

  tokensToShow(): Buffer[] {
    return [...(this.#ticket ? [this.#ticket] : []), ...[...this.#claims].slice(-CLAIMS_SHOWN_MAX)];
  }

  /** A wildcard, which a server may have written for itself, never replaces the host that we know it by. */
  list(member: Member): void {
    const configured = this.#context.settings.configured.find(({ id }) => id === this.id)?.addresses ?? [];
    const known = [...this.#listedAddresses, ...configured].find(({ host }) => !isWildcard(host));
    this.#listedAddresses = withRealHost(member.addresses, known?.host);
    this.#listed = true;
    this.#dialNow();
  }

  send(frame: Buffer): void {
    const link = this.#sending;
    if (link !== null && link.backlogBytes < BACKLOG_BYTES_MAX) link.send(frame);
  }

  /**
   * Somebody has dialled in under this peer's id. Its token goes back to the listed address, where only the
   * real peer will recognise it. Returns a function that withdraws the token.
   */
  claim(token: Buffer): () => void {
    this.#claims.add(token);
    if (this.#dial !== null && this.#dial.unconnectedMs > STALE_DIAL_MS) this.#stopDialling();
    this.#dial?.show(token);
    const restMs = this.#refusedAtMs + REST_AFTER_REFUSAL_MS - performance.now();
    if (restMs > 0) this.#dialLater(restMs);
    else this.#dialNow();
    return () => this.#claims.delete(token);
  }

  adoptAccepted(link: Link, introduction: LinkIntroduction, remoteHost: string): void {
    this.#advertised = withRealHost(advertisedAddresses(introduction), remoteHost);
    this.#adopt(link, introduction, "accepted");
  }

  /** Closes the links after what was sent, and stops dialling. */
  retire(): void {
    this.#listed = false;
    this.#stopDialling();
    this.#dropLinks(null);
  }

  #adopt(link: Link, { token }: LinkIntroduction, direction: "dialled" | "accepted"): void {
    const { settings, events, throttled } = this.#context;
    if (this.#ticket !== null && !this.#ticket.equals(token)) this.#dropLinks("it has restarted");
    else if (direction === "accepted" && this.#accepted !== null) this.#lose(this.#accepted, "it dialled again");
    this.#ticket = token;
    if (direction === "dialled") this.#dialled = link;
    else this.#accepted = link;
    link.trust({
      frameBytesMax: settings.frameBytesMax,
      silenceLimitMs: settings.electionSilenceMs,
      frame: (frame) => {
        this.#receiving = link;
        events.electionFrame(this.id, frame);
      },
      closed: (why) => {
        this.#lose(link, why);
        if (this.#listed) this.#dialLater(REDIAL_MS_MIN);
        else if (this.#sending === null) this.#idle();
      },
    });
    this.#dialNow();
    if (this.#sending !== null) return;
    this.#sending = link;
    throttled.info("peerUp", { peer: this.id }, `Connected to server ${this.id}`);
    events.peerUp(this.id);
  }

  #lose(link: Link, why: string): void {
    if (link === this.#sending || link === this.#receiving) this.#dropLinks(why);
    else if (link === this.#dialled) this.#dialled = null;
    else this.#accepted = null;
    link.close();
  }

  /** `why` is null if that was our own decision. */
  #dropLinks(why: string | null): void {
    const wasUp = this.#sending !== null;
    this.#dialled?.close();
    this.#accepted?.close();
    this.#dialled = this.#accepted = this.#sending = this.#receiving = null;
    if (!wasUp) return;
    const { events, throttled } = this.#context;
    if (why !== null) throttled.warn("peerDown", { peer: this.id, why }, `Lost server ${this.id}: ${why}`);
    events.peerDown(this.id);
  }

  #dialNow(): void {
    if (!this.#listed || this.#dial !== null || this.#dialled !== null) return;
    this.#stopDialling();
    this.#dial = new Dial(this.#context, this, {
      quorum: false,
      token: this.token,
      opened: (link, introduction) => {
        this.#dial = null;
        this.#redialMs = REDIAL_MS_MIN;
        this.#lastFailure = "";
        this.#adopt(link, introduction, "dialled");
      },
      failed: (why, refused) => this.#dialFailed(why, refused),
    });
  }

  #dialFailed(why: string, refused: boolean): void {
    this.#dial = null;
    if (why !== this.#lastFailure) {
      const fields = { peer: this.id, why };
      const message = `Cannot reach server ${this.id}, and will keep trying: ${why}`;
      this.#context.throttled[refused ? "warn" : "info"]("peerUnreachable", fields, message);
    }
    this.#lastFailure = why;
    if (refused) this.#refusedAtMs = performance.now();
    this.#redialMs = Math.min(this.#redialMs * 1.5, REDIAL_MS_MAX);
    // Whoever is waiting to be called back arrived while this attempt was already doomed.
    const waited = this.#claims.size > 0 ? REDIAL_MS_MIN * 2 : this.#redialMs;
    this.#dialLater(refused ? REDIAL_AFTER_REFUSAL_MS : waited);
  }

  #dialLater(delayMs: number): void {
    clearTimeout(this.#redial);
    this.#redial = setTimeout(() => this.#dialNow(), delayMs);
  }

  #stopDialling(): void {
    clearTimeout(this.#redial);
    this.#dial?.cancel();
    this.#dial = null;
  }
}
