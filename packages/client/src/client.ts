import { EventEmitter } from "node:events";
import type { Acl, Identity, Stat, Zxid } from "@rookery/protocol";
import { abortable, bell } from "./abort.ts";
import { ignoring, ZooKeeperError } from "./errors.ts";
import type { Stream } from "./event-stream.ts";
import { multi, multiRead, readStep, writeStep } from "./multi.ts";
import * as operations from "./operations.ts";
import { checkTimeout, Session } from "./session.ts";
import { deleteTree, ensurePath, type WalkEntry, type WalkOptions, walk, withParents } from "./subtree.ts";
import type {
  Abortable,
  ConnectionState,
  ConnectOptions,
  CreateOptions,
  Data,
  NodeData,
  ReadOperation,
  ReadOptions,
  ReadResults,
  Reconfiguration,
  SessionKey,
  Versioned,
  WatchEvent,
  WatchOptions,
  WriteOperation,
  WriteResults,
} from "./types.ts";
import type { WatchKind } from "./watch-table.ts";
import { openWatch, readAndWatch } from "./watching.ts";

const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
const DEFAULTS = Object.freeze({});

/** `state` reports every change. Each state is also an event of its own. */
export type ClientEvents = { state: [state: ConnectionState, cause: Error | undefined] } & {
  [State in ConnectionState]: [cause: Error | undefined];
};

