import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { connect } from "@rookery/client";
import { expect, onTestFinished, test } from "vitest";
import { Certificate } from "../testing/certificates.ts";
import { freePort, LOOPBACK, saved, scratchDirectory } from "../testing/support.ts";
import { startEnsemble } from "./index.ts";

async function started(options) {
  const ensemble = await startEnsemble(options);
  onTestFinished(() => ensemble.close());
  return ensemble;
}

async function clientOf(connectString, options) {
  const client = await connect(connectString, options);
  onTestFinished(() => client.close());
  return client;
}

test.each([1, 3])("%i members keep their data and sessions through stops, kills and restarts", async (size) => {
  const ensemble = await started({ size });
  const client = await clientOf(ensemble.connectString);
  await client.create("/kept", "", { ephemeral: true });
  await (await ensemble.leader()).restart();
  await Promise.all(ensemble.members.map((member) => member.kill()));
  await expect(ensemble.leader()).rejects.toThrow("too few members");
  for (const member of ensemble.members) await member.start();
  expect(ensemble.members.filter(({ leads }) => leads)).toHaveLength(1);
  expect(await client.getEphemerals()).toEqual(["/kept"]);
});

test.each([1, 3])("an expired session's nodes are gone from all of %i members", async (size) => {
  const ensemble = await started({ size });
  const [victim, ...witnesses] = await Promise.all(
    [ensemble.members[0], ...ensemble.members].map(({ address }) => clientOf(address)),
  );
  await victim.create("/doomed", "", { ephemeral: true });
  const told = once(victim, "expired");
  await ensemble.expireSession(victim);
  for (const witness of witnesses) expect(await witness.exists("/doomed")).toBeNull();
  await told;
});

test("a process ends by itself after close, or after a start that failed, and leaves no file", async () => {
  const program = `
    import { startEnsemble } from "rookery/testing";
    const ensemble = await startEnsemble({ size: 3 });
    await ensemble.members[0].stop();
    await ensemble.close();
    await startEnsemble({ size: 3, settings: { tickTime: "soon" } }).catch(({ message }) => console.log(message));
    setTimeout(() => console.log(process.getActiveResourcesInfo().filter((kind) => !/Timeout|Pipe/.test(kind))));`;
  const env = { ...process.env, TMPDIR: scratchDirectory(), FORCE_COLOR: "0" };
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program], { env });
  expect(stdout).toMatch(/tickTime.*\n\[\]\n$/);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test("the client reaches it by TLS, and checks whom it reaches", async () => {
  const root = new Certificate({ CN: "Root" });
  const [host, ann] = ["host", "ann"].map((CN) => new Certificate({ CN }, root, [LOOPBACK]));
  const secureClientPort = await freePort();
  const settings = {
    secureClientPort,
    secureClientPortAddress: LOOPBACK,
    "ssl.keyStore.location": saved("own.pem", host.key + host.cert),
    "ssl.trustStore.location": saved("trusted.pem", root.cert),
  };
  await started({ settings });
  const address = `${LOOPBACK}:${secureClientPort}`;
  const tls = { ca: root.cert, cert: ann.cert, key: ann.key };
  const client = await clientOf(address, { tls });
  expect(await client.whoAmI()).toContainEqual({ scheme: "x509", id: "CN=ann" });
  await client.create("/large", "x".repeat(900_000));
  expect(`${(await client.getData("/large")).data}`).toBe("x".repeat(900_000));
  const mistaken = { tls: { ...tls, servername: "other.test" }, connectTimeoutMs: 1500 };
  await expect(connect(address, mistaken)).rejects.toThrow("does not match certificate");
});

test("the client logs in by SASL, again after a restart, and not with a wrong password", async () => {
  const jaas = saved("jaas.conf", 'Server { M required user_ann="pässword"; };');
  const { connectString, members } = await started({ settings: { "java.security.auth.login.config": jaas } });
  const client = await clientOf(connectString, { sasl: { user: "ann", password: "pässword" } });
  await members[0].restart();
  expect(await client.whoAmI()).toContainEqual({ scheme: "sasl", id: "ann" });
  const wrong = { sasl: { user: "ann", password: "guess" } };
  await expect(connect(connectString, wrong)).rejects.toMatchObject({ code: "AuthFailed" });
});

test("a read-only client reads without a quorum, and writes once there is one again", async () => {
  const { connectString, members } = await started({ size: 3, settings: { "readonlymode.enabled": true } });
  await Promise.all([members[1].stop(), members[2].stop()]);
  const client = await clientOf(connectString, { readOnly: true, connectTimeoutMs: 60_000 });
  expect([client.state, await client.getChildren("/")]).toEqual(["readOnly", ["zookeeper"]]);
  await expect(client.create("/a")).rejects.toMatchObject({ code: "NotReadOnly" });
  await Promise.all([once(client, "connected"), members[1].start()]);
  expect(await client.create("/a")).toBe("/a");
});
