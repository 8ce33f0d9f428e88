import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { configFrom } from "../config/index.ts";
import { Telemetry } from "../telemetry.ts";
import { startAdmin } from "./index.ts";

async function takenPort() {
  const squatter = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  return squatter.address().port;
}

const contextWith = (config) => ({ config, logger: { warn: vi.fn(), error: vi.fn() }, telemetry: new Telemetry() });

test("a taken default port is only a warning", async () => {
  const config = configFrom({ dataDir: "data", clientPort: 0 });
  const context = contextWith({ ...config, settings: { ...config.settings, "admin.serverPort": await takenPort() } });
  const admin = await startAdmin(context);
  await admin.close();
  expect(admin.port).toBeNull();
  expect(context.logger.warn).toHaveBeenCalledWith(expect.anything(), expect.stringContaining("admin.serverPort"));
});

test.each(["admin.serverPort", "metricsProvider.httpPort"])(
  "a taken %s that the user set stops the start",
  async (key) => {
    const settings = {
      dataDir: "data",
      clientPort: 0,
      "metricsProvider.httpHost": "127.0.0.1",
      [key]: await takenPort(),
    };
    await expect(startAdmin(contextWith(configFrom(settings)))).rejects.toThrow(`change ${key}`);
  },
);

test("a request after an upgrade has removed the running release's files gets an error, and stops nothing", async () => {
  vi.doMock("./app.ts", () => Promise.reject(new Error("Cannot find module")));
  onTestFinished(() => vi.doUnmock("./app.ts"));
  const context = contextWith(configFrom({ dataDir: "data", clientPort: 0, "admin.serverPort": 0 }));
  const admin = await startAdmin(context);
  onTestFinished(() => admin.close());
  for (const path of ["/live", "/metrics"]) {
    const response = await fetch(`http://127.0.0.1:${admin.port}${path}`);
    expect([response.status, await response.json()]).toEqual([500, { error: expect.stringContaining("restart") }]);
  }
  expect(context.logger.error).toHaveBeenCalledOnce();
});
