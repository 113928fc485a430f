// Pools that are `state: absent`, and the wait for the pools that take over from them.
import { absent, all, any, awaiting, equal, exists, field, isSet, not, remove, when } from "../../../chain/build.ts";
import type { Removal, Step } from "../../../chain/chain.ts";
import type { Condition, Selection, Template } from "../../../chain/language.ts";
import { successorAnnotation } from "../../../chain/marks.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import { poolRole, replicasIn } from "../../common/pool-size.ts";
import type { Context } from "../engine.ts";
import { poolRef, presentPools } from "./names.ts";
import { PoolWaits } from "./pool-waits.ts";
import type { Release } from "./release.ts";

/** A key that was renamed may keep its NodePool through `objectName`, and then nothing is removed. */
function oldPools(install: HostedInstall): NodePool[] {
  const wanted = new Set(presentPools(install).map(({ objectName }) => objectName));
  return install.pools.filter(({ state, objectName }) => state.value === "absent" && !wanted.has(objectName));
}

/** Pool b-c of cluster a has the same name as pool c of cluster a-b. */
function selectionOf(pool: NodePool, install: HostedInstall, clusterName: string): ObjectRef & Selection {
  return { ...poolRef(pool, install), where: { spec: { clusterName } } };
}

/** Nothing else on the hub tells a pool that is still filling from an older one that has fallen short. */
export function successorMark(pool: NodePool, install: HostedInstall, clusterName: string): Template | undefined {
  const old = oldPools(install).map((each) => exists(selectionOf(each, install, clusterName)));
  if (old.length === 0) return undefined;
  const object = poolRef(pool, install);
  return when(any(all(absent(object), any(...old)), isMarked(object)), {
    annotations: { [successorAnnotation]: "true" },
  });
}

export function oldPoolSteps(install: HostedInstall, context: Context, release: Release): Step[] {
  const old = oldPools(install).map((pool) => ({ pool, object: selectionOf(pool, install, context.name) }));
  const targets = old.map(
    ({ pool, object }): Removal => ({
      delete: object,
      role: poolRole(pool.name.value, "autoScaling"),
      askedAt: pool.state,
    }),
  );
  const waits = new PoolWaits(install, context, release);
  if (old.length === 0 || waits.pools.length === 0) return [remove("old-pools", targets)];

  const hasTakenOver = (pool: NodePool): Condition => {
    const object = poolRef(pool, install);
    const isNew = any(isEmpty(object), not(isSet(field(object, "status", "version"))), isMarked(object));
    return any(not(isNew), waits.poolIsReady(pool));
  };
  const until = any(all(...old.map(({ object }) => isEmpty(object))), all(...waits.pools.map(hasTakenOver)));
  const names = old.map(({ pool }) => pool.name.value).join(" and ");
  return [
    awaiting("successors", `new pools to have their workers before ${names} can go`, until, {
      phase: "building",
      causes: () => [...waits.whyFaulty(), ...waits.whyNotReady()],
      since: waits.readinessChangedAt(),
    }),
    remove("old-pools", targets),
  ];
}

function isMarked(pool: ObjectRef): Condition {
  return isSet(field(pool, "metadata", "annotations", successorAnnotation));
}

function isEmpty(pool: ObjectRef): Condition {
  return equal(replicasIn(pool, "status"), 0);
}
