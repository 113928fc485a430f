// A MachinePool's `status.replicas` is the size that Hive has asked for. Only its MachineSets say what is ready.
import {
  above,
  absent,
  all,
  any,
  awaiting,
  equal,
  exists,
  field,
  firstOf,
  isSet,
  not,
  pluck,
  text,
  total,
} from "../../../chain/build.ts";
import type { Await, Cause } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { HiveInstall } from "../../../model/install.ts";
import { replicasIn } from "../../common/pool-size.ts";
import { inTrouble, poolConditions, troubleCauses } from "./conditions.ts";
import { hasUnnamedPool, minimumOf, poolRef, poolsIn } from "./machine-pools.ts";
import { installerPool } from "./machines.ts";
import { failedMachine, machinesComing } from "./remedies.ts";

interface Watched {
  readonly pool: ObjectRef;
  readonly minimum: number;
  /** A cluster need not have it. */
  readonly optional?: boolean;
}

const machineSets = (pool: ObjectRef): Template => field(pool, "status", "machineSets");
const readyIn = (pool: ObjectRef): Template => total(machineSets(pool), "readyReplicas");
const errorsOf = (pool: ObjectRef): Template => text(pluck(machineSets(pool), "errorMessage"));

function namedPools(install: HiveInstall, cluster: string): Watched[] {
  return poolsIn(install, "present").map((pool) => ({
    pool: poolRef(cluster, pool.name.value),
    minimum: minimumOf(pool),
  }));
}

function hasItsWorkers({ pool, minimum, optional }: Watched): Condition {
  const wanted = replicasIn(pool, "spec");
  const isScaled = isSet(field(pool, "spec", "autoscaling"));
  const has = any(
    all(isScaled, above(readyIn(pool), minimum - 1)),
    all(not(isScaled), equal(replicasIn(pool, "status"), wanted), equal(readyIn(pool), wanted)),
  );
  return optional ? any(absent(pool), has) : all(exists(pool), has);
}

function isFaulty({ pool }: Watched): Condition {
  return any(inTrouble(pool, poolConditions, "running"), isSet(errorsOf(pool)));
}

function faults({ pool }: Watched, install: HiveInstall): Cause[] {
  return [
    ...troubleCauses(pool, poolConditions, "running", install),
    { when: isSet(errorsOf(pool)), say: text(`MachinePool ${pool.name}: `, errorsOf(pool)), next: failedMachine },
  ];
}

function shortfall(watched: Watched): Cause {
  const { pool } = watched;
  const wanted = firstOf(field(pool, "spec", "autoscaling", "minReplicas"), replicasIn(pool, "spec"));
  return {
    when: not(hasItsWorkers(watched)),
    say: text(`MachinePool ${pool.name} has `, readyIn(pool), " of ", wanted, " workers"),
    next: machinesComing,
  };
}

export function awaitMachinePools(install: HiveInstall, cluster: string): Await[] {
  const unnamed = hasUnnamedPool(install)
    ? [{ pool: poolRef(cluster, installerPool), minimum: 0, optional: true }]
    : [];
  const pools = [...namedPools(install, cluster), ...unnamed];
  if (pools.length === 0) return [];
  return [
    awaiting("machines", "Hive to make the pools' machines", not(any(...pools.map(isFaulty))), {
      causes: () => pools.flatMap((pool) => faults(pool, install)),
    }),
    awaiting("workers", "the machine pools to have their workers", all(...pools.map(hasItsWorkers)), {
      phase: "building",
      causes: () => pools.map(shortfall),
    }),
  ];
}

/** A pool that still has a worker goes only once the pools that stay have theirs. */
export function awaitSuccessors(install: HiveInstall, cluster: string): Await[] {
  const staying = namedPools(install, cluster);
  const going = poolsIn(install, "absent").map(({ name }) => poolRef(cluster, name.value));
  if (staying.length === 0 || going.length === 0) return [];
  const until = any(all(...staying.map(hasItsWorkers)), not(any(...going.map((pool) => above(readyIn(pool), 0)))));
  const causes = (): Cause[] => staying.flatMap((pool) => [...faults(pool, install), shortfall(pool)]);
  return [awaiting("successors", "the pools that stay to have their workers", until, { phase: "building", causes })];
}
