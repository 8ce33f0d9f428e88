// Reads SASL users from a JAAS file:  Server { LoginModuleClass required user_NAME="password" ... ; };
import { readText } from "../config/sources.ts";
import { OperatorError } from "../guard.ts";

const USER_PREFIX = "user_";
const TOKEN = /\s+|\/\/.*|\/\*[\s\S]*?\*\/|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|([^\s{};="'/]+)|([{};=])/y;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

interface LoginModule {
  readonly section: string;
  readonly className: string;
  readonly options: ReadonlyMap<string, string>;
}

/** Passwords by user. A file without the section has none. Errors never quote the file, which holds secrets. */
export function readSaslUsers(file: string, section: string): Map<string, string> {
  const users = new Map<string, string>();
  for (const module of new JaasParser(file, readText(file)).modules()) {
    if (module.section !== section) continue;
    if (module.className.endsWith("Krb5LoginModule")) {
      const remedy = "use TLS certificates or SASL DIGEST-MD5";
      throw new OperatorError(`${file}: section ${section} asks for Kerberos, which is not supported; ${remedy}`);
    }
    for (const [key, value] of module.options) {
      if (!key.startsWith(USER_PREFIX)) continue;
      // Taken as it stands, the property's name would become the password.
      if (/\$\{.*\}/.test(value)) {
        throw new OperatorError(`${file}: ${key} refers to a Java property, which is not expanded; write the password`);
      }
      users.set(key.slice(USER_PREFIX.length), value);
    }
  }
  return users;
}

class JaasParser {
  readonly #file: string;
  readonly #text: string;
  #start = 0;
  #end = 0;
  #token: { readonly text: string; readonly isMark: boolean } | null = null;

  constructor(file: string, text: string) {
    this.#file = file;
    this.#text = text;
    this.#advance();
  }

  *modules(): Iterable<LoginModule> {
    while (this.#token !== null) {
      const section = this.#word("the name of a section");
      this.#expect("{");
      while (!this.#skip("}")) yield this.#module(section);
      this.#skip(";");
    }
  }

  #module(section: string): LoginModule {
    const className = this.#word("a login module");
    this.#word("a flag such as required");
    const options = new Map<string, string>();
    while (!this.#skip(";")) {
      const key = this.#word("an option or ;");
      this.#expect("=");
      options.set(key, this.#word("a value"));
    }
    return { section, className, options };
  }

  #word(what: string): string {
    const token = this.#token;
    if (token === null || token.isMark) throw this.#expected(what);
    this.#advance();
    return token.text;
  }

  #skip(mark: string): boolean {
    const found = this.#token?.isMark === true && this.#token.text === mark;
    if (found) this.#advance();
    return found;
  }

  #expect(mark: string): void {
    if (!this.#skip(mark)) throw this.#expected(mark);
  }

  #advance(): void {
    this.#token = null;
    while (this.#token === null && this.#end < this.#text.length) {
      this.#start = TOKEN.lastIndex = this.#end;
      const match = TOKEN.exec(this.#text);
      if (match === null) throw this.#expected("a quoted value or a comment that is closed");
      this.#end = TOKEN.lastIndex;
      const [, doubleQuoted, singleQuoted, bare, mark] = match;
      const quoted = (doubleQuoted ?? singleQuoted)?.replace(/\\(.)/g, (_, letter) => ESCAPES[letter] ?? letter);
      const text = quoted ?? bare ?? mark;
      if (text !== undefined) this.#token = { text, isMark: mark !== undefined };
    }
  }

  #expected(what: string): OperatorError {
    const line = this.#text.slice(0, this.#start).split("\n").length;
    return new OperatorError(`${this.#file}:${line}: expected ${what}`);
  }
}
