// How each request is written and its reply read. Every operation is a constant, so a call allocates no closure.
import {
  type Acl,
  CreateMode,
  type Identity,
  type JuteReader,
  type JuteWriter,
  Op,
  readAcl,
  readStat,
  type Stat,
  type WatchMode,
  WatchType,
  writeAcl,
} from "@rookery/protocol";
import { badArguments } from "./errors.ts";
import type { Chroot } from "./paths.ts";
import type { Data, NodeData, NodeOptions, Reconfiguration, Versioned } from "./types.ts";

/** The client's settings that shape a request. */
export interface Scope {
  readonly chroot: Chroot;
  readonly defaultAcl: readonly Acl[];
}

export interface Operation<Input, Result> {
  /** Whether it can change the tree, and so must never be sent twice. */
  readonly writes: boolean;
  /** The result that stands for NoNode, if that is no error. */
  readonly whenMissing?: Result;
  /** Writes the body and returns the opcode. */
  encode(writer: JuteWriter, input: Input, scope: Scope): Op;
  decode(reader: JuteReader, input: Input, scope: Scope): Result;
}

export interface Target {
  readonly path: string;
}

export interface ReadInput extends Target {
  readonly watch?: boolean;
}

export interface CreateInput extends Target {
  readonly data: Data;
  readonly options: NodeOptions;
}

const ANY_VERSION = -1;
export const CONFIG_PATH = "/zookeeper/config";

export function writeData(writer: JuteWriter, data: Data): JuteWriter {
  if (typeof data === "string") return writer.string(data);
  if (data === null || data instanceof Uint8Array) return writer.buffer(data);
  throw badArguments("data must be a string, a Uint8Array or null");
}

function writeVersion(writer: JuteWriter, version: number = ANY_VERSION): void {
  if (version !== (version | 0)) throw badArguments(`the version ${version} is not a 32-bit integer`);
  writer.int(version);
}

function createMode({ ephemeral, sequential, container, ttlMs }: NodeOptions, path: string): CreateMode {
  if (container) {
    if (ephemeral || sequential || ttlMs !== undefined) {
      throw badArguments("a container cannot be ephemeral or sequential, or have a TTL", path);
    }
    return CreateMode.container;
  }
  if (ttlMs !== undefined) {
    if (ephemeral) throw badArguments("an ephemeral node cannot have a TTL", path);
    if (!Number.isSafeInteger(ttlMs) || ttlMs < 1) throw badArguments("a TTL must be a positive integer", path);
    return sequential ? CreateMode.ttlSequential : CreateMode.ttl;
  }
  if (ephemeral) return sequential ? CreateMode.ephemeralSequential : CreateMode.ephemeral;
  return sequential ? CreateMode.persistentSequential : CreateMode.persistent;
}

function encodeCreate(writer: JuteWriter, { path, data, options }: CreateInput, scope: Scope): Op {
  writeData(writer.string(scope.chroot.toServer(path, options.sequential)), data)
    .vector(options.acl ?? scope.defaultAcl, writeAcl)
    .int(createMode(options, path));
  if (options.ttlMs === undefined) return options.container ? Op.createContainer : Op.create;
  writer.longFromNumber(options.ttlMs);
  return Op.createTtl;
}

function readText(reader: JuteReader): string {
  return reader.string() ?? "";
}

function readNames(reader: JuteReader): string[] {
  return reader.vector(readText) ?? [];
}

function readNodeData(reader: JuteReader): NodeData {
  const length = reader.length();
  // A copy, because the connection reads the next replies into the same memory.
  const data = length < 0 ? null : Buffer.allocUnsafe(length);
  if (data) reader.bytes.copy(data, 0, reader.skip(length), reader.offset);
  return { data, stat: readStat(reader) };
}

function readNothing(): undefined {
  return undefined;
}

function watchableRead<Result>(op: Op, decode: (reader: JuteReader) => Result): Operation<ReadInput, Result> {
  return {
    writes: false,
    encode(writer, { path, watch }, { chroot }) {
      writer.string(chroot.toServer(path)).bool(watch === true);
      return op;
    },
    decode,
  };
}

function plainRead<Result>(op: Op, decode: Operation<Target, Result>["decode"]): Operation<Target, Result> {
  return {
    writes: false,
    encode(writer, { path }, { chroot }) {
      writer.string(chroot.toServer(path));
      return op;
    },
    decode,
  };
}

