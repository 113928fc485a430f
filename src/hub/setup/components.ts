// The switches in a MultiClusterEngine or a MultiClusterHub.
import { type Json, listAt, textAt, valueAt } from "../../base/json.ts";
import { type KubeObject, refOf } from "../../kube/object.ts";
import { mergePatch, type Patch } from "./step.ts";
import { type Component, components, mce } from "./upstream.ts";

const listPath = "/spec/overrides/components";

/** Of two entries with one name, the engine obeys the first, and ACM keeps the last. */
function firstCounts(name: Component): boolean {
  return components[name].of === mce;
}

function entriesOf(owner: KubeObject | undefined): readonly Json[] {
  return listAt(owner, "spec", "overrides", "components");
}

function positionIn(owner: KubeObject | undefined, name: Component): number {
  const names = entriesOf(owner).map((entry) => textAt(entry, "name"));
  return firstCounts(name) ? names.indexOf(name) : names.lastIndexOf(name);
}

export function isOn(owner: KubeObject | undefined, name: Component): boolean {
  const entry = entriesOf(owner)[positionIn(owner, name)];
  return entry === undefined ? components[name].byDefault : valueAt(entry, ["enabled"]) === true;
}

/** A merge patch would erase every other entry, and so would an apply where the CRD gives the list no key. */
export function switchOn(names: readonly Component[], owner: KubeObject): Patch {
  if (entriesOf(owner).length > 0)
    return { target: refOf(owner), type: "json", body: names.flatMap((name) => operations(name, owner)) };
  const metadata = { resourceVersion: owner.metadata.resourceVersion };
  return mergePatch(refOf(owner), { metadata, spec: enabling(names) });
}

function operations(name: Component, owner: KubeObject): { op: string; path: string; value: Json }[] {
  const at = positionIn(owner, name);
  if (at < 0) return [{ op: "add", path: `${listPath}/-`, value: { name, enabled: true } }];
  return enableAt(String(at), name);
}

export function enableAt(at: string, name: string): { op: string; path: string; value: Json }[] {
  return [
    { op: "test", path: `${listPath}/${at}/name`, value: name },
    { op: "add", path: `${listPath}/${at}/enabled`, value: true },
  ];
}

/** For a list that cannot be seen. Its operator lists every component, and a second entry is refused or ignored. */
export function switchOnUnseen(name: Component): Patch {
  return { target: components[name].of.instance, type: "component", body: { name, enabled: true } };
}

/** The spec of a new object. Its operator adds the other components. */
export function enabling(names: readonly Component[]): { overrides?: { components: Json[] } } {
  return names.length > 0 ? { overrides: { components: names.map((name) => ({ name, enabled: true })) } } : {};
}
