import { UsageError } from "../../../failure.ts";
import { parseInteger } from "../connection-options.ts";

export interface Syntax {
  /** As in the help: `[-s] [-v version] path [data]`. A flag that is followed by a word takes a value. */
  readonly usage: string;
}

const FLAG = /^--?[a-z]/i;
const FLAG_IN_USAGE = /(?<=^|[\s[|])(--?[a-zA-Z]+)( [a-z][\w,|]*(?=\]))?/g;

/** A command's words, sorted into flags and operands as its usage line says. */
export class Arguments {
  readonly operands: string[] = [];
  readonly #flags = new Map<string, string[]>();

  constructor(name: string, { usage }: Syntax, words: readonly string[]) {
    const refuse = (problem: string): never => {
      throw new UsageError(`${problem}\nusage: ${name} ${usage}`.trimEnd());
    };
    const takesValue = new Map(Array.from(usage.matchAll(FLAG_IN_USAGE), ([, flag, value]) => [flag, Boolean(value)]));
    const rest = words.toReversed();
    for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
      if (word === "--") this.operands.push(...rest.splice(0).reverse());
      else if (!FLAG.test(word)) this.operands.push(word);
      else {
        for (const flag of takesValue.has(word) ? [word] : Array.from(word.slice(1), (letter) => `-${letter}`)) {
          if (!takesValue.has(flag)) refuse(`${name} has no option ${word}; put -- before data that starts with -`);
          const value = takesValue.get(flag) ? (rest.pop() ?? refuse(`${flag} needs a value`)) : "";
          this.#flags.set(flag, [...this.all(flag), value]);
        }
      }
    }
    const operands = usage.replace(/\[-[^\]]*\]/g, "").match(/\S+/g) ?? [];
    const missing = operands.filter((operand) => !operand.startsWith("["))[this.operands.length];
    if (missing) refuse(`${missing} is missing`);
    if (this.operands.length > operands.length) refuse("too many arguments; quote a value that has spaces");
  }

  /** The first operand. Completion leaves a slash at the end of a parent, which is no part of its path. */
  get path(): string {
    return (this.operands[0] ?? "/").replace(/(?<=[^/])\/$/, "");
  }

  /** The node's version, as given with `-v`. */
  get version(): number | undefined {
    return this.integer("-v", -(2 ** 31));
  }

  has(flag: string): boolean {
    return this.#flags.has(flag);
  }

  all(flag: string): string[] {
    return this.#flags.get(flag) ?? [];
  }

  value(flag: string): string | undefined {
    return this.all(flag).at(-1);
  }

  integer(flag: string, least: number): number | undefined {
    const text = this.value(flag);
    return text === undefined ? undefined : parseInteger(flag, text, least);
  }
}
