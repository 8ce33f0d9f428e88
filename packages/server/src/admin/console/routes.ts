import { CONSOLE_HEADER, type Identity } from "@rookery/console";
import { assets } from "@rookery/console/assets";
import { type Handler, Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { ServerContext } from "../../context.ts";
import { type Http, knownHostsOnly, noOtherSites } from "../guards.ts";
import type { Recorder } from "../recorder.ts";
import { Refusal } from "../refusal.ts";
import { Visitor } from "../visitor.ts";
import type { ActivityMeter } from "./activity.ts";
import { createNode, deleteNode, type Edit, saveData } from "./edits.ts";
import { childPage, largestSubtrees, nodeData, nodeDetails, type View, visibleQuotas } from "./nodes.ts";
import { overview } from "./overview.ts";
import { tooLarge } from "./session.ts";
import { sessionDetails, sessionList } from "./sessions.ts";

export function consoleRoutes(context: ServerContext, recorder: Recorder, activity: ActivityMeter): Hono<Http> {
  const app = new Hono<Http>().use(knownHostsOnly(context.config));
  for (const [name, text] of Object.entries(assets)) {
    const headers = { "content-type": getMimeType(name)! };
    app.get(name === "index.html" ? "/" : `/${name}`, (http) => http.body(text, 200, headers));
  }
  return app.route("/api", apiRoutes(context, recorder, activity));
}

function apiRoutes(context: ServerContext, recorder: Recorder, activity: ActivityMeter): Hono<Http> {
  const maxRequestBytes = context.config.settings["jute.maxbuffer"];
  const admit = (request: Http["Bindings"]["incoming"]): Visitor => {
    const visitor = new Visitor(context, request);
    const refusal = visitor.browsingRefusal;
    if (refusal) throw refusal;
    return visitor;
  };
  const show =
    (view: View<object>): Handler<Http> =>
    async (http) =>
      http.json(await view(context, admit(http.env.incoming), http.req.query()));
  const change =
    (edit: Edit): Handler<Http> =>
    async (http) => {
      const visitor = admit(http.env.incoming);
      const length = http.req.header("content-length");
      if (length === undefined) throw new Refusal(411, "The body needs a Content-Length.");
      // Twice the limit leaves room for base64.
      if (Number(length) > 2 * maxRequestBytes) throw tooLarge(maxRequestBytes);
      return http.json({ path: await edit(context, visitor, http.req.query("path") ?? "", await http.req.text()) });
    };

  return new Hono<Http>()
    .use(noOtherSites, (http, next) => {
      if (http.req.header(CONSOLE_HEADER)) return next();
      throw new Refusal(403, `Requests here must carry the header ${CONSOLE_HEADER}.`);
    })
    .get("/overview", (http) => http.json(overview(context, recorder)))
    .get("/identity", (http) => {
      const { user, isSuper } = new Visitor(context, http.env.incoming);
      return http.json<Identity>({ user, isSuper });
    })
    .get("/node", show(nodeDetails))
    .get("/data", show(nodeData))
    .get("/children", show(childPage))
    .get("/subtrees", show(largestSubtrees))
    .get("/quotas", show(visibleQuotas))
    .get("/sessions", show(sessionList))
    .get("/session", show(sessionDetails))
    .get(
      "/activity",
      show((_, visitor) => activity.look(visitor)),
    )
    .post("/node", change(createNode))
    .put("/data", change(saveData))
    .delete("/node", change(deleteNode));
}
