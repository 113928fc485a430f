// What to do about Hive's conditions.
import { field, isSet } from "../../../chain/build.ts";
import type { NextStep, Seen } from "../../../chain/next-step.ts";
import type { HiveInstall } from "../../../model/install.ts";
import { deploymentRef } from "../../common/cluster-deployment.ts";
import {
  adding,
  at,
  credentialSource,
  edit,
  inCluster,
  mend,
  minutes,
  readLogs,
  runApply,
  waitFor,
} from "../../common/remedies.ts";

/** A destroy has no `install`. */
export type Remedy = (seen: Seen, install?: HiveInstall) => NextStep | undefined;

const quota = /quota|(?<!rate ?)limit ?(is )?exceeded|vCPU limit/i;
const login = /credentials|permission|denied|AuthFail|PlatformAuth/i;
const raiseQuota = "raise that quota of the cloud account, or free enough of it";

/** The Secret that the ClusterDeployment names. */
function secretInUse({ name, text }: Seen): string {
  const names = ["aws", "gcp", "azure", "vsphere"].map((cloud) =>
    text(field(deploymentRef(name), "spec", "platform", cloud, "credentialsSecretRef", "name")),
  );
  return `Secret ${name}/${names.find(Boolean) ?? `${name}-creds`}`;
}

function correctLogin(seen: Seen, install: HiveInstall | undefined): string {
  const source = install?.credential ? credentialSource(install.credential) : secretInUse(seen);
  return `correct the cloud login in ${source}, or give it the rights that it lacks`;
}

/** What made the last attempt fail, as an order. Hive finds the reason in the installer's log. */
export function cureOfAttempt(seen: Seen, install: HiveInstall | undefined): { order: string; isKnown: boolean } {
  const failure = field(deploymentRef(seen.name), "status", "conditions", { type: "ProvisionFailed" }, "reason");
  const reason = seen.text(failure) ?? "";
  if (quota.test(reason)) return { order: raiseQuota, isKnown: true };
  if (login.test(reason)) return { order: correctLogin(seen, install), isKnown: true };
  if (/InvalidInstallConfig/.test(reason) && install)
    return { order: `correct the install-config at ${at(install.installConfig)}`, isKnown: true };
  return { order: readLogs(seen), isKnown: false };
}

export const failedAttempt: Remedy = (seen, install) => {
  const { order, isKnown } = cureOfAttempt(seen, install);
  if (!isKnown) return waitFor("Hive makes another attempt by itself, up to its limit", order);
  const step = mend(order, "up to its limit, Hive", "failed");
  return order === raiseQuota ? step : adding(step, `if you change a file or a Secret, ${runApply(seen.name)}`);
};

export const refusedLogin: Remedy = (seen, install) => {
  // A destroy copies no credential any more, so there the copy is the one to correct.
  const then = install?.credential ? `, and ${runApply(seen.name)}` : "";
  return mend(correctLogin(seen, install) + then, "Hive", "failed");
};

export const unmetRequirement: Remedy = ({ name, said }, install) => {
  if (/ClusterImageSet/.test(said)) return mend("create that ClusterImageSet on the hub", "Hive", "failed");
  return install && /install.?config/i.test(said)
    ? edit(`correct the install-config at ${at(install.installConfig)}`, name)
    : undefined;
};

/** Hive lets nobody change the image. */
export const missingRelease: Remedy = ({ name }, install) => {
  const secret = install?.credential ? credentialSource(install.credential) : `its pull secret in namespace ${name}`;
  return adding(
    mend("put the release in the registry that the hub pulls it from", "Hive", "failed"),
    `if the registry refuses the login, correct ${secret}, and ${runApply(name)}`,
  );
};

export const installPod: Remedy = ({ name }) =>
  mend(`run "oc describe pods -n ${name}", and mend what keeps the install pod from starting`, "Hive", "failed");

export const dnsZone: Remedy = ({ name }) =>
  waitFor("Hive is making the DNS zone", `run "oc describe dnszones -n ${name}", and mend what it names`);

export const resolving: Remedy = ({ name }) =>
  waitFor(
    "Hive is reading the release",
    `run "oc describe pods -n ${name}", and mend what keeps the release from being pulled`,
    15 * minutes,
  );

export const provisioning: Remedy = (seen) => {
  const { name, holds } = seen;
  if (!holds(isSet(field(deploymentRef(name), "metadata", "deletionTimestamp"))))
    return waitFor("an install takes about an hour", readLogs(seen));
  const order = `run "oc logs -n ${name} job/${name}-uninstall", and mend what it cannot delete; taking the finalizer off would leak cloud resources`;
  return holds(isSet(field(deploymentRef(name), "spec", "provisioning")))
    ? waitFor("Hive is deleting the cloud resources", order)
    : undefined;
};

export const inCloud: Remedy = () => mend("mend what the message names in the cloud account", "Hive", "failed");
export const onHub: Remedy = () => mend("create or correct the object that the message names, on the hub", "Hive");

export const poolSetting: Remedy = ({ name, said, origin }, install) => {
  const pool = install?.machinePools.find((each) => said.startsWith(`MachinePool ${name}-${each.name.value}:`));
  if (/already exists/.test(said))
    return {
      text: "Delete that MachinePool from the hub, because Hive cannot take over MachineSets that it did not make. For other workers, add a pool of another name.",
      retries: false,
      trouble: "failed",
    };
  const order = `correct the pool at ${pool ? at(pool.name) : origin.file.path}`;
  return adding(edit(order, name), "if its platform is wrong, which is fixed, add a new pool and mark this one absent");
};

const lookAtMachines = inCluster("oc get machines -n openshift-machine-api");

/** The Machine API gives up on a Machine that the cloud has refused. */
export const failedMachine: Remedy = ({ said }) => ({
  text: [
    quota.test(said)
      ? "Raise that quota of the cloud account, or free enough of it."
      : "Mend what the message names in the cloud account.",
    `If the pool stays short, ${lookAtMachines}, and delete those that are Failed: their MachineSet makes new ones by itself.`,
  ].join(" "),
  retries: true,
  trouble: "failed",
});

export const machinesComing: Remedy = () =>
  waitFor("a machine takes about ten minutes to join", `${lookAtMachines}, and mend the one that is not Running`);
