// The one place where an error from any command becomes a message and an exit code.
import { inspect } from "node:util";
import { escapeText } from "./escape.ts";

/** The command line is wrong. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly exitCode = 2;
}

const BUGS = [TypeError, ReferenceError];

/** An error with a numeric `exitCode` picks its own; any other exits with 1. */
export function exitWith(error: unknown): void {
  const expected = error instanceof Error && !BUGS.some((kind) => error instanceof kind);
  const message = (expected && error.message) || inspect(error);
  const exitCode = expected && "exitCode" in error && typeof error.exitCode === "number" ? error.exitCode : 1;
  // Messages quote paths and data.
  const safe = escapeText(message);
  // A failed command may have left sockets open, so exit, but only once all that it printed is out.
  process.stdout.write("", () => process.stderr.write(`rookery: ${safe}\n`, () => process.exit(exitCode)));
}
