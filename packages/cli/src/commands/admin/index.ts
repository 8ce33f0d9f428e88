import type { Argv } from "yargs";
import { adminOptions, adminRequest } from "./request.ts";

export function addAdminCommands(cli: Argv): Argv {
  return cli
    .command(
      "transfer-leadership [id]",
      "Ask the leader to hand over, and wait for its successor",
      (command) =>
        command
          .options(adminOptions)
          .positional("id", { type: "string", describe: "The server that should lead; any other voter if left out" }),
      async (args) => {
        const query = args.id === undefined ? "" : `?to=${encodeURIComponent(args.id)}`;
        const response = await adminRequest(args, "POST", `/admin/transfer-leadership${query}`);
        const { leader, epoch } = (await response.json()) as { leader: number; epoch: number };
        console.log(`Server ${leader} leads epoch ${epoch}.`);
      },
    )
    .command(
      "snapshot",
      "Have a server write a snapshot to its data directory",
      (command) => command.options(adminOptions),
      async (args) => {
        const response = await adminRequest(args, "POST", "/admin/snapshot");
        const { zxid } = (await response.json()) as { zxid: string };
        console.log(`Wrote a snapshot at zxid ${zxid}.`);
      },
    );
}
