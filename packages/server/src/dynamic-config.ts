// Records a reconfig in the configuration files, so that they describe the ensemble even if the data is lost.
import { copyFile, open, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { formatMembership, isMembershipKey, type Membership } from "@rookery/election";
import { Properties } from "properties-file/parser";

const POINTER_KEY = "dynamicConfigFile";

/**
 * Writes `zoo.cfg.dynamic.<version>` and points `zoo.cfg` at it, keeping comments and every other key
 * that is not superseded.
 * A crash leaves either the old pair of files or the new.
 */
export async function saveMembership(
  configFile: string,
  membership: Membership,
  supersededKeys: readonly string[],
): Promise<void> {
  const dynamicFile = `${configFile}.dynamic.${membership.version.toString(16)}`;
  const lines = formatMembership(membership)
    .split("\n")
    .filter((line) => !line.startsWith("version="));
  const { mode } = await stat(configFile);
  await replaceFile(dynamicFile, Buffer.from(`${lines.join("\n")}\n`), mode);

  // One character to a byte, so that whatever is not replaced keeps its exact bytes.
  const before = await readFile(configFile, "latin1");
  const pointer = Buffer.from(`${POINTER_KEY}=${dynamicFile.replaceAll("\\", "\\\\")}`).toString("latin1");
  const after = withPointer(before, pointer, supersededKeys);
  if (after === before) return;
  if (!new RegExp(`^\\s*${POINTER_KEY}`, "m").test(before)) await copyFile(configFile, `${configFile}.bak`);
  await replaceFile(await realpath(configFile), Buffer.from(after, "latin1"), mode);
}

function withPointer(text: string, pointer: string, alsoDropped: readonly string[]): string {
  const byteOrderMark = /^\xef\xbb\xbf/.exec(text)?.[0] ?? "";
  const body = text.slice(byteOrderMark.length);
  const dropped = new Set<number>();
  for (const { key, startingLineNumber, endingLineNumber } of new Properties(body).getProperties()) {
    if (key !== POINTER_KEY && !isMembershipKey(key) && !alsoDropped.includes(key)) continue;
    for (let line = startingLineNumber; line <= endingLineNumber; line++) dropped.add(line - 1);
  }
  const newline = /\r\n|\r|\n/.exec(body)?.[0] ?? "\n";
  const kept = body.split(/\r\n|\r|\n/).filter((_, index) => !dropped.has(index));
  if (kept.at(-1) === "") kept.pop();
  return byteOrderMark + [...kept, pointer, ""].join(newline);
}

async function replaceFile(file: string, content: Buffer, mode: number): Promise<void> {
  const temporary = `${file}.tmp`;
  try {
    await writeFile(temporary, content, { mode, flush: true });
    await rename(temporary, file);
    const directory = await open(dirname(file));
    await directory.sync().finally(() => directory.close());
  } finally {
    await rm(temporary, { force: true });
  }
}
