// A hub records its name at the first named apply, so that a wrong kubeconfig cannot build a fleet twice.
import { UserError } from "../base/errors.ts";
import { textAt } from "../base/json.ts";
import { systemNamespace } from "../chain/marks.ts";
import type { KubeApi } from "../kube/api.ts";
import { ConfigMap } from "../kube/kinds.ts";
import { type KubeObject, ref } from "../kube/object.ts";

export const hubRecord = ref(ConfigMap, "hub", systemNamespace);
export const heldDestroysRecord = ref(ConfigMap, "held-destroys", systemNamespace);

export async function recordedHubName(api: KubeApi): Promise<string | undefined> {
  return textAt(await api.get(hubRecord), "data", "name");
}

/** The mark holds the record's own UID, so a restore does not carry it to the next hub. */
export function wasRenamed(record: KubeObject): boolean {
  const mark = textAt(record, "data", "renamed");
  return mark !== undefined && mark === record.metadata.uid;
}

export function checkHubName(api: KubeApi, recorded: string | undefined, wanted: string | undefined): void {
  if (recorded === undefined || wanted === undefined || recorded === wanted) return;
  throw new UserError(
    `the hub at ${api.server} is recorded as ${recorded}, not ${wanted}; choose the right --kubeconfig, --context or --hub`,
  );
}
