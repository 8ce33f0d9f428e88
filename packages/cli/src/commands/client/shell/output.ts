import { escapeLine, escapeText } from "../../../escape.ts";
import { UsageError } from "../../../failure.ts";
import { escapeData, toJson } from "./data-forms.ts";

/** All that the shell prints goes through here. Results go to standard output, as text or JSON, and remarks to standard error. */
export class Output {
  /** Lets a prompt get out of the way. */
  around: (write: () => void) => void = (write) => write();
  readonly json: boolean;
  #pending = "";

  constructor(json: boolean) {
    this.json = json;
  }

  /** Printed only as text. */
  lines(...lines: string[]): void {
    if (!this.json) for (const line of lines) this.#add(escapeLine(line));
  }

  /** Printed only as text. Returns whether it had to be escaped. */
  data(data: Buffer | null): boolean {
    if (this.json) return false;
    const { text, escaped } = data ? escapeData(data) : { text: "null", escaped: false };
    this.#add(text);
    return escaped;
  }

  raw(data: Buffer): void {
    if (process.stdout.isTTY) throw new UsageError("--raw does not write to a terminal; redirect it, or use -x");
    if (this.json) throw new UsageError("--raw does not go with --json");
    this.flush();
    process.stdout.write(data);
  }

  /** Printed only as JSON. */
  result(value: unknown): void {
    if (this.json) this.#add(toJson(value));
  }

  remark(text: string): void {
    this.flush();
    this.around(() => process.stderr.write(`${escapeText(text)}\n`));
  }

  flush(): void {
    const text = this.#pending;
    this.#pending = "";
    if (text) this.around(() => process.stdout.write(text));
  }

  #add(line: string): void {
    if (!this.#pending) setImmediate(() => this.flush());
    this.#pending += `${line}\n`;
  }
}
