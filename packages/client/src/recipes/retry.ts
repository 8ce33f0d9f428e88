// How the recipes get through lost connections. The client itself never repeats a write.
import { randomUUID } from "node:crypto";
import { abortable, bell, doNothing, onAbort } from "../abort.ts";
import type { Client } from "../client.ts";
import { hasCode, ignoring, ZooKeeperError } from "../errors.ts";
import { childPath } from "../paths.ts";
import type { ReadOptions, WriteOperation } from "../types.ts";

function isInterruption(error: unknown): boolean {
  return hasCode(error, "ConnectionLoss", "OutcomeUnknown", "SessionExpired", "SessionMoved");
}

/** Runs `attempt`, which must be safe to repeat, until it has an answer or the client ends. */
export async function persist<Result>(
  client: Client,
  signal: AbortSignal | undefined,
  attempt: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isInterruption(error)) throw error;
      signal?.throwIfAborted();
      await client.whenConnected({ signal });
    }
  }
}

/** Runs `probe` until it has a result. Between tries it waits for a watch that the probe set with `options`. */
export async function watchUntil<Result>(
  client: Client,
  signal: AbortSignal | undefined,
  probe: (options: ReadOptions) => Promise<Result | undefined>,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const round = new AbortController();
    const forgetSignal = onAbort(signal, () => round.abort(signal?.reason));
    const { ring, rung } = bell();
    try {
      const result = await persist(client, signal, () => probe({ watch: ring, signal: round.signal }));
      if (result !== undefined) return result;
      await abortable(rung, signal);
    } finally {
      forgetSignal();
      round.abort();
    }
  }
}

export async function untilDeleted(client: Client, path: string, signal: AbortSignal | undefined): Promise<void> {
  // Unlike exists, getData leaves no watch on a node that is already gone.
  await watchUntil(client, signal, async (options) =>
    (await client.getData(path, options).catch(ignoring("NoNode"))) ? undefined : true,
  );
}

/** Does `remove` now if it can. Otherwise it returns, and does it when the connection is back. */
export async function removeEventually(client: Client, remove: () => Promise<unknown>): Promise<void> {
  try {
    if (client.state === "connected") return void (await remove());
  } catch (error) {
    if (!isInterruption(error) && !hasCode(error, "Closed")) throw error;
  }
  persist(client, undefined, remove).catch(doNothing);
}

export function discard(client: Client, path: string): Promise<void> {
  return removeEventually(client, () => client.delete(path).catch(ignoring("NoNode")));
}

/**
 * Applies a write exactly once. It goes in a transaction with the creation of a receipt under `home`, so a
 * repeat fails if the first try got through. The receipt is ephemeral: if the session ends, or the signal
 * aborts, before the outcome is known, this fails with OutcomeUnknown.
 */
export async function applyOnce(
  client: Client,
  home: string,
  write: WriteOperation,
  signal: AbortSignal | undefined,
): Promise<void> {
  const receipt = childPath(home, `_receipt-${randomUUID()}`);
  let doubt: { readonly error: ZooKeeperError; readonly sessionId: bigint } | undefined;
  const attempt = async (): Promise<void> => {
    if (doubt && doubt.sessionId !== client.sessionId) throw new Error("the session has expired");
    try {
      await client.multi([{ type: "create", path: receipt, ephemeral: true }, write], { signal });
    } catch (error) {
      if (hasCode(error, "OutcomeUnknown")) doubt ??= { error, sessionId: client.sessionId };
      if (!hasCode(error, "NodeExists") || error.index !== 0) throw error;
    }
  };
  try {
    await persist(client, signal, attempt);
  } catch (error) {
    // Getting past the receipt, or finding no home for it, shows that no earlier try was applied.
    if (!doubt || hasCode(error, "NoNode") || (error instanceof ZooKeeperError && error.index === 1)) throw error;
    discard(client, receipt).catch(doNothing);
    throw new ZooKeeperError("OutcomeUnknown", { path: write.path, cause: error });
  }
  discard(client, receipt).catch(doNothing);
}
