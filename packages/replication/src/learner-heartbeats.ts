import type { ServerId } from "@rookery/election";
import type { Ping } from "@rookery/protocol/internal";
import type { ProcessorContext } from "./processor.ts";

/** The learner's side of Ping and Pong. Its lease counts from a Pong whose touches the leader has. */
export class LearnerHeartbeats {
  pingedAt: number;
  readonly #context: ProcessorContext;
  readonly #leader: ServerId;
  readonly #startedAt: number;
  /** Each attachment, with the stamp of the first Pong that carried its latest touch. */
  readonly #touches = new Map<number, number>();
  #grantedUntil = Number.NEGATIVE_INFINITY;

  constructor(context: ProcessorContext, leader: ServerId) {
    this.#context = context;
    this.#leader = leader;
    this.#startedAt = context.now();
    this.pingedAt = this.#startedAt;
  }

  touch(attachments: readonly number[]): void {
    for (const attachment of attachments) this.#touches.set(attachment, Number.POSITIVE_INFINITY);
  }

  ping(ping: Ping, epoch: number, isReady: boolean): void {
    const { log, settings } = this.#context;
    const now = this.#context.now();
    this.pingedAt = now;
    if (epoch === 0 || ping.epoch !== epoch) return;
    // Only a stamp of this processor's own can start a lease.
    if (ping.echo != null && ping.echo >= this.#startedAt && ping.echo <= now) {
      for (const [attachment, stamp] of this.#touches) if (stamp < ping.echo) this.#touches.delete(attachment);
      if (ping.leaseMs > 0) this.#grantedUntil = ping.echo + Math.min(ping.leaseMs, settings.suspectMs);
    }
    if (isReady) this.useLease();
    // Asking again only helps when the leader has a lease to give, and the echo was too old to make the most of it.
    const isEchoOld = now - (ping.echo ?? Number.NEGATIVE_INFINITY) > settings.heartbeatMs / 2;
    const mayLapse = this.#grantedUntil <= now + (isEchoOld ? 2 * settings.heartbeatMs : 0);
    this.#pong(ping, isReady, ping.leaseMs > 0 && mayLapse);
    if (isReady && ping.agreed) log.verify(ping.agreed);
  }

  useLease(): void {
    this.#context.extendLease(this.#grantedUntil);
  }

  #pong(ping: Ping, isReady: boolean, wantsLease: boolean): void {
    const { log } = this.#context;
    const stamp = this.#context.now();
    for (const [attachment, first] of this.#touches) if (first > stamp) this.#touches.set(attachment, stamp);
    this.#context.sendElection(this.#leader, {
      pong: {
        epoch: ping.epoch,
        stamp,
        echo: ping.stamp,
        touches: [...this.#touches.keys()],
        applied: isReady ? { zxid: log.committed, digest: log.state.digest >>> 0 } : null,
        wantsLease,
      },
    });
  }
}
