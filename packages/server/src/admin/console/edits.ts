import type { NewNode } from "@rookery/console";
import { type Acl, CreateMode, Op, Permission, writeAcl } from "@rookery/protocol";
import * as z from "zod/mini";
import type { ServerContext } from "../../context.ts";
import { Refusal } from "../refusal.ts";
import type { Visitor } from "../visitor.ts";
import { submit } from "./session.ts";

const DATA = z.pipe(
  z.string().check(z.regex(/^[\dA-Za-z+/]*={0,2}$/)),
  z.transform((text) => Buffer.from(text, "base64")),
);
// ZooKeeper's -1, for any version, is left out on purpose.
const VERSION = z.int32().check(z.refine((version) => version !== -1));
const CREATE = z.object({ data: DATA, sequential: z.boolean(), acl: z.enum(["parent", "open", "creator"]) });
const SAVE = z.object({ data: DATA, version: VERSION });
const REMOVE = z.object({ version: VERSION });

/** Returns the path that was changed. */
export type Edit = (context: ServerContext, visitor: Visitor, path: string, body: string) => Promise<string>;

export const createNode: Edit = async (context, visitor, path, body) => {
  const { data, sequential, acl } = parse(CREATE, body);
  const mode = sequential ? CreateMode.persistentSequential : CreateMode.persistent;
  const reply = await submit(context, visitor, Op.create, (request) =>
    request
      .string(path)
      .buffer(data)
      .vector(aclFor(context, path, acl), writeAcl)
      .int(mode),
  );
  return reply.string() ?? path;
};

export const saveData: Edit = async (context, visitor, path, body) => {
  const { data, version } = parse(SAVE, body);
  await submit(context, visitor, Op.setData, (request) => request.string(path).buffer(data).int(version));
  return path;
};

export const deleteNode: Edit = async (context, visitor, path, body) => {
  const { version } = parse(REMOVE, body);
  await submit(context, visitor, Op.delete, (request) => request.string(path).int(version));
  return path;
};

function aclFor({ replica }: ServerContext, path: string, choice: NewNode["acl"]): readonly Acl[] {
  if (choice === "open") return [{ perms: Permission.all, scheme: "world", id: "anyone" }];
  if (choice === "creator") return [{ perms: Permission.all, scheme: "auth", id: "" }];
  const parent = replica.state.view.node(path.slice(0, path.lastIndexOf("/")) || "/");
  if (!parent) throw new Refusal(404, "The parent does not exist.", "NoNode");
  return parent.acl;
}

function parse<Value>(schema: z.ZodMiniType<Value>, body: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw new Refusal(400, `The ${result.error.issues[0]?.path.join(".") || "body"} is missing or not valid.`);
}
