// What a repository needs of one hub. `hub doctor` checks it, and `hub render` provides it.

import { valueAt } from "../../base/json.ts";
import { compilationsOf } from "../../compile/compile.ts";
import * as kinds from "../../kube/kinds.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Hub } from "../../model/hub.ts";
import { byEngine } from "../../model/traits.ts";
import { Demands } from "./demands.ts";
import { type ControlPlane, controlPlanesOf, hubFileOf, presentClusters } from "./hosted.ts";
import type { Component } from "./upstream.ts";

export type Runner = "argo-cd" | "controller";

export interface Needs {
  readonly file?: Hub;
  readonly clusters: readonly Cluster[];
  readonly controlPlanes: readonly ControlPlane[];
  readonly demands: Demands;
  readonly components: ReadonlySet<Component>;
  /** The multicluster engine alone will not do. */
  readonly acm: boolean;
  readonly provisioning: boolean;
  readonly loadBalancer: boolean;
  readonly virtualization: boolean;
  readonly gitOps: boolean;
  readonly talm: boolean;
}

export function needsOf(fleet: Fleet, hub: string | undefined, runner?: Runner): Needs {
  const demands = new Demands();
  for (const { chain } of compilationsOf(fleet, hub)) demands.add(chain());
  const file = hubFileOf(fleet, hub);
  const clusters = presentClusters(fleet, hub);
  const controlPlanes = controlPlanesOf(fleet, hub);
  const names = new Set(clusters.map(({ name }) => name.value));
  const talm = fleet.rollouts.some((one) => one.runner === "talm" && one.clusters.some((name) => names.has(name)));
  // A Global Hub's Argo CD renders the Policies of the hubs below it.
  const gitOps = runner === "argo-cd" && !file?.parent;
  const components = new Set<Component>([
    ...clusters.flatMap(componentsOf),
    ...(demands.creates(kinds.InfraEnv) ? (["assisted-service"] as const) : []),
    ...(demands.creates(kinds.Policy) || talm || runner === "argo-cd" ? (["grc"] as const) : []),
    ...(file?.backup ? (["cluster-backup"] as const) : []),
    ...(gitOps ? (["local-cluster"] as const) : []),
  ]);
  return {
    file,
    clusters,
    controlPlanes,
    demands,
    components,
    acm: components.has("grc") || components.has("siteconfig") || components.has("cluster-backup"),
    provisioning: components.has("siteconfig") || demands.creates(kinds.BareMetalHost),
    loadBalancer: demands.creates(kinds.IPAddressPool) || controlPlanes.some((plane) => plane.usesLoadBalancer),
    // With credentials, its virtual machines run on another cluster.
    virtualization: controlPlanes.some(
      ({ platform, spec }) => platform === "KubeVirt" && !valueAt(spec, ["platform", "kubevirt", "credentials"]),
    ),
    gitOps,
    talm,
  };
}

const hosting: readonly Component[] = ["local-cluster", "hypershift", "hypershift-local-hosting"];
const assisted: readonly Component[] = ["hive", "assisted-service"];
const byTemplates: Readonly<Record<string, readonly Component[]>> = {
  ai: assisted,
  ibi: ["hive", "image-based-install-operator"],
  hcp: [...hosting, ...assisted],
};

function componentsOf({ install }: Cluster): readonly Component[] {
  if (!install) return [];
  return byEngine<readonly Component[]>(install, {
    hypershift: ({ platform }) => (platform.value === "Agent" ? [...hosting, ...assisted] : hosting),
    hive: () => ["hive"],
    siteconfig: ({ templates }) => ["siteconfig", ...(byTemplates[templates.value] ?? [])],
    assisted: () => assisted,
  });
}
