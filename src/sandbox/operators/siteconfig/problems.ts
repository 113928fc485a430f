// Why the SiteConfig operator cannot render or apply a ClusterInstance that its webhook has let in.
import { type JsonObject, listAt, mapAt, mergeJson, textAt } from "../../../base/json.ts";
import { AgentClusterInstall } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { refusalOf } from "../admission/rules.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { flavourOf } from "./templates.ts";

/** The templates put these between single quotes, and escape nothing. */
const singleQuoted = ["installConfigOverrides", "ignitionConfigOverride", "installerArgs"];

export function templateProblem(spec: JsonObject): string | undefined {
  if (flavourOf(spec) === "ibi") return undefined;
  const levels = [spec, ...listAt(spec, "nodes")];
  const key = singleQuoted.find((name) => levels.some((at) => textAt(at, name)?.replaceAll("''", "").includes("'")));
  return key && `yaml: did not find expected key, after the apostrophe in ${key}`;
}

/** What a dry run of one rendered object is refused for. */
export function applyProblem(hub: HubView, object: KubeObject): string | undefined {
  const hasNoNetwork = Object.values(mapAt(object.spec, "networking")).every((value) => value === undefined);
  if (object.kind === AgentClusterInstall.kind && hasNoNetwork)
    return "the mutating webhook cannot patch spec.networking, which is null";
  const old = hub.get(object, object.metadata.name, object.metadata.namespace);
  return refusalOf(old, mergeJson(old, object) as KubeObject);
}
