import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ConfigError, configFrom, describeConfig, loadConfig, replicaSettings, SETTINGS } from "./index.ts";
import { folder, load, write } from "./testing/files.ts";

const THREE = "server.1=a:2888:3888\nserver.2=b:2888:3888\nserver.3=c:2888:3888:observer\n";
const ONE = { ZOO_MY_ID: "1" };

describe("syntax", () => {
  const clean = `dataDir=${folder}\nclientPort=2181\ntickTime=2000\n4lw.commands.whitelist=ruok,mntr\n${THREE}`;
  const read = (text) => {
    const { settings, membership, serverId, warnings } = loadConfig(write("zoo.cfg", text), ONE);
    return { settings, membership, serverId, warnings };
  };

  test.each([
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["a BOM", `\ufeff${clean}`],
    ["spaces", clean.replaceAll("=", " \t= ").replaceAll("\n", "  \n\t").replace(",", " , ")],
    ["no-break spaces", clean.replaceAll("=", "\u00a0=\u00a0")],
    ["colons", clean.replaceAll("=", ":")],
    ["no separator", clean.replaceAll("=", " ")],
    ["comments", `# tickTime=1\n! tickTime=2\n\n${clean}`],
    ["a Latin-1 comment", Buffer.from(`# caf\u00e9\n${clean}`, "latin1")],
    ["a continued line", clean.replace(",", ",\\\n    ")],
    ["escapes", clean.replaceAll(":", "\\:").replace("tick", "\\u0074ick")],
    ["a key that is set twice", `tickTime=oops\n${clean}`],
    ["a quoted list", clean.replace("ruok,mntr", '"ruok,mntr"')],
    ["no last newline", clean.trim()],
  ])("a file with %s reads like a clean one", (_, text) => {
    expect(read(text)).toEqual(read(clean));
  });

  test.each([
    ["UTF-16", Buffer.from(clean, "utf16le"), /zoo.cfg: is UTF-16 or binary/],
    ["a Latin-1 value", Buffer.from("dataDir=/caf\u00e9", "latin1"), /zoo.cfg:1: dataDir: is not UTF-8/],
    ["a bad escape", "dataDir=C:\\users", /zoo.cfg: .*write a backslash as two/],
    ["over a megabyte", "#".repeat(2 ** 20 + 1), /larger than/],
    ["too many settings", "a=1\n".repeat(2001), /over 2000 settings/],
    ["a very long value", `a=${"1".repeat(16_385)}`, /zoo.cfg:1: a: is longer than/],
  ])("a file with %s is refused by name", (_, text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("a file that cannot be read is named", () => {
    expect(() => loadConfig(`${folder}/absent`, {})).toThrow(/absent: cannot be read: ENOENT/);
    expect(() => loadConfig(folder, {})).toThrow(/it is a directory/);
  });
});

describe("values", () => {
  test("defaults are derived from one another", () => {
    expect(replicaSettings(load("tickTime=2000"))).toMatchObject({
      membership: null,
      heartbeatMs: 100,
      suspectMs: 1000,
      initLimitMs: 20_000,
      minSessionTimeoutMs: 4000,
      maxSessionTimeoutMs: 40_000,
      outstandingLimit: 20_000,
      rules: { enforceQuota: true, ttlNodes: true, skipAcl: false },
    });
    expect(load("").settings.dataLogDir).toBe(folder);
  });

  test.each([
    ["jute.maxbuffer", "0x9fffff", 0x9fffff],
    ["maxSessionTimeout", "-1", 60_000],
    ["autopurge.snapRetainCount", "1", 3],
    ["autopurge.purgeInterval", "2", 7_200_000],
    ["autopurge.purgeInterval", "30m", 1_800_000],
    ["reconfigEnabled", "TRUE", true],
    ["forceSync", "no", false],
    ["forceSync", "true", true],
    ["clientPortAddress", "[::1]", "::1"],
    ["dataLogDir", "", folder],
    ["log.level", "WARN", "warn"],
  ])("%s=%s", (key, text, value) => {
    expect(load(`${key}=${text}`).settings[key]).toBe(value);
  });

  test.each([
    ["tickTime=2s", 'zoo.cfg:3: tickTime: expected a whole number from 1 to 3600000, not "2s"'],
    ["tickTime=2000 # ms", "a comment needs a line of its own"],
    ["dataLogDir=/log # fast disk", "a comment needs a line of its own"],
    ['dataLogDir="/log"', "without quotes"],
    ["dataLogDir=D:\\tx", "each backslash is doubled"],
    ["dataLogDir= # none", "a comment needs a line of its own"],
    ["server.1=a:1:2 # rack 4", "a comment needs a line of its own"],
    ["clientPort=65536", "clientPort: expected a whole number from 0 to 65535"],
    ["clientPortAddress=localhost:2181", "with no port"],
    ["skipACL=true", 'skipACL: ZooKeeper ignores "true"'],
    ["forceSync=false", 'forceSync: ZooKeeper ignores "false"'],
    ["minSessionTimeout=90000", "zoo.cfg:3: minSessionTimeout: 90000 is above maxSessionTimeout"],
    ["peer.heartbeatMs=500", "at least three times"],
    ["secureClientPort=2281", "needs ssl.keyStore.location"],
    ["sslQuorum=true", "needs ssl.quorum.keyStore.location"],
    ["enforce.auth.enabled=true", "enforce.auth.schemes"],
    ["clientPort=", "no client can connect"],
    ["dataDir=\ndatadir=/x", /dataDir: must be set\n.*the nearest is dataDir/],
  ])("%s is refused", (line, message) => {
    expect(() => load(line)).toThrow(message);
  });

  test("every bad value is reported at once", () => {
    expect(() => load("tickTime=x\ninitLimit=y")).toThrow(/zoo.cfg:3: tickTime.*\n.*zoo.cfg:4: initLimit/);
  });

  test("a key set to its default still counts as set", () => {
    expect([...load("admin.serverPort=8080").origins.keys()]).toEqual(["dataDir", "clientPort", "admin.serverPort"]);
  });

  test("secrets stay out of descriptions, errors and warnings", () => {
    const keys = Object.keys(SETTINGS).filter((key) => /password$|secret$|superDigest/.test(key));
    const config = load(`${keys.map((key) => `${key}=u:hunter2\n`).join("")}ssl.keystore.password=hunter2`);
    expect(describeConfig(config) + config.warnings).not.toContain("hunter2");
    expect(() => load("DigestAuthenticationProvider.superDigest=hunter2")).toThrow(/expected user:base64 digest$/);
  });
});

describe("keys that are not settings", () => {
  test.each([
    ["ticktime", "tickTime"],
    ["maxClientConxns", "maxClientCnxns"],
    ["zookeeper.skipACL", "skipACL"],
    ["sever.2", "server.2"],
    ["__proto__", ""],
  ])("%s is reported with the nearest one", (key, nearest) => {
    expect(load(`${key}=yes`).warnings).toEqual([
      expect.stringContaining(`zoo.cfg:3: ${key}: unknown key, ignored; the nearest is ${nearest}`),
    ]);
  });

  test("one that tunes ZooKeeper's insides is noted, and one that asks for nothing passes", () => {
    const config = load("preAllocSize=1\nelectionAlg=3\nssl.crl=false\nquorum.auth.serverRequireSasl=false");
    expect(config).toMatchObject({ warnings: [], notes: [expect.stringContaining("preAllocSize: not needed")] });
  });

  test.each([
    "kerberos.removeHostFromPrincipal=true",
    "quorum.auth.serverRequireSasl=true",
    "ssl.quorum.ocsp=true",
    "admin.forceHttps=true",
    "metricsProvider.ssl.keyStore.location=/k",
    "electionAlg=0",
  ])("%s cannot be honoured, and is refused", (line) => {
    expect(() => load(line)).toThrow(`zoo.cfg:3: ${line.split("=")[0]}: `);
  });

  test("an authProvider restricts nothing", () => {
    const config = load(
      "authProvider.1=org.apache.zookeeper.server.auth.SASLAuthenticationProvider\nauthProvider.2=My",
    );
    expect(config).toMatchObject({ authProviders: ["sasl"], warnings: [expect.stringContaining("authProvider.2")] });
    expect(replicaSettings(config).requiredAuthSchemes).toEqual([]);
  });
});

describe("the ensemble", () => {
  test.each(["2", "2\r\n", "\ufeff2", " 02 \n\n"])("myid %j is read, and wins over the environment", (text) => {
    write("myid", text);
    expect(load(THREE, ONE).serverId).toBe(2);
  });

  test.each([
    [null, /myid: is missing/],
    ["", /myid: expected this server's id/],
    ["1\n2\n", /myid: expected this server's id, a whole number, not "1\\u\{a\}2"/],
    ["4", /myid: this is server 4, but the server lines list only 1, 2, 3/],
  ])("myid %j is refused", (text, message) => {
    if (text !== null) write("myid", text);
    expect(() => load(THREE)).toThrow(message);
  });

  test("a pod's id is its ordinal plus one", () => {
    expect(load(THREE, { ROOKERY_POD_NAME: "my-zk-2" }).serverId).toBe(3);
    expect(() => load(THREE, { ROOKERY_POD_NAME: "rookery" })).toThrow("ROOKERY_POD_NAME");
  });

  test("one server line runs standalone unless that is turned off", () => {
    expect(load("server.7=a:1:2")).toMatchObject({ serverId: 7, membership: null });
    expect(load("server.1=a:1:2\nstandaloneEnabled=false", ONE).membership.members).toHaveLength(1);
  });

  test("the own line gives the client address and the role", () => {
    const { settings, warnings } = load(`${THREE}clientPort=\npeerType=observer\nserver.1=a:1:2;10.0.0.1:2191`, ONE);
    expect(settings).toMatchObject({ clientPort: 2191, clientPortAddress: "10.0.0.1", peerType: "participant" });
    expect(warnings).toEqual([expect.stringContaining("peerType")]);
  });

  test("a line with only a client port does not widen clientPortAddress", () => {
    expect(load("clientPortAddress=127.0.0.1\nserver.1=a:1:2;2181").settings.clientPortAddress).toBe("127.0.0.1");
  });

  test.each([
    ["server.1=a:2888", "zoo.cfg:6: server.1: expected host:quorumPort:electionPort"],
    ["server.1=a:1:2;2182", "zoo.cfg:2: clientPort: differs from the line of server.1"],
    ["server.2=a:2888:3889", "server.2: server.1 uses a:2888 too"],
    ["server.1=a:1:2|b:1:2", "needs multiAddress.enabled"],
    ["server.1=a:1:2:observer\nserver.2=b:1:2:observer", "at least one server must be a participant"],
    ["dynamicConfigFile=/x", "server.1: belongs in the dynamicConfigFile"],
  ])("%s is refused", (line, message) => {
    expect(() => load(THREE + line, ONE)).toThrow(message);
  });

  test("a dynamic file holds the members, and its name their version", () => {
    const file = write("zoo.cfg.dynamic.20000000a", `${THREE}group.1=1:2\nweight.1=3`);
    expect(load(`dynamicConfigFile=${file}`, ONE).membership).toMatchObject({
      members: [{ id: 1 }, { id: 2 }, { id: 3 }],
      weights: new Map([[1, 3]]),
      version: 0x20000000an,
    });
    expect(() => load(`dynamicConfigFile=${write("dynamic", "tickTime=1")}`)).toThrow("dynamic:1: tickTime");
  });

  test("settings in memory need no files", () => {
    const config = configFrom({ dataDir: "/nowhere", clientPort: 0, "server.1": "a:1:2", "server.2": "b:1:2" }, 2);
    expect(config).toMatchObject({ file: null, serverId: 2, settings: { clientPort: 0 } });
  });
});

describe("the environment", () => {
  test("JVM flags rank against the file as they do in ZooKeeper", () => {
    const config = load("snapCount=5\njute.maxbuffer=5000", {
      SERVER_JVMFLAGS: "-Xmx1g -Dfile.encoding=UTF-8 -Dzookeeper.snapCount=6 -Dzookeeper.commitLogCount=1",
      JVMFLAGS: '"-Djute.maxbuffer=6000  -Dzookeeper.commitLogCount=2 -DskipACL=yes"',
    });
    expect(config.settings).toMatchObject({ snapCount: 5, commitLogCount: 2, "jute.maxbuffer": 6000, skipACL: false });
    expect(config.warnings).toEqual([expect.stringContaining("JVMFLAGS: skipACL: ignored")]);
  });

  test("Kerberos in JVM flags is refused", () => {
    expect(() => load("", { JVMFLAGS: "-Djava.security.krb5.conf=/k" })).toThrow(/^JVMFLAGS: .*Kerberos/);
  });

  test("the image's variables are read when there is no file", () => {
    const config = loadConfig(undefined, {
      ZOO_CONF_DIR: "/nowhere",
      ZOO_DATA_DIR: folder,
      ZOO_MY_ID: "2",
      ZOO_PORT: "tcp://10.0.0.1:2181",
      ZOO_TICK_TIME: "500",
      ZOO_INIT_LIMIT: "",
      ZOO_SERVERS: " server.1=zoo1:2888:3888\n  server.2=0.0.0.0:2888:3888 ",
      ZOO_CFG_EXTRA: "tickTime=600 4lw.commands.whitelist=*",
    });
    expect(config).toMatchObject({
      file: null,
      serverId: 2,
      membership: { members: [{ id: 1 }, { id: 2 }] },
      settings: { tickTime: 600, initLimit: 10, clientPort: 2181, "4lw.commands.whitelist": ["*"] },
    });
  });

  test("a file in ZOO_CONF_DIR takes their place", () => {
    load("tickTime=700");
    expect(loadConfig(undefined, { ZOO_CONF_DIR: folder, ZOO_TICK_TIME: "500" }).settings.tickTime).toBe(700);
  });
});

test("any input gives a configuration or a printable ConfigError", () => {
  const junk = fc.string({ unit: "binary", maxLength: 8 });
  const key = fc.constantFrom(...Object.keys(SETTINGS), "server.1", "server.2", "group.1", "weight.1", "version");
  const piece = fc.constantFrom(
    "1",
    "-1",
    "0x",
    "1e9",
    "true",
    "a:1:2",
    ":",
    ";",
    "|",
    "[",
    "\\",
    "\\u",
    "#",
    " ",
    "\n",
  );
  const value = fc.array(fc.oneof(piece, piece, junk), { maxLength: 3 }).map((pieces) => pieces.join(""));
  const line = fc.tuple(fc.oneof(key, key, key, junk), value).map((parts) => parts.join("="));
  const property = fc.property(fc.array(line, { maxLength: 4 }), line, (lines, word) => {
    let shown: string;
    try {
      const config = load(lines.join("\n"), { ...ONE, JVMFLAGS: word.length % 4 ? "" : `-Dzookeeper.${word}` });
      shown = [describeConfig(config), ...config.warnings, ...config.notes].join("\n");
    } catch (error) {
      expect(error).toBeInstanceOf(ConfigError);
      shown = error.message;
    }
    expect(shown).not.toMatch(/(?!\n)\p{Cc}/u);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
