// The requests that set watches. A watch counts from its reply, which comes before any of its events.
import { ErrorCode, WatchMode } from "@rookery/protocol";
import { doNothing, onAbort } from "./abort.ts";
import { EventStream, type Stream } from "./event-stream.ts";
import { addWatch, CONFIG_PATH, getConfig, type Operation, type ReadInput } from "./operations.ts";
import type { Session } from "./session.ts";
import type { WatchEvent, Watcher, WatchOptions } from "./types.ts";
import type { Subscriber } from "./watch-table.ts";

export async function readAndWatch<Result>(
  { pipeline, watches, scope }: Session,
  operation: Operation<ReadInput, Result>,
  kind: "data" | "children",
  path: string,
  watcher: Watcher,
  signal: AbortSignal | undefined,
): Promise<Result> {
  signal?.throwIfAborted();
  const serverPath = (operation as unknown) === getConfig ? CONFIG_PATH : scope.chroot.toServer(path);
  const forgetSignal = onAbort(signal, () => watches.remove(serverPath, subscriber, true));
  const subscriber: Subscriber = {
    kind: undefined,
    notify(type) {
      forgetSignal();
      // Outside the socket's handler, which an exception must not unwind.
      queueMicrotask(() => watcher({ type, path }));
    },
    end: forgetSignal,
  };
  watches.add(serverPath, subscriber);
  return pipeline.submit(operation, { path, watch: !watches.covers(serverPath, kind) }, signal, (code) => {
    if (code !== undefined) return watches.confirm(serverPath, subscriber, code === ErrorCode.Ok ? kind : "exist");
    forgetSignal();
    watches.remove(serverPath, subscriber, signal?.aborted === true);
  });
}

export async function openWatch(
  { pipeline, watches, scope }: Session,
  path: string,
  { recursive, signal }: WatchOptions,
): Promise<Stream<WatchEvent>> {
  const serverPath = scope.chroot.toServer(path);
  const kind = recursive ? "recursive" : "persistent";
  let forgetSignal = doNothing;
  const stream = new EventStream<WatchEvent>(
    () => ({ type: "resync", path }),
    () => {
      forgetSignal();
      watches.remove(serverPath, subscriber, true);
    },
  );
  const subscriber: Subscriber = {
    kind: undefined,
    notify: (type, changed) => stream.push({ type, path: scope.chroot.toClient(changed) }),
    end: (error) => stream.end(error),
  };
  watches.add(serverPath, subscriber);
  await pipeline.submit(addWatch, { path, mode: WatchMode[kind] }, signal, (code) => {
    if (code === undefined) return stream.close();
    watches.confirm(serverPath, subscriber, kind);
    forgetSignal = onAbort(signal, () => stream.cancel(signal?.reason));
  });
  return stream;
}
