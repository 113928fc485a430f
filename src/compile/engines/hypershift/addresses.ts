// The API address on the hub and the ingress address in the guest, both announced by MetalLB.
import type { Traced } from "../../../base/traced.ts";
import { absent, all, any, exists, field, matches, own, text, when } from "../../../chain/build.ts";
import type { DesiredObject, Stop } from "../../../chain/chain.ts";
import type { TemplateObject } from "../../../chain/language.ts";
import {
  IPAddressPool,
  L2Advertisement,
  MetalLB,
  Namespace,
  OperatorGroup,
  Service,
  Subscription,
} from "../../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import type { Announcement, HostedInstall } from "../../../model/install.ts";
import { type Delivery, delivery } from "../../common/manifest-work.ts";
import type { Context } from "../engine.ts";
import { controlPlaneNamespace } from "./names.ts";

const metalLbNamespace = "metallb-system";

export function apiPool(name: string, install: HostedInstall): ObjectRef {
  return ref(IPAddressPool, `${name}-api-address-pool`, install.metalLbNamespace?.value ?? metalLbNamespace);
}

function singleAddresses({ addresses }: Announcement): Traced<string>[] {
  return addresses.map((address) => address.with(`${address.value}/${address.value.includes(":") ? 128 : 32}`));
}

/** These must exist before the HostedCluster, because a Service keeps the first address that it is given. */
export function apiAddress(install: HostedInstall, { name, cluster }: Context): DesiredObject[] {
  const { api } = install;
  if (!api) return [];
  const pool = apiPool(name, install);
  const serviceAllocation = {
    priority: 1,
    namespaces: [controlPlaneNamespace(name, install)],
    serviceSelectors: [{ matchLabels: { app: "kube-apiserver" } }],
  };
  return [
    // Without autoAssign, MetalLB skips a pool even for the Service that it is allocated to.
    own(pool, cluster.name, { spec: { addresses: singleAddresses(api), autoAssign: true, serviceAllocation } }),
    own(ref(L2Advertisement, `${name}-api-adv`, pool.namespace), cluster.name, {
      spec: { ipAddressPools: [pool.name], interfaces: api.interfaces },
    }),
  ];
}

/** MetalLB refuses a pool outside its own namespace. */
export function metalLbElsewhere(install: HostedInstall, name: string): Stop[] {
  if (!install.api) return [];
  const pool = apiPool(name, install);
  const anywhere = { apiVersion: MetalLB.apiVersion, kind: MetalLB.kind };
  const namespace = field(anywhere, "metadata", "namespace");
  return [
    {
      when: all(absent(pool), exists(anywhere), absent({ ...anywhere, namespace: pool.namespace })),
      phase: "blocked",
      message: text("MetalLB on this hub is not in ", pool.namespace ?? "", ", but in ", namespace),
      hint: "give that namespace as metalLbNamespace",
      at: install.metalLbNamespace ?? install.api.addresses[0],
    },
  ];
}

/** Older releases of MetalLB know only the deprecated key. A work that was made without the new one stays as it is. */
function poolAnnotations(pool: string, work: ObjectRef): TemplateObject {
  const key = "metallb.io/address-pool";
  const hasIt = matches(work, { spec: { workload: { manifests: [{ metadata: { annotations: { [key]: pool } } }] } } });
  return { "metallb.universe.tf/address-pool": pool, [key]: when(any(absent(work), hasIt), pool) };
}

/** The names are those that the hypershift-helm chart gives, so that a cluster it built can be adopted. */
export function ingressAddress(ingress: Announcement, catalog: string, work: ObjectRef): Delivery[] {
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
        source: catalog,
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
        annotations: poolAnnotations(pool, work),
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
