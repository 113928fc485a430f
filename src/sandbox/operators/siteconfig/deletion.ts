import { type Json, textAt, valueAt } from "../../../base/json.ts";
import type { KubeObject } from "../../../kube/object.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { labelsOf, remove, type Write } from "../runtime/writes.ts";
import { ownedByLabel, ownerKey } from "./render.ts";

/** Deletes the last wave of which anything is left. Undefined once all are gone. */
export function deleteByWave(hub: HubView, instance: KubeObject, entries: readonly Json[]): Write[] | undefined {
  const left = entries.flatMap((entry) => {
    const kind = { apiVersion: textAt(entry, "apiGroup") ?? "", kind: textAt(entry, "kind") ?? "" };
    const object = hub.get(kind, textAt(entry, "name"), textAt(entry, "namespace"));
    return labelsOf(object)[ownedByLabel] === ownerKey(instance)
      ? [{ object, wave: Number(valueAt(entry, ["syncWave"])) }]
      : [];
  });
  if (left.length === 0) return undefined;
  const last = Math.max(...left.map(({ wave }) => wave));
  return remove(...left.filter(({ wave }) => wave === last).map(({ object }) => object));
}
