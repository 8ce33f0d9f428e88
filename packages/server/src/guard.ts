/** Stands between the world and a replica: an exception out of it is a broken invariant, and ends the server. */
export class Guard {
  readonly #failed: (error: Error) => void;
  #open = true;

  constructor(failed: (error: Error) => void) {
    this.#failed = failed;
  }

  /** For hot paths: made once, it allocates nothing per call. */
  wrap<A = void, B = void>(action: (a: A, b: B) => void): (a: A, b: B) => void {
    return (a, b) => {
      if (!this.#open) return;
      try {
        action(a, b);
      } catch (error) {
        this.fail(error);
      }
    };
  }

  run(action: () => void): void {
    this.wrap(action)();
  }

  fail(error: unknown): void {
    if (!this.#open) return;
    this.shut();
    this.#failed(error instanceof Error ? error : new Error(String(error)));
  }

  /** Nothing reaches the replica afterwards. */
  shut(): void {
    this.#open = false;
  }
}

/** A reason to stop that is no bug, so its message says everything and its stack is not logged. */
export class OperatorError extends Error {
  override readonly name = "OperatorError";
}
