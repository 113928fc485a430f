import { assemble } from "../../chain/stamp.ts";
import { Namespace, OperatorGroup, Subscription } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { type Mirror, redHatCatalog } from "../../model/mirror.ts";
import { noted, type SetupStep } from "./step.ts";
import type { Survey } from "./survey.ts";
import type { Operator } from "./upstream.ts";

/** OLM fails on a second OperatorGroup in a namespace, or a second Subscription to a package: neither is made. */
export async function subscribe(operator: Operator, survey: Survey | undefined, mirror?: Mirror): Promise<SetupStep[]> {
  if ((await survey?.subscriptionTo(operator)) || (await survey?.instanceOf(operator))) return [];
  const { title, packageName: name, namespace, channel, watches } = operator;
  const groups = (await survey?.list(OperatorGroup, { namespace })) ?? [];
  const needsNamespace = watches && !(await survey?.get(ref(Namespace, namespace)));
  const group = { spec: watches === "own" ? { targetNamespaces: [namespace] } : {} };
  const source = redHatCatalog(mirror)?.value ?? "redhat-operators";
  const spec = { name, channel, source, sourceNamespace: "openshift-marketplace" };
  const objects = [
    ...(needsNamespace ? [assemble(ref(Namespace, namespace), {})] : []),
    ...(watches && groups.length === 0 ? [assemble(ref(OperatorGroup, name, namespace), group)] : []),
    assemble(ref(Subscription, name, namespace), { spec }),
  ];
  return noted(
    `${title}.`,
    objects.map((object) => ({ object, ifMissing: true })),
  );
}
