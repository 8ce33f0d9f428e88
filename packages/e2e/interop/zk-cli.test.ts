// Apache's Java client, through its shell.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  createEnsemble,
  freePort,
  java,
  LOOPBACK,
  outputOf,
  requests,
  run,
  Session,
  startEnsemble,
} from "../src/index.ts";

/** Runs the commands in one session, and returns the lines that they printed. */
async function zkCli(address, commands, properties = {}) {
  const flags = Object.entries(properties).map(([key, value]) => `-D${key}=${value}`);
  const args = [...flags, "-Dorg.slf4j.simpleLogger.defaultLogLevel=off", "org.apache.zookeeper.ZooKeeperMain"];
  const shell = java([...args, "-server", address]);
  // One stream keeps answers and errors in order.
  const { output } = await run(["sh", "-c", 'exec "$@" 2>&1', "sh", ...shell], { input: `${commands.join("\n")}\n` });
  return output.split("\n").map((line) => line.trim());
}

function expectInOrder(lines, expected) {
  expect(
    lines.filter((line) => expected.includes(line)),
    lines.join("\n"),
  ).toEqual(expected);
}

async function expectSession(address, script, properties) {
  const commands = script.map(([command]) => command);
  const expected = script.flatMap(([, ...printed]) => printed);
  expectInOrder(await zkCli(address, commands, properties), expected);
}

test("zkCli works with every kind of node, ACLs and the membership", async () => {
  const ensemble = await startEnsemble({ settings: { extendedTypesEnabled: true } });
  const members = ensemble.servers.map((server) => `server.${server.id}=${server.memberSpec()}`);
  await expectSession(ensemble.connectString, [
    ["create /app first", "Created /app"],
    ["set -v 0 /app second"],
    ["set -v 0 /app third", "version No is not valid : /app"],
    ["get /app", "second"],
    ["create -s /app/job- x", "Created /app/job-0000000000"],
    ["create -e /app/me", "Created /app/me"],
    ["create -c /app/box", "Created /app/box"],
    ["create -t 600000 /app/lease", "Created /app/lease"],
    ["ls /app", "[box, job-0000000000, lease, me]"],
    ["getEphemerals /app", "[/app/me]"],
    ["getAllChildrenNumber /app", "4"],
    ["create /secret hidden digest:bob:c2VjcmV0:r", "Created /secret"],
    ["get /secret", "Insufficient permission : /secret"],
    ["addauth digest ann:secret"],
    ["create /mine yes auth::cdrwa", "Created /mine"],
    ["get /mine", "yes"],
    ["deleteall /app"],
    ["ls /", "[mine, secret, zookeeper]"],
    ["config", ...members],
  ]);
});

test("zkCli sets, lists and deletes quotas, and meets hard ones", async () => {
  const ensemble = await startEnsemble({ standalone: true, settings: { enforceQuota: true } });
  await expectSession(ensemble.connectString, [
    ["create /few abc"],
    ["setquota -N 2 /few"],
    ["create /few/one de", "Created /few/one"],
    ["create /few/two", "Quota has exceeded : /few/two"],
    [
      "listquota /few",
      "Output quota for /few count=-1,bytes=-1=;byteHardLimit=-1;countHardLimit=2",
      "Output stat for /few count=2,bytes=5",
    ],
    ["create /small"],
    ["setquota -B 4 /small"],
    ["set /small 12345", "Quota has exceeded : /small"],
    ["create /soft"],
    ["setquota -n 1 /soft"],
    ["create /soft/over", "Created /soft/over"],
    ["delquota /few"],
    ["listquota /few", "quota for /few does not exist."],
    ["create /few/two", "Created /few/two"],
    ["create /small/more 12345", "Quota has exceeded : /small/more"],
  ]);
});

test("the Java client authenticates with SASL DIGEST-MD5, and only with the right password", async () => {
  const ensemble = await createEnsemble({ standalone: true });
  const jaas = (section, name, options) => {
    const file = join(ensemble.directory, `${name}.conf`);
    writeFileSync(file, `${section} { org.apache.zookeeper.server.auth.DigestLoginModule required ${options}; };\n`);
    return { "java.security.auth.login.config": file };
  };
  const users = jaas("Server", "server", 'user_ann="secret"');
  ensemble.configure({ ...users, "authProvider.1": "org.apache.zookeeper.server.auth.SASLAuthenticationProvider" });
  await ensemble.start();

  await expectSession(
    ensemble.connectString,
    [
      ["create /ann hers sasl:ann:cdrwa", "Created /ann"],
      ["get /ann", "hers"],
      ["whoami", "sasl: ann"],
    ],
    jaas("Client", "right", 'username="ann" password="secret"'),
  );

  const wrong = await zkCli(
    ensemble.connectString,
    ["get /ann"],
    jaas("Client", "wrong", 'username="ann" password="x"'),
  );
  expect(wrong.join("\n")).toContain("AuthFailed");
  expect(wrong).not.toContain("hers");
  await expect((await Session.open(ensemble.server(1))).get("/ann")).rejects.toThrow("NoAuth");
});

test("the Java client connects over TLS with keytool's stores, and is known by its certificate", async () => {
  const ensemble = await createEnsemble({ standalone: true });
  const password = "changeit";
  const keytool = (...args) =>
    outputOf(["keytool", "-J-XX:TieredStopAtLevel=1", ...args, "-storepass", password], { cwd: ensemble.directory });
  // Each side trusts the other's self-signed certificate.
  for (const [name, type, subject] of [
    ["server", "JKS", "CN=rookery"],
    ["client", "PKCS12", "CN=ann,O=Example"],
  ]) {
    const store = ["-keystore", `${name}.key`, "-storetype", type, "-alias", name];
    const details = ["-keyalg", "EC", "-dname", subject, "-ext", `san=ip:${LOOPBACK}`, "-keypass", password];
    await keytool("-genkeypair", ...store, ...details);
    await keytool("-exportcert", ...store, "-file", `${name}.crt`);
    await keytool("-importcert", "-noprompt", "-file", `${name}.crt`, "-keystore", `${name}.trust`, "-storetype", type);
  }
  const stores = (prefix, own, ownType, other, otherType) => ({
    [`${prefix}keyStore.location`]: join(ensemble.directory, `${own}.key`),
    [`${prefix}keyStore.type`]: ownType,
    [`${prefix}keyStore.password`]: password,
    [`${prefix}trustStore.location`]: join(ensemble.directory, `${other}.trust`),
    [`${prefix}trustStore.type`]: otherType,
    [`${prefix}trustStore.password`]: password,
  });
  const secureClientPort = await freePort();
  ensemble.configure({
    secureClientPort,
    secureClientPortAddress: LOOPBACK,
    serverCnxnFactory: "org.apache.zookeeper.server.NettyServerCnxnFactory",
    ...stores("ssl.", "server", "JKS", "client", "PKCS12"),
  });
  await ensemble.start();

  await expectSession(
    `${LOOPBACK}:${secureClientPort}`,
    [
      ["create /ann hers auth::cdrwa", "Created /ann"],
      ["getAcl /ann", "'x509,'CN=ann%2CO=Example"],
      ["get /ann", "hers"],
    ],
    {
      "zookeeper.client.secure": true,
      "zookeeper.clientCnxnSocket": "org.apache.zookeeper.ClientCnxnSocketNetty",
      ...stores("zookeeper.ssl.", "client", "PKCS12", "server", "JKS"),
    },
  );

  const plain = await Session.open(ensemble.server(1));
  await expect(plain.call(requests.setData("/ann", "mine"))).rejects.toThrow("NoAuth");
});
