// A Velero Schedule for the control plane, with what `hypershift create oadp-schedule` would select.
import { compose } from "../../../base/traced.ts";
import { ensure, exists, own, remove } from "../../../chain/build.ts";
import type { Step, Touch } from "../../../chain/chain.ts";
import type { TemplateObject } from "../../../chain/language.ts";
import { ownerKindLabel, ownerLabel } from "../../../chain/marks.ts";
import { VeleroSchedule } from "../../../kube/kinds.ts";
import { ref } from "../../../kube/object.ts";
import { backedUp, backupNamespace, hostedClusterLabel } from "../../../kube/velero.ts";
import { backupDefaults } from "../../../model/backup.ts";
import type { HostedInstall } from "../../../model/install.ts";
import { paths } from "../../common/field-paths.ts";
import { markedBy } from "../../common/root.ts";
import type { Context } from "../engine.ts";
import { controlPlaneNamespace, etcdKeyRef } from "./names.ts";

const inGroup = (group: string, resources: string): string[] => resources.split(" ").map((one) => `${one}.${group}`);
const infrastructure = "infrastructure.cluster.x-k8s.io";

const ofEveryPlatform = [
  ..."secrets configmaps services serviceaccounts roles rolebindings priorityclasses poddisruptionbudgets".split(" "),
  ..."deployments statefulsets pods persistentvolumeclaims persistentvolumes".split(" "),
  ...inGroup("hypershift.openshift.io", "hostedclusters nodepools hostedcontrolplanes"),
  ...inGroup("cluster.x-k8s.io", "clusters machinedeployments machinesets machines"),
  "routes.route.openshift.io",
  "clusterdeployments.hive.openshift.io",
];

const byPlatform: Readonly<Record<string, readonly string[]>> = {
  Agent: [
    ...inGroup(infrastructure, "agentclusters agentmachinetemplates agentmachines"),
    ...inGroup("agent-install.openshift.io", "infraenvs agents"),
    "baremetalhosts.metal3.io",
  ],
  KubeVirt: inGroup(infrastructure, "kubevirtclusters kubevirtmachinetemplates"),
};

/** On KubeVirt it is HyperShift that makes the etcd key, and without the label. */
export function backedUpKey(install: HostedInstall, { name, cluster }: Context): Touch[] {
  if (install.platform.value !== "KubeVirt") return [];
  const key = etcdKeyRef(name, install.namespace.value);
  const body = compose<TemplateObject>(cluster.name, { metadata: { labels: backedUp } });
  return [{ object: key, body, onlyIf: exists(key) }];
}

/** They go after the wait for the control plane: a backup of half a control plane would count as its latest. */
export function backupSteps(install: HostedInstall, { name, owner, cluster: { backup } }: Context): Step[] {
  if (!backup) return [];
  const { schedule, ttl, namespace = backupNamespace, defaultVolumesToFsBackup = false, state } = backup.value;
  if (state === "absent") {
    const effect = { harm: "none", does: "end the backups of its control plane" } as const;
    return [remove("end-backup", [{ delete: markedBy(owner, VeleroSchedule), effect, askedAt: backup }])];
  }
  const home = install.namespace.value;
  const labels = { [hostedClusterLabel]: name, [`${hostedClusterLabel}-namespace`]: home };
  const having = (key: string, operator: string, value: string): object => ({
    matchExpressions: [{ key, operator, values: [value] }],
  });
  const template = {
    // Or each Backup would get the Schedule's labels, our marks among them.
    metadata: { labels },
    includedNamespaces: [home, controlPlaneNamespace(name, install)],
    includedResources: [...ofEveryPlatform, ...(byPlatform[install.platform.value] ?? [])],
    // A neighbour in a shared namespace would be restored too, without its etcd.
    orLabelSelectors: [having(ownerLabel, "In", name), having(ownerKindLabel, "NotIn", "cluster")],
    ttl: asVeleroPrints(ttl ?? backupDefaults.controlPlane.ttl),
    defaultVolumesToFsBackup,
    // A snapshot that stays on the hub's storage is lost with the hub.
    snapshotMoveData: !defaultVolumesToFsBackup,
  };
  const spec = { schedule: schedule ?? backupDefaults.controlPlane.schedule, template };
  const object = own(ref(VeleroSchedule, `hosted-${name}`, namespace), backup, { metadata: { labels }, spec });
  return [ensure("backup", [{ ...object, effects: [{ paths: paths("spec"), harm: "none" }] }])];
}

/** Should Velero write the Schedule back whole, that is then no drift. */
function asVeleroPrints(ttl: string): string {
  return `${ttl}0m0s`;
}
