// Prints what `inspect` finds, a row to a line.
import { escapeJson } from "../../escape.ts";
import { writeNow } from "../../stdout.ts";

export type Row = Record<string, string | number | string[] | undefined>;

/** These fields need no label in text. */
const SELF_EVIDENT = new Set(["zxid", "time", "op", "path", "kind"]);
const PLAIN_WORD = /^[^\s"\p{C}]+$/u;
const BUFFER_CHARACTERS = 2 ** 16;

export function asJson(value: Row | string): string {
  return escapeJson(JSON.stringify(value));
}

export function asText(row: Row): string {
  let line = "";
  for (const key in row) {
    const value = row[key];
    if (value === undefined) continue;
    const word = String(value);
    if (line !== "") line += " ";
    if (!SELF_EVIDENT.has(key)) line += `${key}=`;
    line += typeof value === "number" || PLAIN_WORD.test(word) ? word : asJson(word);
  }
  return line;
}

/** A write for each of a million rows would take longer than reading them. */
export class RowPrinter {
  readonly #format: (row: Row) => string;
  #text = "";

  constructor(format: (row: Row) => string) {
    this.#format = format;
  }

  add(row: Row): void {
    this.#text += `${this.#format(row)}\n`;
    if (this.#text.length >= BUFFER_CHARACTERS) this.flush();
  }

  flush(): void {
    if (this.#text) writeNow(this.#text);
    this.#text = "";
  }
}
