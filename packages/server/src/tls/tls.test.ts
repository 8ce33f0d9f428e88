import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { connect } from "node:tls";
import { CreateMode } from "@rookery/protocol";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ThrottledLog } from "../logging/throttled-log.ts";
import { checkSecurity } from "../security.ts";
import { Certificate } from "../testing/certificates.ts";
import { RawSession } from "../testing/raw-session.ts";
import { LOOPBACK, open, received, recordingLogger, saved, until } from "../testing/support.ts";
import { member, TestNetwork } from "../testing/test-network.ts";
import { ensemble, standalone, testConfig } from "../testing/test-server.ts";
import { TlsTransport } from "./tls-transport.ts";

const root = new Certificate({ CN: "Root" });
const intermediate = new Certificate({ CN: "Intermediate" }, root);
const stranger = new Certificate({ CN: "Stranger" }, new Certificate({ CN: "Other root" }), [LOOPBACK]);
const host = new Certificate({ CN: "host" }, intermediate, [LOOPBACK]);
const alice = new Certificate({ C: "NZ", O: "Acme, Inc.", CN: "alice" }, root, ["alice.test"]);
const ALICE = "CN=alice,O=Acme\\, Inc.,C=NZ";

function pemStores(prefix, own = host) {
  return {
    [`${prefix}keyStore.location`]: saved("own.pem", own.key + own.cert),
    [`${prefix}trustStore.location`]: saved("trusted.pem", root.cert),
  };
}

async function secureServer(pairs = {}) {
  const ports = { secureClientPort: 0, secureClientPortAddress: LOOPBACK };
  const server = await standalone({ ...ports, ...pemStores("ssl."), ...pairs });
  return { ...server, securePort: server.running.ports.secureClient };
}

async function secured(port, own, options = {}) {
  const socket = connect({ host: LOOPBACK, port, ca: root.cert, key: own?.key, cert: own?.cert, ...options });
  onTestFinished(() => socket.destroy());
  await once(socket, "secureConnect");
  return socket.on("error", () => {});
}

const session = async (port, own, options) => RawSession.open(await secured(port, own, options));

