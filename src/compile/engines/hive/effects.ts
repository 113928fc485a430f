// What Hive does when a field changes. The fields that are not here cannot change, or are Hive's own to write.
import { textAt } from "../../../base/json.ts";
import type { FieldEffect } from "../../../chain/harm.ts";
import type { Hibernate } from "../../../model/hibernation.ts";
import type { HiveInstall } from "../../../model/install.ts";
import { paths } from "../../common/field-paths.ts";
import { isBedtime } from "./power.ts";

function annotations(...names: string[]): string[][] {
  return names.map((name) => ["metadata", "annotations", `hive.openshift.io/${name}`]);
}

const ofEveryDeployment: readonly FieldEffect[] = [
  {
    paths: annotations("delete-after"),
    harm: "destroys",
    does: "have Hive destroy it once it is as old as delete-after",
    onlyWhenSet: true,
  },
  {
    paths: paths("spec.hibernateAfter"),
    harm: "restarts-nodes",
    does: "power every node off once it has run for hibernateAfter",
    onlyWhenSet: true,
  },
  {
    paths: [
      // The first three reach the cluster as SyncSets, and restart only pods.
      ...paths(
        "spec.certificateBundles",
        "spec.controlPlaneConfig",
        "spec.ingress",
        "spec.installAttemptsLimit",
        "spec.powerState",
        "spec.preserveOnDelete",
        "spec.platform.aws.privateLink.additionalAllowedPrincipals",
        "spec.platform.gcp.discardLocalSsdOnHibernate",
      ),
      ...annotations(
        "additional-log-fields",
        "legacy-deprovision",
        "powerstate-pause",
        "protected-delete",
        "reconcile-pause",
        "sync-clusterversion-status",
        "syncset-pause",
        "try-install-once",
      ),
    ],
    harm: "none",
  },
];

const waking: FieldEffect = {
  paths: paths("spec.powerState"),
  onlyWhere: { spec: { powerState: "Hibernating" } },
  harm: "none",
  does: "wake it",
};

export function clusterDeployment(install: HiveInstall, hibernate: Hibernate | undefined): readonly FieldEffect[] {
  const sleeps = hibernate ?? textAt(install.clusterDeployment.value, "spec", "powerState") === "Hibernating";
  if (!sleeps) return [waking, ...ofEveryDeployment];
  return [
    waking,
    {
      paths: paths("spec.powerState"),
      onlyIf: sleeps === true ? undefined : isBedtime(sleeps),
      harm: "restarts-nodes",
      does: sleeps === true ? "power every node off" : "power every node off, by its schedule",
      isScheduled: sleeps !== true,
    },
    ...ofEveryDeployment,
  ];
}

/** Hive changes a MachineSet's template, which only later machines get. It has one MachineSet for each zone. */
export const machinePool: readonly FieldEffect[] = [
  { paths: paths("spec.platform.*.zones"), harm: "removes-nodes", does: "move a pool's workers between zones" },
  {
    paths: [
      ...paths("spec.labels", "spec.machineLabels", "spec.taints", "spec.platform"),
      ...annotations("override-machinepool-platform", "image-id-override", "extra-worker-security-group"),
    ],
    harm: "none",
  },
];

/** Hive reads its Secrets on the hub, and sends none of them to a cluster that runs. */
export const secret: readonly FieldEffect[] = [{ paths: paths("data"), harm: "none" }];
