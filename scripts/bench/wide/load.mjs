// Ways to spread requests over many pipes.
import { requests } from "../harness.mjs";
import { frame, Pipe } from "./pipe.mjs";

const SYNC = 9;

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export async function perSecond(work) {
  const began = performance.now();
  const count = await work();
  return (1000 * count) / (performance.now() - began);
}

/** At most 64 handshakes at a time, which any listen backlog takes. */
async function openPipes(servers, count) {
  const pipes = [];
  let opened = 0;
  const opener = async () => {
    while (opened < count) pipes.push(await Pipe.open(servers[opened++ % servers.length]));
  };
  await Promise.all(range(64).map(opener));
  return pipes;
}

export async function withPipes(servers, count, work) {
  const pipes = await openPipes(servers, count);
  try {
    await Promise.all(pipes.map((pipe) => pipe.call(requests.about(SYNC, "/"))));
    return await work(pipes);
  } finally {
    await Promise.all(pipes.map((pipe) => pipe.close()));
  }
}

/** Shares `count` generated requests among the pipes. */
export async function spread(pipes, count, requestAt, depth = 64) {
  let issued = 0;
  await Promise.all(pipes.map((pipe) => pipe.run(() => issued < count && frame(requestAt(issued++)), depth)));
  return count;
}

export async function loop(pipes, frames, depth, isRunning) {
  let index = 0;
  const counts = await Promise.all(
    pipes.map((pipe) => pipe.run(() => isRunning() && frames[index++ % frames.length], depth)),
  );
  return counts.reduce((sum, count) => sum + count);
}
