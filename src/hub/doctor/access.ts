// The credentials that clusters are built with, and the rights of whoever runs Slipway.

import { groupBy, mapConcurrently, sortedBy } from "../../base/collections.ts";
import { textAt, valueAt } from "../../base/json.ts";
import { count, joinWords } from "../../base/words.ts";
import type { KubeApi } from "../../kube/api.ts";
import {
  BackupSchedule,
  HubRestore,
  ManagedCluster,
  SelfSubjectAccessReview,
  VeleroRestore,
} from "../../kube/kinds.ts";
import { groupOf, type ObjectRef, ref } from "../../kube/object.ts";
import { guessPlural } from "../../kube/plural.ts";
import { hubRecord } from "../../runtime/hub-record.ts";
import { hubLease } from "../../session/lease.ts";
import type { Credential } from "../setup/demands.ts";
import { shellWord } from "../setup/print.ts";
import type { Survey } from "../setup/survey.ts";
import { type Check, type Examination, failed, passed, someOf, type Verdict } from "./check.ts";

export function credentialChecks({ needs, survey }: Examination): Check[] {
  const checks = needs.demands.credentials.map((credential) => ({
    name: "credential",
    subject: `${credential.secret.namespace}/${credential.secret.name}`,
    judge: () => hasKeys(survey, credential),
  }));
  return sortedBy(checks, ({ subject }) => subject);
}

async function hasKeys(survey: Survey, { secret, keys, users }: Credential): Promise<Verdict> {
  const live = await survey.get(secret);
  const lacking = [...keys].filter((key) => !textAt(live, "data", key)).sort();
  if (lacking.length === 0) return passed(`has ${joinWords([...keys].sort())}`);
  const words = [secret.name, "-n", secret.namespace ?? "", ...lacking.map((key) => `--from-file=${key}=FILE`)];
  const rest = words.map(shellWord).join(" ");
  return live
    ? failed(`lacks ${joinWords(lacking)}, for ${someOf(users)}`, `oc set data secret/${rest}`)
    : failed(`is missing, for ${someOf(users)}`, `oc create secret generic ${rest}`);
}

interface Right {
  readonly verb: string;
  readonly group: string;
  readonly resource: string;
  readonly subresource?: string;
  readonly name?: string;
  readonly namespaces: ReadonlySet<string | undefined>;
}

function rightsOf({ needs: { demands, file }, fleet }: Examination): Right[] {
  const own = (object: ObjectRef, verbs: readonly string[]): Right[] =>
    verbs.map((verb) => ({
      verb,
      group: groupOf(object),
      resource: guessPlural(object),
      namespaces: new Set([object.namespace]),
    }));
  // ACM's webhook asks for this before a cluster is accepted.
  const accept = {
    verb: "update",
    group: "register.open-cluster-management.io",
    resource: ManagedCluster.plural,
    subresource: "accept",
    namespaces: new Set([undefined]),
  };
  return [
    ...demands.access.map(({ kind, verb, namespaces }) => ({
      verb,
      group: groupOf(kind),
      resource: guessPlural(kind),
      namespaces,
    })),
    // Asked before each write, on a hub that has these kinds.
    ...[HubRestore, VeleroRestore, BackupSchedule].flatMap((kind) =>
      file?.backup ? own(ref(kind, ""), ["list", "watch"]) : [],
    ),
    ...own(hubRecord, ["get", "create", "patch"]),
    ...(fleet.rollouts.length > 0 ? own(hubLease, ["get", "create", "patch"]) : []),
    ...(demands.creates(ManagedCluster) ? [accept] : []),
    ...demands.grants.map(({ namespace, ...grant }) => ({ ...grant, namespaces: new Set([namespace]) })),
  ];
}

async function isAllowed(api: KubeApi, { namespaces, ...attributes }: Right): Promise<boolean> {
  const { apiVersion, kind } = SelfSubjectAccessReview;
  const allowedIn = async (namespace: string | undefined): Promise<boolean> => {
    const spec = { resourceAttributes: { ...attributes, namespace } };
    return (
      valueAt(await api.create({ apiVersion, kind, metadata: { name: "" }, spec }), ["status", "allowed"]) === true
    );
  };
  if (await allowedIn(undefined)) return true;
  if (namespaces.has(undefined)) return false;
  for (const namespace of namespaces) if (!(await allowedIn(namespace))) return false;
  return true;
}

export function permissionCheck(examination: Examination): Check {
  const judge = async (): Promise<Verdict> => {
    const rights = rightsOf(examination);
    const allowed = await mapConcurrently(rights, 16, (right) => isAllowed(examination.survey.api, right));
    const byResource = (some: readonly Right[]): Map<string, Right[]> =>
      groupBy(some, ({ resource, subresource }) => (subresource ? `${resource}/${subresource}` : resource));
    const denied = byResource(rights.filter((_, index) => !allowed[index]));
    if (denied.size === 0)
      return passed(`you may do all that Slipway does to ${count(byResource(rights).size, "resource")}`);
    const phrases = [...denied].map(
      ([resource, some]) => `${[...new Set(some.map(({ verb }) => verb))].join(", ")} ${resource}`,
    );
    return failed(
      `you may not: ${phrases.sort().join("; ")}`,
      "ask for the ClusterRole that `slipway hub render --runner controller` prints",
    );
  };
  return { name: "permissions", judge };
}
