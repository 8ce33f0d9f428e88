// Installs Rookery as users do, into an empty folder outside the checkout. Needs git and the npm registry.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { consecutivePorts } from "../src/consecutive-ports.ts";
import { Child, Load, outputOf } from "../src/index.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
// `npm run` hands its own project's settings to the npm that the test starts.
const env = Object.fromEntries(
  Object.keys(process.env).flatMap((name) => (/^npm_(?!config_)|local_prefix/.test(name) ? [[name, undefined]] : [])),
);

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rookery-install-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function pack() {
  const folder = emptyFolder();
  await outputOf(["npm", "pack", "--pack-destination", folder], { cwd: ROOT, env });
  return join(folder, readdirSync(folder)[0]);
}

const EMBEDDED = `
  import { connect } from "rookery";
  import { startEnsemble } from "rookery/testing";
  const ensemble = await startEnsemble();
  const client = await connect(ensemble.connectString);
  console.log(await client.create("/made-here"));
  await client.close();
  await ensemble.close();
`;

test.each([
  { source: "a tarball", locate: pack },
  { source: "a git URL", locate: async () => `git+${pathToFileURL(ROOT)}` },
])("installed from $source, it runs an ensemble and its libraries load", async ({ locate }) => {
  const cwd = emptyFolder();
  await outputOf(["npm", "install", "--prefix", cwd, await locate()], { cwd, env });
  expect(readdirSync(join(cwd, "node_modules/rookery/dist"))).toEqual(
    expect.arrayContaining(["index.d.ts", "testing.d.ts", "THIRD-PARTY-NOTICES.txt"]),
  );

  const rookery = join(cwd, "node_modules/.bin/rookery");
  const port = await consecutivePorts(3);
  const dev = new Child([rookery, "dev", "--port", String(port)], { cwd });
  onTestFinished(async () => void (await dev.end()));
  await dev.waitForLine(/Leader/);
  const servers = [0, 1, 2].map((n) => ({
    id: n + 1,
    host: "127.0.0.1",
    port: port + n,
    address: `127.0.0.1:${port + n}`,
  }));
  const status = await outputOf([rookery, "status", servers.map(({ address }) => address).join(",")], { cwd });
  expect(status.match(/leader|follower/g).sort()).toEqual(["follower", "follower", "leader"]);
  await (await Load.start(...servers)).expectKeptBy(servers);
  expect(await dev.end("SIGINT")).toBe(0);

  expect(await outputOf([process.execPath, "--input-type=module"], { cwd, input: EMBEDDED })).toContain("/made-here");
});
