// What servers hold, read through the client port.
import { createHash } from "node:crypto";
import { Op } from "@rookery/protocol";
import { expect } from "vitest";
import { about, type CreateOptions, create, read } from "./requests.ts";
import type { Server } from "./server.ts";
import { Session } from "./session.ts";
import { waitFor } from "./wait.ts";

/** Creates `parent`, and `count` children of it in as many pipelined writes. */
export async function fill(
  session: Session,
  parent: string,
  count: number,
  { data = "", ...options }: CreateOptions & { data?: string } = {},
): Promise<void> {
  await session.call(create(parent));
  const window = 2000;
  for (let first = 0; first < count; first += window) {
    const numbers = Array.from({ length: Math.min(window, count - first) }, (_, index) => first + index);
    await Promise.all(numbers.map((number) => session.call(create(`${parent}/node-${number}`, data, options))));
  }
}

/** A hash of each node's data, Stat and ACL, by path. */
async function readTree(session: Session, path = "/", tree: Record<string, string> = {}): Promise<typeof tree> {
  const [children, data, acl] = await Promise.all([
    session.children(path),
    session.call(read(Op.getData, path)),
    session.call(about(Op.getAcl, path)),
  ]);
  const hash = createHash("sha1");
  for (const reply of [data, acl]) hash.update(reply.bytes.subarray(reply.offset));
  tree[path] = hash.digest("base64");
  await Promise.all(children.map((name) => readTree(session, `${path === "/" ? "" : path}/${name}`, tree)));
  return tree;
}

/** Checks that servers to which nobody is writing hold the same tree. */
export async function expectSameTree(servers: readonly Server[]): Promise<void> {
  const sessions = await Promise.all(servers.map((server) => Session.open(server)));
  const [first, ...others] = await Promise.all(sessions.map(async (session) => readTree(await session.sync())));
  for (const other of others) expect(other).toEqual(first);
  await Promise.all(sessions.map((session) => session.close()));
}

/** Waits until this server's tree has `count` children under `parent`. */
export async function waitForChildren(session: Session, parent: string, count: number): Promise<void> {
  await waitFor(`${count} children of ${parent}`, async () => (await session.get(parent)).stat.numChildren === count);
}
