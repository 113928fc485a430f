// Hive makes no further attempt once it has stopped, whatever its limit is raised to. So a raised limit clears the
// failed install away, and the cluster is made again.
import { valueAt } from "../../../base/json.ts";
import {
  above,
  absent,
  all,
  awaiting,
  createdAt,
  field,
  firstOf,
  hasCondition,
  live,
  matches,
  not,
  text,
  when,
} from "../../../chain/build.ts";
import type { Await, Cause, Removal } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import type { Next } from "../../../chain/next-step.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { HiveInstall } from "../../../model/install.ts";
import { deploymentRef, isInstalled } from "../../common/cluster-deployment.ts";
import { hasJoined } from "../../common/registration.ts";
import { atOwn, buildAgain, edit } from "../../common/remedies.ts";
import { deploymentConditions, troubleCauses } from "./conditions.ts";
import { cureOfAttempt, provisioning } from "./remedies.ts";

const defaultAttempts = 3;
const limitPath = ["spec", "installAttemptsLimit"];

export function attemptsLimit(name: string): Template {
  return when(absent(deploymentRef(name)), defaultAttempts, live);
}

/** Deleting it would leave the failed attempt's cloud resources running, or take a cluster that works after all. */
function mayBeCleared(name: string): Condition {
  const root = deploymentRef(name);
  return all(
    hasCondition(root, "ProvisionStopped", "True", "InstallAttemptsLimitReached"),
    not(isInstalled(name)),
    not(hasJoined(name)),
    not(matches(root, { spec: { preserveOnDelete: true } })),
  );
}

function attemptsMade(name: string): Template {
  return firstOf(field(deploymentRef(name), "status", "installRestarts"), 0);
}

/** Only a limit that the files give can ask for it. */
export function isRetryAsked({ clusterDeployment }: HiveInstall, name: string): Condition | undefined {
  const limit = valueAt(clusterDeployment.value, limitPath);
  return typeof limit === "number" ? all(mayBeCleared(name), not(above(attemptsMade(name), limit - 1))) : undefined;
}

/** The pools go too, since their machines are fixed and the retry may be with others. */
export function failedInstall(install: HiveInstall, name: string, pools: readonly ObjectRef[]): Removal[] {
  const onlyIf = isRetryAsked(install, name);
  const effect = { harm: "none", does: "clear away the failed install, and start again" } as const;
  const askedAt = install.clusterDeployment.at(...limitPath);
  return onlyIf ? [...pools, deploymentRef(name)].map((object) => ({ delete: object, onlyIf, effect, askedAt })) : [];
}

/** Raising the limit is the one way on, and only where Slipway may clear the failed install away. */
function afterStop(install: HiveInstall): Next {
  return (seen) => {
    const { name, holds, text: read } = seen;
    const stopped = `${cureOfAttempt(seen, install).order}. Hive has stopped and will not try again, so then`;
    const set = (key: string, value: string): string =>
      `set install.hive.clusterDeployment.spec.${key} to ${value} in ${atOwn(install.clusterDeployment.at("spec", key), seen)}`;
    if (holds(mayBeCleared(name)))
      return edit(`${stopped} ${set("installAttemptsLimit", String(Number(read(attemptsMade(name)) ?? 0) + 1))}`, name);
    if (holds(hasJoined(name))) return undefined;
    const isPreserved = holds(matches(deploymentRef(name), { spec: { preserveOnDelete: true } }));
    return edit(`${stopped} ${isPreserved ? set("preserveOnDelete", "false") : buildAgain(seen, install)}`, name);
  };
}

export function awaitInstalled(install: HiveInstall, name: string): Await {
  const root = deploymentRef(name);
  const retrying = isRetryAsked(install, name);
  const stopped = hasCondition(root, "ProvisionStopped");
  const failure = field(root, "status", "conditions", { type: "ProvisionFailed", status: "True" }, "message");
  const advice = text(
    `ClusterDeployment ${name}: `,
    firstOf(failure, "Hive may make no attempt"),
    "; to start again, set install.hive.clusterDeployment.spec.installAttemptsLimit above ",
    attemptsMade(name),
  );
  return awaiting("installed", "Hive to install the cluster", isInstalled(name), {
    failedIf: retrying ? all(stopped, not(retrying)) : stopped,
    causes: () =>
      [{ when: mayBeCleared(name), say: advice }, ...troubleCauses(root, deploymentConditions, "install", install)].map(
        (cause: Cause) => ({
          ...cause,
          next: (seen) => (seen.holds(stopped) ? afterStop(install) : cause.next)?.(seen),
        }),
      ),
    next: provisioning,
    since: [createdAt(root)],
  });
}
