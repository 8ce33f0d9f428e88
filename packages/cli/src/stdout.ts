/** The reader has seen enough, as with `| head`. */
export function exitWhenOutputCloses(): void {
  process.stdout.on("error", exitIfClosed);
}

/**
 * For output that is made in one long loop. Node would keep in memory all that a pipe has no room for, and
 * learn only after the loop that the reader has gone. It has no public way to make a pipe block.
 */
export function writeNow(text: string): void {
  const { stdout } = process;
  (stdout as { _handle?: { setBlocking(on: boolean): void } })._handle?.setBlocking(true);
  stdout.write(text);
  if (stdout.errored) exitIfClosed(stdout.errored);
}

function exitIfClosed(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
  process.exit();
}