describe("clients", () => {
  test("are known by their certificate's subject, as Java writes it", async () => {
    const { securePort, port } = await secureServer({ "X509AuthenticationProvider.superUser": "CN=host" });
    const owner = await session(securePort, alice);
    expect(await owner.identities()).toEqual(expect.arrayContaining([`ip:${LOOPBACK}`, `x509:${ALICE}`]));
    await owner.create("/hers", "x".repeat(900_000), CreateMode.persistent, "x509", ALICE);
    expect(await owner.get("/hers")).toHaveLength(900_000);
    await expect((await RawSession.open(port)).get("/hers")).rejects.toThrow("NoAuth");
    expect(await (await session(securePort, host)).get("/hers")).toHaveLength(900_000);
  });

  test.each([
    ["need", undefined, false],
    ["need", stranger, false],
    ["want", undefined, true],
    ["want", stranger, false],
    ["none", alice, true],
  ])("under clientAuth=%s get in only as they should (%#)", async (clientAuth, own, admitted) => {
    const { securePort, lines } = await secureServer({ "ssl.clientAuth": clientAuth });
    const opening = session(securePort, own);
    if (admitted) expect(await (await opening).identities()).toEqual([`ip:${LOOPBACK}`]);
    else await expect(opening).rejects.toThrow();
    expect(lines.some(({ event }) => event === "tlsFailed")).toBe(!admitted);
  });

  test("that were refused gain nothing by resuming the TLS session", async () => {
    const { securePort } = await secureServer();
    for (const own of [undefined, stranger]) {
      const options = { maxVersion: "TLSv1.2" };
      const first = await secured(securePort, own, options).catch(() => null);
      await expect(session(securePort, own, { ...options, session: first?.getSession() })).rejects.toThrow();
    }
  });

  test("without TLS get nothing from the secure port", async () => {
    const server = await secureServer();
    await expect(RawSession.open(server.securePort)).rejects.toThrow("ConnectionLoss");
    await until(async () => expect(await server.word("srvr")).toContain("Connections: 1\n"));
  });

  test("have 10 s to finish the handshake", async () => {
    const server = await secureServer();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const closed = received(await open(server.securePort));
    while (!(await server.word("srvr")).includes("Connections: 2\n"));
    const failures = () => server.lines.filter(({ event }) => event === "tlsFailed");
    vi.advanceTimersByTime(9999);
    expect(failures()).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(failures()).toMatchObject([{ why: "the handshake took too long" }]);
    await closed;
  });

  test("share one port under portUnification, for sessions and words", async () => {
    const server = await standalone({ "client.portUnification": true, ...pemStores("ssl.") });
    const sessions = [await RawSession.open(server.port), await session(server.port, alice)];
    expect(await sessions[0].identities()).toHaveLength(1);
    expect(await sessions[1].identities()).toHaveLength(2);
    expect(String(await received((await secured(server.port, alice)).end("srvr")))).toContain("Mode: standalone");
    await until(async () => expect(await server.word("srvr")).toContain("Connections: 3\n"));
  });

  test("are held to the protocols and cipher suites that are named", async () => {
    const { securePort } = await secureServer({
      "ssl.ciphersuites": "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_NONE",
    });
    const socket = await secured(securePort, alice);
    expect([socket.getProtocol(), socket.getCipher().name]).toEqual(["TLSv1.2", "ECDHE-RSA-AES256-GCM-SHA384"]);
    const newest = await secureServer({ "ssl.enabledProtocols": "TLSv1.3" });
    await expect(secured(newest.securePort, alice, { maxVersion: "TLSv1.2" })).rejects.toThrow();
  });

  test("see a renewed certificate without a restart, and the old one while the new file is broken", async () => {
    const { securePort, config, lines } = await secureServer();
    const earlier = await session(securePort, alice);
    const file = config.settings["ssl.keyStore.location"];
    const served = async () => (await secured(securePort, alice)).getPeerCertificate().subject.CN;
    const replace = async (content, event) => {
      writeFileSync(`${file}.new`, content);
      renameSync(`${file}.new`, file);
      await until(() => expect(lines).toContainEqual(expect.objectContaining({ event })));
    };
    await replace("half a file", "certificatesKept");
    expect(await served()).toBe("host");
    const renewed = new Certificate({ CN: "renewed" }, root, [LOOPBACK]);
    await replace(renewed.cert + renewed.key, "certificatesReloaded");
    expect(await served()).toBe("renewed");
    await earlier.create("/undisturbed");
  });
});

describe("stores", () => {
  test.each([
    ["PKCS12", "own.p12", () => host.pkcs12("pw")],
    ["PKCS12 under a JKS name", "own.jks", () => host.pkcs12("pw")],
    [
      "PEM with an encrypted key, issuer first",
      "own.pem",
      () => intermediate.cert + host.encryptedKey("pw") + host.cert,
    ],
  ])("in %s are read with their whole chain", async (_, name, content) => {
    const { securePort } = await secureServer({
      "ssl.keyStore.location": saved(name, content()),
      "ssl.keyStore.passwordPath": saved("password", "pw\r\n"),
      "ssl.trustStore.location": saved("trusted.p12", root.pkcs12("other", false)),
      "ssl.trustStore.password": "other",
    });
    expect(await (await session(securePort, alice)).identities()).toContain(`x509:${ALICE}`);
  });

  test.each([true, false])("are read again once the data has loaded, if they changed meanwhile (%s)", (changed) => {
    const { logger, lines } = recordingLogger();
    const { settings } = testConfig(pemStores("ssl."));
    const transport = new TlsTransport(settings, "ssl.", logger, new ThrottledLog(logger));
    if (changed) writeFileSync(settings["ssl.keyStore.location"], alice.key + alice.cert);
    transport.watch();
    transport.close();
    expect(lines.map(({ event }) => event)).toEqual(changed ? ["certificatesReloaded"] : []);
  });

  test("may trust an intermediate alone", async () => {
    const { securePort } = await secureServer({ "ssl.trustStore.location": saved("trusted.pem", intermediate.cert) });
    await session(securePort, host);
    await expect(session(securePort, alice)).rejects.toThrow();
  });

  test.each([
    [() => ({ "ssl.keyStore.location": saved("a.p12", host.pkcs12("pw")), "ssl.keyStore.password": "no" }), "password"],
    [() => ({ "ssl.keyStore.location": saved("a.pem", host.cert) }), "no private key"],
    [() => ({ "ssl.keyStore.location": saved("a.pem", host.key + root.cert) }), "no certificate for its private key"],
    [() => ({ "ssl.trustStore.location": saved("a.pem", "") }), "no certificate"],
    [() => ({ "ssl.trustStore.location": "" }), "ssl.trustStore.location"],
    [() => ({ "ssl.enabledProtocols": "TLSv1" }), "ssl.enabledProtocols"],
  ])("that cannot be used refuse the start (%#)", async (pairs, why) => {
    const check = async () => checkSecurity(testConfig({ secureClientPort: 0, ...pemStores("ssl."), ...pairs() }));
    await expect(check()).rejects.toThrow(why);
  });
});

