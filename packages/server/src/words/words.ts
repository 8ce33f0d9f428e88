// The four-letter words, in ZooKeeper's formats, which monitoring tools parse to the character.
import { formatMembership } from "@rookery/election";
import { hex } from "@rookery/protocol";
import type { ServerContext } from "../context.ts";
import {
  configurationValues,
  directorySizes,
  environmentValues,
  mode,
  monitorValues,
  resetServerStatistics,
  serverSummary,
  versionLine,
} from "../reports/index.ts";
import { connectionLines, dump, watchesByPath, watchesBySession } from "./listings.ts";

/** Lazy where it can be long. */
export type Text = Iterable<string>;

export interface Word {
  /** Whether a server without a quorum declines to answer. */
  readonly needsService: boolean;
  /** `asker` is the address that sent the word. */
  text(context: ServerContext, asker: string): Text | Promise<Text>;
}

/** ZooKeeper's default trace mask. There is no such tracing here, but scripts expect the number. */
const TRACE_MASK = "306";

const always = (text: Word["text"]): Word => ({ needsService: false, text });
const whileServing = (text: Word["text"]): Word => ({ needsService: true, text });

export const WORDS: ReadonlyMap<string, Word> = new Map(
  Object.entries({
    ruok: always(() => ["imok"]),
    isro: always(isro),
    envi: always(() => ["Environment:\n", ...pairs(environmentValues(), "=")]),
    gtmk: always(() => [TRACE_MASK]),
    srvr: whileServing((context) => serverLines(context, [])),
    stat: whileServing((context, asker) => serverLines(context, clientLines(context, asker))),
    cons: whileServing((context, asker) => connectionLines(context, asker, "full")),
    mntr: whileServing(mntr),
    conf: whileServing(conf),
    dirs: whileServing(dirs),
    wchs: whileServing(wchs),
    wchc: whileServing(watchesBySession),
    wchp: whileServing(watchesByPath),
    dump: whileServing(dump),
    hash: whileServing(({ replica: { state } }) => [`${state.zxid.toString(16)}: ${state.digest >>> 0}\n`]),
    crst: whileServing(crst),
    srst: whileServing(srst),
  }),
);

function pairs(values: Record<string, number | string>, separator: string): string[] {
  return Object.entries(values).map(([key, value]) => `${key}${separator}${value}\n`);
}

/** As Java prints a double: always with a fraction. */
function decimal(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

function isro({ replica }: ServerContext): Text {
  const current = mode(replica.status());
  if (current === null) return ["null"];
  return [current === "read-only" ? "ro" : "rw"];
}

function* serverLines(context: ServerContext, clients: Text): Text {
  const { latencyMs, proposalSizes, ...summary } = serverSummary(context);
  yield `Zookeeper version: ${versionLine()}\n`;
  yield* clients;
  yield `Latency min/avg/max: ${latencyMs.min}/${decimal(latencyMs.average)}/${latencyMs.max}\n`;
  yield `Received: ${summary.packetsReceived}\n`;
  yield `Sent: ${summary.packetsSent}\n`;
  yield `Connections: ${summary.connections}\n`;
  yield `Outstanding: ${summary.outstandingRequests}\n`;
  yield `Zxid: ${hex(summary.zxid)}\n`;
  yield `Mode: ${summary.mode}\n`;
  yield `Node count: ${summary.nodeCount}\n`;
  if (summary.mode !== "leader") return;
  yield `Proposal sizes last/min/max: ${proposalSizes.last}/${proposalSizes.min}/${proposalSizes.max}\n`;
}

function* clientLines(context: ServerContext, asker: string): Text {
  yield "Clients:\n";
  yield* connectionLines(context, asker, "brief");
}

function mntr(context: ServerContext): Text {
  return Object.entries(monitorValues(context)).map(
    ([key, value]) => `zk_${key}\t${key.startsWith("avg_") ? decimal(Number(value)) : value}\n`,
  );
}

async function conf(context: ServerContext): Promise<Text> {
  const lines = pairs(await configurationValues(context), "=");
  const { standalone, membership } = context.replica.status();
  return standalone || membership === null ? lines : [...lines, "membership: \n", formatMembership(membership)];
}

async function dirs(context: ServerContext): Promise<Text> {
  const { dataDirBytes, logDirBytes } = await directorySizes(context);
  return pairs({ datadir_size: dataDirBytes, logdir_size: logDirBytes }, ": ");
}

function wchs({ replica }: ServerContext): Text {
  const { watchingConnections, watchedPaths, watches, childWatches } = replica.state.view.statistics();
  return [
    `${watchingConnections} connections watching ${watchedPaths} paths\n`,
    `Total watches:${watches - childWatches}\n`,
  ];
}

function crst({ guard, replica }: ServerContext): Text {
  guard(() => replica.resetStatistics("connections"));
  return ["Connection stats reset.\n"];
}

function srst(context: ServerContext): Text {
  resetServerStatistics(context);
  return ["Server stats reset.\n"];
}
