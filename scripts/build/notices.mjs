import { readdirSync, readFileSync, writeFileSync } from "node:fs";

/** Bundled libraries lose their own licence files, so dist/ carries them all in one. */
export function writeNotices(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", [...folders].map(noticeOf).sort().join("\n\n"));
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  return [`======== ${name} ${version} (${license})`, ...texts].join("\n\n");
}
