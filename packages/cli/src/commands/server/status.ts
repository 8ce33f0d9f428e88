import { type Address, formatAddress, parseConnectString } from "@rookery/client/connect-string";
import { counterOf, epochOf, hex, type Zxid } from "@rookery/protocol";
import { UsageError } from "../../failure.ts";
import { askServer } from "./srvr.ts";

export interface StatusOptions {
  readonly servers: string;
  readonly json: boolean;
}

export async function status({ servers, json }: StatusOptions): Promise<void> {
  const addresses = addressesIn(servers);
  const reports = await Promise.all(addresses.map(({ host, port }) => askServer(host, port)));
  const leader = reports.find(({ role }) => role === "leader");
  const rows = reports.map(({ role, zxid, problem }, index) => ({
    server: formatAddress(addresses[index]!),
    role,
    zxid: zxid === null ? null : hex(zxid),
    lag: lagBehind(role === "standalone" ? zxid : (leader?.zxid ?? null), zxid),
    problem,
  }));
  if (json) console.log(JSON.stringify(rows, null, 2));
  else printTable([["SERVER", "ROLE", "ZXID", "LAG", null], ...rows.map(Object.values)]);
  const failing = rows.filter(({ problem }) => problem !== null).length;
  if (failing > 0) throw new Error(`${failing} of ${rows.length} not serving`);
}

function addressesIn(servers: string): Address[] {
  try {
    return parseConnectString(servers).addresses;
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** In entries. Zxids of different epochs cannot be subtracted. */
function lagBehind(leader: Zxid | null, zxid: Zxid | null): number | null {
  if (leader === null || zxid === null) return null;
  // A follower that was asked a moment later may be ahead, and a new leader may have committed nothing yet.
  if (zxid >= leader || counterOf(leader) === 0) return 0;
  return epochOf(zxid) === epochOf(leader) ? Number(leader - zxid) : null;
}

/** The last column is a remark, and is left empty where the others show a dash. */
function printTable(rows: readonly unknown[][]): void {
  const cells = rows.map((row) => row.map((cell, column) => String(cell ?? (column < row.length - 1 ? "-" : ""))));
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]!.length));
  for (const row of cells) {
    const line = row.map((cell, column) => cell.padEnd(width(column))).join("  ");
    console.log(line.trimEnd());
  }
}
