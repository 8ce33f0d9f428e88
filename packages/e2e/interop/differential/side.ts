// One server under comparison. It turns replies into values that do not depend on the server's own
// zxids, session ids, clock or hash order.
import { ErrorCode, EventType, type JuteReader, Op, readAcl, readStat } from "@rookery/protocol";
import { requests, type Server, Session, SUPER_CREDENTIAL } from "../../src/index.ts";
import { type Action, CLIENTS, type ClientName } from "./actions.ts";

export interface Result {
  readonly error: string;
  readonly path?: string | null;
  readonly stat?: object;
  readonly parts?: readonly Result[];
  readonly value?: unknown;
}

const WRITES = [Op.create, Op.create2, Op.createContainer, Op.createTtl, Op.delete, Op.setData, Op.setAcl, Op.multi];
const ENDS_CONNECTION = [ErrorCode.AuthFailed, ErrorCode.Unimplemented, ErrorCode.ConnectionLoss];

function sortedNames(body: JuteReader): (string | null)[] | undefined {
  return body.vector((names) => names.string())?.sort();
}

export class Side {
  readonly #server: Server;
  readonly #sessions = new Map<ClientName, Session>();
  readonly #owners = new Map([[0n, "nobody"]]);
  /** The zxid of each write. Its position stands in for it. */
  readonly #writes = [0n];
  readonly #startedMs = Date.now();

  private constructor(server: Server) {
    this.#server = server;
  }

  static async open(server: Server): Promise<Side> {
    const side = new Side(server);
    for (const client of CLIENTS) await side.#connect(client);
    return side;
  }

  async resume(client: ClientName): Promise<void> {
    const old = this.#sessions.get(client)!;
    await old.drop();
    await this.#connect(client, old.granted);
  }

