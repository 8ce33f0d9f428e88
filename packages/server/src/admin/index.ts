// Opens the admin and metrics ports. The HTTP libraries are loaded by the first request, not at start.
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate } from "node:timers/promises";
import type { Config } from "../config/index.ts";
import type { ServerContext } from "../context.ts";
import { OperatorError } from "../guard.ts";
import type { Handlers } from "./app.ts";
import { Recorder } from "./recorder.ts";

const MAX_CONNECTIONS = 256;
const NOT_LOADED = "Admin HTTP could not load its code. If Rookery has been upgraded, restart this server.";

export interface Admin {
  /** Null if admin HTTP is off, or its default port was taken. */
  readonly port: number | null;
  close(): Promise<void>;
}

export async function startAdmin(context: ServerContext): Promise<Admin> {
  const { config, logger } = context;
  const { settings } = config;
  const recorder = new Recorder(context);
  const servers: Server[] = [];
  let handlers: Promise<Handlers | null> | undefined;

  // An upgrade may have replaced this release's files since the start, which is no reason to stop serving clients.
  const loadHandlers = (): Promise<Handlers | null> =>
    importInSteps()
      .then(({ createHandlers }) => createHandlers(context, recorder))
      .catch((error: Error) => {
        logger.error({ event: "adminNotLoaded", err: error }, NOT_LOADED);
        return null;
      });

  const close = async (): Promise<void> => {
    recorder.stop();
    for (const server of servers) server.close().closeAllConnections();
    await Promise.all(servers.map((server) => once(server, "close")));
    (await handlers)?.stop();
  };

  const listen = async (name: "admin" | "metrics", host: string, key: PortKey): Promise<number | null> => {
    const handle: RequestListener = async (request, response) => {
      handlers ??= loadHandlers();
      const loaded = await handlers;
      if (loaded) loaded[name](request, response);
      else response.writeHead(500, { "content-type": "application/json" }).end(JSON.stringify({ error: NOT_LOADED }));
    };
    const server = createServer(handle).listen(settings[key], host);
    server.maxConnections = MAX_CONNECTIONS;
    try {
      await once(server, "listening");
    } catch (cause) {
      const problem = `cannot open the ${name} port on ${host}:${settings[key]} (${(cause as Error).message})`;
      if (name === "metrics" || config.origins.has(key))
        throw new OperatorError(`${problem}; change ${key}`, { cause });
      logger.warn({ event: "adminPortTaken" }, `Serving clients, but ${problem}; set ${key}`);
      return null;
    }
    servers.push(server.on("error", (error) => logger.warn({ err: error }, `The ${name} port cannot accept`)));
    const { port } = server.address() as AddressInfo;
    if (name === "metrics") logger.info({ event: "metricsPort", port }, `Serving metrics on port ${port}`);
    return port;
  };

  try {
    if (wantsMetricsPort(config))
      await listen("metrics", settings["metricsProvider.httpHost"], "metricsProvider.httpPort");
    const enabled = settings["admin.enableServer"];
    return { port: enabled ? await listen("admin", settings["admin.serverAddress"], "admin.serverPort") : null, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** All at once, this would hold up clients for a tenth of a second. */
async function importInSteps(): Promise<typeof import("./app.ts")> {
  // Node loads its fetch classes when one is first named.
  for (const step of [() => import("./metrics.ts"), () => Response, () => import("./console/routes.ts")]) {
    await step();
    await setImmediate();
  }
  return import("./app.ts");
}

type PortKey = "admin.serverPort" | "metricsProvider.httpPort";

function wantsMetricsPort({ settings, origins }: Config): boolean {
  return (
    origins.has("metricsProvider.httpPort") ||
    !!settings["metricsProvider.className"]?.endsWith("PrometheusMetricsProvider")
  );
}
