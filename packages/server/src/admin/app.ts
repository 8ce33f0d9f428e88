// The routes of the two ports.
import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Failure } from "@rookery/console";
import { Hono } from "hono";
import type { ServerContext } from "../context.ts";
import { commandRoutes } from "./commands.ts";
import { ActivityMeter } from "./console/activity.ts";
import { consoleRoutes } from "./console/routes.ts";
import { type Http, isOnLoopback, knownHostsOnly, strictHeaders } from "./guards.ts";
import { collectMetrics } from "./metrics.ts";
import { operationRoutes } from "./operations.ts";
import type { Recorder } from "./recorder.ts";
import { Refusal } from "./refusal.ts";
import { Visitor } from "./visitor.ts";

export interface Handlers {
  readonly admin: RequestListener;
  readonly metrics: RequestListener;
  stop(): void;
}

export function createHandlers(context: ServerContext, recorder: Recorder): Handlers {
  const { config, replica } = context;
  const activity = new ActivityMeter(replica);

  const metricsApp = (): Hono<Http> =>
    baseApp(context).get("/metrics", async (http) => {
      const registry = collectMetrics(context, recorder, new Visitor(context, http.env.incoming));
      return http.body(await registry.metrics(), 200, { "content-type": registry.contentType });
    });

  const admin = metricsApp()
    .get("/live", (http) => http.text("live\n"))
    .get("/ready", (http) => {
      const { notReady } = replica.status();
      return notReady === null ? http.text("ready\n") : http.text(`not ready: ${notReady}\n`, 503);
    })
    .route("/", operationRoutes(context))
    .route(config.settings["admin.commandURL"], commandRoutes(context))
    .route("/", consoleRoutes(context, recorder, activity));

  return { admin: listenerFor(admin), metrics: listenerFor(metricsApp()), stop: () => activity.stop() };
}

function baseApp({ config, logger }: ServerContext): Hono<Http> {
  return (
    new Hono<Http>({ strict: false })
      .use(strictHeaders, (http, next) => {
        http.header("cache-control", "no-store");
        return next();
      })
      // Scrapers and probes on other machines use whatever name their network has for this one.
      .use(knownHostsOnly(config, isOnLoopback))
      .notFound((http) => http.json<Failure>({ error: "There is nothing at this address." }, 404))
      .onError((error, http) => {
        if (error instanceof Refusal) return http.json({ error: error.message, code: error.code }, error.status);
        logger.error({ err: error, route: http.req.routePath }, "An admin request failed");
        return http.json<Failure>({ error: "The server failed. Its log says why." }, 500);
      })
  );
}

function listenerFor(app: Hono<Http>): RequestListener {
  // A server may be embedded in another program, whose globals are not ours to replace. HTTP/1.0 probes name no host.
  return getRequestListener(app.fetch, { overrideGlobalObjects: false, hostname: "localhost" });
}
