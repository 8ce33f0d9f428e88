import { expect, test, vi } from "vitest";
import { EventStream } from "./event-stream.ts";

test("a reader gets what was queued before the error that ended the stream", async () => {
  const onEnd = vi.fn();
  const stream = new EventStream(() => "overflow", onEnd);
  stream.push("queued");
  stream.end(new Error("gone"));
  stream.push("late");
  expect((await stream.next()).value).toBe("queued");
  await expect(stream.next()).rejects.toThrow("gone");
  expect((await stream.return()).done).toBe(true);
  expect(onEnd).toHaveBeenCalledOnce();
});

test("a reader that falls far behind is told so, in place of its backlog", async () => {
  const stream = new EventStream(() => "overflow", vi.fn());
  for (let item = 0; item < 100_002; item++) stream.push(item);
  expect([(await stream.next()).value, (await stream.next()).value]).toEqual(["overflow", 100_001]);
});
