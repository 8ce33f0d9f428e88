// Asks a Rookery or ZooKeeper server how it is, with the one four-letter word that is always allowed.
import { connect } from "node:net";
import type { Zxid } from "@rookery/protocol";

const ANSWER_MS_MAX = 3000;
const ANSWER_LENGTH_MAX = 65_536;

export type ServerReport =
  | { readonly role: string; readonly zxid: Zxid; readonly problem: string | null }
  | { readonly role: null; readonly zxid: null; readonly problem: string };

/** Never rejects. `problem` is null only if the server serves with a quorum. */
export async function askServer(host: string, port: number): Promise<ServerReport> {
  try {
    return readAnswer(await ask(host, port));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const problem =
      code === "ABORT_ERR" ? `no answer in ${ANSWER_MS_MAX / 1000} s` : `unreachable (${code ?? message})`;
    return { role: null, zxid: null, problem };
  }
}

async function ask(host: string, port: number): Promise<string> {
  const socket = connect({ host, port, signal: AbortSignal.timeout(ANSWER_MS_MAX) }).setEncoding("latin1");
  socket.write("srvr");
  let answer = "";
  for await (const text of socket) {
    answer += text;
    if (answer.length > ANSWER_LENGTH_MAX) break;
  }
  return answer;
}

function readAnswer(answer: string): ServerReport {
  const role = /^Mode: ([a-z-]{1,20})$/m.exec(answer)?.[1];
  const zxid = /^Zxid: (0x[\da-f]{1,16})$/m.exec(answer)?.[1];
  if (role !== undefined && zxid !== undefined) {
    return { role, zxid: BigInt(zxid), problem: role === "read-only" ? "no quorum" : null };
  }
  const problem = answer.includes("not currently serving")
    ? "not serving: no quorum, or catching up"
    : "no answer to srvr; is this a client port without TLS?";
  return { role: null, zxid: null, problem };
}
