// Requests to a server's admin port, as its super user.
import type { Options } from "yargs";

export const adminOptions = {
  admin: { type: "string", default: "127.0.0.1:8080", requiresArg: true, describe: "The server's admin address" },
  auth: { type: "string", requiresArg: true, describe: "The super user, as user:password; else $ROOKERY_AUTH" },
} as const satisfies Record<string, Options>;

export interface AdminArguments {
  readonly admin: string;
  readonly auth?: string | undefined;
}

/** Throws, with the server's reason, unless it succeeds. */
export async function adminRequest(args: AdminArguments, method: "GET" | "POST", path: string): Promise<Response> {
  const { admin, auth = process.env.ROOKERY_AUTH } = args;
  const base = admin.includes("://") ? admin : `http://${admin}`;
  if (!URL.canParse(base)) throw new Error(`--admin takes host:port or a URL, not "${admin}"`);
  if (!auth) throw new Error("give the super user's credentials with --auth user:password, or in ROOKERY_AUTH");

  const url = new URL(path, base);
  const headers = { authorization: `Basic ${Buffer.from(auth).toString("base64")}` };
  const response = await fetch(url, { method, headers, redirect: "manual" }).catch((error: Error) => {
    throw new Error(`no answer from the admin port at ${url.host}: ${((error.cause ?? error) as Error).message}`);
  });
  if (response.ok) return response;
  const failure = (await response.json().catch(() => null)) as { error?: string } | null;
  throw new Error(failure?.error ?? `${url.host} answered ${response.status}; is it Rookery's admin port?`);
}
