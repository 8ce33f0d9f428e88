import { Progress } from "@rookery/migrate";

export const progress = new Progress((message) => console.error(message));

/** Paths and values must do nothing to the terminal. JSON stays valid with these escapes. */
export function print(text: string): void {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${text.replace(/(?!\n)\p{Cc}/gu, escaped)}\n`);
}
