// The real programs between a Policy and its objects: placement, the propagator and the hub's own two Policy controllers.
import { assemble } from "../../../src/chain/stamp.ts";
import { ManagedClusterSet, PolicySet } from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { schemalessCrd } from "../../../src/sandbox/crds.ts";
import { policyControllers, propagator } from "../../policies/acm.ts";
import { setFaults } from "../../support/stand-ins.ts";
import { named, type Rig } from "../rig/rig.ts";

export const acmVariables = [
  "SLIPWAY_TEST_PLACEMENT",
  "SLIPWAY_TEST_OCM",
  "SLIPWAY_TEST_POLICY_PROPAGATOR",
  "SLIPWAY_TEST_POLICY_FRAMEWORK_ADDON",
  "SLIPWAY_TEST_CONFIG_POLICY_CONTROLLER",
];

/** Those that the programs watch, and Slipway never uses. */
export function acmCrds() {
  const scores = "0000_05_clusters.open-cluster-management.io_addonplacementscores.crd.yaml";
  return [
    named("SLIPWAY_TEST_OCM", "manifests/cluster-manager/hub/crds", scores),
    schemalessCrd({ ...PolicySet, kind: "PolicyAutomation", plural: "policyautomations" }),
  ];
}

export async function startAcm(rig: Rig) {
  await setFaults(rig.api, "local-cluster", "no-propagator");
  // ocm's registration controller makes it.
  const clusterSelector = { selectorType: "LabelSelector", labelSelector: {} };
  await rig.put(assemble(ref(ManagedClusterSet, "global"), { spec: { clusterSelector } }));
  const flags = [`--kubeconfig=${rig.kubeconfig}`, "--namespace=default", "--listen=127.0.0.1:8443"];
  rig.start("placement", named("SLIPWAY_TEST_PLACEMENT"), ["controller", ...flags, "--disable-leader-election"]);
  for (const { name, program, args, env } of [
    propagator(rig.kubeconfig),
    ...policyControllers(rig.kubeconfig, "local-cluster"),
  ])
    rig.start(name, program, args, env);
}
