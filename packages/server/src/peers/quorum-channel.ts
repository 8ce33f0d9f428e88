import type { ServerId } from "@rookery/election";
import type { QuorumLink } from "@rookery/replication";
import { NO_TOKEN } from "./credentials.ts";
import { Dial, type DialTarget } from "./dial.ts";
import type { Link } from "./link.ts";
import type { PeerContext } from "./settings.ts";

/** A link between a learner and its leader, as the replica holds it: usable from before it is open. */
export class QuorumChannel implements QuorumLink {
  readonly peer: ServerId;
  readonly #context: PeerContext;
  /** Holds this channel until it has ended. */
  readonly #live: Set<QuorumChannel>;
  #early: Buffer[] = [];
  #dial: Dial | null = null;
  #link: Link | null = null;

  constructor(context: PeerContext, peer: ServerId, live: Set<QuorumChannel>) {
    this.#context = context;
    this.peer = peer;
    this.#live = live.add(this);
  }

  dial(target: DialTarget): void {
    this.#dial = new Dial(this.#context, target, {
      quorum: true,
      token: NO_TOKEN,
      opened: (link) => this.attach(link),
      failed: (why) => this.end(why),
    });
  }

  attach(link: Link): void {
    const { settings, events } = this.#context;
    this.#dial = null;
    this.#link = link;
    link.trust({
      frameBytesMax: settings.frameBytesMax,
      silenceLimitMs: settings.quorumSilenceMs,
      frame: (frame) => events.quorumFrame(this, frame),
      closed: (why) => this.end(why),
    });
    for (const frame of this.#early) link.send(frame);
    this.#early = [];
  }

  send(frame: Buffer): void {
    if (this.#link !== null) this.#link.send(frame);
    else if (this.#live.has(this)) this.#early.push(frame);
  }

  flush(): void {
    this.#link?.flush();
  }

  close(): void {
    this.#live.delete(this);
    this.#dial?.cancel();
    this.#link?.close();
    this.#early = [];
  }

  /** Closes it and tells the replica. */
  end(why: string): void {
    if (!this.#live.has(this)) return;
    const { throttled, events } = this.#context;
    this.close();
    const message = `The replication link with server ${this.peer} ended: ${why}`;
    throttled.info("quorumLinkClosed", { peer: this.peer, why }, message);
    events.quorumLinkClosed(this);
  }
}
