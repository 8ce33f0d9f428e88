// Work of several disk steps is written as generators. They read like async functions, but run on the
// disk's callbacks alone, so a simulator can replay them exactly and stop them between any two steps.
import type { Done } from "./disk.ts";

export type Task<Value = void> = Generator<(resume: Done<unknown>) => void, Value, unknown>;

/** Waits for one callback. */
export function* step<Value = void>(start: (done: Done<Value>) => void): Task<Value> {
  return (yield start) as Value;
}

export function run<Value>(task: Task<Value>, done: Done<Value>): void {
  const resume: Done<unknown> = (error, value) => {
    let next: ReturnType<Task<Value>["next"]>;
    try {
      next = error ? task.throw(error) : task.next(value);
    } catch (thrown) {
      return done(thrown as Error);
    }
    return next.done ? done(null, next.value) : next.value(resume);
  };
  resume(null);
}

export function promised<Value>(task: Task<Value>): Promise<Value> {
  return new Promise((resolve, reject) => run(task, (error, value) => (error ? reject(error) : resolve(value!))));
}

/** Runs tasks one at a time, in order. The first failure ends it. */
export class Lane {
  readonly #waiting: Task[] = [];
  readonly #fail: (error: Error) => void;
  #busy = false;

  constructor(fail: (error: Error) => void) {
    this.#fail = fail;
  }

  add(task: Task): void {
    this.#waiting.push(task);
    if (!this.#busy) this.#runNext();
  }

  /** Waits for every task added so far. */
  drained(): Task {
    return step((done) => this.add(step((next) => this.#release(next, done))));
  }

  #release(next: Done, waiter: Done): void {
    next(null);
    waiter(null);
  }

  #runNext(): void {
    const task = this.#waiting.shift();
    this.#busy = task !== undefined;
    if (task) run(task, (error) => (error ? this.#fail(error) : this.#runNext()));
  }
}
