// No cluster runs here. The manifests are checked against the API's schemas, and their pods are played by containers.
import { readFileSync } from "node:fs";
import { StatefulSet } from "kubernetes-models/apps/v1/StatefulSet";
import { PodDisruptionBudget } from "kubernetes-models/policy/v1/PodDisruptionBudget";
import { Service } from "kubernetes-models/v1/Service";
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { Load, waitFor } from "../src/index.ts";
import { docker, ROOT } from "./docker.ts";
import { createNetwork, launch } from "./launch.ts";

const MODELS = { Service, StatefulSet, PodDisruptionBudget };
const manifests = parseAllDocuments(readFileSync(`${ROOT}deploy/kubernetes.yml`, "utf8")).map((part) => part.toJS());
const set = manifests.find(({ kind }) => kind === "StatefulSet");
const [spec] = set.spec.template.spec.containers;

function* fieldsOf(object, path = "") {
  for (const [key, value] of Object.entries(object)) {
    yield { object, key, path: `${path}/${key}` };
    if (typeof value === "object") yield* fieldsOf(value, `${path}/${key}`);
  }
}

test.each(manifests)("$kind $metadata.name fits the schema, and has no field that the schema lacks", (manifest) => {
  const Model = MODELS[manifest.kind];
  const validate = () => Object.assign(new Model(), manifest).validate();
  validate();
  // The schemas let unknown fields pass. A known one is told by its refusing a value of no JSON type.
  for (const { object, key, path } of fieldsOf(manifest)) {
    const value = object[key];
    object[key] = Symbol();
    expect(validate, path).toThrow();
    object[key] = value;
  }
});

test("pods start together and can find each other before they are ready", () => {
  const peers = manifests.find(({ kind, metadata }) => kind === "Service" && metadata.name === set.spec.serviceName);
  expect(set.spec.podManagementPolicy).toBe("Parallel");
  expect(peers.spec).toMatchObject({ clusterIP: "None", publishNotReadyAddresses: true });
  for (const {
    spec: { selector },
  } of manifests) {
    expect(selector.matchLabels ?? selector).toEqual(set.spec.template.metadata.labels);
  }
});

test("a pod takes its id from its ordinal, is live without a quorum, and ready only with one", async () => {
  const network = await createNetwork();
  const adminPort = spec.ports.find(({ name }) => name === spec.readinessProbe.httpGet.port).containerPort;

  async function startPod(ordinal) {
    const name = `${set.metadata.name}-${ordinal}`;
    const fields = { "metadata.name": name };
    const env = spec.env.map(({ name, value, valueFrom }) => [name, value ?? fields[valueFrom.fieldRef.fieldPath]]);
    const { server, mappedPort } = await launch(ordinal + 1, (container) =>
      container
        .withNetwork(network)
        .withNetworkAliases(`${name}.${set.spec.serviceName}`)
        .withEnvironment(Object.fromEntries(env))
        .withDroppedCapabilities(...spec.securityContext.capabilities.drop)
        .withExposedPorts(adminPort),
    );
    const probe = async ({ httpGet }) =>
      (await fetch(`http://${server.host}:${mappedPort(adminPort)}${httpGet.path}`)).ok;
    await waitFor(`${name} to start`, () => probe(spec.startupProbe));
    return { server, live: () => probe(spec.livenessProbe), ready: () => probe(spec.readinessProbe) };
  }

  const first = await startPod(0);
  expect([await first.live(), await first.ready()]).toEqual([true, false]);

  const pods = [first];
  while (pods.length < set.spec.replicas) pods.push(await startPod(pods.length));
  const servers = pods.map(({ server }) => server);
  for (const { server, ready } of pods) {
    await waitFor(`pod ${server.id} to be ready`, ready);
    expect((await server.exec("rookery", "check")).output).toContain(`# Server ${server.id}, in an ensemble`);
    // The pod's root file system is read-only.
    expect(await docker("diff", server.name)).toBe("");
  }
  await (await Load.start(...servers)).expectKeptBy(servers);

  await docker("kill", ...servers.slice(1).map(({ name }) => name));
  await waitFor("the last pod to stop being ready", async () => !(await first.ready()));
  expect(await first.live()).toBe(true);
});
