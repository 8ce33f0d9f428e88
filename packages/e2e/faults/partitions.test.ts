import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createEnsemble, expectSameTree, fill, Session } from "../src/index.ts";
import { isLinearizable } from "./linearizability.ts";
import { hostOf, partition, placeInNamespaces } from "./network.ts";
import { PARENT, REGISTERS, RegisterWorkload } from "./register-workload.ts";

/** Longer than it takes to suspect a leader and elect the next. */
const FAULT_MS = 2000;
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SEED = Number(process.env.SEED ?? 1);

const killing = (count) => (servers) => Promise.all(servers.slice(0, count).map((server) => server.kill()));
const pausing = (count) => (servers) => servers.slice(0, count).map((server) => server.pause());
const cutting = (isCut) => (servers) =>
  partition(servers, (from, to) => isCut(servers.indexOf(from), servers.indexOf(to)));

// Each gets the leader first, then the followers in a random order.
const FAULTS = {
  "kill the leader": killing(1),
  "kill a majority": killing(3),
  "kill all": killing(5),
  "pause the leader": pausing(1),
  "pause the leader and a follower": pausing(2),
  "isolate the leader": cutting((from, to) => from === 0 || to === 0),
  "leave the leader in a minority": cutting((from, to) => from < 2 !== to < 2),
  "deafen the leader": cutting((_, to) => to === 0),
  "split in two, with one server that sees both halves": cutting(
    (from, to) => from !== 4 && to !== 4 && from < 2 !== to < 2,
  ),
  "let each server see only its two neighbours": cutting((from, to) => [2, 3].includes(Math.abs(from - to))),
};

const shuffled = (items, seed) =>
  fc.sample(fc.noBias(fc.shuffledSubarray(items, { minLength: items.length })), { seed, numRuns: 1 })[0];

async function heal(servers) {
  await partition(servers, () => false);
  for (const server of servers) {
    server.resume();
    if (server.child.running) continue;
    // A server that stopped by itself has found a broken invariant.
    expect(await server.child.exited, `how server ${server.id} ended`).toBe("SIGKILL");
    server.start();
  }
}

test("histories stay linearizable through kills, pauses and partitions", { timeout: ROUNDS * 240_000 }, async () => {
  const ensemble = await createEnsemble({ voters: 5, hostOf, settings: { snapCount: 1000 } });
  await placeInNamespaces(ensemble.servers);
  await ensemble.start();
  await fill(await Session.open(ensemble.server(1)), PARENT, REGISTERS);
  const workload = new RegisterWorkload(ensemble.servers);
  onTestFinished(() => void workload.stop());
  const faults = [];

  for (const name of shuffled(Array(ROUNDS).fill(Object.keys(FAULTS)).flat(), SEED)) {
    await workload.progress();
    const { leader, followers } = await ensemble.roles();
    const servers = [leader, ...shuffled(followers, SEED + faults.length)];
    faults.push({ name, start: performance.now(), servers: servers.map(({ id }) => id) });
    await FAULTS[name](servers);
    await sleep(FAULT_MS);
    await heal(servers);
  }

  await workload.progress();
  await workload.stop();
  await workload.readAll(await ensemble.leader());
  const broken = workload.histories.filter((history) => !isLinearizable(history));
  const record = join(tmpdir(), `rookery-histories-${process.pid}.json`);
  if (broken.length > 0) writeFileSync(record, JSON.stringify({ faults, broken }, null, 1));
  expect(broken.length, `histories that are not linearizable, kept in ${record}`).toBe(0);
  await expectSameTree(ensemble.servers);

  // The faults have to have bitten, and the checker has to be able to fail on this very history.
  const answers = workload.histories.flat().map(({ answer }) => (typeof answer === "number" ? "applied" : answer));
  expect(answers).toEqual(expect.arrayContaining(["applied", "refused", "none"]));
  const [history] = workload.histories;
  const staleRead = { kind: "read", start: performance.now(), end: performance.now(), value: "", version: 0 };
  expect(isLinearizable([...history, staleRead])).toBe(false);
});