describe("peers", () => {
  function peerTls(own, pairs = {}, mode = {}) {
    const { logger } = recordingLogger();
    const { settings } = testConfig({ ...pemStores("ssl.quorum.", own), ...pairs });
    const transport = new TlsTransport(settings, "ssl.quorum.", logger, new ThrottledLog(logger));
    return { tls: { transport, dials: true, required: true, ...mode } };
  }

  test("form an ensemble over TLS", async () => {
    const [leader, follower] = await ensemble({ sslQuorum: true, ...pemStores("ssl.quorum.") });
    await (await RawSession.open(follower.port)).create("/large", "x".repeat(900_000));
    expect(await (await RawSession.open(leader.port)).get("/large")).toHaveLength(900_000);
  });

  test("get what was sent just before a stop", async () => {
    const [one, two] = [await member(1), await member(2)];
    const [a, b] = [new TestNetwork(one, [two], peerTls(host)), new TestNetwork(two, [one], peerTls(host))];
    await until(() => expect([a.up.size, b.up.size]).toEqual([1, 1]));
    b.network.dialLeader(1);
    await until(() => expect(a.learners).toHaveLength(1));
    a.learners[0].link.send(Buffer.alloc(8_000_000));
    await a.network.close(60_000);
    await until(() => expect(b.quorumFrames.map(({ length }) => length)).toEqual([8_000_000]));
  });

  test("that are not listed get in by a trusted certificate", async () => {
    const one = await member(1);
    const a = new TestNetwork(one, [], peerTls(host));
    new TestNetwork(await member(2), [one], peerTls(host));
    await until(() => expect(a.changes).toEqual(["up 2"]));
  });

  // Reverse DNS gives "localhost" for the loopback address, and proves nothing.
  const misnamed = new Certificate({ CN: "localhost" }, root, ["localhost"]);

  test.each([
    ["no TLS", () => ({})],
    ["an untrusted certificate", () => peerTls(stranger)],
    ["a trusted certificate for another host", () => peerTls(misnamed)],
  ])("with %s get in on neither port, whoever dials", async (_, settings) => {
    const [one, two] = [await member(1), await member(2)];
    const [a, b] = [new TestNetwork(one, [two], peerTls(host)), new TestNetwork(two, [one], settings())];
    await until(() => expect(a.said("peerUnreachable")).toContain("TLS failed"));
    await until(() => expect(b.said("peerUnreachable")).not.toBe(""));
    a.network.dialLeader(2);
    b.network.dialLeader(1);
    await until(() => expect([a.closedLinks.length, b.closedLinks.length]).toEqual([1, 1]));
    expect([a.changes, a.learners]).toEqual([[], []]);
  });

  test("need not be named by their certificates if hostnameVerification is off", async () => {
    const [one, two] = [await member(1), await member(2)];
    const settings = () => peerTls(misnamed, { "ssl.quorum.hostnameVerification": false });
    const [a, b] = [new TestNetwork(one, [two], settings()), new TestNetwork(two, [one], settings())];
    await until(() => expect([a.changes, b.changes]).toEqual([["up 2"], ["up 1"]]));
  });

  test("move to TLS one at a time under portUnification", async () => {
    const [one, two] = [await member(1), await member(2)];
    const a = new TestNetwork(one, [two], peerTls(host, {}, { required: false }));
    const b = new TestNetwork(two, [one], peerTls(host, {}, { required: false, dials: false }));
    await until(() => expect([a.changes, b.changes]).toEqual([["up 2"], ["up 1"]]));
    a.network.dialLeader(2);
    b.network.dialLeader(1);
    await until(() => expect([a.learners.length, b.learners.length]).toEqual([1, 1]));
  });
});
