class Branch<Value> {
  readonly children = new Map<string, Branch<Value>>();
  value: Value | undefined;
}

function segmentsOf(path: string): string[] {
  return path === "/" ? [] : path.slice(1).split("/");
}

/** Maps absolute paths to values, and finds the nearest one at or above a path. */
export class PathTrie<Value> {
  #root = new Branch<Value>();

  get isEmpty(): boolean {
    return this.#root.children.size === 0 && this.#root.value === undefined;
  }

  add(path: string, value: Value): void {
    let branch = this.#root;
    for (const segment of segmentsOf(path)) {
      const child = branch.children.get(segment) ?? new Branch<Value>();
      branch.children.set(segment, child);
      branch = child;
    }
    branch.value = value;
  }

  /** Leaves the paths above and below it. */
  delete(path: string): void {
    const segments = segmentsOf(path);
    const trail = [this.#root];
    for (const segment of segments) {
      const child = trail.at(-1)!.children.get(segment);
      if (child === undefined) return;
      trail.push(child);
    }
    let branch = trail.pop()!;
    branch.value = undefined;
    while (trail.length > 0 && branch.value === undefined && branch.children.size === 0) {
      branch = trail.pop()!;
      branch.children.delete(segments.pop()!);
    }
  }

  /** Whole segments only: /a is a prefix of /a and /a/b, but not of /ab. */
  longestPrefix(path: string): Value | undefined {
    let branch: Branch<Value> | undefined = this.#root;
    let longest = branch.value;
    for (let at = 1; at < path.length && branch !== undefined && branch.children.size > 0; ) {
      const slash = path.indexOf("/", at);
      const end = slash < 0 ? path.length : slash;
      branch = branch.children.get(path.slice(at, end));
      longest = branch?.value ?? longest;
      at = end + 1;
    }
    return longest;
  }

  clear(): void {
    this.#root = new Branch();
  }

  *values(): Generator<Value> {
    const branches = [this.#root];
    for (const branch of branches) {
      if (branch.value !== undefined) yield branch.value;
      for (const child of branch.children.values()) branches.push(child);
    }
  }
}
