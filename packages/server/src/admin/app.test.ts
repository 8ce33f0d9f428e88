import { once } from "node:events";
import { createServer, get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { configFrom } from "../config/index.ts";
import { createHandlers } from "./app.ts";

vi.mock("@rookery/console/assets", () => ({ assets: { "index.html": "the page" } }));

/** Gives a way to ask for a status, over loopback, as if from another machine. */
async function remoteCaller(settings) {
  const config = configFrom({ dataDir: "data", clientPort: 0, ...settings });
  const replica = { status: () => ({ serving: true, standalone: true, notReady: null }), connections: () => [] };
  const server = createServer(createHandlers({ config, replica }, {}).admin).listen(0, "127.0.0.1");
  server.on("connection", (socket) => Object.defineProperty(socket, "remoteAddress", { value: "192.0.2.1" }));
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return async (path, headers) => {
    const request = get({ host: "127.0.0.1", port: server.address().port, path, headers, agent: false });
    return (await once(request, "response"))[0].resume().statusCode;
  };
}

test("a remote caller that claims to be local still sees neither tree nor sessions", async () => {
  const statusOf = await remoteCaller({});
  const headers = { "x-rookery-console": "1", "x-forwarded-for": "127.0.0.1" };
  for (const view of ["node", "data", "children", "subtrees", "quotas", "sessions", "session", "activity"]) {
    expect(await statusOf(`/api/${view}?path=/`, headers), view).toBe(403);
  }
  expect(await statusOf("/commands/connections", headers)).toBe(403);
  expect(await statusOf("/", headers)).toBe(200);
});

test("remote probes may use any host name, but the console and sessions need a known one", async () => {
  const statusOf = await remoteCaller({ "console.remote": true, "admin.commandURL": "/zk/" });
  for (const path of ["/live", "/ready", "/zk/ruok"]) expect(await statusOf(path, { host: "zk.svc" })).toBe(200);
  for (const path of ["/", "/zk/connections"]) {
    expect(await statusOf(path, { host: "zk.svc" })).toBe(403);
    expect(await statusOf(path, {})).toBe(200);
  }
});
