// HyperShift rolls a pool for a new proxy or `configuration.image`, but leaves both out of the hash that its condition
// UpdatingConfig goes by. Only Cluster API's object shows it: that names the Ignition file that the workers are to
// have, and the pool names the one that they all have.
import { all, any, awaiting, equal, field, isSet, not, text, when } from "../../../chain/build.ts";
import type { Await, Step } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import { MachineDeployment, MachineSet } from "../../../kube/kinds.ts";
import { ref } from "../../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import { nodesUpdating, stuckNode } from "../../common/version-remedies.ts";
import { upgradeTypeOf } from "./effects.ts";
import { controlPlaneNamespace, ignitionSecretName, presentPools } from "./names.ts";

export function awaitRolled(install: HostedInstall, cluster: string): (Await & Step)[] {
  const pools = install.platform.value === "None" ? [] : presentPools(install);
  if (pools.length === 0) return [];
  const rolls = pools.map((pool) => rollOf(pool, install, cluster));
  const wait = awaiting(
    "rolled",
    "the workers to have the cluster's settings",
    not(any(...rolls.map(({ isOn }) => isOn))),
    {
      phase: "building",
      failedIf: any(...rolls.map(({ failure }) => isSet(failure))),
      causes: () => [
        ...rolls.map(({ name, failure }) => ({
          when: isSet(failure),
          say: text(`pool ${name}: `, failure),
          next: stuckNode,
        })),
        ...rolls.map(({ name, isOn }) => ({ when: isOn, say: `pool ${name} is updating its workers` })),
      ],
      next: nodesUpdating,
      unexported: true,
    },
  );
  return [{ ...wait, isRare: true }];
}

function rollOf(
  pool: NodePool,
  install: HostedInstall,
  cluster: string,
): { name: string; isOn: Condition; failure: Template } {
  const kind = upgradeTypeOf(pool, install) === "Replace" ? MachineDeployment : MachineSet;
  // A role that lacks this right must not cost the cluster every other change.
  const machines = {
    ...ref(kind, pool.objectName, controlPlaneNamespace(cluster, install)),
    ifReadable: true,
  } as const;
  const target = field(machines, "spec", "template", "spec", "bootstrap", "dataSecretName");
  const current = ignitionSecretName(pool, install);
  const isOn = all(isSet(current), isSet(target), not(equal(current, target)));
  const failure = field(machines, "metadata", "annotations", "hypershift.openshift.io/nodePoolUpgradeInProgressFalse");
  return { name: pool.name.value, isOn, failure: when(isOn, failure) };
}
