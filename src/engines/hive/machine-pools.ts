import { type JsonObject, listAt, mapAt, mergeJson, textAt, valueAt } from "../../base/json.ts";
import { compose, overlay } from "../../base/traced.ts";
import { absent, all, awaiting, conditionCause, exists, not, own, text } from "../../chain/build.ts";
import type { Await, Cause, DesiredObject, Removal, Stop } from "../../chain/chain.ts";
import { withValueAt } from "../../chain/fields.ts";
import { MachinePool } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { CloudPlatform, HiveInstall, MachinePool as Pool } from "../../model/install.ts";
import { hasItsSize, isSized, poolRole, replicasIn, sizeDefaults } from "../common/pool-size.ts";
import * as createOnly from "./create-only.ts";

/** What a MachinePool requires but the installer fills in by itself, with the installer's values. */
const installerDefaults: Readonly<Record<CloudPlatform, JsonObject>> = {
  aws: { rootVolume: { size: 120, type: "gp3" } },
  azure: { osDisk: { diskSizeGB: 128 } },
  gcp: {},
  vsphere: { cpus: 4, coresPerSocket: 4, memoryMB: 16_384, osDisk: { diskSizeGB: 120 } },
};

/** The keys that mean the same in an install-config's compute entry and in a MachinePool. */
const sharedKeys = [
  "type",
  "zones",
  "rootVolume",
  "osDisk",
  "cpus",
  "coresPerSocket",
  "memoryMB",
  "additionalSecurityGroupIDs",
  "metadataService",
];

/** A pool of this name takes over the installer's MachineSets, and sizes them as it says. */
const installerPool = "worker";
const installerWorkers = 3;

/** Hive's webhook demands this name. */
function poolRef(cluster: string, pool: Pool): ObjectRef {
  return ref(MachinePool, `${cluster}-${pool.name.value}`, cluster);
}

function inState(install: HiveInstall, state: string): Pool[] {
  return install.machinePools.filter((pool) => pool.state.value === state);
}

/** A pool that says nothing of its machines gets those of the install-config's workers. */
function machinesOf(install: HiveInstall, name: string): JsonObject {
  const platform = install.platform.value;
  // With other zones than the installer's, Hive would move the workers.
  const asInstalled = mergeJson(
    mapAt(install.platformSettings.value, "defaultMachinePlatform"),
    mapAt(computeEntry(install, name), "platform", platform),
  );
  const shared = Object.fromEntries(Object.entries(mapAt(asInstalled)).filter(([key]) => sharedKeys.includes(key)));
  // Hive's root volume has no throughput.
  const settings = withValueAt(shared, [["rootVolume", "throughput"]], undefined);
  return { [platform]: mergeJson(installerDefaults[platform], settings) };
}

function computeEntry({ installConfig }: HiveInstall, name: string): JsonObject {
  const compute = listAt(installConfig.value, "compute");
  return mapAt(compute.find((pool) => textAt(pool, "name") === name) ?? compute[0]);
}

export function unsizedTakeovers(install: HiveInstall, cluster: string): Stop[] {
  return inState(install, "present")
    .filter((pool) => pool.name.value === installerPool && !isSized(pool.spec, "autoscaling"))
    .map((pool) => ({
      when: absent(poolRef(cluster, pool)),
      phase: "blocked",
      message: `pool ${installerPool} takes over the installer's workers, and without a size Hive would delete them all; set replicas or autoscaling`,
      at: pool.name,
    }));
}

export function machinePools(install: HiveInstall, cluster: string): DesiredObject[] {
  return inState(install, "present").map((pool) => {
    const name = pool.name.value;
    const generated = compose(pool.name, {
      clusterDeploymentRef: { name: cluster },
      name,
      ...sizeDefaults(name, pool.spec, "autoscaling"),
      platform: machinesOf(install, name),
    });
    const object = own(poolRef(cluster, pool), pool.name, { spec: overlay(generated, pool.spec) });
    const installed = Number(valueAt(computeEntry(install, name), ["replicas"]) ?? installerWorkers);
    const role = { ...poolRole(name, "autoscaling"), takesOver: name === installerPool ? installed : undefined };
    return { ...object, createOnly: createOnly.machinePool, role };
  });
}

export function oldMachinePools(install: HiveInstall, cluster: string): Removal[] {
  return inState(install, "absent").map((pool) => ({
    delete: poolRef(cluster, pool),
    role: poolRole(pool.name.value, "autoscaling"),
  }));
}

export function awaitMachinePools(install: HiveInstall, cluster: string): Await[] {
  const pools = inState(install, "present").map((pool) => poolRef(cluster, pool));
  if (pools.length === 0) return [];
  const causes = (): Cause[] =>
    pools.flatMap((pool): Cause[] => [
      ...["UnsupportedConfiguration", "InvalidSubnets", "NotEnoughReplicas"].map((type) =>
        conditionCause(pool, type, "True"),
      ),
      { object: pool, query: ["status", "machineSets", 0, "errorMessage"] },
      {
        when: not(hasItsSize(pool, "autoscaling")),
        say: text(
          `MachinePool ${pool.name} has `,
          replicasIn(pool, "status"),
          " of ",
          replicasIn(pool, "spec"),
          " workers",
        ),
      },
    ]);
  const sized = all(...pools.flatMap((pool) => [exists(pool), hasItsSize(pool, "autoscaling")]));
  return [awaiting("workers", "the machine pools to have their workers", sized, { phase: "building", causes })];
}
