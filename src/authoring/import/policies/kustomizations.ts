// What a tree's kustomizations give to Argo CD: policy generators, and the resources beside them.
import { posix } from "node:path";
import type { Finding } from "../../../base/finding.ts";
import { isEmpty, mergeJson } from "../../../base/json.ts";
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { generatedConfigMaps, kustomizationIn } from "../../../formats/cluster-instance/folder.ts";
import { generatorKind } from "../../../formats/element/sources.ts";
import { attempt } from "../../../formats/reading.ts";
import { caution, problem } from "../../../formats/rules.ts";
import { typedSchema } from "../../../generators/policy-generator/scalars.ts";
import type { Tree } from "../../../repo/tree.ts";
import { parseYaml } from "../../../repo/yaml.ts";

/** A document, and what the kustomizations above it do to it. */
export interface Listed {
  readonly document: Traced;
  /** Of the kustomization that lists it, which a generator's paths are relative to. */
  readonly folder: string;
  readonly namespace?: Traced<string>;
  /** Transformations that Slipway does not make, so the result would not be what runs. */
  readonly obstacles: readonly Finding[];
}

export interface Build {
  /** Of the outermost kustomization. */
  readonly folder: string;
  readonly generators: Listed[];
  readonly resources: Listed[];
  /** Every kustomization in it. */
  readonly kustomizations: Set<string>;
  /** Entries that could not be read, and marks that are not carried over. */
  readonly findings: Finding[];
}

const transformations =
  `components helmCharts images namePrefix nameSuffix patches patchesJson6902 patchesStrategicMerge
  replacements transformers`.split(/\s+/);
const decorations = ["commonAnnotations", "commonLabels", "labels", "secretGenerator"];

export function buildOf(tree: Tree, kustomization: string): Build {
  const folder = posix.dirname(kustomization);
  const build: Build = { folder, generators: [], resources: [], kustomizations: new Set(), findings: [] };
  collect(tree, kustomization, { obstacles: [] }, build);
  return build;
}

function collect(tree: Tree, path: string, above: Pick<Listed, "namespace" | "obstacles">, build: Build): void {
  if (build.kustomizations.has(path)) return;
  build.kustomizations.add(path);
  const orReport = (read: () => Traced[]): Traced[] => {
    const { value = [], findings } = attempt(read);
    build.findings.push(...findings);
    return value;
  };
  const [kustomization] = orReport(() => parseYaml(tree.read(path)));
  if (!kustomization) return;
  const folder = posix.dirname(path);
  const used = (keys: readonly string[]): [string, Traced][] =>
    kustomization.entries().filter(([key, { value }]) => keys.includes(key) && value && !isEmpty(Object(value)));
  const obstacles = used(transformations).map(([key, part]) =>
    problem(
      "unknown-key",
      keyOf(part),
      `Slipway does not run kustomize's ${key}`,
      "make that change in the files themselves",
    ),
  );
  const context = {
    folder,
    namespace: above.namespace ?? kustomization.text("namespace"),
    obstacles: [...above.obstacles, ...obstacles],
  };
  for (const [key, part] of used(decorations))
    build.findings.push(
      caution("not-imported", keyOf(part), `kustomize's ${key} is left out`, "write what it adds in the files"),
    );

  for (const entry of ["resources", "bases", "generators"].flatMap((key) => kustomization.at(key).items())) {
    const target = posix.join(folder, entry.text()?.value ?? "");
    const nested = target.startsWith("../") ? undefined : kustomizationIn(tree, target);
    if (nested) collect(tree, nested, context, build);
    else if (!tree.has(target))
      build.findings.push(
        caution("not-imported", entry.place, `there is no file ${target}`, "copy it here, and import again"),
      );
    else
      for (const document of orReport(() => parseYaml(tree.read(target), { schema: typedSchema })))
        (generatorKind(document) ? build.generators : build.resources).push({ ...context, document });
  }
  for (const document of orReport(() => generatedConfigMaps(tree, folder, kustomization)))
    build.resources.push({ ...context, document });
}

/** A resource as kustomize prints it. */
export function transformed({ document, namespace }: Listed): Traced {
  if (!namespace) return document;
  const key = document.text("kind")?.value === "Namespace" ? "name" : "namespace";
  if (document.text("metadata", key)?.value === namespace.value) return document;
  return document.with(mergeJson(document.value, { metadata: { [key]: namespace.value } }));
}

/** The files of a kustomization that a PolicyGenerator names as a manifest, with those of its bases. */
export function filesOfKustomization(tree: Tree, folder: string, seen = new Set<string>()): string[] {
  const path = folder.startsWith("../") || seen.has(folder) ? undefined : kustomizationIn(tree, folder);
  if (!path) return [];
  seen.add(folder);
  const [kustomization] = parseYaml(tree.read(path));
  const bases = ["resources", "bases", "components"]
    .flatMap((key) => kustomization?.at(key).items() ?? [])
    .flatMap((entry) => filesOfKustomization(tree, posix.join(folder, entry.text()?.value ?? "", "."), seen));
  return [...tree.list(folder), ...bases];
}
