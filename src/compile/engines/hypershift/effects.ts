// What HyperShift does to the workers when a field changes. It hashes all that goes into a pool's Ignition file
// and, separately, its machine template. A new hash of the first replaces the workers of a Replace pool and reboots
// those of an InPlace pool; a new hash of the second replaces the former and leaves the latter alone.
import { groupBy } from "../../../base/collections.ts";
import { field, hasCondition, isSet, not } from "../../../chain/build.ts";
import type { Effect, FieldEffect } from "../../../chain/harm.ts";
import type { Condition } from "../../../chain/language.ts";
import { ConfigMap } from "../../../kube/kinds.ts";
import { type ObjectRef, ref, refKey } from "../../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import { paths } from "../../common/field-paths.ts";
import { poolRef, presentPools } from "./names.ts";

type Outcome = Effect | { readonly harm: "none" };

const harmless = { harm: "none" } as const;

function annotations(...names: string[]): string[][] {
  return names.map((name) => ["metadata", "annotations", `hypershift.openshift.io/${name}`]);
}

export function upgradeTypeOf({ spec }: NodePool, { platform }: HostedInstall): string {
  return spec.text("management", "upgradeType")?.value ?? (platform.value === "KubeVirt" ? "Replace" : "InPlace");
}

function isReplaced(pool: NodePool, install: HostedInstall): boolean {
  return upgradeTypeOf(pool, install) === "Replace";
}

/** On platform None there are no machines, so HyperShift only makes a new Ignition file. */
function rolling(install: HostedInstall, pools: readonly NodePool[], workers: string): Outcome {
  if (install.platform.value === "None") return harmless;
  const verbs = new Set(pools.map((pool) => (isReplaced(pool, install) ? "replace" : "reboot")));
  const verb = verbs.size === 1 ? [...verbs].join() : "replace or reboot";
  return { harm: "restarts-nodes", does: `${verb} ${workers}` };
}

function rollingPool(pool: NodePool, install: HostedInstall): Outcome {
  return rolling(install, [pool], `the workers of pool ${pool.name.value}`);
}

function rollingAll(install: HostedInstall): Outcome {
  return rolling(install, presentPools(install), "the workers of every pool");
}

/** To pause does nothing. To resume carries out whatever was changed in the meantime. */
function pausing(object: ObjectRef): FieldEffect {
  const onlyIf = not(isSet(field(object, "spec", "pausedUntil")));
  return { paths: paths("spec.pausedUntil"), onlyIf, onlyWhenSet: true, ...harmless };
}

const repairLimits = annotations(
  "machine-health-check-timeout",
  "machine-health-check-node-startup-timeout",
  "machine-health-check-max-unhealthy",
);

