import { type Json, type JsonObject, mapAt, valueAt } from "../../../base/json.ts";
import { compose, overlay, type Traced } from "../../../base/traced.ts";
import {
  absent,
  all,
  any,
  exists,
  field,
  isSet,
  leftRunning,
  live,
  merge,
  not,
  own,
  when,
} from "../../../chain/build.ts";
import type { DesiredObject, Removal, Stop } from "../../../chain/chain.ts";
import { withValueAt } from "../../../chain/fields.ts";
import type { Condition } from "../../../chain/language.ts";
import { MachinePool } from "../../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import type { HiveInstall, MachinePool as Pool } from "../../../model/install.ts";
import { deploymentRef, isInstalled } from "../../common/cluster-deployment.ts";
import { isSized, poolRole, sizeDefaults } from "../../common/pool-size.ts";
import * as createOnly from "./create-only.ts";
import * as effects from "./effects.ts";
import { canMirrorInstaller, installerPool, installerReplicas, machinesOf } from "./machines.ts";

/** Hive's webhook demands this name. */
export function poolRef(cluster: string, pool: string): ObjectRef {
  return ref(MachinePool, `${cluster}-${pool}`, cluster);
}

export function poolsIn(install: HiveInstall, state: string): Pool[] {
  return install.machinePools.filter((pool) => pool.state.value === state);
}

/** The files do not name the installer's pool, and one is made all the same so that it can be scaled later. */
export function hasUnnamedPool(install: HiveInstall): boolean {
  return (
    !install.asWritten &&
    !install.machinePools.some(({ name }) => name.value === installerPool) &&
    canMirrorInstaller(install)
  );
}

/** Hive's install pod hands the installer's MachineSets only to a pool that is there when it starts. */
export function lateTakeovers(install: HiveInstall, cluster: string, retrying: Condition | undefined): Stop[] {
  const root = deploymentRef(cluster);
  const hasBegun = any(isSet(field(root, "spec", "clusterMetadata")), isSet(field(root, "status", "provisionRef")));
  return poolsIn(install, "present")
    .filter(({ name }) => name.value === installerPool)
    .map(({ name }) => ({
      when: all(absent(poolRef(cluster, installerPool)), hasBegun, ...(retrying ? [not(retrying)] : [])),
      phase: "blocked",
      message: `the cluster was installed without a pool ${installerPool}, so Hive cannot take over the installer's workers`,
      hint: "give the pool another name, and it adds workers of its own",
      at: name,
    }));
}

export function machinePools(install: HiveInstall, cluster: string): DesiredObject[] {
  const named = poolsIn(install, "present").map((pool) => machinePool(install, cluster, pool));
  return hasUnnamedPool(install) ? [unnamedPool(install, cluster), ...named] : named;
}

function poolObject(install: HiveInstall, cluster: string, name: Traced<string>, size: object): DesiredObject {
  const spec = {
    clusterDeploymentRef: { name: cluster },
    name: name.value,
    ...size,
    platform: { [install.platform.value]: machinesOf(install) },
  };
  const object = own(poolRef(cluster, name.value), name, { spec });
  return { ...object, createOnly: createOnly.machinePool, effects: effects.machinePool };
}

/** It follows the install-config until the cluster is installed, and is then left as it is. */
function unnamedPool(install: HiveInstall, cluster: string): DesiredObject {
  const name = install.installConfig.at("compute").derive(installerPool);
  const object = poolObject(install, cluster, name, { replicas: installerReplicas(install) });
  return {
    ...object,
    onlyIf: all(not(isInstalled(cluster)), any(absent(deploymentRef(cluster)), exists(object.ref))),
    effects: [{ paths: [["spec"]], harm: "none" }],
  };
}

function machinePool(install: HiveInstall, cluster: string, { name, spec }: Pool): DesiredObject {
  const object = poolObject(install, cluster, name, sizeOf(install, cluster, name.value, spec));
  const path = ["spec", "platform", install.platform.value];
  const given = mapAt(spec.value, "platform", install.platform.value);
  // What a running pool once inherited is fixed, whatever a new one would inherit today.
  const machines = when(all(isInstalled(cluster), exists(object.ref)), merge(live, given), machinesOf(install, given));
  const body = overlay(object.body, compose(name, { spec }));
  return {
    ...object,
    body: body.with(withValueAt(body.value as JsonObject, [path], machines as unknown as Json)),
    role: poolRole(name.value, "autoscaling"),
  };
}

/** Hive would take a pool without a size to nothing, and the installer's workers with it. */
function sizeOf(install: HiveInstall, cluster: string, name: string, spec: Traced<JsonObject>): object {
  const defaults = sizeDefaults(name, spec, "autoscaling");
  if (name !== installerPool || isSized(spec, "autoscaling")) return defaults;
  const kept = leftRunning(`the workers of pool ${name}, whose size is not in Git`);
  return { replicas: when(absent(poolRef(cluster, name)), installerReplicas(install), kept), autoscaling: kept };
}

export function oldMachinePools(install: HiveInstall, cluster: string): Removal[] {
  return poolsIn(install, "absent").map(({ name, state }) => ({
    delete: poolRef(cluster, name.value),
    role: poolRole(name.value, "autoscaling"),
    askedAt: state,
  }));
}

/** The fewest workers that the files let an autoscaled pool have. */
export function minimumOf({ spec }: Pool): number {
  return Number(valueAt(spec.value, ["autoscaling", "minReplicas"]) ?? 0);
}
