import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { jsonEqual, listAt, textAt } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import { asHubObject, runGenerator } from "../../generators/plain.ts";
import { ManagedClusterSetBinding, Namespace } from "../../kube/kinds.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/object.ts";
import type { Element } from "../../model/element.ts";
import type { CommonInputs } from "../inputs.ts";
import { contentFindings, filesOf } from "./contents.ts";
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
  withClashes(common.elements.filter(({ chart }) => !chart).map((element) => expand(element, common))),
);

function expand(element: Element, { policy }: CommonInputs): Expansion {
  try {
    if (element.plain) return expandPlain(element, element.plain);
    const { objects, warnings } = elementObjects(element, policy);
    return {
      element,
      objects,
      findings: [...warnings, ...alteredNumbers(element), ...contentFindings(objects, filesOf(element))],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { element, objects: [], findings: error.findings };
  }
}

function expandPlain(element: Element, { generators, resources }: NonNullable<Element["plain"]>): Expansion {
  const generated = generators.map(runGenerator);
  const written = [...resources, ...generated.flatMap((part) => part.objects)];
  const { objects, findings } = withoutRepeats(written.map((object) => asHubObject(object)));
  return {
    element,
    objects,
    findings: [
      ...generated.flatMap(({ warnings }) => warnings),
      ...findings,
      ...alteredNumbers(element),
      ...contentFindings(objects, filesOf(element)),
    ],
  };
}

/** Each object once. Two that differ would undo each other's writes. */
export function withoutRepeats(all: readonly Traced<KubeObject>[]): Pick<Expansion, "objects" | "findings"> {
  const groups = [...groupBy(all, ({ value }) => describeRef(refOf(value)))];
  return {
    objects: groups.flatMap(([, group]) => group.slice(0, 1)),
    findings: groups.flatMap(([name, [first, ...others]]): Finding[] => {
      const other = others.find(({ value }) => !jsonEqual(value, first?.value));
      if (!first || !other) return [];
      const message = `${name} is given twice, in different ways`;
      const related = [{ at: first.place, message: "first given here" }];
      return [
        { rule: "duplicate-name", severity: "error", at: other.place, message, related, hint: "rename one of them" },
      ];
    }),
  };
}

/** Created if it is missing, and never changed, so any number of elements may give it. */
export function isShared({ kind }: KubeObject): boolean {
  return kind === Namespace.kind || kind === ManagedClusterSetBinding.kind;
}

/** On a cluster, the templates of all Policies share one namespace. Plain elements may never meet on one. */
function namesTakenBy(object: KubeObject, { plain }: Element): string[] {
  if (plain) return isShared(object) ? [] : [describeRef(refOf(object))];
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
      const names = namesTakenBy(object.value, expansion.element);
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