  async send(client: ClientName, actions: readonly Action[]): Promise<Result[]> {
    const session = this.#sessions.get(client)!;
    const replies = await Promise.all(actions.map((action) => session.send(this.#encode(action))));
    const results = replies.map(({ zxid, error, body }, index) => {
      const action = actions[index]!;
      if (WRITES.includes(action.op) || action.op === Op.closeSession) this.#writes.push(zxid);
      if (error !== ErrorCode.Ok) return { error: ErrorCode[error] };
      return { ...this.#decode(action.op, body), ...(body.remaining > 0 && { unread: body.remaining }) };
    });
    if (actions[0]?.op === Op.closeSession) {
      await session.closed;
      await this.#connect(client);
      this.#sessions.get(client)!.events.push(...session.events);
    } else if (replies.some(({ error }) => ENDS_CONNECTION.includes(error))) {
      await session.closed;
      await this.resume(client);
    }
    return results;
  }

  /** Each client's events since the last call. A ping's reply comes after all that are due. */
  async takeEvents(): Promise<Record<string, string[]>> {
    const taken = [...this.#sessions].map(async ([client, session]) => {
      await session.call(requests.request(Op.ping));
      return [client, session.events.splice(0).map(({ type, path }) => `${EventType[type]} ${path}`)];
    });
    return Object.fromEntries(await Promise.all(taken));
  }

  /** The nodes that clients made, children before their parents. */
  async paths(parent = ""): Promise<string[]> {
    const names = await this.#sessions.get("super")!.children(parent || "/");
    const paths = names.map((name) => `${parent}/${name}`).filter((path) => path !== "/zookeeper");
    return (await Promise.all(paths.map(async (path) => [...(await this.paths(path)), path]))).flat();
  }

  async #connect(client: ClientName, resumed?: Session["granted"]): Promise<void> {
    const session = await Session.open(this.#server, resumed);
    if (client === "super") await session.call(requests.auth("digest", SUPER_CREDENTIAL));
    if (!resumed) this.#owners.set(session.granted.sessionId, `session ${this.#owners.size}`);
    this.#sessions.set(client, session);
  }

  #encode(action: Action): requests.Request {
    const { op, body } = this.#encodeWhole(action);
    return { op, body: body.subarray(0, Math.max(0, body.length - (action.cut ?? 0))) };
  }

  #encodeWhole(action: Action): requests.Request {
    const { op, path = null, data = null, acl = null, mode = 0, version = -1 } = action;
    switch (op) {
      case Op.create:
      case Op.create2:
      case Op.createContainer:
      case Op.createTtl:
        return requests.create(path, data, { op, acl, mode, ttlMs: action.ttlMs });
      case Op.delete:
        return requests.remove(path, version);
      case Op.check:
        return requests.check(path, version);
      case Op.setData:
        return requests.setData(path, data, version);
      case Op.setAcl:
        return requests.setAcl(path, acl, version);
      case Op.multi:
      case Op.multiRead:
        return requests.multi(
          action.parts!.map((part) => this.#encode(part)),
          op,
        );
      case Op.exists:
      case Op.getData:
      case Op.getChildren:
      case Op.getChildren2:
        return requests.read(op, path, action.watch);
      case Op.getAcl:
      case Op.sync:
      case Op.getEphemerals:
      case Op.getAllChildrenNumber:
        return requests.about(op, path);
      case Op.addWatch:
      case Op.checkWatches:
      case Op.removeWatches:
        return requests.watching(op, path, mode);
      case Op.setWatches:
        return requests.request(op, (body) => {
          body.long(this.#writes.at(-1 - action.writesBack!) ?? 0n);
          for (const list of action.lists!) body.vector(list, (paths, item) => paths.string(item));
        });
      case Op.auth:
        return requests.auth(action.scheme!, data!);
      case Op.reconfig:
        return requests.reconfig({ leaving: "2" });
      default:
        return requests.request(op);
    }
  }

  /** Properties are evaluated in order, which is that of the wire. */
  #decode(op: Op, body: JuteReader): Result {
    const error = "Ok";
    switch (op) {
      case Op.create:
      case Op.sync:
        return { error, path: body.string() };
      case Op.create2:
      case Op.createContainer:
      case Op.createTtl:
        return { error, path: body.string(), stat: this.#stat(body) };
      case Op.exists:
      case Op.setData:
      case Op.setAcl:
        return { error, stat: this.#stat(body) };
      case Op.getData:
        return { error, value: body.string(), stat: this.#stat(body) };
      case Op.getAcl:
        return { error, value: body.vector(readAcl), stat: this.#stat(body) };
      case Op.getChildren:
      case Op.getEphemerals:
        return { error, value: sortedNames(body) };
      case Op.getChildren2:
        return { error, value: sortedNames(body), stat: this.#stat(body) };
      case Op.getAllChildrenNumber:
      case Op.addWatch:
        return { error, value: body.int() };
      case Op.whoAmI:
        return { error, value: body.vector((identity) => `${identity.string()} ${identity.string()}`)?.sort() };
      case Op.multi:
      case Op.multiRead:
        return { error, parts: [...this.#parts(body)] };
      case Op.error:
        return { error: `not applied: ${ErrorCode[body.int()]}` };
      default:
        return { error };
    }
  }

  *#parts(body: JuteReader): Generator<Result & { header: number[] }> {
    for (;;) {
      const [op, done, error] = [body.int(), body.bool(), body.int()];
      if (done) return;
      yield { header: [op, error], ...this.#decode(op, body) };
    }
  }

  #stat(body: JuteReader): object {
    const stat = readStat(body);
    const write = (zxid: bigint): number | bigint => (this.#writes.includes(zxid) ? this.#writes.indexOf(zxid) : zxid);
    const time = (ms: number): number | string => (ms >= this.#startedMs && ms <= Date.now() ? "during the test" : ms);
    return {
      ...stat,
      ...{ czxid: write(stat.czxid), mzxid: write(stat.mzxid), pzxid: write(stat.pzxid) },
      ...{ ctime: time(stat.ctime), mtime: time(stat.mtime), ephemeralOwner: this.#owners.get(stat.ephemeralOwner) },
    };
  }
}
