// The API address on the hub and the ingress address in the guest, both announced by MetalLB.
import type { Traced } from "../../base/traced.ts";
import { own } from "../../chain/build.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import {
  IPAddressPool,
  L2Advertisement,
  MetalLB,
  Namespace,
  OperatorGroup,
  Service,
  Subscription,
} from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { Announcement, HostedInstall } from "../../model/install.ts";
import { type Delivery, delivery } from "../common/manifest-work.ts";
import type { Context } from "../engine.ts";
import { controlPlaneNamespace } from "./names.ts";

const metalLbNamespace = "metallb-system";

function singleAddresses({ addresses }: Announcement): Traced<string>[] {
  return addresses.map((address) => address.with(`${address.value}/${address.value.includes(":") ? 128 : 32}`));
}

/** These must exist before the HostedCluster, because a Service keeps the first address that it is given. */
export function apiAddress(install: HostedInstall, { name, cluster }: Context): DesiredObject[] {
  const { api } = install;
  if (!api) return [];
  const pool = ref(IPAddressPool, `${name}-api-address-pool`, metalLbNamespace);
  const serviceAllocation = {
    priority: 1,
    namespaces: [controlPlaneNamespace(name, install)],
    serviceSelectors: [{ matchLabels: { app: "kube-apiserver" } }],
  };
  return [
    // Without autoAssign, MetalLB skips a pool even for the Service that it is allocated to.
    own(pool, cluster.name, { spec: { addresses: singleAddresses(api), autoAssign: true, serviceAllocation } }),
    own(ref(L2Advertisement, `${name}-api-adv`, metalLbNamespace), cluster.name, {
      spec: { ipAddressPools: [pool.name], interfaces: api.interfaces },
    }),
  ];
}

/** The names are those that the hypershift-helm chart gives, so that a cluster it built can be adopted. */
export function ingressAddress(ingress: Announcement): Delivery[] {
  const pool = "ingress-address-pool";
  const service = ref(Service, "metallb-ingress", "openshift-ingress");
  const port = (name: string, number: number): object => ({ name, protocol: "TCP", port: number, targetPort: number });
  return [
    delivery(ref(Namespace, metalLbNamespace)),
    delivery(ref(OperatorGroup, "metallb-operator", metalLbNamespace)),
    delivery(ref(Subscription, "metallb-operator-sub", metalLbNamespace), {
      spec: {
        name: "metallb-operator",
        channel: "stable",
        source: "redhat-operators",
        sourceNamespace: "openshift-marketplace",
      },
    }),
    delivery(ref(MetalLB, "metallb", metalLbNamespace)),
    delivery(ref(IPAddressPool, pool, metalLbNamespace), {
      spec: { addresses: singleAddresses(ingress), autoAssign: false },
    }),
    delivery(ref(L2Advertisement, "ingress-adv", metalLbNamespace), {
      spec: { ipAddressPools: [pool], interfaces: ingress.interfaces },
    }),
    delivery(service, {
      metadata: {
        name: service.name,
        namespace: service.namespace,
        annotations: { "metallb.universe.tf/address-pool": pool },
      },
      spec: {
        type: "LoadBalancer",
        ipFamilyPolicy: ingress.addresses.length > 1 ? "PreferDualStack" : undefined,
        selector: { "ingresscontroller.operator.openshift.io/deployment-ingresscontroller": "default" },
        ports: [port("http", 80), port("https", 443)],
      },
    }),
  ];
}
