import * as z from "zod";
import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { compose, type Traced } from "../../base/traced.ts";
import { closest } from "../../base/words.ts";
import { knownKind } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Manifest, SiteConfigInstall } from "../../model/install.ts";
import { problem } from "../rules.ts";
import { validate } from "../validate.ts";
import { without } from "../values.ts";
import { type Annotated, isOurs, prefix } from "./annotations.ts";
import type { ClusterInstanceDocument } from "./schema.ts";
import { stockTemplates } from "./templates.ts";

type Instance = Traced<ClusterInstanceDocument>;

export function siteConfigInstall(
  instance: Instance,
  companions: readonly Traced[],
  { absentNodes, replacedNodes }: Annotated,
): SiteConfigInstall {
  const metadata = instance.get("metadata");
  const spec = instance.get("spec");
  const namespace = metadata.text("namespace") ?? spec.get("clusterName");
  const templates = spec.value.templateRefs.flatMap(({ name }) => stockTemplates(name, "cluster") ?? []);
  return {
    engine: "siteconfig",
    baseDomain: spec.get("baseDomain"),
    templates: spec.get("templateRefs").derive(templates[0] ?? "custom"),
    metadata: compose(metadata, {
      name: metadata.get("name"),
      namespace,
      labels: usersOwn(metadata.at("labels")),
      annotations: usersOwn(metadata.at("annotations")),
    }),
    spec: without(spec, "nodes"),
    nodes: spec
      .get("nodes")
      .items()
      .map((node) => {
        const hostName = node.get("hostName");
        const absent = absentNodes.find(({ value }) => value === hostName.value);
        const state = absent?.derive("absent" as const) ?? hostName.derive("present" as const);
        return { hostName, state, replacedBy: replacedNodes.text(hostName.value), spec: without(node) };
      }),
    manifests: companions.map((companion) => manifest(companion as Traced<KubeObject>, namespace.value)),
    allAddons: false,
  };
}

function usersOwn(marks: Traced): Traced<JsonObject> | undefined {
  const keys = marks.entries().map(([key]) => key);
  const foreign = keys.filter((key) => isOurs(key) || key === "kubectl.kubernetes.io/last-applied-configuration");
  return foreign.length < keys.length ? without(marks, ...foreign) : undefined;
}

function manifest(companion: Traced<KubeObject>, namespace: string): Manifest {
  const { metadata } = companion.value;
  const state = companion.at("metadata", "annotations", `${prefix}state`);
  const placed = knownKind(companion.value)?.namespaced ? (metadata.namespace ?? namespace) : metadata.namespace;
  const annotations = usersOwn(companion.at("metadata", "annotations"))?.value;
  const changed = compose(companion, { ...metadata, namespace: placed, annotations }).value;
  return {
    state: state.derive(state.value === "absent" ? "absent" : "present"),
    object: companion.with({ ...companion.value, metadata: changed } as KubeObject),
    templated: false,
  };
}

const name = z.string().min(1);

const companionSchema = z.looseObject({
  apiVersion: name,
  kind: name,
  metadata: z.looseObject({
    name,
    namespace: name.nullish(),
    annotations: z.looseObject({ [`${prefix}state`]: z.enum(["present", "absent"]).optional() }).nullish(),
  }),
});

export function companionMistakes(companion: Traced): Finding[] {
  return validate(companionSchema, companion);
}

export function unknownNodes(instance: Instance, { absentNodes, replacedNodes }: Annotated): Finding[] {
  const names = instance.value.spec.nodes.map(({ hostName }) => hostName);
  return [...absentNodes, ...replacedNodes.entries().map(([old, by]) => by.derive(old))]
    .filter(({ value }) => !names.includes(value))
    .map(({ value, place }) => {
      const near = closest(value, names);
      const hint = `${near ? `did you mean ${near}? ` : ""}keep a node's entry until it is gone, then delete it in both places`;
      return problem("invalid-value", place, `no node has the hostName ${value}`, hint);
    });
}
