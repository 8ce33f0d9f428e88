// After a change to the tables, `npx vitest run packages/server/src/config -u` rewrites the manual.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { NOT_NEEDED, REFUSED } from "./foreign-keys.ts";
import { formatSetting, SECTIONS } from "./settings.ts";
import { IMAGE_VARIABLES } from "./sources.ts";

const MANUAL = fileURLToPath(new URL("../../../../docs/configuration.md", import.meta.url));
const MARK = "<!-- The rest of this page is written by packages/server/src/config/manual.test.ts. -->";

const code = (text) => text && `\`${text}\``;

function section(title, header, rows) {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `## ${title}\n\n${lines.join("\n")}\n`;
}

function settingRow([key, setting]) {
  return [code(key), setting.type.name, code(formatSetting(setting, setting.default)), setting.help];
}

function foreignRow({ keys, reason }) {
  return [keys.map(code).join(", "), `${reason[0].toUpperCase()}${reason.slice(1)}.`];
}

test("the manual lists every key as the tables have it", async () => {
  const [prose] = readFileSync(MANUAL, "utf8").split(MARK);
  const variables = Object.entries(IMAGE_VARIABLES).map((pair) => pair.map(code));
  const sections = [
    ...Object.entries(SECTIONS).map(([title, table]) =>
      section(title, ["Key", "Value", "Default", "Meaning"], Object.entries(table).map(settingRow)),
    ),
    section("Image variables", ["Variable", "Key"], variables),
    section("Keys that refuse the start", ["Keys", "Why"], REFUSED.map(foreignRow)),
    section("Keys that are not needed", ["Keys", "Why"], NOT_NEEDED.map(foreignRow)),
  ];
  await expect(`${prose}${MARK}\n\n${sections.join("\n")}`).toMatchFileSnapshot(MANUAL);
});