function versioned(op: Op): Operation<Target & Versioned, undefined> {
  return {
    writes: true,
    encode(writer, { path, version }, { chroot }) {
      writeVersion(writer.string(chroot.toServer(path)), version);
      return op;
    },
    decode: readNothing,
  };
}

export const create: Operation<CreateInput, string> = {
  writes: true,
  encode: encodeCreate,
  decode: (reader, _, { chroot }) => chroot.toClient(readText(reader)),
};

export const createWithStat: Operation<CreateInput, { path: string; stat: Stat }> = {
  writes: true,
  encode(writer, input, scope) {
    const op = encodeCreate(writer, input, scope);
    return op === Op.create ? Op.create2 : op;
  },
  decode: (reader, input, scope) => ({ path: create.decode(reader, input, scope), stat: readStat(reader) }),
};

export const setData: Operation<Target & Versioned & { readonly data: Data }, Stat> = {
  writes: true,
  encode(writer, { path, data, version }, { chroot }) {
    writeVersion(writeData(writer.string(chroot.toServer(path)), data), version);
    return Op.setData;
  },
  decode: readStat,
};

export const setAcl: Operation<Target & Versioned & { readonly acl: readonly Acl[] }, Stat> = {
  writes: true,
  encode(writer, { path, acl, version }, { chroot }) {
    writeVersion(writer.string(chroot.toServer(path)).vector(acl, writeAcl), version);
    return Op.setAcl;
  },
  decode: readStat,
};

export const remove = versioned(Op.delete);
export const check = versioned(Op.check);

export const exists: Operation<ReadInput, Stat | null> = { ...watchableRead(Op.exists, readStat), whenMissing: null };
export const getData = watchableRead(Op.getData, readNodeData);
export const getChildren = watchableRead(Op.getChildren, readNames);
export const getChildrenWithStat = watchableRead(Op.getChildren2, (reader) => ({
  children: readNames(reader),
  stat: readStat(reader),
}));

/** As `getData`, but outside the chroot. */
export const getConfig: Operation<ReadInput, NodeData> = {
  writes: false,
  encode(writer, { watch }) {
    writer.string(CONFIG_PATH).bool(watch === true);
    return Op.getData;
  },
  decode: readNodeData,
};

export const getAcl = plainRead(Op.getAcl, (reader) => ({ acl: reader.vector(readAcl) ?? [], stat: readStat(reader) }));
export const getAllChildrenNumber = plainRead(Op.getAllChildrenNumber, (reader) => reader.int());
export const sync = plainRead(Op.sync, readNothing);

// The server matches a plain string prefix, so the chroot /app also finds /apple.
export const getEphemerals = plainRead(Op.getEphemerals, (reader, _, { chroot }) =>
  readNames(reader)
    .filter((path) => chroot.contains(path))
    .map((path) => chroot.toClient(path)),
);

export const whoAmI: Operation<object, Identity[]> = {
  writes: false,
  encode: () => Op.whoAmI,
  decode: (reader) => reader.vector(() => ({ scheme: readText(reader), id: readText(reader) })) ?? [],
};

export const reconfig: Operation<Reconfiguration, NodeData> = {
  writes: true,
  encode(writer, { joining, leaving, members, fromVersion = -1n }) {
    for (const list of [joining, leaving, members]) writer.string(list?.length ? list.join(",") : null);
    writer.long(fromVersion);
    return Op.reconfig;
  },
  decode: readNodeData,
};

export const addWatch: Operation<Target & { readonly mode: WatchMode }, undefined> = {
  writes: false,
  encode(writer, { path, mode }, { chroot }) {
    writer.string(chroot.toServer(path)).int(mode);
    return Op.addWatch;
  },
  decode: readNothing,
};

function watchQuery(op: Op): Operation<{ readonly serverPath: string; readonly path?: string }, undefined> {
  return {
    writes: false,
    encode(writer, { serverPath }) {
      writer.string(serverPath).int(WatchType.any);
      return op;
    },
    decode: readNothing,
  };
}

export const checkWatches = watchQuery(Op.checkWatches);
export const removeWatches = watchQuery(Op.removeWatches);

export const closeSession: Operation<object, undefined> = {
  writes: true,
  encode: () => Op.closeSession,
  decode: readNothing,
};
