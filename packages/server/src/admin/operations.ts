// What only the super user may ask of a server. No ACL, on the root or anywhere else, grants these.
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { hex, type Zxid } from "@rookery/protocol";
import { TICK_MS } from "@rookery/replica";
import { encodeSnapshot } from "@rookery/storage";
import { Hono, type MiddlewareHandler } from "hono";
import { replicaSettings } from "../config/index.ts";
import type { ServerContext } from "../context.ts";
import { type Http, noOtherSites } from "./guards.ts";
import { Refusal } from "./refusal.ts";
import { Visitor } from "./visitor.ts";

const BACKUP_IDLE_MS = 60_000;

export function operationRoutes(context: ServerContext): Hono<Http> {
  const { replica, logger } = context;
  const superOnly =
    (what: string): MiddlewareHandler<Http> =>
    (http, next) => {
      const visitor = new Visitor(context, http.env.incoming);
      visitor.requireSuper();
      logger.info(
        { event: "operation", user: visitor.user, address: visitor.address },
        `The super user asks for ${what}`,
      );
      return next();
    };

  return new Hono<Http>()
    .post("/admin/transfer-leadership", noOtherSites, superOnly("a transfer of leadership"), async (http) =>
      http.json(await transferLeadership(context, http.req.query("to"))),
    )
    .post("/admin/snapshot", noOtherSites, superOnly("a snapshot"), async (http) => {
      const zxid = await new Promise<Zxid>((resolve) => context.guard(() => replica.takeSnapshot(resolve)));
      return http.json({ zxid: hex(zxid) });
    })
    .get("/commands/snapshot", noOtherSites, superOnly("a backup"), async (http) => {
      const { notReady } = replica.status();
      if (notReady !== null) throw new Refusal(503, `This server's data may be out of date: ${notReady}.`);
      await catchUp(context);
      // An open snapshot keeps a copy of all that changes, so a caller that stops reading is dropped.
      http.env.outgoing.setTimeout(BACKUP_IDLE_MS);
      return http.body(ReadableStream.from(backup(context)), 200, { "content-type": "application/octet-stream" });
    });
}

async function transferLeadership(
  context: ServerContext,
  to: string | undefined,
): Promise<{ leader: number; epoch: number }> {
  const { replica, config } = context;
  if (to !== undefined && !/^\d{1,15}$/.test(to)) throw new Refusal(400, `"${to}" is not a server id.`);
  const target = to === undefined ? null : Number(to);
  const before = replica.status();
  if (before.leader !== null && before.leader !== before.id) {
    throw new Refusal(409, `This server is not the leader. Ask server ${before.leader}.`);
  }
  if (target === before.id && before.serving) return { leader: target, epoch: before.epoch };

  let refusal: string | null = "the server is stopping";
  context.guard(() => {
    refusal = replica.transferLeadership(target);
  });
  if (refusal !== null) throw new Refusal(409, `Leadership stays where it is: ${refusal}.`);

  const deadline = performance.now() + replicaSettings(config).initLimitMs;
  while (performance.now() < deadline) {
    await sleep(TICK_MS, undefined, { ref: false });
    const { serving, leader, epoch } = replica.status();
    if (!serving || leader === null || epoch === before.epoch) continue;
    if (target === null ? leader !== before.id : leader === target) return { leader, epoch };
    throw new Refusal(409, `The leader stepped down, but server ${leader} won the election for epoch ${epoch}.`);
  }
  throw new Refusal(504, "The leader stepped down, and has not joined a successor within initLimit.");
}

/** Any server, the leader too, may be a moment behind the latest acknowledged write. */
function catchUp({ replica, config, guard }: ServerContext): Promise<void> {
  const limit = AbortSignal.timeout(replicaSettings(config).syncLimitMs);
  return new Promise((reached, reject) => {
    limit.onabort = () => reject(new Refusal(503, "This server could not reach its quorum within syncLimit."));
    guard(() => replica.sync({ isAbandoned: () => limit.aborted, reached }));
  });
}

/** Makes a chunk only when the caller is ready for it, and lets clients be served between chunks. */
async function* backup({ replica }: ServerContext): AsyncGenerator<Buffer, void> {
  const source = replica.state.snapshot();
  try {
    for (const chunk of encodeSnapshot(source)) {
      yield chunk;
      await setImmediate();
    }
  } finally {
    source.close();
  }
}
