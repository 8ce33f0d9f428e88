// The kinds of value that a setting can have.
import { resolve } from "node:path";
import { shorten, ValueError } from "./errors.ts";

export interface ValueType<T> {
  /** As the manual names it. */
  readonly name: string;
  /** Throws ValueError. */
  parse(text: string): T;
  /** The inverse of `parse`, where `String` is not. */
  format?(value: T): string;
}

const INT32_MAX = 2 ** 31 - 1;
const TRAILING_COMMENT = /(^|\s)#/;
const QUOTED = /^["']/;
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 } as const;

/** What to add to a complaint about this text. */
export function hintFor(text: string): string {
  if (TRAILING_COMMENT.test(text)) return "; a comment needs a line of its own";
  return QUOTED.test(text) ? "; write it without quotes" : "";
}

function expected(what: string, text: string): ValueError {
  return new ValueError(`expected ${what}, not "${shorten(text)}"${hintFor(text)}`);
}

export function integer(min: number, max: number = INT32_MAX): ValueType<number> {
  const range = max >= INT32_MAX ? `${min} or more` : `${min} to ${max}`;
  return {
    name: `integer, ${range}`,
    parse(text: string): number {
      // Java reads hex too, and jute.maxbuffer is often written so.
      const value = /^([+-]?\d+|0x[\da-f]+)$/i.test(text) ? Number(text) : Number.NaN;
      if (value >= min && value <= max) return value;
      throw expected(`a whole number from ${min} to ${max}`, text);
    },
  };
}

export const port: ValueType<number> = { ...integer(0, 65535), name: "port" };

export const decimal: ValueType<number> = {
  name: "number",
  parse(text: string): number {
    if (/^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(text)) return Number(text);
    throw expected("a number", text);
  },
};

export const flag: ValueType<boolean> = {
  name: "true or false",
  parse(text: string): boolean {
    if (/^(true|yes)$/i.test(text)) return true;
    if (/^(false|no)$/i.test(text)) return false;
    throw expected("true or false", text);
  },
};

/** ZooKeeper drops a safeguard only for this exact word, so a synonym must not drop it here. */
export function safeguard(word: "yes" | "no"): ValueType<boolean> {
  return {
    name: "yes or no",
    parse(text: string): boolean {
      const value = flag.parse(text);
      if (value !== (word === "yes") || text === word) return value;
      throw new ValueError(`ZooKeeper ignores "${text}"; write "${word}" if you mean it, or remove the setting`);
    },
    format: (value: boolean): string => (value ? "yes" : "no"),
  };
}

export const text: ValueType<string> = { name: "text", parse: (value: string): string => value };

/** Relative to the working directory, as in ZooKeeper. */
export const path: ValueType<string> = {
  name: "path",
  parse(value: string): string {
    if (/\p{Cc}/u.test(value)) throw expected("a path in which each backslash is doubled", value);
    if (hintFor(value)) throw expected("a path", value);
    return resolve(value);
  },
};

/** Without brackets. */
export const host: ValueType<string> = {
  name: "host",
  parse(value: string): string {
    const bare = value.replace(/^\[(.*)\]$/, "$1");
    if (/^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*(%[\w.-]+)?)$/i.test(bare)) return bare;
    throw expected("a host name or an IP address, with no port", value);
  },
};

export const list: ValueType<readonly string[]> = {
  name: "list",
  parse(value: string): string[] {
    if (TRAILING_COMMENT.test(value)) throw expected("a list with commas", value);
    return value.split(/[\s,"']+/).filter(Boolean);
  },
};

export function oneOf<const Word extends string>(...words: Word[]): ValueType<Word> {
  const name = `${words.slice(0, -1).join(", ")}${words.length > 1 ? " or " : ""}${words.at(-1)}`;
  return {
    name,
    parse(value: string): Word {
      const word = words.find((candidate) => candidate.toLowerCase() === value.toLowerCase());
      if (word === undefined) throw expected(name, value);
      return word;
    },
  };
}

export function matching(name: string, pattern: RegExp): ValueType<string> {
  return {
    name,
    parse(value: string): string {
      if (pattern.test(value)) return value;
      // The value may be a secret.
      throw new ValueError(`expected ${name}`);
    },
  };
}

/** In milliseconds. A bare number is hours, and a negative one is 0. */
export const interval: ValueType<number> = {
  name: "hours, or a number with ms, s, m, h or d",
  parse(value: string): number {
    const [, amount, unit = "h"] = /^(-?\d{1,7}) ?(ms|s|m|h|d)?$/.exec(value.toLowerCase()) ?? [];
    if (amount === undefined) throw expected(this.name, value);
    return Math.max(0, Number(amount)) * UNIT_MS[unit as keyof typeof UNIT_MS];
  },
  format(ms: number): string {
    const [unit, unitMs] = Object.entries(UNIT_MS).findLast(([, length]) => ms % length === 0)!;
    return ms === 0 ? "0" : `${ms / unitMs}${unit}`;
  },
};