/** Opens a session on one of `host:port,host:port/chroot`. */
export async function connect(connectString: string, options: ConnectOptions = DEFAULTS): Promise<Client> {
  options.signal?.throwIfAborted();
  const timeoutMs = checkTimeout("connectTimeoutMs", options.connectTimeoutMs ?? DEFAULT_CONNECT_TIMEOUT_MS);
  const session = new Session(connectString, options);
  const client = new Client(session);
  const timer = setTimeout(() => session.end(unreachable(session, timeoutMs)), timeoutMs);
  try {
    session.dial(timeoutMs);
    await client.whenConnected(options);
    return client;
  } catch (error) {
    session.end(new ZooKeeperError("Closed"));
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function unreachable({ failures, server }: Session, timeoutMs: number): ZooKeeperError {
  const causes = Array.from(failures, ([address, cause]) => {
    // A name with several addresses fails with an AggregateError, which has a code but no message.
    return `${address}: ${cause.message.trim() || (cause as NodeJS.ErrnoException).code}`;
  });
  const reason = `no server gave a session within ${timeoutMs} ms (${causes.join("; ") || `${server}: no answer`})`;
  return new ZooKeeperError("ConnectionLoss", { reason, cause: [...failures.values()].at(-1) });
}

/** Requests are sent, applied and answered in the order of the calls. Made by `connect`. */
export class Client extends EventEmitter<ClientEvents> implements AsyncDisposable {
  readonly #session: Session;

  constructor(session: Session) {
    super();
    this.#session = session;
    // Every recipe listens.
    this.setMaxListeners(0);
    session.onState = (state, cause) => {
      this.emit("state", state, cause);
      this.emit(state, cause);
    };
  }

  get state(): ConnectionState {
    return this.#session.state;
  }

  get session(): SessionKey {
    return this.#session.key;
  }

  get sessionId(): bigint {
    return this.#session.key.id;
  }

  /** As the server set it. */
  get sessionTimeoutMs(): number {
    return this.#session.timeoutMs;
  }

  /** The `host:port` that is in use or being tried. */
  get server(): string {
    return this.#session.server;
  }

  get lastZxid(): Zxid {
    return this.#session.lastZxid;
  }

  /** Resolves once there is a connection, and rejects if the client ends first. */
  async whenConnected({ signal }: Abortable = DEFAULTS): Promise<void> {
    while (this.state !== "connected" && this.state !== "readOnly") {
      if (this.#session.ending) throw this.#session.ending;
      if (this.state === "closed") throw new ZooKeeperError("Closed");
      const { ring, rung } = bell();
      this.once("state", ring);
      await abortable(rung, signal).finally(() => this.off("state", ring));
    }
  }

  /** Returns the new node's path. */
  create(path: string, data: Data = null, options: CreateOptions = DEFAULTS): Promise<string> {
    return this.#create(operations.create, path, data, options);
  }

  createWithStat(
    path: string,
    data: Data = null,
    options: CreateOptions = DEFAULTS,
  ): Promise<{ path: string; stat: Stat }> {
    return this.#create(operations.createWithStat, path, data, options);
  }

  delete(path: string, { version, signal }: Versioned & Abortable = DEFAULTS): Promise<void> {
    return this.#session.pipeline.submit(operations.remove, { path, version }, signal);
  }

  setData(path: string, data: Data, { version, signal }: Versioned & Abortable = DEFAULTS): Promise<Stat> {
    return this.#session.pipeline.submit(operations.setData, { path, data, version }, signal);
  }

  /** Returns `null` for a missing node. A watch is set either way. */
  exists(path: string, options: ReadOptions = DEFAULTS): Promise<Stat | null> {
    return this.#read(operations.exists, "data", path, options);
  }

  getData(path: string, options: ReadOptions = DEFAULTS): Promise<NodeData> {
    return this.#read(operations.getData, "data", path, options);
  }

  /** Returns names, in no particular order. */
  getChildren(path: string, options: ReadOptions = DEFAULTS): Promise<string[]> {
    return this.#read(operations.getChildren, "children", path, options);
  }

  getChildrenWithStat(path: string, options: ReadOptions = DEFAULTS): Promise<{ children: string[]; stat: Stat }> {
    return this.#read(operations.getChildrenWithStat, "children", path, options);
  }

  /** Counts descendants at every depth. */
  getAllChildrenNumber(path: string, { signal }: Abortable = DEFAULTS): Promise<number> {
    return this.#session.pipeline.submit(operations.getAllChildrenNumber, { path }, signal);
  }

  /** Returns this session's ephemeral nodes whose paths start with `prefix`. */
  getEphemerals(prefix = "/", { signal }: Abortable = DEFAULTS): Promise<string[]> {
    return this.#session.pipeline.submit(operations.getEphemerals, { path: prefix }, signal);
  }

  getAcl(path: string, { signal }: Abortable = DEFAULTS): Promise<{ acl: Acl[]; stat: Stat }> {
    return this.#session.pipeline.submit(operations.getAcl, { path }, signal);
  }

  /** `version` is compared with the node's `aversion`. */
  setAcl(path: string, acl: readonly Acl[], { version, signal }: Versioned & Abortable = DEFAULTS): Promise<Stat> {
    return this.#session.pipeline.submit(operations.setAcl, { path, acl, version }, signal);
  }

  /** Brings the server up to date with the leader, so that later reads see all earlier writes. */
  sync(path = "/", { signal }: Abortable = DEFAULTS): Promise<void> {
    return this.#session.pipeline.submit(operations.sync, { path }, signal);
  }

  /** Applies all of the operations or none. The error has the `index` of the one that failed. */
  async multi<const Requests extends readonly WriteOperation[]>(
    requests: Requests,
    { signal }: Abortable = DEFAULTS,
  ): Promise<{ -readonly [Index in keyof Requests]: WriteResults[Requests[Index]["type"]] }> {
    return this.#session.pipeline.submit(multi, { steps: requests.map(writeStep) }, signal) as never;
  }

  /** Reads in one request. A read that fails has its error in the place of its result. */
  async multiRead<const Requests extends readonly ReadOperation[]>(
    requests: Requests,
    { signal }: Abortable = DEFAULTS,
  ): Promise<{ -readonly [Index in keyof Requests]: ReadResults[Requests[Index]["type"]] | ZooKeeperError }> {
    return this.#session.pipeline.submit(multiRead, { steps: requests.map(readStep) }, signal) as never;
  }

  /** Reads the ensemble's membership, whatever the chroot. */
  getConfig(options: ReadOptions = DEFAULTS): Promise<NodeData> {
    return this.#read(operations.getConfig, "data", operations.CONFIG_PATH, options);
  }

  /** Returns the new configuration. */
  reconfig(change: Reconfiguration, { signal }: Abortable = DEFAULTS): Promise<NodeData> {
    return this.#session.pipeline.submit(operations.reconfig, change, signal);
  }

  /** Adds an identity, for this connection and all later ones. */
  addAuth(scheme: string, credential: Uint8Array | string, { signal }: Abortable = DEFAULTS): Promise<void> {
    if (signal?.aborted) return Promise.reject(signal.reason);
    return abortable(this.#session.addAuth({ scheme, credential }), signal);
  }

  whoAmI({ signal }: Abortable = DEFAULTS): Promise<Identity[]> {
    return this.#session.pipeline.submit(operations.whoAmI, DEFAULTS, signal);
  }

  /** Resolves once the watch is set. The path need not exist. */
  watch(path: string, options: WatchOptions = DEFAULTS): Promise<Stream<WatchEvent>> {
    return openWatch(this.#session, path, options);
  }

  /** Asks the server whether it holds a watch on the path for this client. */
  async checkWatches(path: string, { signal }: Abortable = DEFAULTS): Promise<boolean> {
    const { pipeline, scope } = this.#session;
    const checked = pipeline.submit(operations.checkWatches, { path, serverPath: scope.chroot.toServer(path) }, signal);
    return (await checked.then(() => true, ignoring("NoWatcher"))) ?? false;
  }

  /** Cancels this client's watches on the path, by default of every kind. Says whether there were any. */
  removeWatches(path: string, kinds?: readonly WatchKind[]): boolean {
    return this.#session.watches.removeKinds(this.#session.scope.chroot.toServer(path), kinds);
  }

  /** Creates the node and its ancestors, where they are missing. */
  ensurePath(path: string, options: Abortable & { readonly container?: boolean } = DEFAULTS): Promise<void> {
    return ensurePath(this, path, options);
  }

  /** Deletes the node and all below it, and returns how many that were. A missing node is no error. */
  deleteTree(path: string, options: Abortable = DEFAULTS): Promise<number> {
    return deleteTree(this, path, options);
  }

  /** Visits the node and all below it, depth first. */
  walk(path: string, options: WalkOptions = DEFAULTS): AsyncGenerator<WalkEntry, void> {
    return walk(this, path, options);
  }

  /** Waits for the requests already made, then ends the session, which deletes its ephemeral nodes. */
  close(): Promise<void> {
    return this.#session.close();
  }

  /** Drops the connection at once. The session lives on until it expires or another client resumes it. */
  detach(): SessionKey {
    this.#session.end(new ZooKeeperError("Closed"));
    return this.session;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #create<Result>(
    operation: operations.Operation<operations.CreateInput, Result>,
    path: string,
    data: Data,
    options: CreateOptions,
  ): Promise<Result> {
    const { pipeline } = this.#session;
    const { parents, signal } = options;
    const input = { path, data, options };
    if (!parents) return pipeline.submit(operation, input, signal);
    const container = parents === "container";
    return withParents(this, path, { container, signal }, () => pipeline.submit(operation, input, signal));
  }

  #read<Result>(
    operation: operations.Operation<operations.ReadInput, Result>,
    kind: "data" | "children",
    path: string,
    { watch, signal }: ReadOptions,
  ): Promise<Result> {
    if (watch) return readAndWatch(this.#session, operation, kind, path, watch, signal);
    return this.#session.pipeline.submit(operation, { path, watch: false }, signal);
  }
}
