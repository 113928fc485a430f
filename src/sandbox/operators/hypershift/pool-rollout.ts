// How a NodePool's workers follow a new release, configuration or machine template.
import { digest } from "../../../base/digest.ts";
import { canonicalJson, type Json, listAt, textAt, valueAt } from "../../../base/json.ts";
import { ConfigMap, MachineDeployment, MachineSet, Secret } from "../../../kube/kinds.ts";
import type { KindRef, KubeObject } from "../../../kube/object.ts";
import { type Condition, isTrue, reasonOf } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { annotationsOf, createIfMissing, objectOf, patch, remove, type Write } from "../runtime/writes.ts";
import { secretOf } from "../secrets.ts";
import { controlPlaneNamespace, platformOf } from "./hosted.ts";

const keys = {
  config: "hypershift.openshift.io/nodePoolCurrentConfig",
  ignition: "hypershift.openshift.io/nodePoolCurrentConfigVersion",
  template: "hypershift.openshift.io/nodePoolPlatformMachineTemplate",
};

const degraded = "Node is degraded: failed to drain";

/** What the workers run, or are to run. */
interface Revision {
  readonly version?: string;
  /** Unlike `ignition`, it leaves out the release and the cluster's proxy and image settings. */
  readonly config?: string;
  readonly ignition?: string;
  readonly template?: string;
}

export interface Rollout {
  readonly version: string | undefined;
  readonly conditions: readonly Condition[];
  readonly writes: readonly Write[];
}

interface Progress {
  /** Unset while the pool cannot move. */
  readonly version: string | undefined;
  readonly allReady: boolean;
  readonly isFailing: boolean;
}

const hashOf = (...parts: (Json | undefined)[]): string => digest(canonicalJson(parts.map((part) => part ?? null)), 8);

function currentOf(pool: KubeObject): Revision {
  const { [keys.config]: config, [keys.ignition]: ignition, [keys.template]: template } = annotationsOf(pool);
  return { version: textAt(pool.status, "version"), config, ignition, template };
}

function targetOf(hub: HubView, pool: KubeObject, cluster: KubeObject, version: string): Revision {
  const { namespace } = pool.metadata;
  const ofCluster = (...path: string[]): Json | undefined => valueAt(cluster.spec, path);
  const configs = [...listAt(pool.spec, "config"), ...listAt(pool.spec, "tuningConfig")].map(
    (item) => hub.get(ConfigMap, textAt(item, "name"), namespace)?.data,
  );
  const config = hashOf(
    ...configs,
    hub.get(Secret, textAt(cluster.spec, "sshKey", "name"), namespace)?.data,
    ...["pullSecret", "additionalTrustBundle", "imageContentSources"].map((key) => ofCluster(key)),
  );
  const vmPatch = annotationsOf(cluster)["hypershift.openshift.io/kubevirt-vm-jsonpatch"];
  const machines = valueAt(pool.spec, ["platform", platformOf(pool) === "Agent" ? "agent" : "kubevirt"]) ?? {};
  return {
    version,
    config,
    ignition: hashOf(config, version, ofCluster("configuration", "proxy"), ofCluster("configuration", "image")),
    template: platformOf(pool) === "None" ? undefined : hashOf(machines, vmPatch),
  };
}

