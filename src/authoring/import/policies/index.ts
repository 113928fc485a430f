// A ZTP policy tree, of either generator, as plain elements: they give the very objects that its kustomizations give.
import { posix } from "node:path";
import { groupBy, sortedBy, uniqueBy } from "../../../base/collections.ts";
import type { Finding } from "../../../base/finding.ts";
import type { Traced } from "../../../base/traced.ts";
import { generatorKind } from "../../../formats/element/sources.ts";
import { attempt } from "../../../formats/reading.ts";
import { caution } from "../../../formats/rules.ts";
import { typedSchema } from "../../../generators/policy-generator/scalars.ts";
import { describeRef, refOf } from "../../../kube/object.ts";
import { emitYaml } from "../../../repo/emit.ts";
import { parseYaml } from "../../../repo/yaml.ts";
import type { Counted, Destination, Harvest, Source } from "../source-kind.ts";
import { companionsOf, type Draft, generatorDraft, nameOfGenerator, namespaceDraft, namespaceOf } from "./drafts.ts";
import { arrivalsOf } from "./folders.ts";
import { ancestorsOf } from "./generator-files.ts";
import { type Build, buildOf, type Listed, transformed } from "./kustomizations.ts";

export function policyTrees(source: Source, destination: Destination): Harvest {
  const generators = source.documents.filter((document) => generatorKind(document));
  if (generators.length === 0 && !source.paths.some(isKustomization)) return { arrivals: [], taken: [] };
  const builds = buildsIn(source, generators);
  const drafts: Draft[] = [];
  const leftBehind: Counted[] = [];
  const companions: Listed[] = [];
  const findings: Finding[] = [];
  const taken: (string | Traced)[] = [...generators];
  for (const build of builds) {
    const own = draftsOf(build, source);
    const beside = companionsOf(
      build.resources,
      own.drafts.flatMap(({ objects }) => objects),
    );
    taken.push(...beside.map(({ document }) => document), ...own.drafts.flatMap(pathsOf), ...sourceCrFolders(build));
    const reason = whyNotRunning(build, builds) ?? whyRepeated(own.drafts, drafts);
    if (reason) {
      const hint = `if it is the one that runs on the hub, import ${build.folder} by itself`;
      leftBehind.push(...build.generators.map(({ document }) => leftOut(document, reason, hint)));
      continue;
    }
    drafts.push(...own.drafts);
    leftBehind.push(...own.failed);
    companions.push(...beside);
    findings.push(...build.findings);
  }
  const listed = new Set(builds.flatMap((build) => build.generators.map(({ document }) => document.place.file.path)));
  const unlisted = generators
    .filter(({ place }) => !listed.has(place.file.path))
    .map((document) =>
      leftOut(document, "no kustomization lists it", "to take it all the same, import this file by itself"),
    );

  const distinct = uniqueBy(companions, (each) => emitYaml(transformed(each).value ?? null));
  for (const [name, members] of groupBy(distinct, (each) => namespaceOf(transformed(each)))) {
    const { value, findings: mistakes } = attempt(() => namespaceDraft(name, members));
    if (value) drafts.push(value);
    else leftBehind.push({ kind: "element", name, findings: mistakes });
  }
  return { arrivals: arrivalsOf(drafts, destination), leftBehind: [...leftBehind, ...unlisted], findings, taken };
}

function isKustomization(path: string): boolean {
  return /(^|\/)(kustomization\.ya?ml|Kustomization)$/.test(path);
}

/** The outermost kustomizations with generators, PolicyGenerators first. Without any, each generator counts. */
function buildsIn({ tree, paths, documents, named }: Source, generators: readonly Traced[]): Build[] {
  const all = paths.filter(isKustomization).map((path) => ({ path, build: buildOf(tree, path) }));
  const inner = new Set(all.flatMap(({ path, build }) => [...build.kustomizations].filter((other) => other !== path)));
  const outermost = all.flatMap(({ path, build }) => (inner.has(path) || build.generators.length === 0 ? [] : build));
  const isDeprecated = (build: Build): boolean =>
    build.generators.some(({ document }) => generatorKind(document) === "PolicyGenTemplate");
  if (outermost.length > 0 || generators.length === 0)
    return sortedBy(outermost, (build) => `${Number(isDeprecated(build))} ${build.folder}`);

  const files = new Set(
    documents.map(({ place }) => place.file).filter(({ path }) => !/(^|\/)source-crs\//.test(path)),
  );
  const loose = [...files]
    .flatMap((file) => parseYaml(file, { schema: typedSchema }))
    .map((document): Listed => ({ document, folder: posix.dirname(document.place.file.path), obstacles: [] }));
  const isGenerator = ({ document }: Listed): boolean => generatorKind(document) !== undefined;
  const resources = loose.filter((each) => !isGenerator(each));
  return [{ folder: named, generators: loose.filter(isGenerator), resources, kustomizations: new Set(), findings: [] }];
}

function draftsOf(build: Build, source: Source): { drafts: Draft[]; failed: Counted[] } {
  const results = [...groupBy(build.generators, ({ document }) => document.place.file.path).values()].flatMap((all) =>
    all
      .slice(0, 1)
      .map((first) => ({ name: nameOfGenerator(first), ...attempt(() => generatorDraft(first, all, source)) })),
  );
  return {
    drafts: results.flatMap(({ value }) => value ?? []),
    failed: results.flatMap(({ name, value, findings }) => (value ? [] : { kind: "element", name, findings })),
  };
}

/** Of the manifests, which are for the clusters and so for no other kind of source. */
function pathsOf({ files, listing }: Draft): string[] {
  return [...files].flatMap(([name, { path }]) => (listing.generators?.includes(name) ? [] : path));
}

/** They are a library, so those that nothing uses are not reported. */
function sourceCrFolders({ generators }: Build): string[] {
  return generators.flatMap(({ folder }) => ancestorsOf(folder).map((above) => posix.join(above, "source-crs")));
}

/** Such as the image-based upgrade that telco-reference keeps below its policies, and does not list. */
function whyNotRunning({ folder }: Build, all: readonly Build[]): string | undefined {
  const above = all.find((other) => other.folder !== folder && ancestorsOf(folder).includes(other.folder));
  return above && `the kustomization of ${above.folder} does not list ${posix.relative(above.folder, folder)}`;
}

/** Two folders that give one Policy are alternatives, and taking the rest of the second would add to what runs. */
function whyRepeated(own: readonly Draft[], earlier: readonly Draft[]): string | undefined {
  const namesIn = (drafts: readonly Draft[]): [string, string][] =>
    drafts.flatMap(({ objects }) =>
      objects.map(({ value, place }): [string, string] => [describeRef(refOf(value)), place.file.path]),
    );
  const given = new Map(namesIn(earlier));
  const [repeated] = namesIn(own).find(([name]) => given.has(name)) ?? [];
  return repeated && `its folder gives ${repeated}, which came over from ${given.get(repeated)}`;
}

function leftOut(document: Traced, reason: string, hint: string): Counted {
  const kind = generatorKind(document) ?? "generator";
  const name = document.text("metadata", "name")?.value ?? document.place.file.path;
  return {
    kind,
    name,
    findings: [caution("not-imported", document.at("kind").place, `${name} is left out: ${reason}`, hint)],
  };
}
