import type { World } from "../world.ts";

/** `kill` leaves the machine running: sockets are closed and unsynced writes stay. `powerLoss` does neither. */
export type Ending = "kill" | "powerLoss";

/** One life of a program. Everything that happens to it goes through `run`. */
export class Process {
  alive = true;
  readonly #world: World;
  readonly #cleanups = new Set<(ending: Ending) => void>();
  /** What arrived during a pause. */
  #backlog: (() => void)[] | null = null;

  constructor(world: World) {
    this.#world = world;
  }

  get paused(): boolean {
    return this.#backlog !== null;
  }

  run(action: () => void): void {
    if (this.#backlog) this.#backlog.push(action);
    else if (this.alive) action();
  }

  after(delayMs: number, action: () => void): void {
    this.#world.after(delayMs, () => this.run(action));
  }

  pause(): void {
    if (this.alive) this.#backlog ??= [];
  }

  resume(): void {
    const backlog = this.#backlog ?? [];
    this.#backlog = null;
    for (const action of backlog) this.run(action);
  }

  /** Returns a function that cancels it. */
  onEnd(cleanup: (ending: Ending) => void): () => void {
    this.#cleanups.add(cleanup);
    return () => this.#cleanups.delete(cleanup);
  }

  end(ending: Ending): void {
    if (!this.alive) return;
    this.alive = false;
    this.#backlog = null;
    for (const cleanup of this.#cleanups) cleanup(ending);
  }
}
