// Helpers that take many requests. They pipeline them, and none is atomic.
import type { Stat } from "@rookery/protocol";
import { doNothing } from "./abort.ts";
import type { Client } from "./client.ts";
import { badArguments, hasCode, ignoring, type ZooKeeperError } from "./errors.ts";
import { checkPath, childPath, parentPath } from "./paths.ts";
import type { Abortable } from "./types.ts";

export interface WalkOptions extends Abortable {
  /** How many levels below the root to visit. */
  readonly maxDepth?: number | undefined;
  /** Told of each node that may not be read, which is then skipped. Without it, such a node fails the walk. */
  readonly onDenied?: ((error: ZooKeeperError) => void) | undefined;
}

export interface WalkEntry {
  readonly path: string;
  /** 0 for the root of the walk. */
  readonly depth: number;
  /** Names, sorted. */
  readonly children: readonly string[];
  readonly stat: Stat;
}

const WINDOW = 512;
const MAX_LISTED_AHEAD = 8192;

export async function ensurePath(
  client: Client,
  path: string,
  options: Abortable & { readonly container?: boolean | undefined },
): Promise<void> {
  // Asking first, because creating a node that exists still takes permission on its parent.
  if (await client.exists(path, { signal: options.signal }).catch(presentIfDenied)) return;
  const parents = options.container ? "container" : true;
  await client.create(path, "", { ...options, parents }).catch(ignoring("NodeExists"));
}

function presentIfDenied(error: unknown): true {
  if (!hasCode(error, "NoAuth")) throw error;
  return true;
}

/** Runs `create` until it finds its parent, which a server may reap again at any time if it is a container. */
export async function withParents<Result>(
  client: Client,
  path: string,
  options: Abortable & { readonly container: boolean },
  create: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    try {
      return await create();
    } catch (error) {
      const parent = parentPath(path);
      // A missing root is a missing chroot, which is not the client's to create.
      if (!hasCode(error, "NoNode") || parent === "/") throw error;
      await ensurePath(client, parent, options);
    }
  }
}

interface Visit {
  readonly path: string;
  readonly depth: number;
  listing?: Promise<{ entry: WalkEntry; below: Visit[] }>;
}

/** Yields parents before children and siblings in order. Nodes that vanish on the way are left out. */
export async function* walk(client: Client, root: string, options: WalkOptions): AsyncGenerator<WalkEntry, void> {
  const { signal, maxDepth = Number.POSITIVE_INFINITY, onDenied } = options;
  const stack: Visit[] = [{ path: root, depth: 0 }];
  let listedAhead = 0;
  // Reading ahead goes down as well as along, or every parent would cost a round trip of its own.
  const list = (visit: Visit): void => {
    const { path, depth } = visit;
    listedAhead++;
    visit.listing = client.getChildrenWithStat(path, { signal }).then(({ children, stat }) => {
      children.sort();
      const below = depth < maxDepth ? children.map((name) => ({ path: childPath(path, name), depth: depth + 1 })) : [];
      for (const child of below) if (listedAhead < MAX_LISTED_AHEAD) list(child);
      return { entry: { path, depth, children, stat }, below };
    });
    visit.listing.catch(doNothing);
  };
  while (stack.length > 0) {
    for (let ahead = 1; ahead <= Math.min(WINDOW, stack.length) && !stack.at(-ahead)!.listing; ahead++) {
      list(stack.at(-ahead)!);
    }
    const { depth, listing } = stack.pop()!;
    const listed = await listing!.catch((error: unknown) => {
      if (onDenied && hasCode(error, "NoAuth")) return void onDenied(error);
      if (depth === 0 || !hasCode(error, "NoNode")) throw error;
    });
    listedAhead--;
    if (!listed) continue;
    for (const child of listed.below.reverse()) stack.push(child);
    yield listed.entry;
  }
}

/** Returns how many nodes it deleted. */
export async function deleteTree(client: Client, root: string, { signal }: Abortable): Promise<number> {
  checkPath(root);
  if (root === "/") throw badArguments("the root cannot be deleted", root);
  let deleted = 0;
  const deleteOne = (path: string): Promise<boolean> =>
    client.delete(path, { signal }).then(
      () => {
        deleted++;
        return true;
      },
      (error: unknown) => {
        if (!hasCode(error, "NoNode", "NotEmpty")) throw error;
        return error.code === "NoNode";
      },
    );
  const childrenOf = async (path: string): Promise<string[]> => {
    const names = await client.getChildren(path, { signal }).catch(ignoring("NoNode"));
    return names?.map((name) => childPath(path, name)) ?? [];
  };
  // Most nodes are leaves, so each is deleted on the chance, and listed only if that fails. A node that
  // gained children meanwhile simply comes round again.
  const stack = [root];
  while (stack.length > 0) {
    const paths = stack.splice(-WINDOW).reverse();
    const gone = await Promise.all(paths.map(deleteOne));
    const parents = paths.filter((_, index) => !gone[index]).reverse();
    const listed = await Promise.all(parents.map(childrenOf));
    // A child that is itself a parent here is on the stack already.
    const retried = new Set(parents);
    stack.push(...parents);
    for (const children of listed) for (const child of children) if (!retried.has(child)) stack.push(child);
  }
  return deleted;
}
