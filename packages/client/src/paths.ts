import { badArguments } from "./errors.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that ZooKeeper forbids
const FORBIDDEN_CHARACTER = /[\u0000-\u001f\u007f-\u009f\ud800-\uf8ff\ufff0-\uffff]/;
const BAD_SEGMENT = /\/\.{0,2}(?:\/|$)/;

/** Throws BadArguments unless ZooKeeper accepts the path. A sequential node's path is only the start of its name. */
export function checkPath(path: string, sequential = false): void {
  if (typeof path !== "string") throw badArguments("a path must be a string");
  if (path === "/") return;
  if (path[0] !== "/") throw badArguments("a path must start with /", path);
  if (BAD_SEGMENT.test(sequential ? `${path}0` : path)) {
    throw badArguments('a path cannot end with / or have an empty, "." or ".." segment', path);
  }
  if (FORBIDDEN_CHARACTER.test(path)) {
    throw badArguments("a path cannot hold control characters, private-use characters or emoji", path);
  }
}

export function childPath(parent: string, name: string): string {
  return parent === "/" ? `/${name}` : `${parent}/${name}`;
}

export function parentPath(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Translates between the caller's paths and the server's. */
export class Chroot {
  readonly #prefix: string;

  constructor(root: string) {
    checkPath(root);
    this.#prefix = root === "/" ? "" : root;
  }

  /** Also checks the path. */
  toServer(path: string, sequential = false): string {
    checkPath(path, sequential);
    if (this.#prefix === "") return path;
    return path === "/" && !sequential ? this.#prefix : this.#prefix + path;
  }

  contains(serverPath: string): boolean {
    return `${serverPath}/`.startsWith(`${this.#prefix}/`);
  }

  toClient(serverPath: string): string {
    return this.#prefix === "" ? serverPath : serverPath.slice(this.#prefix.length) || "/";
  }
}
