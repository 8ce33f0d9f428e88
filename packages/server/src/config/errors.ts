/** One `key=value`, and where it was found: `zoo.cfg:12`, `SERVER_JVMFLAGS`, `ZOO_SERVERS`. */
export interface Assignment {
  readonly key: string;
  readonly text: string;
  readonly origin: string;
}

/** Settings that a server cannot start with. The message has one problem a line. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
  readonly problems: readonly string[];

  constructor(...problems: string[]) {
    const shown = problems.map(printable);
    super(shown.join("\n"));
    this.problems = shown;
  }
}

/** Thrown by a value's parser, which knows neither key nor file. */
export class ValueError extends Error {}

export function about({ origin, key }: Pick<Assignment, "origin" | "key">, reason: string): string {
  return `${origin}: ${shorten(key)}: ${reason}`;
}

export function shorten(text: string): string {
  return text.length > 80 ? `${text.slice(0, 80)}...` : text;
}

/** Spells out control and invisible characters, so that they are seen and do nothing to a terminal. */
export function printable(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
}
