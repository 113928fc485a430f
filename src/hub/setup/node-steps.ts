// What hosted control planes need of a hub's nodes.
import { uniqueBy } from "../../base/collections.ts";
import { textAt } from "../../base/json.ts";
import { assemble } from "../../chain/stamp.ts";
import { KubeletConfig, Node } from "../../kube/kinds.ts";
import { type KubeObject, type Labels, ref, refOf } from "../../kube/object.ts";
import { recommendedMaxPods } from "../../model/capacity.ts";
import type { Needs } from "./needs.ts";
import { configuredMaxPods, type HubNode, hostingNodes, isBelowPodLimit } from "./nodes.ts";
import { mergePatch, noted, type SetupStep } from "./step.ts";
import type { Survey } from "./survey.ts";
import { controlPlaneLabel, dedicationLabel, poolPrefix, rolePrefix, zoneLabel } from "./upstream.ts";

/** Each of etcd's three members insists on a zone of its own. */
export const zonesNeeded = 3;

export async function podLimitSteps({ controlPlanes }: Needs, survey: Survey | undefined): Promise<SetupStep[]> {
  if (controlPlanes.length === 0) return [];
  const nodes = survey ? await hostingNodes(survey) : [];
  if (nodes.length === 0) return [podLimit("worker"), podLimit("master")];
  const short = nodes.filter((node) => isBelowPodLimit(node) && configuredMaxPods(node) < recommendedMaxPods);
  return uniqueBy(short, ({ pool }) => pool).map(({ pool, kubeletConfig }) => podLimit(pool, kubeletConfig));
}

/** It sets no `podsPerCore`, which could only lower the limit. */
function podLimit(pool: HubNode["pool"], existing?: KubeObject): SetupStep {
  const onlyIf = pool === "master" ? " It is needed only where those nodes run workloads." : "";
  const note = `${recommendedMaxPods} pods a node. This REBOOTS the nodes of the ${pool} pool, one at a time.${onlyIf}`;
  const kubeletConfig = { maxPods: recommendedMaxPods };
  // A second KubeletConfig for the pool would replace all that the first one sets.
  if (existing) return { note, patch: mergePatch(refOf(existing), { spec: { kubeletConfig } }) };
  const spec = { machineConfigPoolSelector: { matchLabels: { [poolPrefix + pool]: "" } }, kubeletConfig };
  return { note, object: assemble(ref(KubeletConfig, `max-pods-${pool}`), { spec }), ifMissing: true };
}

export function needsZones({ controlPlanes }: Needs): boolean {
  return controlPlanes.some(({ spec }) => textAt(spec, "controllerAvailabilityPolicy") !== "SingleReplica");
}

/** The labels that the hub's file asks for, by node. */
export function describedLabels({ file, controlPlanes }: Needs): Map<string, Labels> {
  const { zones = {}, dedicated = {} } = file?.nodes?.value ?? {};
  const labels = new Map<string, Labels>();
  const add = (nodes: readonly string[] | undefined, key: string, value: string): void => {
    for (const node of nodes ?? [])
      labels.set(node, { ...labels.get(node), [key]: value, [controlPlaneLabel]: "true", [`${rolePrefix}infra`]: "" });
  };
  for (const [zone, nodes] of Object.entries(zones)) add(nodes, zoneLabel, zone);
  for (const [name, nodes] of Object.entries(dedicated)) {
    const plane = controlPlanes.find(({ cluster }) => cluster.name.value === name);
    if (plane) add(nodes, dedicationLabel, plane.namespace);
  }
  return labels;
}

export function lacksLabels(node: KubeObject | undefined, labels: Labels): boolean {
  return Object.entries(labels).some(([key, value]) => node?.metadata.labels?.[key] !== value);
}

function label(name: string, labels: Labels): SetupStep {
  return { patch: mergePatch(ref(Node, name), { metadata: { labels } }) };
}

export async function labelSteps(needs: Needs, survey: Survey | undefined): Promise<SetupStep[]> {
  const described = describedLabels(needs);
  const live = new Map((await survey?.list(Node))?.map((node) => [node.metadata.name, node]));
  const steps = [...described]
    .filter(([name, labels]) => lacksLabels(live.get(name), labels))
    .map(([name, labels]) =>
      survey && !live.has(name) ? { note: `The hub has no node ${name}, which its file names.` } : label(name, labels),
    );
  const strangers = Object.keys(needs.file?.nodes?.value.dedicated ?? {})
    .filter((name) => !needs.controlPlanes.some(({ cluster }) => cluster.name.value === name))
    .map((name) => ({ note: `nodes.dedicated names ${name}, which is no hosted cluster of this hub.` }));
  const note = "The nodes for hosted control planes. An infra node needs no subscription if it runs no other workload.";
  const hasZones = [...described.values()].some((labels) => zoneLabel in labels);
  return [...noted(note, steps), ...strangers, ...(needsZones(needs) && !hasZones ? await ownZones(survey) : [])];
}

/** With fewer nodes than zones needed, labels would leave pods that can never be scheduled. */
async function ownZones(survey: Survey | undefined): Promise<SetupStep[]> {
  if (!survey)
    return [
      {
        note: `For ${zoneLabel}, ${controlPlaneLabel} and ${rolePrefix}infra, set nodes.zones in the hub's file; for ${dedicationLabel}, nodes.dedicated.`,
      },
    ];
  const nodes = await hostingNodes(survey);
  if (nodes.length < zonesNeeded) return [];
  const taken = new Set(nodes.map(({ labels }) => labels[zoneLabel]));
  const free = nodes.map((_, index) => `zone-${index + 1}`).filter((zone) => !taken.has(zone));
  return noted(
    "A zone for each node that has none, so that a control plane spreads over them.",
    nodes
      .filter(({ labels }) => !labels[zoneLabel])
      .map(({ name }, index) => label(name, { [zoneLabel]: free[index] ?? name })),
  );
}
