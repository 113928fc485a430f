// The switches in a MultiClusterEngine or a MultiClusterHub.
import { listAt, textAt, valueAt } from "../../base/json.ts";
import { type KubeObject, refOf } from "../../kube/object.ts";
import type { Patch } from "./step.ts";
import { type Component, components } from "./upstream.ts";

const listPath = "/spec/overrides/components";

/** Both operators keep the last entry of a name. */
function positionIn(owner: KubeObject, name: Component): number {
  return listAt(owner, "spec", "overrides", "components").findLastIndex((entry) => textAt(entry, "name") === name);
}

export function isOn(owner: KubeObject | undefined, name: Component): boolean {
  const enabled = owner && valueAt(owner, ["spec", "overrides", "components", positionIn(owner, name), "enabled"]);
  return typeof enabled === "boolean" ? enabled : components[name].byDefault;
}

/** The list has no merge key, so an apply or a merge patch would erase every other entry. A JSON patch does not. */
export function switchOn(name: Component, owner: KubeObject | undefined): Patch {
  const target = owner ? refOf(owner) : components[name].of.instance;
  const at = owner ? positionIn(owner, name) : -1;
  if (at < 0)
    return { target, type: "json", body: [{ op: "add", path: `${listPath}/-`, value: { name, enabled: true } }] };
  const body = [
    { op: "test", path: `${listPath}/${at}/name`, value: name },
    { op: "replace", path: `${listPath}/${at}/enabled`, value: true },
  ];
  return { target, type: "json", body };
}
