import { readText } from "../config/sources.ts";

/** The file wins. The line ending that editors and `echo` add is no part of a secret. */
export function readSecret(inline: string | null, file: string | null): string | null {
  return file === null ? inline : readText(file).replace(/[\r\n]+$/, "");
}
