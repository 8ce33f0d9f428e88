import { fork } from "node:child_process";

/** A seed takes well under a second, so one that takes this long is in an endless loop. */
const HUNG_MS = 60_000;

/** Runs `count` seeds from `first` on worker processes. `finished` gets each outcome, and returns true to stop. */
export async function runSeeds({ bundle, first, count, jobs }, finished) {
  let next = first;
  let isStopped = false;

  function work(resolve) {
    const worker = fork(new URL("worker.mjs", import.meta.url), [bundle], { execArgv: ["--max-semi-space-size=32"] });
    const watchdog = setTimeout(() => worker.kill("SIGKILL"), HUNG_MS);
    let seed = null;
    const assign = () => {
      seed = isStopped || next >= first + count ? null : next++;
      watchdog.refresh();
      if (seed === null) worker.disconnect();
      else worker.send(seed);
    };
    worker.on("message", (outcome) => {
      if (finished(outcome)) isStopped = true;
      assign();
    });
    worker.on("exit", (code, signal) => {
      clearTimeout(watchdog);
      if (seed !== null) {
        isStopped = true;
        const failure = `crash: the worker hung or died (${signal ?? code})`;
        finished({ seed, failure, steps: 0, simulatedMs: 0, acknowledgedWrites: 0, reached: {} });
      }
      resolve();
    });
    assign();
  }

  await Promise.all(Array.from({ length: Math.min(jobs, count) }, () => new Promise(work)));
}
