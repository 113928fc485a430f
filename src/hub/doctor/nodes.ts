// The hub's nodes, as a home for hosted control planes.
import { count } from "../../base/words.ts";
import { Node } from "../../kube/kinds.ts";
import { recommendedMaxPods } from "../../model/capacity.ts";
import { describedLabels, lacksLabels, needsZones, zonesNeeded } from "../setup/node-steps.ts";
import { configuredMaxPods, type HubNode, hostingNodes, isBelowPodLimit } from "../setup/nodes.ts";
import { zoneLabel } from "../setup/upstream.ts";
import {
  type Check,
  checkIf,
  type Examination,
  failed,
  passed,
  renderFix,
  someOf,
  unknown,
  type Verdict,
} from "./check.ts";

export function nodeChecks(examination: Examination): Check[] {
  const { needs, survey } = examination;
  const ofNodes = (judge: (nodes: readonly HubNode[]) => Verdict) => async (): Promise<Verdict> => {
    const nodes = await hostingNodes(survey);
    return nodes.length > 0
      ? judge(nodes)
      : failed("no node can take a hosted control plane", "add workers, or remove their taints");
  };
  return [
    ...checkIf(needsZones(needs), "zones", ofNodes(zones)),
    ...checkIf(describedLabels(needs).size > 0, "node-labels", () => labelled(examination)),
    ...checkIf(needs.controlPlanes.length > 0, "pod-limit", ofNodes(podLimit)),
  ];
}

const namesOf = (nodes: readonly HubNode[]): string => someOf(nodes.map(({ name }) => name));

function zones(nodes: readonly HubNode[]): Verdict {
  if (nodes.length < zonesNeeded)
    return unknown(
      `a control plane cannot be highly available on ${count(nodes.length, "node")}`,
      "add nodes, or set the HostedCluster's controllerAvailabilityPolicy to SingleReplica",
    );
  const without = nodes.filter(({ labels }) => !labels[zoneLabel]);
  if (without.length > 0) return failed(`there is no ${zoneLabel} on ${namesOf(without)}`);
  const found = new Set(nodes.map(({ labels }) => labels[zoneLabel])).size;
  if (found >= zonesNeeded) return passed(`${count(nodes.length, "node")} in ${found} zones`);
  return failed(
    `the nodes are in ${count(found, "zone")}, and etcd needs ${zonesNeeded}`,
    `list them by zone under nodes.zones in the hub's file, and ${renderFix}`,
  );
}

async function labelled({ needs, survey }: Examination): Promise<Verdict> {
  const live = new Map((await survey.list(Node)).map((node) => [node.metadata.name, node]));
  const described = [...describedLabels(needs)];
  const strangers = described.flatMap(([name]) => (live.has(name) ? [] : [name]));
  if (strangers.length > 0)
    return failed(`the hub has no node ${someOf(strangers)}`, `correct nodes in ${needs.file?.file.path}`);
  // A missing zone is the `zones` line's to report.
  const wrong = described.filter(([name, labels]) => {
    const node = live.get(name);
    const { [zoneLabel]: _zone, ...others } = labels;
    return lacksLabels(node, node?.metadata.labels?.[zoneLabel] || !needsZones(needs) ? labels : others);
  });
  if (wrong.length === 0) return passed(`${count(described.length, "node")} labelled as the hub's file says`);
  return failed(`the labels of ${someOf(wrong.map(([name]) => name))} are not as the hub's file says`);
}

function podLimit(nodes: readonly HubNode[]): Verdict {
  const least = (some: readonly HubNode[]): number => Math.min(...some.map(({ size }) => size.pods ?? 0));
  const short = nodes.filter(isBelowPodLimit);
  if (short.length === 0)
    return passed(
      `every node takes ${least(nodes)} pods${nodes.some((node) => node.limitedByCores) ? ", as podsPerCore allows" : ""}`,
    );
  const isUnderWay = short.every((node) => configuredMaxPods(node) >= recommendedMaxPods);
  return failed(
    `the limit is ${least(short)} pods on ${namesOf(short)}, and hosted control planes want ${recommendedMaxPods}`,
    isUnderWay ? "wait for the nodes to reboot: `oc get machineconfigpools`" : `${renderFix}, which reboots them`,
  );
}
