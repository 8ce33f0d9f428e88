import { statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import {
  backupOfFiles,
  type Plan,
  planExport,
  planImport,
  planRecover,
  planRejoin,
  planRestore,
  planTruncate,
  type SeedTarget,
  writeBackup,
} from "@rookery/migrate";
import { type Config, loadConfig } from "@rookery/server/config";
import { lockDirectories } from "@rookery/storage";
import { activateStaged, STORE_FOLDER } from "@rookery/storage/offline";
import { type AdminArguments, adminRequest } from "../admin/request.ts";
import { print, progress } from "./output.ts";

interface PlanArguments {
  readonly config?: string;
  readonly yes?: boolean;
  readonly dryRun?: boolean;
}

export function importData(args: PlanArguments & { readonly ignoreDigest?: boolean }): Promise<void> {
  return carryOut(args, (config) => planImport(config, progress, args.ignoreDigest));
}

export function exportData(args: PlanArguments & { readonly to: string }): Promise<void> {
  return carryOut(args, ({ settings }) => planExport(settings, args.to, progress));
}

export function restore(args: PlanArguments & { readonly from: string }): Promise<void> {
  return carryOut(args, (config) => planRestore(seedTarget(config), args.from));
}

export function truncate(args: PlanArguments & { readonly toZxid?: bigint; readonly toTime?: number }): Promise<void> {
  const point = args.toZxid === undefined ? { timeMs: args.toTime! } : { zxid: args.toZxid };
  return carryOut(args, (config) => planTruncate(seedTarget(config), point));
}

export function recover(args: PlanArguments): Promise<void> {
  return carryOut(args, (config) => planRecover(seedTarget(config)));
}

export function rejoin(args: PlanArguments): Promise<void> {
  return carryOut(args, (config) => planRejoin(config, peersOf(config)));
}

export async function backup(args: AdminArguments & { readonly config?: string; readonly to: string }): Promise<void> {
  const content = async (): Promise<Iterable<Uint8Array> | AsyncIterable<Uint8Array>> =>
    args.config === undefined
      ? downloaded(await adminRequest(args, "GET", "/commands/snapshot"))
      : backupOfFiles(loadConfig(args.config).settings, progress);
  print(await writeBackup(args.to, content, progress));
}

async function* downloaded(response: Response): AsyncGenerator<Uint8Array> {
  try {
    yield* response.body!;
  } catch (cause) {
    throw new Error("the server broke off the backup, so nothing was written", { cause });
  }
}

function peersOf({ membership, serverId }: Config): number[] {
  return membership?.members.map(({ id }) => id).filter((id) => id !== serverId) ?? [];
}

function seedTarget(config: Config): SeedTarget {
  // The empty voters would not wait for an observer: they would create an empty ensemble.
  if (config.membership?.members.some(({ id, role }) => id === config.serverId && role === "observer")) {
    throw new Error("an observer cannot seed an ensemble. Use a voter, or make this server a participant first.");
  }
  return { directories: config.settings, peers: peersOf(config), progress };
}

/** Shows the plan, asks, and holds the directories from before the plan is made until it is done. */
async function carryOut(args: PlanArguments, makePlan: (config: Config) => Promise<Plan>): Promise<void> {
  const config = loadConfig(args.config);
  const { dataDir, dataLogDir, "datadir.autocreate": createDirectories } = config.settings;
  const lock = args.dryRun ? null : await lockDirectories({ dataDir, dataLogDir, createDirectories });
  try {
    if (lock) await activateStaged(config.settings);
    const plan = await makePlan(config);
    for (const line of plan.summary) print(`- ${line}`);
    if (args.dryRun) return print("This was a dry run. Nothing was changed.");
    if (!plan.harmless) refuseOtherOwner(dataDir);
    if (!plan.harmless && !args.yes) await confirm();
    for (const line of await plan.execute()) print(line);
  } finally {
    await lock?.release();
  }
}

/** Files are private to their maker, so a server could not read those that root had made for it. */
function refuseOtherOwner(dataDir: string): void {
  const { uid } = statSync(join(dataDir, STORE_FOLDER), { throwIfNoEntry: false }) ?? statSync(dataDir);
  if (process.getuid?.() !== 0 || uid === 0) return;
  throw new Error(`${dataDir} belongs to user ${uid}, who could not read files made by root. Run this as that user.`);
}

async function confirm(): Promise<void> {
  process.stderr.write('Type "yes" to go ahead: ');
  for await (const answer of createInterface({ input: process.stdin })) {
    if (/^y(es)?$/i.test(answer.trim())) return;
    break;
  }
  throw new Error("nothing was changed. Answer yes, or give --yes.");
}
