import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { consecutivePorts } from "../src/consecutive-ports.ts";
import { Child, createEnsemble, freePort, NodeClient, ROOKERY, run, startEnsemble, waitFor } from "../src/index.ts";

async function standalone(settings = {}) {
  return (await createEnsemble({ standalone: true, settings })).servers[0];
}

async function listener(port, answer) {
  const server = createServer((socket) => socket.on("error", () => {}).end(answer)).listen(port, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
}

test.each([[[]], [["sever"]], [["server", "a", "b"]], [["status", "a:b:c"]], [["dev", "--port", "x"]]])(
  "the command line %j exits with 2 and a short message",
  async (args) => {
    expect(await run([ROOKERY, ...args])).toEqual({ exit: 2, output: expect.stringMatching(/^rookery: .*(\n.*)?$/) });
  },
);

describe("server", () => {
  test.each(["SIGTERM", "SIGINT"])("logs doubtful keys, and exits with 0 on %s", async (signal) => {
    const server = await standalone({ ticktime: 1 });
    await server.start().serving();
    await server.logged(/ticktime: unknown key, ignored; the nearest is tickTime/);
    expect(await server.child.end(signal)).toBe(0);
  });

  test("a bad value names the file, key and reason", async () => {
    const { configFile } = await standalone({ tickTime: "\u001b[2J" });
    expect(await run([ROOKERY, "server", configFile])).toEqual({
      exit: 1,
      output: `rookery: ${configFile}:1: tickTime: expected a whole number from 1 to 3600000, not "\\u{1b}[2J"`,
    });
  });

  test("a port that is taken is named", async () => {
    const server = await standalone();
    await listener(server.port, "");
    expect(await server.start().child.exited).toBe(1);
    expect(server.child.lines.at(-1)).toMatch(new RegExp(`^rookery: .*${server.port}`));
  });
});

describe("check", () => {
  test("prints effective settings with their origins, and fails on a warning only if strict", async () => {
    const { configFile } = await standalone({ ticktime: 1 });
    const { exit, output } = await run([ROOKERY, "check", configFile], { env: { JVMFLAGS: "-Djute.maxbuffer=5000" } });
    expect(exit).toBe(0);
    expect(output).toMatch(/^maxSessionTimeout=40000$/m);
    expect(output).toMatch(/^jute.maxbuffer=5000 +\(JVMFLAGS\)$/m);
    expect(output).toMatch(/^warning: .*ticktime/m);
    expect((await run([ROOKERY, "check", "--strict", configFile])).exit).toBe(1);
  });

  test("opens the files that the settings name", async () => {
    const { configFile } = await standalone({ secureClientPort: 1, "ssl.keyStore.location": "/absent/keys.pem" });
    const { exit, output } = await run([ROOKERY, "check", configFile]);
    expect(exit).toBe(1);
    expect(output).toMatch(/^rookery: .*\/absent\/keys.pem/m);
  });
});

describe("status and health", () => {
  test("succeed only for servers that serve with a quorum", async () => {
    const ensemble = await startEnsemble({ settings: { "4lw.commands.whitelist": "ruok" } });
    const [first, second, third] = ensemble.servers;
    const status = (...options) => run([ROOKERY, "status", ensemble.connectString, ...options]);
    const health = async () => (await run([ROOKERY, "health", first.configFile])).exit;
    const table = await waitFor("no lag", async () => {
      const { exit, output } = await status();
      return exit === 0 && output.match(/ 0$/gm)?.length === 3 && output;
    });
    expect(table).toMatch(/^SERVER +ROLE +ZXID +LAG\n/);
    expect(table.match(/leader|follower/g).sort()).toEqual(["follower", "follower", "leader"]);
    expect(await health()).toBe(0);

    await Promise.all([second.kill(), third.kill()]);
    await waitFor("the quorum to be missed", async () => !(await first.mode()));
    const { exit, output } = await status();
    expect(exit).toBe(1);
    expect(output).toMatch(new RegExp(`^${first.address} .* no quorum.*\n${second.address} .* unreachable`, "m"));
    expect(await health()).toBe(1);
  });

  test("count lag within an epoch, and repeat nothing that a stranger says", async () => {
    const answers = [
      "Zxid: 0x200000010\nMode: leader\n",
      "Zxid: 0x200000006\nMode: follower\n",
      "Zxid: 0x100000099\nMode: read-only\n",
      "Zxid: 0x1\nMode: \u001b[2J\n",
    ];
    const addresses = [];
    for (const answer of answers) {
      const port = await freePort();
      await listener(port, answer);
      addresses.push(`127.0.0.1:${port}`);
    }
    const { exit, output } = await run([ROOKERY, "status", "--json", addresses.join(",")]);
    expect(exit).toBe(1);
    expect(JSON.parse(output.replace(/^rookery: 2 of 4 not serving$/m, ""))).toMatchObject([
      { role: "leader", zxid: "0x200000010", lag: 0, problem: null },
      { role: "follower", lag: 10, problem: null },
      { role: "read-only", lag: null, problem: "no quorum" },
      { role: null, problem: expect.stringContaining("no answer to srvr") },
    ]);
  });
});

test("dev runs three servers, says who leads, and keeps their data between runs", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "rookery-dev-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const port = await consecutivePorts(3);
  const addresses = [0, 1, 2].map((offset) => `127.0.0.1:${port + offset}`);

  async function withDev(address, use) {
    const dev = new Child([ROOKERY, "dev", "--port", String(port)], { cwd });
    onTestFinished(async () => void (await dev.end()));
    const leader = (await dev.waitForLine(/Leader/)).match(/\((.*)\)/)[1];
    expect(dev.output).toContain(addresses.join(","));
    expect(addresses).toContain(leader);
    await use(await NodeClient.connect({ address }));
    expect(await dev.end("SIGINT")).toBe(0);
  }

  await withDev(addresses[0], (client) => client.create("/kept", "between runs"));
  await withDev(addresses[2], async (client) => expect(await client.get("/kept")).toBe("between runs"));
});
