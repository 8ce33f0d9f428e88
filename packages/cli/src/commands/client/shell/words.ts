// zkCli's rules for a line. A quote counts only at the start of a word, so {"a":1} needs none, and there are
// no escapes.
import { UsageError } from "../../../failure.ts";

const WORD = /"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$)|(\S+)/g;

export function splitWords(line: string): string[] {
  if (line.trimStart().startsWith("#")) return [];
  return Array.from(line.matchAll(WORD), ([, doubleQuoted, singleQuoted, bare]) => {
    if (bare && /^["']/.test(bare)) {
      throw new UsageError(`a word that opens with ${bare[0]} must end at the next one; try the other kind of quote`);
    }
    return doubleQuoted ?? singleQuoted ?? bare!;
  });
}
