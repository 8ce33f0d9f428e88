import type { LogReader, LogStore, SnapshotWriter } from "@rookery/replication";
import type { Guard } from "./guard.ts";

/** The store's callbacks enter the replica too, so they pass the same guard as sockets and timers. */
export function guardedStore(store: LogStore, guard: Guard): LogStore {
  const reader = (log: LogReader): LogReader => ({
    start: log.start,
    bytes: log.bytes,
    read: (done) => log.read(guard.wrap(done)),
  });
  const writer = (snapshot: SnapshotWriter): SnapshotWriter => ({
    write: (chunk, done) => snapshot.write(chunk, guard.wrap(done)),
    publish: (done) => snapshot.publish(guard.wrap(done)),
    install: (done) => snapshot.install(guard.wrap(done)),
    abandon: () => snapshot.abandon(),
  });
  return {
    append: (batch, done) => store.append(batch, guard.wrap(done)),
    seal: (committed) => store.seal(committed),
    truncate: (zxid, done) => store.truncate(zxid, guard.wrap(done)),
    saveEpochs: (epochs, done) => store.saveEpochs(epochs, guard.wrap(done)),
    whenIdle: (done) => store.whenIdle(guard.wrap(done)),
    openLog: (zxid, done) =>
      store.openLog(
        zxid,
        guard.wrap((log: LogReader | null) => done(log && reader(log))),
      ),
    get snapshotBytes(): number {
      return store.snapshotBytes;
    },
    get wantsSnapshot(): boolean {
      return store.wantsSnapshot;
    },
    writeSnapshot: (zxid) => writer(store.writeSnapshot(zxid)),
  };
}
