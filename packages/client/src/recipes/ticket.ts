// A place in a line: an ephemeral sequential node, named as Curator names it, `_c_<uuid>-<label><sequence>`.
// The UUID lets its owner find the node when the reply to its creation is lost.
import { randomUUID } from "node:crypto";
import { abortable, doNothing } from "../abort.ts";
import type { Client } from "../client.ts";
import { ignoring, ZooKeeperError } from "../errors.ts";
import { baseName, childPath } from "../paths.ts";
import type { Data, ReadOptions } from "../types.ts";
import { discard, persist } from "./retry.ts";

export interface Ticket {
  readonly path: string;
  readonly czxid: bigint;
  readonly sessionId: bigint;
}

const SEQUENCE = /\d{10}$/;

export async function takeTicket(
  client: Client,
  directory: string,
  label: string,
  data: Data,
  signal: AbortSignal | undefined,
): Promise<Ticket> {
  signal?.throwIfAborted();
  const prefix = `_c_${randomUUID()}-${label}`;
  let tried = false;
  const attempt = async (): Promise<Ticket> => {
    const found = tried ? await findTicket(client, directory, prefix) : undefined;
    if (found) return found;
    signal?.throwIfAborted();
    tried = true;
    const options = { ephemeral: true, sequential: true, parents: "container" } as const;
    const { path, stat } = await client.createWithStat(childPath(directory, prefix), data, options);
    return { path, czxid: stat.czxid, sessionId: stat.ephemeralOwner };
  };
  // An abort does not stop this: a node that was made has to be found, or it would block the line.
  const taking = persist(client, undefined, attempt);
  return abortable(taking, signal).catch((error: unknown) => {
    taking.then(({ path }) => discard(client, path)).catch(doNothing);
    throw error;
  });
}

async function findTicket(client: Client, directory: string, prefix: string): Promise<Ticket | undefined> {
  // This server may not have applied what the last one accepted.
  await client.sync(directory);
  const name = (await namesIn(client, directory, {})).find((name) => name.startsWith(prefix));
  if (name === undefined) return undefined;
  const path = childPath(directory, name);
  const stat = await client.exists(path);
  return stat ? { path, czxid: stat.czxid, sessionId: stat.ephemeralOwner } : undefined;
}

export async function namesIn(client: Client, directory: string, options: ReadOptions): Promise<string[]> {
  return (await client.getChildren(directory, options).catch(ignoring("NoNode"))) ?? [];
}

function sequenceOf(name: string): string {
  return name.slice(-10);
}

function isLabelled(name: string, labels: readonly string[]): boolean {
  return labels.some((label) => name.endsWith(label, name.length - 10)) && SEQUENCE.test(name);
}

/** The names that end in one of the labels and a sequence number, oldest first. */
export function inLine(names: readonly string[], labels: readonly string[]): string[] {
  return names.filter((name) => isLabelled(name, labels)).sort((a, b) => (sequenceOf(a) < sequenceOf(b) ? -1 : 1));
}

/** Whether the ticket is among the names, and still belongs to the client's session. */
export function isValid(client: Client, ticket: Ticket, names: readonly string[]): boolean {
  return client.sessionId === ticket.sessionId && names.includes(baseName(ticket.path));
}

/** The nearest ticket ahead of this one that has one of the labels. */
export function ahead(ticket: Ticket, names: readonly string[], labels: readonly string[]): string | undefined {
  const { path } = ticket;
  if (/(?:--|__-)\d+$/.test(path)) {
    const reason = "the sequence numbers have run out; delete the parent node to start them again";
    throw new ZooKeeperError("SystemError", { path, reason });
  }
  const own = sequenceOf(path);
  let nearest: string | undefined;
  let nearestSequence = "";
  for (const name of names) {
    const sequence = sequenceOf(name);
    if (sequence < own && sequence > nearestSequence && isLabelled(name, labels))
      [nearest, nearestSequence] = [name, sequence];
  }
  return nearest;
}
