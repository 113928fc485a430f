import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { listAt, textAt } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/object.ts";
import type { Element } from "../../model/element.ts";
import type { CommonInputs } from "../inputs.ts";
import { contentFindings } from "./contents.ts";
import { elementObjects } from "./element-objects.ts";
import { alteredNumbers } from "./numbers.ts";

export interface Expansion {
  readonly element: Element;
  readonly objects: readonly Traced<KubeObject>[];
  /** An error stops this element, and no other. */
  readonly findings: readonly Finding[];
}

/** Every element that is not a Helm chart. */
export const expandElements = oncePer((common: CommonInputs): readonly Expansion[] =>
  withClashes(common.elements.filter(({ generator }) => generator).map((element) => expand(element, common))),
);

function expand(element: Element, { policy }: CommonInputs): Expansion {
  try {
    const { objects, warnings } = elementObjects(element, policy);
    return {
      element,
      objects,
      findings: [...warnings, ...alteredNumbers(element), ...objects.flatMap(contentFindings)],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { element, objects: [], findings: error.findings };
  }
}

/** On a cluster, the templates of all Policies share one namespace. */
function namesTakenBy(object: KubeObject): string[] {
  const templates = listAt(object, "spec", "policy-templates").map(
    (template) =>
      `${textAt(template, "objectDefinition", "kind")} ${textAt(template, "objectDefinition", "metadata", "name")}`,
  );
  return [describeRef(refOf(object)), ...templates];
}

/** The first to use a name keeps it. */
function withClashes(all: readonly Expansion[]): Expansion[] {
  const holders = new Map<string, { element: string; object: Traced<KubeObject> }>();
  return all.map((expansion) => {
    const element = expansion.element.name.value;
    const clashes = expansion.objects.flatMap((object): Finding[] => {
      const names = namesTakenBy(object.value);
      const taken = names.find((name) => (holders.get(name)?.element ?? element) !== element);
      const holder = holders.get(taken ?? "");
      for (const name of names) if (!holders.has(name)) holders.set(name, { element, object });
      if (!holder) return [];
      const message = `${taken} already belongs to element ${holder.element}`;
      const related = [{ at: holder.object.place, message: "first used here" }];
      return [
        { rule: "duplicate-name", severity: "error", at: object.place, message, related, hint: "rename one of them" },
      ];
    });
    return { ...expansion, findings: [...expansion.findings, ...clashes] };
  });
}
