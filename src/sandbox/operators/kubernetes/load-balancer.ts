import { listAt, textAt, valueAt } from "../../../base/json.ts";
import { IPAddressPool, Service } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { addressFrom } from "../invented.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import { type StandIn, standInPrefix } from "../runtime/stand-in.ts";
import { annotationsOf, labelsOf, setStatus } from "../runtime/writes.ts";
import { selects } from "../selector.ts";

/** On a Service, the cluster whose faults apply to it. */
export const servesAnnotation = `${standInPrefix}cluster`;

const poolsByNamespace: Index = {
  name: "address pools",
  kind: IPAddressPool,
  keys: (pool) => listAt(pool, "spec", "serviceAllocation", "namespaces").filter((name) => typeof name === "string"),
};

/** As MetalLB: a pool that is reserved for the Service comes first, and a Service keeps the address that it has. */
export const loadBalancer: StandIn = {
  name: "MetalLB",
  kind: Service,
  concerns: (service) => textAt(service, "spec", "type") === "LoadBalancer",
  reconcile(service, hub) {
    const { name, namespace } = service.metadata;
    if (addressOf(service) || faultsOf(hub, annotationsOf(service)[servesAnnotation] ?? name).has("no-address"))
      return [];
    const reserved = textAt(reservedPool(hub, service), "spec", "addresses", 0)?.split(/[-/]/)[0]?.trim();
    const ip = reserved ?? addressFrom(`${namespace}/${name}`);
    return setStatus(service, { loadBalancer: { ingress: [{ ip }] } });
  },
};

export function addressOf(service: KubeObject | undefined): string | undefined {
  return textAt(service, "status", "loadBalancer", "ingress", 0, "ip");
}

function reservedPool(hub: HubView, service: KubeObject): KubeObject | undefined {
  const priority = (pool: KubeObject): number =>
    Number(valueAt(pool, ["spec", "serviceAllocation", "priority"])) || 1e9;
  return hub
    .find(poolsByNamespace, service.metadata.namespace ?? "")
    .filter((pool) => {
      const selectors = listAt(pool, "spec", "serviceAllocation", "serviceSelectors");
      const selected = selectors.length === 0 || selectors.some((selector) => selects(selector, labelsOf(service)));
      return selected && valueAt(pool, ["spec", "autoAssign"]) !== false;
    })
    .sort((left, right) => priority(left) - priority(right))[0];
}
