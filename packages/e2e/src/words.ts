// Four-letter words, asked of a process or of a container.
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import type { Endpoint } from "./session.ts";

const WORD_TIMEOUT_MS = 10_000;

export function askWord({ host, port }: Endpoint, word: string): Promise<string> {
  const socket = connect({ host, port, signal: AbortSignal.timeout(WORD_TIMEOUT_MS) });
  socket.write(word);
  return text(socket);
}

/** A field of `srvr`, such as "Zxid". Undefined unless the server serves. */
export async function srvrField(server: Endpoint, field: string): Promise<string | undefined> {
  const answer = await askWord(server, "srvr").catch(() => "");
  return answer.match(new RegExp(`^${field}: (.*)$`, "m"))?.[1];
}
