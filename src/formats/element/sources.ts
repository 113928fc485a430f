// Reads everything that a generator names, so that expanding it needs no files.
import { posix } from "node:path";
import { FAILSAFE_SCHEMA } from "js-yaml";
import { listAt, textAt } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import type { GeneratorKind, Source, Sources } from "../../model/element.ts";
import { parseYaml } from "../../repo/yaml.ts";
import type { Folder } from "./folders.ts";
import { kustomizationInputs } from "./kustomization-inputs.ts";
import { KustomizeError } from "./kustomize.ts";

/** Upstream's PolicyGenerator does not ask for the kind. */
export function generatorKind(document: Traced): GeneratorKind | undefined {
  const kind = document.text("kind")?.value ?? (document.at("policyDefaults").given() && "PolicyGenerator");
  return kind === "PolicyGenerator" || kind === "PolicyGenTemplate" ? kind : undefined;
}

function asText(file: SourceFile, document: number): Traced | undefined {
  return parseYaml(file, { schema: FAILSAFE_SCHEMA }).find(({ place }) => (place.document ?? 0) === document);
}

/** A PolicyGenTemplate's source CRs, by `fileName`. */
export function captureSourceCrs(
  file: SourceFile,
  document: number,
  find: (name: string) => SourceFile | undefined,
): Sources {
  const names = listAt(asText(file, document)?.value, "spec", "sourceFiles").map((entry) => textAt(entry, "fileName"));
  const sources = new Map<string, Source>();
  for (const name of new Set(names)) {
    const found = name && find(name);
    if (found) sources.set(name, { is: "file", files: [found], outside: false });
  }
  return sources;
}

export function captureSources(file: SourceFile, document: number, folder: Folder): Sources {
  const generator = asText(file, document);
  const policies = listAt(generator?.value, "policies");
  const sets = listAt(generator?.value, "policySets");
  const defaults = ["policyDefaults", "policySetDefaults"].map((key) => generator?.at(key).value);
  const placementPaths = [...defaults, ...policies, ...sets].flatMap((entry) =>
    ["placementPath", "placementRulePath"].map((key) => textAt(entry, "placement", key)),
  );
  const manifestPaths = policies
    .flatMap((policy) => listAt(policy, "manifests"))
    .flatMap((manifest) => [textAt(manifest, "path"), textAt(manifest, "openapi", "path")]);
  const sources = new Map<string, Source>();
  for (const path of new Set([...manifestPaths, ...placementPaths])) {
    const source = path && capture(path, folder, placementPaths.includes(path));
    if (source) sources.set(path, source);
  }
  return sources;
}

function capture(path: string, folder: Folder, mayBeOutside: boolean): Source | undefined {
  const found = folder.find(path);
  if (!found) return undefined;
  const { outside } = found;
  if (outside && !(mayBeOutside && !found.names)) return { is: "file", files: [], outside };
  if (!found.names) return { is: "file", files: [folder.read(path)], outside };
  const names = found.names.filter((name) => /\.ya?ml$/.test(name));
  if (!names.some((name) => /^kustomization\.ya?ml$/.test(name))) {
    const inByteOrder = names.sort((left, right) => Buffer.compare(Buffer.from(left), Buffer.from(right)));
    return { is: "directory", files: inByteOrder.map((name) => folder.read(posix.join(path, name))), outside };
  }
  try {
    return { is: "kustomization", files: [folder.build(path)], inputs: kustomizationInputs(path, folder), outside };
  } catch (error) {
    if (!(error instanceof KustomizeError)) throw error;
    return { is: "kustomization", files: [], outside, failure: { message: error.message, hint: error.hint } };
  }
}
