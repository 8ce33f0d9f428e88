import { Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { DEFAULT_PRODUCT, requests, startEnsemble, WITH_SUPER_USER } from "../../src/index.ts";
import { QUOTA_ROOT, randomSteps } from "./actions.ts";
import { ALLOWED_DIFFERENCES } from "./allowed-differences.ts";
import { Side } from "./side.ts";

const SEEDS = process.env.SEEDS?.split(",").map(Number) ?? [1, 2];
const STEPS = 4000;
const STEPS_PER_TREE = 200;

const NO_REAPING = "-Dznode.container.checkIntervalMs=3600000";
const options = {
  standalone: true,
  settings: { ...WITH_SUPER_USER, extendedTypesEnabled: true, enforceQuota: true, forceSync: "no" },
  env: { JAVA_TOOL_OPTIONS: NO_REAPING, SERVER_JVMFLAGS: NO_REAPING },
};

const quotaNode = `/zookeeper/quota${QUOTA_ROOT}`;
const SET_QUOTA = [
  [QUOTA_ROOT, ""],
  [quotaNode, ""],
  [`${quotaNode}/zookeeper_limits`, "count=2,bytes=-1=;byteHardLimit=30;countHardLimit=3"],
  [`${quotaNode}/zookeeper_stats`, "count=0,bytes=0"],
].map(([path, data]) => ({ client: "super", actions: [{ op: Op.create, path, data, acl: requests.OPEN_ACL }] }));

const firstOf = (hook, ...args) => ALLOWED_DIFFERENCES.map((each) => each[hook]?.(...args)).find(Boolean);

async function observe(side, client, bursts, actions) {
  const results = [];
  for (const burst of bursts) results.push(...(await side.send(client, burst)));
  const events = await side.takeEvents();
  if (firstOf("unordered", actions[0])) for (const list of Object.values(events)) list.sort();
  return { results: results.map((result, index) => firstOf("blur", actions[index], result) ?? result), events };
}

/** Now and then the whole tree is compared and cleared, since one that fills up or locks up refuses most requests. */
async function* stepsFor(seed, side) {
  yield* SET_QUOTA;
  for (const [index, step] of randomSteps(seed, STEPS).entries()) {
    yield step;
    if ((index + 1) % STEPS_PER_TREE !== 0) continue;
    const paths = await side.paths();
    const clearing = paths.flatMap((path) =>
      [Op.getData, Op.getAcl, Op.getChildren, Op.delete].map((op) => ({ op, path })),
    );
    yield { client: "super", actions: [...clearing, { op: Op.setAcl, path: "/", acl: requests.OPEN_ACL }] };
  }
}

test.for(SEEDS)("random requests get ZooKeeper's replies, Stats and events (seed %i)", async (seed) => {
  const [rookery, zookeeper] = await Promise.all(
    [DEFAULT_PRODUCT, "zookeeper"].map(async (product) =>
      Side.open((await startEnsemble({ ...options, product })).server(1)),
    ),
  );
  const seen = new Set();

  for await (const step of stepsFor(seed, rookery)) {
    const { client } = step;
    if (step.actions === "resume") {
      await Promise.all([rookery.resume(client), zookeeper.resume(client)]);
      continue;
    }
    const actions = step.actions.filter((action) => !firstOf("avoid", action, client));
    if (actions.length === 0) continue;

    const actual = await observe(rookery, client, [actions], actions);
    const asked = actions.map((action, index) => firstOf("askInstead", action, actual.results[index]) ?? action);
    const bursts = firstOf("unpipelined", asked) ? asked.map((action) => [action]) : [asked];
    const expected = await observe(zookeeper, client, bursts, actions);

    expect(actual, `${client} sends ${JSON.stringify(actions)}`).toEqual(expected);
    for (const { error } of actual.results) seen.add(error);
    for (const event of Object.values(actual.events).flat()) seen.add(event.split(" ")[0]);
  }

  // A run that met none of these would prove little.
  const errors = ["NoNode", "NodeExists", "NoAuth", "BadVersion", "NotEmpty", "InvalidAcl", "BadArguments"];
  const rarer = ["NoChildrenForEphemerals", "QuotaExceeded", "NoWatcher", "MarshallingError"];
  const events = ["created", "deleted", "dataChanged", "childrenChanged"];
  expect([...seen]).toEqual(expect.arrayContaining([...errors, ...rarer, ...events]));
});
