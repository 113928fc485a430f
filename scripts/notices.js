// The bundle holds other people's code, whose licences ask that their notices travel with it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

/** Writes the notice of every package that put code into these esbuild results. */
export function writeNotices(file, results) {
  const outputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs));
  const sources = outputs.flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0));
  const folders = new Set(sources.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort((a, b) => a.localeCompare(b, "en"));
  writeFileSync(file, `${["Slipway's bundle includes these packages.", ...notices].join(`\n\n${"-".repeat(80)}\n`)}\n`);
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|copying|notice)/i.test(entry));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled`);
  const texts = files.sort().map((entry) => readFileSync(`${folder}/${entry}`, "utf8").trim());
  if (texts.length === 0) texts.push(`By ${author?.name ?? author ?? "its authors"}. It ships no licence file.`);
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}
