import { Progress } from "@rookery/migrate";
import { escapeText } from "../../escape.ts";

export const progress = new Progress((message) => console.error(message));

export function print(text: string): void {
  console.log(escapeText(text));
}
