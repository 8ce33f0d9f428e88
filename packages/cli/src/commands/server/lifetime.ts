import type { RunningServer } from "@rookery/server";

/** Only a hung disk takes this long, and nothing acknowledged depends on a clean stop. */
const STOP_LIMIT_MS = 20_000;

/**
 * Runs servers until SIGTERM or SIGINT (exit code 0) or until one fails (1), and ends the process.
 * The signals have handlers from the first moment, since process 1 of a container would otherwise ignore them.
 */
export async function runUntilStopped(start: () => Promise<Pick<RunningServer, "ended" | "stop">[]>): Promise<never> {
  const signalled = new Promise<null>((resolve) => {
    // `on`, because Ctrl-C under npm arrives twice.
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(null));
  });
  const servers = await Promise.race([start(), signalled]);
  // Recovery and import may be cut short at any point.
  if (servers === null) process.exit(0);
  const endings = servers.map((server) => server.ended);
  await Promise.race([signalled, ...endings]);
  setTimeout(() => {
    console.error(`rookery: not stopped after ${STOP_LIMIT_MS / 1000} s; exiting anyway`);
    process.exit(1);
  }, STOP_LIMIT_MS);
  await Promise.allSettled(servers.map((server) => server.stop()));
  process.exit((await Promise.all(endings)).some(Boolean) ? 1 : 0);
}
