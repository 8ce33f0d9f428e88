import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestAcl } from "@rookery/client";
import { Op } from "@rookery/protocol";
import { expect, onTestFinished, test } from "vitest";
import { Child, freePort, LOOPBACK, ROOKERY, SUPER_CREDENTIAL } from "../src/index.ts";
import { freshPath, type Stage } from "./stage.ts";

function rookery(args, input = "") {
  return new Promise((resolve) => {
    execFile(ROOKERY, args, { encoding: "buffer" }, (error, bytes, errors) => {
      resolve({ exit: error?.code ?? 0, bytes, out: `${bytes}`, errors: `${errors}` });
    }).stdin.end(input);
  });
}

export function shellTests(stage: Stage) {
  const { address } = stage.ensemble.server(1);
  const shell = (args, input) => rookery(["shell", "--server", address, ...args], input);
  /** Runs lines in which `@` stands for a new path, and does the reverse to the output. */
  const script = async (lines, args = []) => {
    const root = freshPath();
    const { exit, out, errors } = await shell(args, lines.replaceAll("@", root));
    return { exit, out: out.replaceAll(root, "@"), errors: errors.replaceAll(root, "@") };
  };

  test("zkCli's commands and the subtree commands run from a script saved on Windows", async () => {
    const lines = `\ufeffcreate @ "two words"
      # a comment
      create -p @/a/b {"k":-1}
      create -es @/e- -5
      create -t 60000 @/t.json
      get @
      get @/t.json
      set -v 0 -b @/a AP8=
      get -x @/a
      ls @/
      ls -R @/a
      getEphemerals @
      getAllChildrenNumber @
      tree @
      find @ -name *.json
      find @ -data k
      find @ -ephemeral
      du @
      get -w @
      set @ again
      addWatch @/a
      delete @/a/b
      removewatches @/a -r
      sync @
      redo 8
      deleteall @ -b 10
      quit
      get /never`;
    expect(await script(lines.replaceAll("\n", "\r\n"))).toEqual({
      exit: 0,
      errors: "",
      out: `Created @
Created @/a/b
Created @/e-0000000001
Created @/t.json
two words
null
00000000  00 ff                                            |..|
[a, e-0000000001, t.json]
@/a
@/a/b
[@/e-0000000001]
4
@
├── a
│   └── b
├── e-0000000001
└── t.json
@/t.json
@/a/b
@/e-0000000001
     nodes         bytes  path
         2            10  @/a
         1             2  @/e-0000000001
         1             0  @/t.json
         5            21  @
two words
WATCHER:: dataChanged @
WATCHER:: deleted @/a/b
Sync is OK
[a, e-0000000001, t.json]
`,
    });
  });

  test("ACLs and quotas are set, shown and enforced, and a script's exit code is its first failure's", async () => {
    const { exit, out, errors } = await script(`create @
      create @/a x world:anyone:r,digest:${digestAcl("ann", "pw").id}:cdrwa
      set @/a y
      addauth digest ann:pw
      setAcl -R @ auth::cdrwa
      getAcl @/a
      setquota -N 2 -b 100 @
      setquota -n 1 @/a
      create @/b
      listquota @
      delquota -N @
      create @/b
      delquota @
      listquota @
      frobnicate`);
    expect(out.trim().split("\n").slice(2)).toEqual([
      `'digest,'${digestAcl("ann", "pw").id}`,
      ": cdrwa",
      "Output quota for @ count=-1,bytes=100=;byteHardLimit=-1;countHardLimit=2",
      "Output stat for @ count=2,bytes=1",
      "Created @/b",
    ]);
    expect(errors).toMatch(/NoAuth: @\/a.*\n.*cannot nest\n.*QuotaExceeded: @\/b.*\n.*no quota\n.*not a command/);
    expect(exit).toBe(1);
  });

  test("data goes in and out byte for byte, and reaches the screen only escaped", async () => {
    const [client, path] = [await stage.client(), freshPath()];
    const bytes = Buffer.concat([Buffer.from("\x1b[2J\r\n"), randomBytes(5000), Buffer.from([0xff])]);
    expect((await shell(["create", path, "--file", "-"], bytes)).exit).toBe(0);
    await client.create(`${path}/\u202eevil`, "\x1b]0;title\x07\u009b");
    const [raw, shown, json] = await Promise.all([
      shell(["get", "--raw", path]),
      shell([], `get ${path}\nls ${path}\nget ${path}/\u202eevil\nget /\x1b[2J`),
      shell(["get", path, "--json"]),
    ]);
    expect(raw.bytes.equals(bytes)).toBe(true);
    expect(shown.out + shown.errors).toMatch(/^[ -~\n]+$/);
    expect(JSON.parse(json.out)).toMatchObject({ path, data: bytes.toString("base64"), encoding: "base64" });
  });

  test("one-shot use takes zkCli's -server and any data, and its exit code says what happened", async () => {
    const [{ client, relay }, path] = [await stage.relayed(), freshPath()];
    expect((await rookery(["shell", "-server", address, "create", path, "help"])).out).toBe(`Created ${path}\n`);
    expect(`${(await client.getData(path)).data}`).toBe("help");
    relay.lose("reply", Op.setData);
    const outcomes = await Promise.all([
      shell(["--json", "get", `${path}/missing`]),
      shell(["set", path, "two", "words"]),
      rookery(["shell", "--server", `${LOOPBACK}:${await freePort()}`, "--connect-timeout", "200", "ls", "/"]),
      rookery(["shell", "--server", relay.address, "set", path, "007"]),
    ]);
    expect(outcomes.map(({ exit }) => exit)).toEqual([1, 2, 3, 4]);
    expect(JSON.parse(outcomes[0].out).error).toMatchObject({ code: "NoNode", path: `${path}/missing` });
    expect(`${(await client.getData(path)).data}`).toBe("007");
  });

  test("watch prints changes until its count", async () => {
    const [client, path] = [await stage.client(), freshPath()];
    const watcher = new Child([ROOKERY, "shell", "--server", address, "--json", "watch", "-R", "-n", "2", path]);
    onTestFinished(() => watcher.end());
    await watcher.waitForLine(/^Watching/);
    await client.create(`${path}/child`, "", { parents: true });
    expect(await watcher.exited).toBe(0);
    expect(watcher.lines.slice(1).map((line) => JSON.parse(line).path)).toEqual([path, `${path}/child`]);
  });

  test("bench measures every workload and leaves nothing behind, even when interrupted", async () => {
    const client = await stage.client();
    const path = await client.create(freshPath());
    const args = [
      "bench",
      "--server",
      stage.ensemble.connectString,
      "--path",
      path,
      "--clients",
      "2",
      "--pipeline",
      "2",
    ];
    const { exit, out, errors } = await rookery([...args, "--seconds", "0.1", "--json"]);
    expect(exit, errors).toBe(0);
    const { results } = JSON.parse(out);
    expect(results.map(({ workload }) => workload)).toEqual(["write", "read", "mixed", "create"]);
    expect(results.every(({ operations, latencyMs }) => operations > 0 && latencyMs.p50 <= latencyMs.max)).toBe(true);

    const endless = new Child([ROOKERY, ...args, "--seconds", "600"]);
    onTestFinished(() => endless.end());
    await endless.waitForLine(/^workload/);
    expect(await endless.end("SIGINT")).toBe(130);
    await client.sync();
    expect(await client.getChildren(path)).toEqual([]);
  });

  test("config shows the members, and reconfig changes them", async () => {
    const { ensemble } = stage;
    const spare = `server.9=${LOOPBACK}:${await freePort()}:${await freePort()}:observer;${LOOPBACK}:${await freePort()}`;
    const file = join(ensemble.directory, "members.cfg");
    const members = ensemble.servers.map((server) => `server.${server.id} = ${server.memberSpec()}\r\n`);
    writeFileSync(file, `\ufeff# the first three\r\n${members.join("")}`);
    const lines = `config -c\nreconfig -add ${spare}\nreconfig -v 1 -remove 9\nreconfig -file ${file}`;
    const { out } = await script(lines, ["--json", "--auth", SUPER_CREDENTIAL]);
    const [before, added, stale, restored] = out.trim().split("\n").map(JSON.parse);
    expect(before.connectString.split(",").sort()).toEqual(ensemble.connectString.split(",").sort());
    expect(added.servers).toContain(spare);
    expect([stale.error.code, restored.servers]).toEqual(["BadVersion", before.servers]);
  });
}
