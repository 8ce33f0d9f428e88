import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { configFrom } from "../config/index.ts";
import { checkSecurity } from "../security.ts";
import { saved } from "../testing/support.ts";
import { SchemeAuthenticator } from "./authenticator.ts";
import { readSaslUsers } from "./jaas.ts";

const SUPER = { scheme: "super", id: "" };
const config = (pairs) => configFrom({ dataDir: "unused", clientPort: 0, ...pairs });
const authenticator = (pairs = {}) => new SchemeAuthenticator(config(pairs).settings);
const digest = (pairs, credential) => authenticator(pairs).authenticate("digest", Buffer.from(credential), []);

describe("addauth", () => {
  const superDigest = "super:D/InIHSb7yEEbrWz8b9l71RjZJU=";

  test("derives ZooKeeper's digest identities, and knows the super user's", () => {
    const pairs = { "DigestAuthenticationProvider.superDigest": superDigest };
    expect(digest(pairs, "super:test")).toEqual([SUPER, { scheme: "digest", id: superDigest }]);
    expect(digest(pairs, "super:guess")).not.toContainEqual(SUPER);
    expect(digest({}, "super:test")).not.toContainEqual(SUPER);
    expect(digest({}, "no colon")[0].id).toMatch(/^no colon:\S{28}$/);
  });

  test.each(["SHA-1", "SHA-256", "SHA256", "SHA3-256"])("hashes with %s if asked to", (name) => {
    const expected = createHash(name.replace(/^SHA-/, "sha")).update("a:b").digest("base64");
    expect(digest({ "DigestAuthenticationProvider.digestAlg": name }, "a:b")[0].id).toBe(`a:${expected}`);
  });

  test("accepts ip and x509 only as the connection has proved them, and no other scheme", () => {
    const held = [{ scheme: "ip", id: "127.0.0.1" }];
    const ask = (scheme) => authenticator().authenticate(scheme, Buffer.from("anything"), held);
    expect(["ip", "x509", "world", "super", "sasl", "auth"].map(ask)).toEqual([[], null, null, null, null, null]);
    expect(digest({ "DigestAuthenticationProvider.enabled": false }, "a:b")).toBeNull();
  });
});

describe("a JAAS file", () => {
  const users = (text, section = "Server") => Object.fromEntries(readSaslUsers(saved("jaas.conf", text), section));

  test("is read as people write it", () => {
    const text = `\ufeff// Users.\r\nClient { x.Krb5LoginModule required useKeyTab=true user_no="no"; };\r\n
      Server { /* user_old="gone" */ org.apache.zookeeper.server.auth.DigestLoginModule required
        user_bob = "a;b//c \\"d\\" \\\\" user_al-ice=bare user_é='é€';
      };`;
    expect(users(text)).toEqual({ bob: 'a;b//c "d" \\', "al-ice": "bare", é: "é€" });
    expect([users(""), users(text, "Other")]).toEqual([{}, {}]);
  });

  test.each([
    ['Server {\n M required\n user_a="hunter2"\n};', ":4: expected an option or ;"],
    ['Server {\n M required user_a="hunter2;\n};', ":2: expected a quoted value"],
    ['Server {\n M required user_a "hunter2";\n};', ":2: expected ="],
    [`Server { M required user_a="\${hunter2}"; };`, "user_a refers to a Java property"],
    ["Server { com.sun.security.auth.module.Krb5LoginModule required; };", "Kerberos"],
  ])("like %j is refused without quoting it", (text, why) => {
    expect(() => users(text)).toThrow(why);
    expect(() => users(text)).not.toThrow("hunter2");
  });
});

describe("SASL DIGEST-MD5", () => {
  const md5 = (...parts) =>
    createHash("md5")
      .update(Buffer.concat(parts.map((part) => Buffer.from(part))))
      .digest();
  const md5Hex = (...parts) => md5(...parts).toString("hex");

  function begin() {
    const jaas = saved("jaas.conf", 'Server { M required user_bob="secret" user_root="pässword"; };');
    const exchange = authenticator({ "java.security.auth.login.config": jaas, superUser: "root" }).startSasl();
    return { exchange, nonce: /nonce="([^"]+)"/.exec(exchange.step(Buffer.alloc(0)).reply)[1] };
  }

  function answer(nonce, user, password, uri = "zookeeper/zk-sasl-md5") {
    const a1 = md5Hex(md5(`${user}:zk-sasl-md5:`, password), `:${nonce}:c`);
    const digestFor = (method) => md5Hex(`${a1}:${nonce}:00000001:c:auth:${md5Hex(`${method}:${uri}`)}`);
    const directives = `username="${user}",realm="zk-sasl-md5",nonce="${nonce}",nc=00000001,cnonce="c",digest-uri="${uri}"`;
    return { token: Buffer.from(`${directives},response=${digestFor("AUTHENTICATE")},qop=auth`), proof: digestFor("") };
  }

  test("gives the user's identity, and proves that the server knows the password too", () => {
    const { exchange, nonce } = begin();
    const { token, proof } = answer(nonce, "bob", "secret");
    expect(exchange.step(token)).toEqual({
      reply: Buffer.from(`rspauth=${proof}`),
      identities: [{ scheme: "sasl", id: "bob" }],
    });
    expect([exchange.step(token), begin().exchange.step(token)]).toEqual([null, null]);
  });

  test.each(["utf8", "latin1"])("takes a password hashed as %s, and knows the super user", (encoding) => {
    const { exchange, nonce } = begin();
    expect(exchange.step(answer(nonce, "root", Buffer.from("pässword", encoding)).token).identities).toContainEqual(
      SUPER,
    );
  });

  test.each([
    ["a wrong password", (nonce) => answer(nonce, "bob", "guess").token],
    ["an unknown user with no password", (nonce) => answer(nonce, "eve", "").token],
    ["an answer meant for another service", (nonce) => answer(nonce, "bob", "secret", "imap/mail").token],
    ["garbage", () => Buffer.from(`${" ".repeat(2000)}a="${"\\".repeat(2001)}`)],
  ])("refuses %s", (_, token) => {
    const { exchange, nonce } = begin();
    expect(exchange.step(token(nonce))).toBeNull();
  });

  test("takes a response of under 4,096 bytes", () => {
    const outcomes = [4095, 4096].map((bytes) => {
      const { exchange, nonce } = begin();
      const { token } = answer(nonce, "bob", "secret");
      return exchange.step(Buffer.from(`${token},pad=`.padEnd(bytes, "x")))?.identities.length;
    });
    expect(outcomes).toEqual([1, undefined]);
  });

  test("is off without users", () => {
    expect(authenticator({ "java.security.auth.login.config": saved("jaas.conf", "") }).startSasl()).toBeNull();
  });
});

test.each([
  [() => ({ "peer.allowList": "10.0.0.0/8, zk1.example" }), 'peer.allowList: "zk1.example"'],
  [() => ({ "peer.allowList": "10.0.0.0/33" }), "peer.allowList"],
  [() => ({ "peer.secretPath": saved("secret", "\n") }), "is empty"],
  [() => ({ sessionRequireClientSASLAuth: true }), "no client could authenticate"],
  [() => ({ "DigestAuthenticationProvider.digestAlg": "ROT13" }), "digestAlg"],
])("a setting that cannot be honoured refuses the start (%#)", async (pairs, why) => {
  await expect(checkSecurity(config(pairs()))).rejects.toThrow(why);
});
