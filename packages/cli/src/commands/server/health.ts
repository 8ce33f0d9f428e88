import { formatAddress } from "@rookery/client/connect-string";
import { isWildcard } from "@rookery/election";
import { loadConfig } from "@rookery/server/config";
import { askServer } from "./srvr.ts";

/** A health check that needs no address: it finds the server through the server's own settings. */
export async function health(file: string | undefined): Promise<void> {
  const { settings } = loadConfig(file);
  if (settings.clientPort !== null) {
    const { role, problem } = await askServer(local(settings.clientPortAddress), settings.clientPort);
    if (problem !== null) throw new Error(problem);
    console.log(`Mode: ${role}`);
  } else if (settings["admin.enableServer"]) {
    console.log(await askAdmin(local(settings["admin.serverAddress"]), settings["admin.serverPort"]));
  } else {
    throw new Error("a health check needs clientPort or admin.enableServer");
  }
}

function local(listenAddress: string | null): string {
  return listenAddress === null || isWildcard(listenAddress) ? "127.0.0.1" : listenAddress;
}

async function askAdmin(host: string, port: number): Promise<string> {
  const url = `http://${formatAddress({ host, port })}/ready`;
  const response = await fetch(url, { signal: AbortSignal.timeout(3000) }).catch(() => null);
  if (response === null) throw new Error(`no answer from ${url}`);
  const body = (await response.text()).trim();
  if (!response.ok) throw new Error(body);
  return body;
}