export function rollOut(hub: HubView, pool: KubeObject, cluster: KubeObject, now: Progress): Rollout {
  const current = currentOf(pool);
  const target = now.version === undefined ? current : targetOf(hub, pool, cluster, now.version);
  const inPlace = textAt(pool.spec, "management", "upgradeType") === "InPlace";
  const isStuck = now.isFailing && current.version !== undefined && (!inPlace || target.ignition !== current.ignition);
  const machines = machinesOf(hub, pool, cluster);
  const isSilent = current.ignition !== undefined && current.ignition !== target.ignition && !isShown(current, target);
  const hasBegun = isSilent ? machines.length > 0 : hasHadAStage(pool, current, target);
  const reached = platformOf(pool) === "None" || (!isStuck && (inPlace || now.allReady) && hasBegun);
  const rolling = isSilent && !reached ? silentRoll(hub, pool, cluster, { target, isStuck }) : remove(...machines);
  const updating = (type: string, part: keyof Revision, message: string): Condition => {
    if (reached || target[part] === current[part]) return [type, false, "AsExpected", ""];
    const failed = isStuck && inPlace && part !== "template";
    return failed
      ? [type, false, "InplaceUpgradeFailed", degraded]
      : [type, true, "AsExpected", `${message} ${target[part]}`];
  };
  const conditions = [
    updating("UpdatingVersion", "version", "Updating version in progress. Target version:"),
    updating("UpdatingConfig", "config", "Updating config in progress. Target config:"),
  ];
  if (platformOf(pool) !== "None")
    conditions.push(
      updating(
        "UpdatingPlatformMachineTemplate",
        "template",
        "platform machine template update in progress. Target template:",
      ),
    );
  const annotations = {
    [keys.config]: target.config,
    [keys.ignition]: target.ignition,
    [keys.template]: target.template,
  };
  return {
    version: reached ? target.version : current.version,
    conditions,
    writes:
      now.version === undefined
        ? []
        : [
            ...userData(hub, pool, cluster, target),
            ...(reached ? patch(pool, { metadata: { annotations } }) : []),
            ...rolling,
          ],
  };
}

function isShown(current: Revision, target: Revision): boolean {
  return (["version", "config", "template"] as const).some((part) => current[part] !== target[part]);
}

const machinesKind = (pool: KubeObject): KindRef =>
  textAt(pool.spec, "management", "upgradeType") === "InPlace" ? MachineSet : MachineDeployment;

/** Cluster API's object for the pool, if it has one. */
function machinesOf(hub: HubView, pool: KubeObject, cluster: KubeObject): KubeObject[] {
  const machines = hub.get(machinesKind(pool), pool.metadata.name, controlPlaneNamespace(cluster));
  return machines ? [machines] : [];
}

/** A roll that no condition shows. The real object is always there, and this one only meanwhile. */
function silentRoll(
  hub: HubView,
  pool: KubeObject,
  cluster: KubeObject,
  { target, isStuck }: { target: Revision; isStuck: boolean },
): Write[] {
  const kind = machinesKind(pool);
  const bootstrap = { dataSecretName: `user-data-${pool.metadata.name}-${target.ignition}` };
  const annotations = { "hypershift.openshift.io/nodePoolUpgradeInProgressFalse": degraded };
  const body = {
    metadata: isStuck && kind === MachineSet ? { annotations } : {},
    spec: { template: { spec: { bootstrap } } },
  };
  return createIfMissing(hub, objectOf(kind, pool.metadata.name, controlPlaneNamespace(cluster), body));
}

/** A change to running workers takes a stage, in which the pool says that it is updating. */
function hasHadAStage(pool: KubeObject, current: Revision, target: Revision): boolean {
  const says = (type: string): boolean => isTrue(pool, type) || reasonOf(pool, type) === "InplaceUpgradeFailed";
  return (
    !current.version ||
    !isShown(current, target) ||
    ["UpdatingVersion", "UpdatingConfig", "UpdatingPlatformMachineTemplate"].some(says)
  );
}

function userData(hub: HubView, pool: KubeObject, cluster: KubeObject, { ignition }: Revision): Write[] {
  const source = `https://ignition.${cluster.metadata.name}.stand-in.invalid/ignition`;
  const value = JSON.stringify({ ignition: { version: "3.2.0", config: { merge: [{ source }] } } });
  return createIfMissing(
    hub,
    secretOf(`user-data-${pool.metadata.name}-${ignition}`, controlPlaneNamespace(cluster), { value }),
  );
}
