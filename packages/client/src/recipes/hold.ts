import { doNothing } from "../abort.ts";
import type { Client } from "../client.ts";
import { ZooKeeperError } from "../errors.ts";
import type { ConnectionState, Data } from "../types.ts";
import { discard, untilDeleted } from "./retry.ts";
import { type Ticket, takeTicket } from "./ticket.ts";

/** A lock, a leadership or a semaphore's lease. */
export interface Hold extends AsyncDisposable {
  /** The holder's node. */
  readonly path: string;
  /** A fencing token: greater than that of every earlier holder that this one had to wait for. */
  readonly token: bigint;
  /** Aborts as soon as the hold may have been lost, and on release. The hold is then over for good. */
  readonly signal: AbortSignal;
  release(): Promise<void>;
}

export interface Line {
  readonly client: Client;
  readonly directory: string;
  readonly label: string;
  readonly data: Data;
}

/** `void` is for a ticket that someone deleted or whose session expired. */
export type Turn = "granted" | "refused" | "void";

/** Takes a ticket and waits for its turn. Returns null if that is refused. Leaves no ticket behind unless granted. */
export async function contend(
  { client, directory, label, data }: Line,
  signal: AbortSignal | undefined,
  awaitTurn: (ticket: Ticket) => Promise<Turn>,
): Promise<Hold | null> {
  for (;;) {
    const ticket = await takeTicket(client, directory, label, data, signal);
    let turn: Turn | undefined;
    try {
      turn = await awaitTurn(ticket);
    } finally {
      if (turn !== "granted") await discard(client, ticket.path);
    }
    if (turn !== "void") return turn === "granted" ? hold(client, ticket) : null;
  }
}

function hold(client: Client, { path, czxid }: Ticket): Hold {
  const controller = new AbortController();
  const { signal } = controller;
  let released: Promise<void> | undefined;
  const end = (reason: unknown): Promise<void> => {
    if (released) return released;
    client.off("state", onState);
    released = discard(client, path);
    // Before the deletion leaves, at the end of this turn.
    controller.abort(reason);
    return released;
  };
  const lose = (reason: unknown): void => void end(reason).catch(doNothing);
  // Without a connection there is no telling whether the session or the node still exists.
  const onState = (state: ConnectionState, cause?: Error): void => {
    if (state === "connected") return;
    const code = state === "closed" ? "Closed" : state === "expired" ? "SessionExpired" : "ConnectionLoss";
    lose(new ZooKeeperError(code, { path, cause }));
  };
  client.on("state", onState);
  onState(client.state);
  untilDeleted(client, path, signal).then(
    () => lose(new ZooKeeperError("NoNode", { path, reason: "the holder's node was deleted" })),
    lose,
  );
  const release = (): Promise<void> => end(new ZooKeeperError("Closed", { path, reason: "released" }));
  return { path, token: czxid, signal, release, [Symbol.asyncDispose]: release };
}
