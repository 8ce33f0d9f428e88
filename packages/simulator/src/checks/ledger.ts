import { isDeepStrictEqual } from "node:util";
import { type Membership, parseMembership, type ServerId, votersOf } from "@rookery/election";
import { hex, type Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import type { Epochs } from "@rookery/replication";
import type { DataTree } from "@rookery/tree";
import { describe, position } from "../describe.ts";
import type { World } from "../world.ts";
import { ClientChecker } from "./client-checker.ts";
import { Model } from "./model.ts";
import { QUOTA, statOf } from "./model-tree.ts";

/** The one history that all servers must share. A batch joins it when the first server applies it. */
export class Ledger {
  readonly model: Model;
  readonly clients: ClientChecker;
  committed: Zxid = 0n;
  membership: Membership;
  readonly #world: World;
  /** By `previous`. */
  readonly #history = new Map<Zxid, Batch>();
  /** By `first`, committed or not. */
  readonly #proposals = new Map<Zxid, Batch>();
  readonly #digests = new Map<Zxid, number>();
  readonly #leaders = new Map<number, ServerId>();
  /** The highest zxid that each disk has ever held. */
  readonly #stored = new Map<ServerId, Zxid>();
  /** What was committed when each epoch was first accepted, and so must be in its history. */
  readonly #inheritance = new Map<number, Zxid>();
  #highestEpoch = 0;

  constructor(world: World, membership: Membership) {
    this.#world = world;
    this.membership = membership;
    this.model = new Model(world);
    this.clients = new ClientChecker(world, this.model);
  }

  established(server: ServerId, epoch: number): void {
    const other = this.#leaders.get(epoch);
    if (other !== undefined) this.#world.fail("one leader an epoch", `s${other} and s${server} both led ${epoch}`);
    this.#leaders.set(epoch, server);
  }

  appending(server: ServerId, batch: Batch): void {
    const first = this.#proposals.get(batch.first);
    if (!first) this.#proposals.set(batch.first, batch);
    else if (!first.record.equals(batch.record)) {
      this.#world.fail("one leader an epoch", `s${server} logs a second proposal at ${position(batch.first)}`);
    }
  }

  stored(server: ServerId, zxid: Zxid): void {
    if (zxid > (this.#stored.get(server) ?? 0n)) this.#stored.set(server, zxid);
  }

  epochsStored(server: ServerId, { acceptedEpoch, currentEpoch, standing }: Epochs, logEnd: Zxid): void {
    if (acceptedEpoch > this.#highestEpoch) {
      this.#highestEpoch = acceptedEpoch;
      this.#inheritance.set(acceptedEpoch, this.committed);
    }
    const needed = this.#inheritance.get(currentEpoch) ?? 0n;
    if (standing !== "intact" || logEnd >= needed) return;
    this.#world.fail(
      "no acknowledged write lost",
      `s${server} claims epoch ${currentEpoch} with a log that ends at ${position(logEnd)}, before ${position(needed)}`,
    );
  }

  applying(server: ServerId, from: Zxid, batch: Batch): void {
    if (batch.previous !== from) {
      this.#world.fail("replicas equal", `s${server} goes from ${position(from)} to ${position(batch.first)}`);
    }
    if (from === this.committed) this.#commit(server, batch);
    const agreed = this.#history.get(from);
    if (agreed?.record.equals(batch.record)) return;
    this.#world.fail(
      "no acknowledged write lost",
      `after ${position(from)}, s${server} applies ${position(batch.first)} where others applied ${describe(agreed?.first)}`,
    );
  }

  /** Called after each batch and each loaded snapshot. */
  reached(server: ServerId, { zxid, digest }: DataTree): void {
    if (zxid === this.committed && !this.#digests.has(zxid)) this.#digests.set(zxid, digest);
    if (zxid === 0n || this.#digests.get(zxid) === digest) return;
    this.#world.fail("replicas equal", `s${server}'s digest at ${position(zxid)} is not the one that others had`);
  }

  /** Compares a whole tree with the model, which does not rest on the digest. */
  audit(server: ServerId, state: DataTree): void {
    const { tree, sessions } = this.model;
    const { zxid, view } = state;
    const fail = (promise: string, detail: string): never =>
      this.#world.fail(promise, `on s${server} at ${position(zxid)}, ${detail}`);
    const paths = new Set([...tree.paths].filter((path) => tree.node(path, zxid)));
    for (const { path, data, stat } of view.nodes()) {
      if (path === "/zookeeper/config") continue;
      if (stat.ephemeralOwner !== 0n && !state.attachmentOfSession(stat.ephemeralOwner)) {
        fail("every ephemeral has an owner", `${path} belongs to the ended session ${hex(stat.ephemeralOwner)}`);
      }
      const node = tree.node(path, zxid);
      const found = { data: String(data ?? ""), stat };
      const expected = node && { data: node.data, stat: statOf(node) };
      if (!isDeepStrictEqual(found, expected)) {
        const promise = path === QUOTA.stats ? "quota usage equals a recount" : "replicas equal";
        fail(promise, `${path} is ${describe(found)} but the model has ${describe(expected)}`);
      }
      paths.delete(path);
    }
    if (paths.size > 0) fail("no acknowledged write lost", `${[...paths].join(", ")} should exist`);
    for (const { id, openedAt, endedAt } of sessions.values()) {
      const lives = openedAt <= zxid && (endedAt === null || endedAt > zxid);
      if (lives === !state.attachmentOfSession(id)) fail("sessions", `${hex(id)} should ${lives ? "live" : "be gone"}`);
    }
  }

  #commit(server: ServerId, batch: Batch): void {
    const next = batch.membership ? parseMembership(batch.membership) : this.membership;
    for (const voters of [votersOf(this.membership), votersOf(next)]) {
      const holders = voters.filter((id) => (this.#stored.get(id) ?? 0n) >= batch.last);
      if (2 * holders.length > voters.length) continue;
      this.#world.fail(
        "no acknowledged write lost",
        `s${server} applies ${position(batch.last)}, which of the voters ${voters} only [${holders}] have stored`,
      );
    }
    if (String(votersOf(next)) !== String(votersOf(this.membership))) this.#world.count("voters changed by reconfig");
    this.membership = next;
    this.#history.set(batch.previous, batch);
    this.committed = batch.last;
    this.model.apply(batch);
    this.clients.committed();
  }
}
