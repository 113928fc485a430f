// Elements that keep in step with an upgrade's hops.
import { all, any, exists, matches, not } from "../../chain/build.ts";
import type { Condition } from "../../chain/language.ts";
import { Policy } from "../../kube/kinds.ts";
import { refOf } from "../../kube/object.ts";
import type { CommonInputs } from "../inputs.ts";
import { expandElements } from "./expansion.ts";
import { copyOf } from "./paced-element.ts";
import { isPlacedOn, selectorsOf } from "./placed.ts";
import { placedBy } from "./stack.ts";

/** An element that is missing, has errors or is not on the cluster is not compliant. */
export function isCompliantWith(element: string, cluster: string, common: CommonInputs): Condition {
  const expansion = expandElements(common).find((each) => each.element.name.value === element);
  const objects = expansion?.objects.map(({ value }) => value) ?? [];
  const policies = objects.filter(({ kind }) => kind === Policy.kind);
  if (policies.length === 0) return any();
  const reports = policies.map((policy) =>
    any(
      not(isPlacedOn(cluster, selectorsOf(policy, objects))),
      matches(copyOf(refOf(policy), cluster), { status: { compliant: "Compliant" } }),
    ),
  );
  return all(exists(placedBy(element, cluster)), ...reports);
}
