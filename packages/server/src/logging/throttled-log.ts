import type { Logger } from "pino";

const WINDOW_MS = 10_000;
const LINES_PER_WINDOW = 20;

type Level = "debug" | "info" | "warn";

/** For what others can cause at will. Each event gets a few lines in a window, and then one that counts the rest. */
export class ThrottledLog {
  readonly #logger: Logger;
  readonly #windows = new Map<string, { readonly event: string; readonly level: Level; count: number }>();
  #timer: NodeJS.Timeout | undefined;

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  debug(event: string, fields: object, message: string): void {
    this.#write("debug", event, fields, message);
  }

  info(event: string, fields: object, message: string): void {
    this.#write("info", event, fields, message);
  }

  /** Each `cause`, of which there are few, is counted apart, so that a flood of one does not hide another. */
  warn(event: string, fields: object, message: string, cause = ""): void {
    this.#write("warn", event, fields, message, cause);
  }

  /** Ends the window. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const { event, level, count } of this.#windows.values()) {
      const omitted = count - LINES_PER_WINDOW;
      const fields = { event: "omitted", of: event, count: omitted };
      if (omitted > 0) this.#logger[level](fields, `Left out ${omitted} more ${event} lines`);
    }
    this.#windows.clear();
  }

  #write(level: Level, event: string, fields: object, message: string, cause = ""): void {
    if (!this.#logger.isLevelEnabled(level)) return;
    this.#timer ??= setTimeout(() => this.flush(), WINDOW_MS).unref();
    const key = `${level} ${event} ${cause}`;
    const window = this.#windows.get(key) ?? { event, level, count: 0 };
    this.#windows.set(key, window);
    if (++window.count <= LINES_PER_WINDOW) this.#logger[level]({ event, ...fields }, message);
  }
}
