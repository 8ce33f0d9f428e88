// The forms in which the shell shows data and results.
import { isUtf8 } from "node:buffer";
import { escapeCharacter, escapeJson, escapeText } from "../../../escape.ts";

/** Plain text stays as it is, line breaks included. In anything else, backslashes are doubled too. */
export function escapeData(data: Buffer): { text: string; escaped: boolean } {
  if (!isUtf8(data)) {
    const text = data.toString("latin1").replaceAll("\\", "\\\\");
    return { text: text.replace(/[^ -~]/g, escapeCharacter), escaped: true };
  }
  const text = data.toString();
  if (escapeText(text) === text) return { text, escaped: false };
  return { text: escapeText(text.replaceAll("\\", "\\\\")), escaped: true };
}

/** One line. A zxid or session id becomes a hex string, as a JSON number cannot hold it. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `0x${item.toString(16)}` : item));
  return escapeJson(json);
}

export function dataAsJson(data: Buffer | null, base64 = false): { data: string | null; encoding: "utf8" | "base64" } {
  const encoding = data === null || (!base64 && isUtf8(data)) ? "utf8" : "base64";
  return { data: data?.toString(encoding) ?? null, encoding };
}

export function hexDump(data: Buffer): string[] {
  return Array.from({ length: Math.ceil(data.length / 16) }, (_, row) => {
    const bytes = data.subarray(16 * row, 16 * row + 16);
    const digits = bytes.toString("hex").replace(/../g, "$& ").padEnd(48);
    return `${(16 * row).toString(16).padStart(8, "0")}  ${digits} |${bytes.toString("latin1").replace(/[^ -~]/g, ".")}|`;
  });
}
