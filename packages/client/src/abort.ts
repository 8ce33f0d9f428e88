const listenersOf = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls `listener` when the signal aborts, and returns a function that cancels this. Thousands of requests
 * may share a signal, and an EventTarget takes linear time to add each listener.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal === undefined) return doNothing;
  const listeners = listenersOf.get(signal) ?? subscribe(signal);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function subscribe(signal: AbortSignal): Set<() => void> {
  const listeners = new Set<() => void>();
  listenersOf.set(signal, listeners);
  signal.addEventListener("abort", () => {
    for (const listener of listeners) listener();
    listeners.clear();
  });
  return listeners;
}

export function doNothing(): void {}

/** Settles as `promise` does, or rejects with the signal's reason first. */
export function abortable<Result>(promise: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) reject(signal.reason);
    promise.then(resolve, reject).finally(onAbort(signal, () => reject(signal?.reason)));
  });
}

/** A promise, and the function that resolves it. */
export function bell(): { readonly rung: Promise<void>; readonly ring: () => void } {
  let ring = doNothing;
  const rung = new Promise<void>((resolve) => {
    ring = () => resolve();
  });
  return { rung, ring };
}
