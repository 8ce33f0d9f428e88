import { type Client, childPath } from "@rookery/client";
import { escapeLine } from "../../../escape.ts";
import { COMMAND_NAMES } from "./commands/index.ts";

const PATIENCE_MS = 2000;
const LAST_WORD = /^(?:\s*(?:"[^"]*"|'[^']*'|[^\s"']\S*)\s+)*\s*(?<quote>["']?)(?<word>.*)$/;

/** Returns the candidates and the text that they would replace, as readline wants them. */
export async function complete(client: Client | undefined, line: string): Promise<[string[], string]> {
  const { quote = "", word = "" } = LAST_WORD.exec(line)?.groups ?? {};
  if (line.trimStart() === word) {
    return [COMMAND_NAMES.filter((name) => name.startsWith(word)).map((name) => `${name} `), word];
  }
  if (!client || !(word === "" || word.startsWith("/"))) return [[], word];
  const cut = word.lastIndexOf("/");
  const parent = word.slice(0, cut) || "/";
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const names = await client.getChildren(parent, { signal }).catch(() => []);
  const paths = names
    .filter((name) => name.startsWith(word.slice(cut + 1)) && name === escapeLine(name))
    .sort()
    .map((name) => childPath(parent, name));
  const [only] = paths;
  if (only === undefined || paths.length > 1) return [paths, word];
  // Without a quote, a space would end the word.
  if (!quote && /\s/.test(only)) return [[`"${only}`], word];
  const stat = await client.exists(only, { signal }).catch(() => null);
  return [[only + (stat?.numChildren ? "/" : `${quote} `)], word];
}
