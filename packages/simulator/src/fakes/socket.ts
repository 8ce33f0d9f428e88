// TCP as the servers see it: ordered and reliable, until it stalls, breaks or goes silent.
import type { World } from "../world.ts";
import type { Process } from "./process.ts";

/** One direction between two machines. */
export class Route {
  /** Added to every delay. */
  lagMs = 0;
  readonly #world: World;
  readonly #latencyMs: number;
  /** Null while the route is open. Otherwise, what to do when it opens. */
  #stalled: (() => void)[] | null = null;

  constructor(world: World, latencyMs: number) {
    this.#world = world;
    this.#latencyMs = latencyMs;
  }

  get blocked(): boolean {
    return this.#stalled !== null;
  }

  delayMs(): number {
    return this.lagMs + this.#latencyMs * (0.2 + 2 * this.#world.random.fraction() ** 3);
  }

  block(): void {
    this.#stalled ??= [];
  }

  unblock(): void {
    for (const retry of this.#stalled ?? []) this.#world.after(this.delayMs(), retry);
    this.#stalled = null;
  }

  /** Runs `arrive` now, or once the route is open. */
  pass(arrive: () => void): void {
    if (this.#stalled) this.#stalled.push(() => this.pass(arrive));
    else arrive();
  }
}

const END_OF_STREAM = null;

/** One end of a connection. */
export class Socket {
  onData: (bytes: Buffer) => void = () => {};
  onClosed: () => void = () => {};
  open = true;
  /** Nothing that it sends arrives any more, and it is not told. */
  silenced = false;
  peer!: Socket;
  readonly #world: World;
  readonly #owner: Process;
  readonly #route: Route;
  readonly #forget: () => void;
  readonly #inFlight: (Buffer | typeof END_OF_STREAM)[] = [];

  static pair(world: World, a: Process, fromA: Route, b: Process, fromB: Route): [Socket, Socket] {
    const ends: [Socket, Socket] = [new Socket(world, a, fromA), new Socket(world, b, fromB)];
    [ends[1].peer, ends[0].peer] = ends;
    return ends;
  }

  private constructor(world: World, owner: Process, route: Route) {
    this.#world = world;
    this.#owner = owner;
    this.#route = route;
    this.#forget = owner.onEnd((ending) => {
      // What was sent last may still have been in this machine's buffers.
      if (world.random.chance(0.5)) this.#inFlight.length = world.random.int(0, this.#inFlight.length);
      if (ending === "kill") this.close();
      this.open = false;
    });
  }

  send(bytes: Buffer): void {
    if (this.open) this.#transmit(bytes);
  }

  /** Nothing waits here: `send` has transmitted it. */
  flush(): void {}

  close(): void {
    if (!this.open) return;
    this.#transmit(END_OF_STREAM);
    this.#shut();
  }

  /** Leaves the connection half-open: both ends think that it works. */
  silence(): void {
    this.silenced = true;
    this.peer.silenced = true;
  }

  /** Loses what is in flight, and tells this end. */
  reset(): void {
    this.silence();
    this.#owner.run(() => this.#receive(END_OF_STREAM));
  }

  #transmit(item: Buffer | typeof END_OF_STREAM): void {
    this.#inFlight.push(item);
    this.#world.after(this.#route.delayMs(), this.#travel);
  }

  readonly #travel = (): void => this.#route.pass(this.#arrive);

  // Whichever timer fires takes the oldest item, so delays never reorder the stream.
  readonly #arrive = (): void => {
    const item = this.#inFlight.shift();
    if (item !== undefined && !this.silenced) this.peer.#owner.run(() => this.peer.#receive(item));
  };

  #receive(item: Buffer | typeof END_OF_STREAM): void {
    if (!this.open) return;
    if (item === END_OF_STREAM) {
      this.#shut();
      this.onClosed();
    } else {
      this.onData(item);
    }
  }

  #shut(): void {
    this.open = false;
    this.#forget();
  }
}
