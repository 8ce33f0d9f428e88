import { isatty } from "node:tty";
import { type DestinationStream, destination as fileDestination, type LevelWithSilent, type Logger, pino } from "pino";
import { escapeControls } from "./escape.ts";

export interface LoggerOptions {
  readonly level?: LevelWithSilent | undefined;
  /** By default, text on a terminal and JSON elsewhere. */
  readonly format?: "json" | "text" | null | undefined;
  /** By default, standard output. */
  readonly destination?: DestinationStream | undefined;
}

const STANDARD_OUTPUT = 1;

export function createLogger({ level = "info", format, destination }: LoggerOptions = {}): Logger {
  const output = destination ?? fileDestination(STANDARD_OUTPUT);
  const text = format ? format === "text" : destination === undefined && isatty(STANDARD_OUTPUT);
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      hooks: { streamWrite: text ? readable : (line) => `${escapeControls(line.trimEnd())}\n` },
    },
    output,
  );
}

/** A message is a whole sentence, so of the other fields only the server and a stack are shown. */
function readable(line: string): string {
  const { time, level, server, msg = "", err } = JSON.parse(line);
  const source = server === undefined ? "" : `[${server}] `;
  const stack: string[] = err?.stack?.split("\n") ?? [];
  const lines = [`${time} ${level.toUpperCase().padEnd(5)} ${source}${msg}`, ...stack.map((frame) => `    ${frame}`)];
  return `${lines.map(escapeControls).join("\n")}\n`;
}
