// What to do about HyperShift's conditions.
import { isWithin } from "../../../base/json.ts";
import { field, isSet } from "../../../chain/build.ts";
import type { NextStep, Seen } from "../../../chain/next-step.ts";
import type { Cluster } from "../../../model/cluster.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import { adding, at, buildAgain, edit, mend, minutes, runApply, secretSource, waitFor } from "../../common/remedies.ts";
import * as createOnly from "./create-only.ts";
import { controlPlaneNamespace, hostedClusterRef } from "./names.ts";

/** Whose condition it is. */
export interface Subject {
  readonly cluster: Cluster;
  readonly install: HostedInstall;
  readonly pool?: NodePool;
}

export type Remedy = (seen: Seen, subject: Subject) => NextStep | undefined;

/** A check also fails when it cannot reach an API or a registry, or misses an object. Only its message tells. */
export const passing =
  "not found|unable to handle|[Uu]navailable|refused|reset by|[Tt]imeout|timed out|deadline|no such host|EOF|[Tt]oo [Mm]any|error on the server|status:? 5";

const operator = "HyperShift";

function lookAtPods({ name }: Seen, { install }: Subject): string {
  return `run "oc get pods,pvc -n ${controlPlaneNamespace(name, install)}", and mend what is not running or not bound`;
}

export const controlPlane: Remedy = (seen, subject) => mend(lookAtPods(seen, subject), operator);
export const starting: Remedy = (seen, subject) =>
  waitFor("a control plane takes about ten minutes to start", lookAtPods(seen, subject), 30 * minutes);

function hasRun({ name, holds }: Seen, { install }: Subject): boolean {
  return holds(isSet(field(hostedClusterRef(name, install), "status", "kubeconfig", "name")));
}

/** Something that the operator needs and cannot get. Undefined where the words name nothing of the kind. */
const lacking: Remedy = (seen, subject) => {
  const { said, name } = seen;
  const { install } = subject;
  if (/OpenShift Virtualization/.test(said))
    return mend(
      'run "oc get hyperconverged,pods -n openshift-cnv", and mend OpenShift Virtualization',
      operator,
      "failed",
    );
  if (/unauthorized|authentication required/i.test(said))
    return mend(
      `correct the pull secret in ${secretSource(install.pullSecret.value)}, and ${runApply(name)}`,
      operator,
      "failed",
    );
  if (/manifest unknown|release (image|metadata)/.test(said))
    return adding(
      mend(
        "put the release in the registry that the hub pulls it from",
        operator,
        hasRun(seen, subject) ? "failing-upgrade" : "failed",
      ),
      `if the version is wrong, correct it at ${at(install.releaseImage)}, and ${runApply(name)}`,
    );
  const [, kind, missing] = /(Secret|ConfigMap)s? "([^"]+)" not found/i.exec(said) ?? [];
  return missing === undefined
    ? undefined
    : mend(
        `create ${kind} ${install.namespace.value}/${missing}, by hand or under install.manifests in ${seen.origin.file.path}`,
        operator,
        "failed",
      );
};

export const reconciliation: Remedy = (seen, subject) =>
  lacking(seen, subject) ??
  waitFor(
    "HyperShift tries again by itself",
    'run "oc logs -n hypershift deployment/operator", and mend what it names',
    15 * minutes,
  );

export const clusterSetting: Remedy = (seen, subject) => {
  if (new RegExp(passing).test(seen.said)) return reconciliation(seen, subject);
  const { install } = subject;
  // HyperShift spells some keys as Go does.
  const named = /\bspec(\.\w+)+/.exec(seen.said)?.[0].split(".");
  const path = named?.map((key) => key.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()));
  if (!path) return edit(`correct the setting that the message names, at ${at(install.hostedCluster)}`, seen.name);
  const order = `correct ${path.join(".")} at ${at(install.hostedCluster.at(...path))}`;
  const isFixed = createOnly.hostedCluster.some(
    ({ path: fixed, except = [] }) =>
      isWithin(path, fixed) && !except.some((free) => isWithin(path, [...fixed, ...free])),
  );
  return isFixed && !hasRun(seen, subject)
    ? edit(`${order}. It is fixed at creation, so then ${buildAgain(seen, install)}`, seen.name)
    : edit(order, seen.name);
};

export const release: Remedy = (seen, subject) =>
  new RegExp(`${passing}|manifest unknown|unauthorized`).test(seen.said)
    ? reconciliation(seen, subject)
    : edit(
        `choose a release that the message allows, at ${at(subject.pool?.releaseImage ?? subject.install.releaseImage)}`,
        seen.name,
      );

/** Some of a pool's checks fail in every build, until the control plane has said what it runs. */
export const poolSetting: Remedy = (seen, subject) => {
  const correct = `correct the pool at ${at(subject.pool?.name ?? subject.cluster.name)}, and ${runApply(seen.name)}`;
  return lacking(seen, subject) ?? waitFor("HyperShift checks the pool again by itself", correct, 30 * minutes);
};

export const machines: Remedy = (seen, subject) => {
  const { install, pool } = subject;
  if (/Insufficient|[Uu]nschedulable|exceeded quota/.test(seen.said))
    return adding(
      mend("make room on the hub for the pool's virtual machines", operator, "failed"),
      `if there is none to make, ask for fewer or smaller ones at ${at(pool?.name ?? subject.cluster.name)}`,
    );
  const namespace = controlPlaneNamespace(seen.name, install);
  const look = `run "oc describe machines.cluster.x-k8s.io -n ${namespace}", and mend the machine that is not running`;
  return waitFor("a worker takes up to half an hour to join", look);
};

/** Cluster API keeps a Machine whose install has failed, and gives up those without a node first. */
export function failedWorker({ name }: Seen, { install, pool }: Subject, machine: string): NextStep {
  const replicas = pool?.spec.at("replicas");
  const order =
    replicas && typeof replicas.value === "number" && !pool?.spec.value.autoScaling
      ? `set replicas to ${replicas.value - 1} in ${at(replicas)}, ${runApply(name)}, wait until the host is free, set replicas to ${replicas.value} in ${at(replicas)}, and ${runApply(name)}`
      : `run "oc delete machines.cluster.x-k8s.io ${machine} -n ${controlPlaneNamespace(name, install)}"`;
  return {
    text: `Mend what the message names on the host. Nothing repeats its install, so then ${order}.`,
    retries: false,
    trouble: "host-error",
  };
}
