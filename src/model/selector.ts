// Kubernetes label selectors, in the form of objects and in kubectl's text form.
import { UsageError } from "../base/errors.ts";
import type { Labels } from "../kube/object.ts";

export type Requirement = {
  readonly key: string;
  readonly operator: "In" | "NotIn" | "Exists" | "DoesNotExist";
  readonly values?: readonly string[];
};

export type LabelSelector = {
  readonly matchLabels?: Labels;
  readonly matchExpressions?: readonly Requirement[];
};

/** An empty selector matches everything. As in Kubernetes, `NotIn` also matches where the label is missing. */
export function matchesSelector(selector: LabelSelector, labels: Labels): boolean {
  return requirementsOf(selector).every(({ key, operator, values = [] }) => {
    const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
    if (operator === "Exists" || operator === "DoesNotExist") return (value !== undefined) === (operator === "Exists");
    return (value !== undefined && values.includes(value)) === (operator === "In");
  });
}

export function requirementsOf({ matchLabels, matchExpressions }: LabelSelector): Requirement[] {
  const equalities = Object.entries(matchLabels ?? {}).map(
    ([key, value]): Requirement => ({ key, operator: "In", values: [value] }),
  );
  return [...equalities, ...(matchExpressions ?? [])];
}

/** Reads `a=b,c!=d,e in (f,g),h notin (i),j,!k`. Throws UsageError, also for an empty selector. */
export function parseSelector(text: string): LabelSelector {
  return { matchExpressions: text.split(/,(?![^(]*\))/).map((term) => parseRequirement(term.trim())) };
}

function parseRequirement(term: string): Requirement {
  const [, negated, key, equality, value = "", set, members = ""] =
    /^(!\s*)?([\w./-]+)(?:\s*(==?|!=)\s*([\w.-]*)|\s+(in|notin)\s*\(([\w\s.,-]+)\))?$/.exec(term) ?? [];
  if (key === undefined || (negated && (equality || set))) {
    throw new UsageError(
      `${JSON.stringify(term)} is not a label selector; write a=b, a!=b, a in (b,c), a notin (b,c), a or !a`,
    );
  }
  if (equality) return { key, operator: equality === "!=" ? "NotIn" : "In", values: [value] };
  if (set)
    return { key, operator: set === "in" ? "In" : "NotIn", values: members.split(",").map((member) => member.trim()) };
  return { key, operator: negated ? "DoesNotExist" : "Exists" };
}
