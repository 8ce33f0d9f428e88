import { type Acl, ignoring, Permission } from "@rookery/client";
import { UsageError } from "../../../../failure.ts";
import type { Commands } from "../command.ts";
import { printStatIfAsked } from "./stat.ts";
import { walkReadable } from "./subtrees.ts";

/** In the order in which zkCli prints them. */
const LETTERS: Record<string, Permission> = {
  c: Permission.create,
  d: Permission.delete,
  r: Permission.read,
  w: Permission.write,
  a: Permission.admin,
};
// The id may hold colons, as a digest does, and commas, as a certificate's subject does.
const ENTRY = /([a-z][\w-]*):(.*?):([cdrwa]*)(?:,(?=[a-z][\w-]*:)|$)/gsy;
const WRITES_IN_FLIGHT = 256;

/** Parses `scheme:id:permissions,...`. */
export function parseAcl(text: string): Acl[] {
  const entries = [...text.matchAll(ENTRY)];
  const isWhole = text !== "" && entries.map(([entry]) => entry).join("") === text;
  if (!isWhole || entries.some(([, , id]) => /,[a-z][\w-]*:/.test(id!))) {
    throw new UsageError(`"${text}" is not an ACL such as world:anyone:r,auth::cdrwa`);
  }
  return entries.map(([, scheme, id, letters]) => ({
    scheme: scheme!,
    id: id!,
    perms: [...letters!].reduce((perms, letter) => perms | LETTERS[letter]!, 0),
  }));
}

function lettersOf(perms: number): string {
  return Object.keys(LETTERS)
    .filter((letter) => perms & LETTERS[letter]!)
    .join("");
}

export const aclCommands: Commands = {
  getAcl: {
    usage: "[-s] path",
    summary: "Print a node's ACL",
    async run(invocation) {
      const { args, client, out, signal } = invocation;
      const { acl, stat } = await client.getAcl(args.path, { signal });
      const entries = acl.map(({ scheme, id, perms }) => ({ scheme, id, perms: lettersOf(perms) }));
      for (const { scheme, id, perms } of entries) out.lines(`'${scheme},'${id}`, `: ${perms}`);
      printStatIfAsked(invocation, stat);
      return { path: args.path, acl: entries, stat };
    },
  },
  setAcl: {
    usage: "[-s] [-v version] [-R] path acl",
    summary: "Replace a node's ACL, or with -R a subtree's; an ACL is scheme:id:cdrwa,...",
    async run(invocation) {
      const { args, client, signal } = invocation;
      const { path } = args;
      const acl = parseAcl(args.operands[1]!);
      const options = { version: args.version, signal };
      const below: string[] = [];
      // All are listed first, since the new ACL may forbid that.
      if (args.has("-R")) for await (const entry of walkReadable(invocation)) if (entry.depth) below.push(entry.path);
      const stat = await client.setAcl(path, acl, options);
      while (below.length > 0) {
        const batch = below.splice(-WRITES_IN_FLIGHT);
        await Promise.all(batch.map((node) => client.setAcl(node, acl, options).catch(ignoring("NoNode"))));
      }
      printStatIfAsked(invocation, stat);
      return { path, stat };
    },
  },
  addauth: {
    usage: "scheme [credential]",
    summary: "Add an identity, such as: addauth digest user:password",
    async run({ args, client, signal }) {
      const [scheme = "", credential = ""] = args.operands;
      await client.addAuth(scheme, credential, { signal });
      return { scheme };
    },
  },
  whoami: {
    usage: "",
    summary: "List this connection's identities",
    async run({ client, out, signal }) {
      const identities = await client.whoAmI({ signal });
      out.lines("Auth scheme: User", ...identities.map(({ scheme, id }) => `${scheme}: ${id}`));
      return identities;
    },
  },
};
