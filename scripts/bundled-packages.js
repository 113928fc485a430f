// Other people's code in the bundle. Their licences ask that their notices travel with it, and a scanner cannot
// find them in package.json, where all are development dependencies.
import { readdirSync, readFileSync } from "node:fs";

const manifestIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

/** Every package that put code into these esbuild results. */
export function bundledPackages(results) {
  const outputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs));
  const sources = outputs.flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0));
  const folders = new Set(sources.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const packages = [...folders].map((folder) => ({ ...manifestIn(folder), folder }));
  const byRelease = new Map(packages.map((each) => [`${each.name} ${each.version}`, each]));
  return [...byRelease.keys()].sort().map((release) => byRelease.get(release));
}

/** In CycloneDX. */
export function sbomOf(packages) {
  const component = ({ name, version, license }, type) => ({
    type,
    name,
    version,
    purl: `pkg:npm/${name.replace("@", "%40")}@${version}`,
    licenses: license ? [{ expression: license }] : undefined,
  });
  const sbom = {
    bomFormat: "CycloneDX",
    specVersion: "1.5",
    version: 1,
    metadata: { component: component(manifestIn("."), "application") },
    components: packages.map((each) => component(each, "library")),
  };
  return `${JSON.stringify(sbom, null, 2)}\n`;
}

export function noticesOf(packages) {
  return `${["Slipway's bundle includes these packages.", ...packages.map(noticeOf)].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}

function noticeOf({ folder, name, version, license, author }) {
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|copying|notice)/i.test(entry));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled`);
  const texts = files.sort().map((entry) => readFileSync(`${folder}/${entry}`, "utf8").trim());
  if (texts.length === 0) texts.push(`By ${author?.name ?? author ?? "its authors"}. It ships no licence file.`);
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}
