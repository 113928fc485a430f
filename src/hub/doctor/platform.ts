// What a hub needs beside ACM: storage, addresses and other operators.
import { mapConcurrently } from "../../base/collections.ts";
import { listAt, textAt, valueAt } from "../../base/json.ts";
import { count } from "../../base/words.ts";
import { failedWith } from "../../kube/api.ts";
import { IPAddressPool, knownKind, StorageClass } from "../../kube/kinds.ts";
import { describeRef, ref, refOf } from "../../kube/object.ts";
import type { ControlPlane } from "../setup/hosted.ts";
import { needsMetalLb, poolsServing, watchEverywhere } from "../setup/prerequisites.ts";
import { patchCommand } from "../setup/print.ts";
import type { Survey } from "../setup/survey.ts";
import * as upstream from "../setup/upstream.ts";
import {
  type Check,
  checkIf,
  type Examination,
  failed,
  passed,
  renderFix,
  someOf,
  unknown,
  unmet,
  type Verdict,
} from "./check.ts";

export function platformChecks(examination: Examination): Check[] {
  const { needs, survey } = examination;
  const { controlPlanes, components } = needs;
  const unaddressed = controlPlanes.filter((plane) => plane.usesLoadBalancer && !plane.hasAddress);
  const etcdClass = ["etcd", "managed", "storage", "persistentVolume", "storageClassName"];
  const usesDefaultClass = controlPlanes.some(({ spec }) => !valueAt(spec, etcdClass));
  const gitOpsFix = "apply the output of `slipway hub render --runner argo-cd`";
  return [
    ...checkIf(needs.provisioning, "provisioning", () => provisioning(survey)),
    ...checkIf(usesDefaultClass || needs.virtualization || components.has("assisted-service"), "storage-class", () =>
      storage(survey),
    ),
    ...checkIf(needs.loadBalancer, "metallb", async () =>
      (await needsMetalLb(needs, survey)) ? metalLb(examination) : onCloud(survey),
    ),
    ...checkIf(unaddressed.length > 0, "address-pool", () => addressPool(examination, unaddressed)),
    ...checkIf(needs.virtualization, "virtualization", () => available(survey, upstream.virtualization)),
    ...checkIf(needs.gitOps, "gitops", () => subscribed(survey, upstream.gitOps, gitOpsFix)),
    ...checkIf(needs.talm, "talm", () => subscribed(survey, upstream.talm)),
    { name: "kinds", judge: () => kindsServed(examination) },
  ];
}

async function provisioning(survey: Survey): Promise<Verdict> {
  const live = await survey.get(upstream.provisioning);
  if (!live) return failed(`there is no ${describeRef(upstream.provisioning)}`);
  if (valueAt(live.spec, ["watchAllNamespaces"]) === true) return passed("hosts are seen in every namespace");
  return failed("hosts are seen only in openshift-machine-api", patchCommand(watchEverywhere));
}

const defaultClass = "storageclass.kubernetes.io/is-default-class";

async function storage(survey: Survey): Promise<Verdict> {
  const classes = await survey.list(StorageClass);
  const chosen = classes.find(({ metadata }) => metadata.annotations?.[defaultClass] === "true");
  if (chosen) return passed(`${chosen.metadata.name} is the default StorageClass`);
  if (classes.length === 0)
    return failed(
      "there is no StorageClass",
      "install a storage operator, such as LVM Storage or OpenShift Data Foundation",
    );
  const names = someOf(classes.map(({ metadata }) => metadata.name));
  return failed(
    `no StorageClass is the default; the hub has ${names}`,
    `oc annotate --overwrite storageclass NAME ${defaultClass}=true`,
  );
}

async function onCloud(survey: Survey): Promise<Verdict> {
  return passed(`${await survey.cloud()} gives the hub's Services their addresses`);
}

async function available(survey: Survey, operator: upstream.Operator): Promise<Verdict> {
  const instance = await survey.instanceOf(operator);
  const subscription = await survey.subscriptionTo(operator);
  const { title } = operator;
  if (!instance)
    return failed(subscription ? `${title} has no ${operator.instance?.kind} object` : `${title} is not installed`);
  const trouble = unmet(instance, "Available");
  if (!trouble) return passed(`${title} is available`);
  const fix = subscription
    ? `wait for it, or read the status of ${describeRef(refOf(instance))}`
    : `subscribe to ${operator.packageName}`;
  return failed(`${title} is not available: ${trouble}`, fix);
}

async function subscribed(survey: Survey, operator: upstream.Operator, fix?: string): Promise<Verdict> {
  const subscription = await survey.subscriptionTo(operator);
  if (!subscription) return failed(`there is no Subscription to ${operator.packageName}`, fix);
  const installed = textAt(subscription.status, "installedCSV");
  if (installed) return passed(`${installed} is installed`);
  const trouble = listAt(subscription.status, "conditions").find((condition) => textAt(condition, "status") === "True");
  return failed(
    `${operator.packageName} is not installed yet: ${textAt(trouble, "message") ?? textAt(trouble, "reason") ?? "OLM has not said why"}`,
    `read the status of ${describeRef(refOf(subscription))}, and approve its InstallPlan if it waits`,
  );
}

async function metalLb({ needs, survey }: Examination): Promise<Verdict> {
  const namespace = (await survey.instanceOf(upstream.metalLb))?.metadata.namespace ?? upstream.metalLb.namespace;
  const astray = needs.controlPlanes.filter(({ poolNamespace = namespace }) => poolNamespace !== namespace);
  if (astray.length === 0) return available(survey, upstream.metalLb);
  return failed(
    `MetalLB runs in ${namespace}, and would refuse the API address of ${someOf(astray.map(({ cluster }) => cluster.name.value))}`,
    `set metalLbNamespace: ${namespace}`,
  );
}

async function addressPool({ needs, survey }: Examination, planes: readonly ControlPlane[]): Promise<Verdict> {
  if (await survey.cloud()) return onCloud(survey);
  const pools = await survey.list(IPAddressPool);
  const unserved = planes.filter(({ namespace }) => poolsServing(namespace, pools).length === 0);
  if (unserved.length === 0)
    return passed(`MetalLB has a pool for ${count(planes.length, "API server")} with no fixed address`);
  const message = `no IPAddressPool gives ${someOf(unserved.map(({ cluster }) => cluster.name.value))} an API address`;
  if (needs.file?.networking?.value.loadBalancerAddresses?.length) return failed(message);
  return unknown(
    `${message}, unless another load balancer does`,
    `set networking.loadBalancerAddresses in the hub's file, and ${renderFix}`,
  );
}

async function kindsServed({ needs, survey }: Examination): Promise<Verdict> {
  const written = needs.demands.createdKinds.flatMap((kind) => knownKind(kind) ?? []);
  const lacking = await mapConcurrently(written, 8, (kind) =>
    survey.api.get(ref(kind, "slipway", kind.namespaced ? "default" : undefined)).then(
      () => [],
      (error: unknown) => {
        if (!failedWith(error, "no-kind", "forbidden")) throw error;
        return error.failure === "no-kind" ? [kind] : [];
      },
    ),
  ).then((found) => found.flat());
  if (lacking.length === 0) return passed(`the hub serves the ${count(written.length, "kind")} that Slipway writes`);
  const names = lacking.map(({ kind }) => kind);
  const operators = lacking.flatMap(({ operator }) => operator ?? []);
  return failed(`the hub does not serve ${someOf(names, 6)}`, `install ${someOf(operators, 6)}`);
}
