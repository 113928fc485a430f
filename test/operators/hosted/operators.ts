// The unmodified hypershift-operator with its webhooks, and the parts that are played around it.
import { mergeJson } from "../../../src/base/json.ts";
import { Namespace, Pod } from "../../../src/kube/kinds.ts";
import type { KubeObject } from "../../../src/kube/object.ts";
import { schemalessCrd } from "../../../src/sandbox/crds.ts";
import type { StandIn } from "../../../src/sandbox/operators/runtime/stand-in.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import { acmStandIns, named, type Rig, standInsNamed, startRig } from "../rig/rig.ts";
import { registerWebhooks, webhook } from "../rig/webhooks.ts";
import * as kinds from "./kinds.ts";
import {
  playedActivity,
  playedInPlaceUpgrader,
  playedMachineDeployments,
  playedMachineSets,
} from "./played-cluster-api.ts";
import { playedControlPlane, playedIgnitionServer } from "./played-control-plane.ts";
import { playKubeVirt } from "./played-kubevirt.ts";
import { playRegistry } from "./played-registry.ts";

export const hyperShiftVariables = ["SLIPWAY_TEST_HYPERSHIFT_OPERATOR", "SLIPWAY_TEST_HYPERSHIFT_SOURCE"];

/** What `hypershift install` puts on a hub, and what the operator expects of OpenShift. */
export function hyperShiftCrds() {
  const asset = (...path: string[]) => named("SLIPWAY_TEST_HYPERSHIFT_SOURCE", "cmd/install/assets", ...path);
  const own = [
    "hostedclusters-Hypershift-Default",
    "hostedcontrolplanes-Hypershift-Default",
    "nodepools-Default",
    "controlplanecomponents",
  ];
  const { PodMonitor, IngressController, DataVolume, HubIngress, HubDns, HubNetwork, HubInfrastructure } = kinds;
  return [
    ...own.map((name) => asset("hypershift-operator/zz_generated.crd-manifests", `${name}.crd.yaml`)),
    ...["clusters", "machines", "machinesets", "machinedeployments", "machinehealthchecks"].map((name) =>
      asset("cluster-api", `cluster.x-k8s.io_${name}.yaml`),
    ),
    asset("cluster-api-provider-agent"),
    asset("cluster-api-provider-kubevirt"),
    routeCrd(),
    ...[PodMonitor, IngressController, DataVolume, HubIngress, HubDns, HubNetwork, HubInfrastructure].map(
      schemalessCrd,
    ),
  ];
}

/** OpenShift gives a Route its host as it is created. A default does the same. */
function routeCrd() {
  const open = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  const spec = { ...open, properties: { host: { type: "string", default: "route.apps.hub.example.com" } } };
  const version = {
    name: "v1",
    served: true,
    storage: true,
    schema: { openAPIV3Schema: { ...open, properties: { spec } } },
  };
  return mergeJson(schemalessCrd(kinds.Route), { spec: { versions: [version] } }) as KubeObject;
}

const openShift = [
  objectOf(Namespace, "hypershift", undefined),
  objectOf(Pod, "operator", "hypershift", { spec: { containers: [{ name: "operator", image: "played" }] } }),
  objectOf({ apiVersion: "v1", kind: "Endpoints" }, "kubernetes", "default", {
    subsets: [{ addresses: [{ ip: "192.0.2.1" }], ports: [{ port: 6443 }] }],
  }),
  objectOf(kinds.HubIngress, "cluster", undefined, { spec: { domain: "apps.hub.example.com" } }),
  objectOf(kinds.HubDns, "cluster", undefined, { spec: { baseDomain: "hub.example.com" } }),
  objectOf(kinds.HubNetwork, "cluster", undefined, {
    spec: { clusterNetwork: [{ cidr: "10.128.0.0/14" }], serviceNetwork: ["172.30.0.0/16"] },
  }),
  objectOf(kinds.HubInfrastructure, "cluster", undefined, { status: { platformStatus: { type: "BareMetal" } } }),
];

/**
 * On a rig that has `hyperShiftCrds`. `machines` gives the MachineSets of InPlace pools their Machines and their
 * status. ACM and MetalLB are left to the caller. Files must name `releaseRepository`, and a release before 4.21:
 * for later ones the operator looks up a public image.
 */
export async function startHyperShift(rig: Rig, machines: readonly StandIn[] = [playedMachineSets]) {
  await rig.put(...openShift);
  const image = await playRegistry(rig);
  await playKubeVirt(rig);
  const flags = [
    "--namespace=hypershift",
    "--pod-name=operator",
    `--control-plane-operator-image=${image}`,
    `--cert-dir=${rig.tls.folder}`,
    "--enable-validating-webhook",
    "--enable-dedicated-request-serving-isolation=false",
    "--metrics-addr=0",
  ];
  rig.start("hypershift-operator", named("SLIPWAY_TEST_HYPERSHIFT_OPERATOR"), ["run", ...flags], {
    SSL_CERT_FILE: rig.tls.certFile,
    PLATFORMS_INSTALLED: "Agent,KubeVirt",
    MY_NAMESPACE: "hypershift",
    MY_NAME: "operator",
  });
  const hooks = ["hostedcluster", "nodepool"].flatMap((kind) => [
    webhook("Mutating", `/mutate-hypershift-openshift-io-v1beta1-${kind}`, `${kind}s.hypershift.openshift.io`, [
      "CREATE",
    ]),
    webhook("Validating", `/validate-hypershift-openshift-io-v1beta1-${kind}`, `${kind}s.hypershift.openshift.io`),
  ]);
  await registerWebhooks(rig, 9443, hooks);
  const { HostedControlPlane, MachineDeployment, MachineSet, Machine, Deployment, Route } = kinds;
  await rig.runStandIns(
    [
      playedControlPlane,
      playedIgnitionServer,
      playedMachineDeployments,
      playedInPlaceUpgrader,
      ...playedActivity,
      ...machines,
    ],
    [HostedControlPlane, MachineDeployment, MachineSet, Machine, Deployment, Route],
  );
}

/** A hub with HyperShift alone. */
export async function startHostedRig() {
  const rig = await startRig({
    upstream: { hypershift: named("SLIPWAY_TEST_HYPERSHIFT_SOURCE") },
    crds: hyperShiftCrds(),
  });
  await startHyperShift(rig);
  await rig.runStandIns([...acmStandIns, ...standInsNamed(/^MetalLB/)]);
  return rig;
}
