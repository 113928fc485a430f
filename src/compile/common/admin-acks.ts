// An administrator's acknowledgements, which the cluster-version operator reads from a ConfigMap in the cluster.
import { compose } from "../../base/traced.ts";
import { ensure, remove } from "../../chain/build.ts";
import type { Step } from "../../chain/chain.ts";
import { ConfigMap, ManifestWork } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { Upgradable } from "../../model/route.ts";
import { paths } from "./field-paths.ts";
import { delivery, manifestWork } from "./manifest-work.ts";

export function adminAckSteps(name: string, { route }: Upgradable): Step[] {
  const work = ref(ManifestWork, "slipway-acks", name);
  const acks = route?.adminAcks ?? [];
  const [first] = acks;
  if (!first) {
    const effect = { harm: "none", does: "stop giving acknowledgements" } as const;
    return [{ ...remove("acks-off", [{ delete: work, effect }]), unexported: true, isRare: true }];
  }
  const data = compose(first, Object.fromEntries(acks.map((ack) => [ack.value, ack.derive("true")])));
  const given = manifestWork(work, first, [delivery(ref(ConfigMap, "admin-acks", "openshift-config"), { data })]);
  // It starts nothing: it only lifts a bar to a hop that has its own harm.
  return [ensure("acks", [{ ...given, effects: [{ paths: paths("spec"), harm: "none" }], onCreate: undefined }])];
}
