import { readlinkSync, rmSync, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Waits for the lock and keeps it until this process ends. A symbolic link, because it is made with its content. */
export async function holdLock(path) {
  for (;;) {
    try {
      symlinkSync(String(process.pid), path);
      process.on("exit", () => rmSync(path, { force: true }));
      return;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    if (holderIsDead(path)) rmSync(path, { force: true });
    // Uneven pauses keep waiters from clearing a dead holder's lock at the same moment.
    else await sleep(50 + 100 * Math.random());
  }
}

function holderIsDead(path) {
  try {
    const holder = Number(readlinkSync(path));
    process.kill(holder, 0);
    return holder === process.pid;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
