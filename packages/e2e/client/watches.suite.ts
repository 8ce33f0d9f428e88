import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { cutOff, freshPath, type Stage, times } from "./stage.ts";

function recorder() {
  const events = [];
  return { events, watch: ({ type, path }) => events.push(`${type} ${path}`) };
}

const take = (stream, count) => times(count, async () => Object.values((await stream.next()).value).join(" "));

export function watchTests(stage: Stage) {
  test("a one-shot watch fires once, for its kind of change", async () => {
    const client = await stage.client();
    const path = freshPath();
    const { events, watch } = recorder();
    await client.getData(path, { watch }).catch(() => {});
    await client.exists(path, { watch });
    await client.create(path);
    await client.getChildren(path, { watch });
    await client.setData(path, "unwatched");
    await client.getData(path, { watch });
    await client.create(`${path}/child`);
    await client.deleteTree(path);
    expect(events).toEqual([`created ${path}`, `childrenChanged ${path}`, `deleted ${path}`]);
  });

  test("a lasting watch reports every change, and leaving its loop removes it from the server", async () => {
    const client = await stage.client();
    const path = freshPath();
    const stream = await client.watch(path);
    await client.create(`${path}/child`, "", { parents: true });
    await client.setData(path, "");
    expect(await client.checkWatches(path)).toBe(true);
    const types = [];
    for await (const { type } of stream) if (types.push(type) === 3) break;
    expect(types).toEqual(["created", "childrenChanged", "dataChanged"]);
    expect(await client.checkWatches(path)).toBe(false);
  });

  test("watches on one path do not disturb each other", async () => {
    const client = await stage.client();
    const path = await client.create(freshPath());
    const [kept, closed] = await times(2, () => client.watch(path, { recursive: true }));
    const { events, watch } = recorder();
    await client.getData(path, { watch });
    closed.close();
    await client.setData(path, "");
    await client.create(`${path}/child`);
    expect(await take(kept, 2)).toEqual([`dataChanged ${path}`, `created ${path}/child`]);
    await client.getData(path, { watch });
    kept.close();
    await client.setData(path, "");
    expect(events).toEqual([`dataChanged ${path}`, `dataChanged ${path}`]);
    expect(await client.checkWatches(path)).toBe(false);
  });

  test("a signal cancels a watch", async () => {
    const client = await stage.client();
    const path = await client.create(freshPath());
    const controller = new AbortController();
    const watch = vi.fn();
    await client.getData(path, { watch, signal: controller.signal });
    const next = (await client.watch(path, { signal: controller.signal })).next();
    controller.abort(new Error("enough"));
    await expect(next).rejects.toThrow("enough");
    expect(await client.checkWatches(path)).toBe(false);
    await client.setData(path, "");
    expect(watch).not.toHaveBeenCalled();
  });

  test("after a gap, one-shot watches fire for what they missed, and lasting ones ask for a resync", async () => {
    const [{ client, relay }, other] = [await stage.relayed(), await stage.client()];
    const [changed, deleted, parent, still, lasting] = await times(5, () => client.create(freshPath()));
    const born = freshPath();
    const { events, watch } = recorder();
    for (const path of [changed, deleted, still, born]) await client.exists(path, { watch });
    await client.getChildren(parent, { watch });
    const stream = await client.watch(lasting, { recursive: true });
    await cutOff(client, relay);
    await other.multi([
      { type: "setData", path: changed, data: "" },
      { type: "delete", path: deleted },
      { type: "create", path: born },
      { type: "create", path: `${parent}/child` },
      { type: "create", path: `${lasting}/missed` },
    ]);
    relay.open();
    await client.sync();
    expect(events.splice(0).sort()).toEqual([
      `childrenChanged ${parent}`,
      `created ${born}`,
      `dataChanged ${changed}`,
      `deleted ${deleted}`,
    ]);
    await client.setData(still, "");
    expect(events).toEqual([`dataChanged ${still}`]);
    expect(await take(stream, 1)).toEqual([`resync ${lasting}`]);
    await client.create(`${lasting}/seen`);
    // Rookery may also replay the change that was missed.
    for await (const { path } of stream) if (path === `${lasting}/seen`) break;
  });

  test("more watches than fit in one request are restored", async () => {
    const { client, relay } = await stage.relayed();
    const prefix = freshPath() + "x".repeat(1000);
    const { events, watch } = recorder();
    await times(1200, (index) => client.exists(prefix + index, { watch }));
    await cutOff(client, relay);
    relay.open();
    await once(client, "connected");
    await Promise.all([client.create(`${prefix}0`), client.create(`${prefix}1199`)]);
    expect(events).toHaveLength(2);
  });

  test("the end of a session reaches every watcher", async () => {
    const relayed = await stage.relayed();
    const path = freshPath();
    const { events, watch } = recorder();
    await relayed.client.exists(path, { watch });
    const stream = await relayed.client.watch(path);
    await stage.expire(relayed);
    await expect(stream.next()).rejects.toMatchObject({ code: "SessionExpired" });
    expect(events).toEqual([`resync ${path}`]);

    const closing = await stage.client();
    const next = (await closing.watch(path)).next();
    await closing.close();
    expect((await next).done).toBe(true);
  });
}
