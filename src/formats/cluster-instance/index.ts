import { InputError } from "../../base/errors.ts";
import { type Finding, hasErrors } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import type { Broken } from "../../model/fleet.ts";
import { attempt, type ClusterContext, type ClusterReading } from "../reading.ts";
import { caution, problem } from "../rules.ts";
import { clusterOf, destroyKeys, tolerated } from "../settings.ts";
import { prefix, readAnnotations } from "./annotations.ts";
import { type Bundle, bundlesOf, versionOf } from "./bundle.ts";
import { validateClusterInstance } from "./document.ts";
import { companionMistakes, siteConfigInstall, unknownNodes } from "./install.ts";

export { documentsInFolder } from "./folder.ts";

/** All of a file's or a folder's documents, of which at least one is a ClusterInstance. */
export function readClusterInstance(documents: readonly Traced[], context: ClusterContext): ClusterReading {
  const bundles = bundlesOf(documents);
  const attempts = bundles.map((bundle) => ({ bundle, ...attempt(() => readBundle(bundle, context)) }));
  const readings = attempts.flatMap(({ value }) => value ?? []);
  const used = new Set(bundles.flatMap(({ instance, companions }) => [instance, ...companions]));
  const hint = "give it the namespace of the ClusterInstance that it belongs to";
  const strays = documents
    .filter((document) => !used.has(document))
    .map((document) =>
      caution("no-effect", document.place, "this object belongs to none of the clusters beside it", hint),
    );
  return {
    clusters: readings.flatMap(({ clusters }) => clusters),
    broken: attempts.flatMap(({ bundle, value, findings }) =>
      value ? [] : [brokenCluster(bundle.instance, findings)],
    ),
    findings: [...readings.flatMap(({ findings = [] }) => findings), ...strays],
  };
}

function nameOf(instance: Traced): Traced<string> | undefined {
  return instance.text("spec", "clusterName") ?? instance.text("metadata", "name");
}

/** A folder often holds many sites, and a mistake in one must not stop the others. */
function brokenCluster(instance: Traced, findings: readonly Finding[]): Broken {
  const { file } = instance.place;
  const hub = instance.text("metadata", "annotations", `${prefix}hub`)?.value;
  return { kind: "cluster", name: nameOf(instance)?.value ?? file.path, hub, file, findings, values: instance.map() };
}

function readBundle(bundle: Bundle, context: ClusterContext): ClusterReading {
  const { instance } = bundle;
  const annotated = readAnnotations(instance);
  const { settings, findings: inAnnotations } = annotated;
  const { valid, findings: invalid } = validateClusterInstance(instance);
  const reported = new Set(inAnnotations.map(({ at }) => at.path.join()));
  const all = [
    ...inAnnotations,
    ...invalid.filter(({ at }) => !reported.has(at.path.join())),
    ...(valid ? unknownNodes(valid, annotated) : []),
    ...bundle.companions.flatMap(companionMistakes),
  ];
  const findings = tolerated(all, settings.value.state === "absent", (finding) => decidesDestroy(finding, instance));
  const name = nameOf(instance);
  if (!name)
    throw new InputError([problem("missing-key", instance.place, "metadata.name is missing", "name the cluster")]);

  // Rollouts and selectors see the labels that the ManagedCluster really gets.
  const labels = overlay(settings.at("labels").derive({}), valid?.map("spec", "extraLabels", "ManagedCluster"));
  const labelled = overlay(settings, compose(settings, { labels: overlay(labels, settings.at("labels")) }));
  const cluster = clusterOf(name, instance as Traced<JsonObject>, labelled, context);
  if (!valid || hasErrors(all)) return { clusters: [cluster], findings };
  const version = settings.text("version") ?? versionOf(bundle);
  const install = siteConfigInstall(valid, bundle.companions, annotated);
  return { clusters: [{ ...cluster, version, install }], findings };
}

/** An unknown key in the metadata counts too, since it may be a misspelt or misplaced `protected` or `paused`. */
function decidesDestroy({ at, rule }: Finding, { place }: Traced): boolean {
  if (at.file !== place.file || at.document !== place.document) return false;
  if (rule === "unknown-key") return at.path[0] === "metadata" || at.path.length === 1;
  const isName = at.path.join(".") === "spec.clusterName" && rule !== "missing-key";
  return isName || destroyKeys.includes(String(at.path[2]).replace(prefix, ""));
}
