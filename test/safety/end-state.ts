import { type KubeObject, refKey, refOf } from "../../src/kube/object.ts";

/** These differ between two like runs. The hash covers when an upgrade started, and `had-cluster` is a UID. */
const incidental =
  /^(uid|resourceVersion|(observedG|g)eneration|.*(Time|Timestamp)|slipway\.dev\/(upgrade-started|hash)|.*\/had-cluster)$/;

export const isEtcdKey = ({ kind, metadata }: KubeObject) =>
  kind === "Secret" && metadata.name.endsWith("-etcd-encryption-key");

/** What a hub holds, in a form that is equal for two runs that ended alike. */
export function endState(objects: Iterable<KubeObject>) {
  const entries = [...objects].map((object) => {
    const kept = isEtcdKey(object) ? { ...object, data: undefined } : object;
    return [
      refKey(refOf(object)),
      JSON.parse(JSON.stringify(kept, (key, value) => (incidental.test(key) ? undefined : value))),
    ];
  });
  return Object.fromEntries(entries);
}
