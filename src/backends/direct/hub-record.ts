// A hub records its name at the first named apply, so that a wrong kubeconfig cannot build a fleet twice.
import { UserError } from "../../base/errors.ts";
import { textAt } from "../../base/json.ts";
import type { Change } from "../../chain/decision.ts";
import { systemNamespace } from "../../chain/marks.ts";
import { assemble } from "../../chain/stamp.ts";
import { failedWith, type KubeApi } from "../../kube/api.ts";
import { ConfigMap, Namespace } from "../../kube/kinds.ts";
import { type KubeObject, ref, refOf } from "../../kube/object.ts";
import { send } from "./send.ts";

export const hubRecord = ref(ConfigMap, "hub", systemNamespace);

export async function recordedHubName(api: KubeApi): Promise<string | undefined> {
  return textAt(await api.get(hubRecord), "data", "name");
}

export function checkHubName(api: KubeApi, recorded: string | undefined, wanted: string | undefined): void {
  if (recorded === undefined || wanted === undefined || recorded === wanted) return;
  throw new UserError(
    `the hub at ${api.server} is recorded as ${recorded}, not ${wanted}; choose the right --kubeconfig, --context or --hub`,
  );
}

/** The writes that record the name on a hub that has none. */
export async function recordingWrites(api: KubeApi, name: string): Promise<Change[]> {
  const namespace = ref(Namespace, systemNamespace);
  const objects: KubeObject[] = [
    ...((await api.get(namespace)) ? [] : [assemble(namespace, {})]),
    assemble(hubRecord, { data: { name } }),
  ];
  return objects.map((object) => ({
    action: "create",
    step: "record",
    ref: refOf(object),
    diffs: [],
    request: { verb: "create", object, generate: [] },
  }));
}

export async function recordHubName(api: KubeApi, name: string): Promise<void> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      for (const change of await recordingWrites(api, name)) await send(api, change);
      return;
    } catch (error) {
      if (!failedWith(error, "conflict") || attempt === 10) throw error;
      const recorded = await recordedHubName(api);
      checkHubName(api, recorded, name);
      if (recorded !== undefined) return;
    }
  }
}
