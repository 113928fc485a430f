// The elements that reach a cluster.
import { digest } from "../base/digest.ts";
import { canonicalJson } from "../base/json.ts";
import { expandElements } from "../compile/day2/expansion.ts";
import { selectorsOf } from "../compile/day2/placed.ts";
import { switchesOf } from "../compile/day2/stack.ts";
import { commonInputs } from "../compile/inputs.ts";
import { Policy } from "../kube/kinds.ts";
import type { KubeObject, Labels } from "../kube/object.ts";
import { matchesSelector } from "../model/selector.ts";
import type { Snapshot } from "./snapshot.ts";

/** A digest of what each element gives the cluster, by the element's name. `hubLabels` are those that ACM adds. */
export function elementsFor({ fleet, name, cluster }: Snapshot, hubLabels: Labels = {}): Map<string, string> {
  if (!cluster) return new Map();
  const common = commonInputs(fleet);
  const on = new Set(switchesOf(cluster, common).flatMap(({ element, state }) => (state === "on" ? [element] : [])));
  const labels = { name, vendor: "OpenShift", ...hubLabels, ...cluster.labels.value };
  const placed = (objects: readonly KubeObject[]): KubeObject[] =>
    objects.filter(
      (object) =>
        object.kind === Policy.kind && selectorsOf(object, objects).some((each) => matchesSelector(each, labels)),
    );
  const expanded = expandElements(common).flatMap(({ element, objects }): [string, string][] => {
    const all = objects.map(({ value }) => value);
    const given = element.plain ? placed(all) : all;
    const reaches = element.plain ? given.length > 0 : on.has(element.name.value);
    return reaches ? [[element.name.value, digest(canonicalJson(given), 16)]] : [];
  });
  const broken = common.brokenElements.filter((each) => on.has(each)).map((each): [string, string] => [each, ""]);
  const charts = fleet.releases.flatMap(({ element, target, inputs }): [string, string][] =>
    target === name && inputs ? [[element, inputs.chart.digest]] : [],
  );
  return new Map([...expanded, ...broken, ...charts]);
}