export function hostedCluster(install: HostedInstall, root: ObjectRef, isSameVersion: Condition): FieldEffect[] {
  const replaced = presentPools(install).filter((pool) => isReplaced(pool, install));
  return [
    {
      paths: [
        ...paths(
          "spec.sshKey",
          "spec.pullSecret",
          "spec.additionalTrustBundle",
          "spec.imageContentSources",
          "spec.configuration.image",
          "spec.configuration.proxy",
          // It reaches the workers from OpenShift 4.23 on.
          "spec.configuration.apiServer.tlsSecurityProfile",
          // Behind a proxy, each worker runs the control-plane operator's image to reach the API.
          "spec.controlPlaneRelease",
        ),
        ...annotations("control-plane-operator-image"),
      ],
      ...rollingAll(install),
    },
    // Another image of the same version, as from another registry, rolls the workers if its contents differ.
    { paths: paths("spec.release"), ...rollingAll(install), isUpgrade: true, onlyIf: not(isSameVersion) },
    { paths: paths("spec.release"), ...rollingAll(install), onlyIf: isSameVersion },
    {
      paths: annotations("kubevirt-vm-jsonpatch"),
      ...(replaced.length > 0 ? rolling(install, replaced, "the workers of every Replace pool") : harmless),
    },
    pausing(root),
    {
      // These reach only the control plane's pods on the hub, or operators in the cluster.
      paths: [
        ...paths(
          "spec.channel",
          "spec.updateService",
          "spec.autoscaling",
          "spec.infrastructureAvailabilityPolicy",
          "spec.auditWebhook",
          "spec.nodeSelector",
          "spec.tolerations",
          "spec.labels",
          "spec.kubeAPIServerDNSName",
          "spec.configuration.apiServer.audit",
          "spec.configuration.apiServer.additionalCORSAllowedOrigins",
          "spec.configuration.apiServer.clientCA",
          "spec.configuration.apiServer.servingCerts",
          "spec.configuration.authentication",
          "spec.configuration.ingress",
          "spec.configuration.oauth",
          "spec.configuration.operatorhub",
          "spec.configuration.scheduler",
          "spec.operatorConfiguration.clusterVersionOperator",
          "spec.operatorConfiguration.ingressOperator",
        ),
        ...annotations(
          "force-upgrade-to",
          "skip-release-image-validation",
          "restart-date",
          "control-plane-priority-class",
          "api-critical-priority-class",
          "etcd-priority-class",
          "certified-operators-catalog-image",
          "community-operators-catalog-image",
          "redhat-marketplace-catalog-image",
          "redhat-operators-catalog-image",
          "olm-catalogs-is-registry-overrides",
          "kube-apiserver-verbosity-level",
          "disable-profiling",
          "cleanup-cloud-resources",
          "destroy-grace-period",
        ),
        ...repairLimits,
      ],
      ...harmless,
    },
  ];
}

export function nodePool(pool: NodePool, install: HostedInstall): FieldEffect[] {
  const object = poolRef(pool, install);
  return [
    {
      paths: [...paths("spec.config", "spec.tuningConfig", "spec.osImageStream"), ...annotations("haproxy-image")],
      ...rollingPool(pool, install),
    },
    { paths: paths("spec.release"), ...rollingPool(pool, install), isUpgrade: pool.releaseImage === undefined },
    { paths: paths("spec.platform"), ...(isReplaced(pool, install) ? rollingPool(pool, install) : harmless) },
    {
      paths: paths("spec.management.autoRepair"),
      onlyIf: hasCondition(object, "AllNodesHealthy", "False"),
      onlyWhenSet: true,
      harm: "restarts-nodes",
      does: `replace the unhealthy workers of pool ${pool.name.value}`,
    },
    pausing(object),
    {
      paths: paths(
        "spec.management.autoRepair",
        "spec.management.replace",
        "spec.management.inPlace",
        "spec.nodeDrainTimeout",
        "spec.nodeVolumeDetachTimeout",
        "spec.nodeLabels",
        "spec.taints",
      ),
      ...harmless,
    },
  ];
}

/** The key is part of a MachineConfig that every worker has. */
export function sshKey(install: HostedInstall): FieldEffect[] {
  return [{ paths: paths("data"), ...rollingAll(install) }];
}

/** Only its name is hashed. */
export const pullSecret: readonly FieldEffect[] = [{ paths: paths("data"), ...harmless }];

/** What a change to the user's own ConfigMaps does, for each that a pool takes its configuration from. */
export function configMaps(install: HostedInstall): Map<string, FieldEffect[]> {
  const uses = presentPools(install).flatMap((pool) =>
    ["config", "tuningConfig"]
      .flatMap((key) => pool.spec.at(key).items())
      .flatMap((item) => item.text("name") ?? [])
      .map((name) => ({ name: name.value, pool })),
  );
  return new Map(
    [...groupBy(uses, ({ name }) => name)].map(([name, group]) => {
      const pools = [...new Set(group.map(({ pool }) => pool))];
      const named = `${pools.length > 1 ? "pools" : "pool"} ${pools.map((pool) => pool.name.value).join(", ")}`;
      const object = ref(ConfigMap, name, install.namespace.value);
      return [refKey(object), [{ paths: paths("data"), ...rolling(install, pools, `the workers of ${named}`) }]];
    }),
  );
}
