import { type Browser, chromium } from "playwright-core";
import { outputOf } from "../src/index.ts";

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The `chromium` on the PATH, or the program that $CHROMIUM names. Names under `.test` lead to loopback. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = await outputOf(["sh", "-c", 'command -v "$0"', process.env.CHROMIUM ?? "chromium"]);
  return chromium.launch({ executablePath, args: [...OFFLINE, "--host-resolver-rules=MAP *.test 127.0.0.1"] });
}
