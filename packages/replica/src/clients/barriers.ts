import type { ClientHub } from "./client-hub.ts";

export interface BarrierWaiter {
  isAbandoned(): boolean;
  /** The state now holds every write that was acknowledged, by any server, before the wait began. */
  reached(): void;
}

/** Waits for an empty entry to pass through the log. One serves all of a turn's waiters. */
export class Barriers {
  readonly #hub: ClientHub;
  #unsent: BarrierWaiter[] = [];
  readonly #byToken = new Map<number, BarrierWaiter[]>();

  constructor(hub: ClientHub) {
    this.#hub = hub;
  }

  wait(waiter: BarrierWaiter): void {
    this.#unsent.push(waiter);
    this.#hub.requestFlush();
  }

  flush(): void {
    if (this.#unsent.length === 0) return;
    const token = this.#hub.randomId();
    this.#byToken.set(token, this.#unsent);
    this.#unsent = [];
    this.#hub.forwarder.forwardEntry({ barrier: token });
  }

  resend(): void {
    this.dropAbandoned();
    for (const token of this.#byToken.keys()) this.#hub.forwarder.forwardEntry({ barrier: token });
  }

  dropAbandoned(): void {
    for (const [token, waiters] of this.#byToken) {
      if (waiters.every((waiter) => waiter.isAbandoned())) this.#byToken.delete(token);
    }
  }

  reached(token: number): void {
    const waiters = this.#byToken.get(token) ?? [];
    this.#byToken.delete(token);
    for (const waiter of waiters) if (!waiter.isAbandoned()) waiter.reached();
  }
}
