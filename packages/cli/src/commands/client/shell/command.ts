import type { Client } from "@rookery/client";
import type { Arguments, Syntax } from "./arguments.ts";
import type { Output } from "./output.ts";
import type { Shell } from "./shell.ts";

export interface Invocation {
  readonly args: Arguments;
  readonly shell: Shell;
  readonly out: Output;
  readonly signal: AbortSignal;
}

export interface ConnectedInvocation extends Invocation {
  readonly client: Client;
}

/** `run` prints the text form of its result and returns the JSON form. */
export type Command = Syntax & { readonly summary: string } & (
    | { readonly offline: true; run(invocation: Invocation): unknown }
    | { readonly offline?: false; run(invocation: ConnectedInvocation): Promise<unknown> }
  );

export type Commands = Readonly<Record<string, Command>>;
