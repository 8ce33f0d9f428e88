import type { ServerId } from "@rookery/election";
import type { Ping } from "@rookery/protocol/internal";
import type { ProcessorContext } from "./processor.ts";

/** The learner's side of Ping and Pong. Its lease counts from a Pong whose touches the leader has. */
export class LearnerHeartbeats {
  pingedAt: number;
  readonly #context: ProcessorContext;
  readonly #leader: ServerId;
  /** From when Pongs carry every touch. An earlier one can start no lease. */
  #readyAt = Number.POSITIVE_INFINITY;
  #lastPing: Ping | null = null;
  /** Each attachment, with the stamp of the first Pong that carried its latest touch. */
  readonly #touches = new Map<number, number>();
  #grantedUntil = Number.NEGATIVE_INFINITY;

  constructor(context: ProcessorContext, leader: ServerId) {
    this.#context = context;
    this.#leader = leader;
    this.pingedAt = context.now();
  }

  touch(attachments: readonly number[]): void {
    for (const attachment of attachments) this.#touches.set(attachment, Number.POSITIVE_INFINITY);
  }

  /** The learner has caught up, and its clients' touches have been handed over. */
  ready(): void {
    this.#readyAt = this.#context.now();
    if (this.#lastPing) this.#pong(this.#lastPing, true);
  }

  ping(ping: Ping, epoch: number): void {
    const { log, settings } = this.#context;
    const now = this.#context.now();
    this.pingedAt = now;
    if (epoch === 0 || ping.epoch !== epoch) return;
    this.#lastPing = ping;
    if (ping.echo != null && ping.echo >= this.#readyAt && ping.echo <= now) {
      for (const [attachment, stamp] of this.#touches) if (stamp < ping.echo) this.#touches.delete(attachment);
      if (ping.leaseMs > 0) this.#grantedUntil = ping.echo + Math.min(ping.leaseMs, settings.suspectMs);
    }
    this.#context.extendLease(this.#grantedUntil);
    // Asking again only helps when the leader has a lease to give, and the echo was too old to make the most of it.
    const isEchoOld = now - (ping.echo ?? Number.NEGATIVE_INFINITY) > settings.heartbeatMs / 2;
    const mayLapse = this.#grantedUntil <= now + (isEchoOld ? 2 * settings.heartbeatMs : 0);
    this.#pong(ping, this.#isReady && ping.leaseMs > 0 && mayLapse);
    if (this.#isReady && ping.agreed) log.verify(ping.agreed);
  }

  get #isReady(): boolean {
    return this.#readyAt < Number.POSITIVE_INFINITY;
  }

  #pong(ping: Ping, wantsLease: boolean): void {
    const { log } = this.#context;
    const stamp = this.#context.now();
    for (const [attachment, first] of this.#touches) if (first > stamp) this.#touches.set(attachment, stamp);
    this.#context.sendElection(this.#leader, {
      pong: {
        epoch: ping.epoch,
        stamp,
        echo: ping.stamp,
        touches: [...this.#touches.keys()],
        applied: this.#isReady ? { zxid: log.committed, digest: log.state.digest >>> 0 } : null,
        wantsLease,
      },
    });
  }
}
