// What a chain's steps write, and the computed values in it.
import type { Key, Path } from "../../base/json.ts";
import { not } from "../../chain/build.ts";
import type { DesiredObject, Guard, Step, Touch } from "../../chain/chain.ts";
import { Computed, type Condition, type Expression, type Template, type TemplateObject } from "../../chain/language.ts";

export type Op<Name> = Extract<Expression, { op: Name }>;

export interface Found<E = Expression> {
  readonly expression: E;
  readonly path: Path;
  /** It is evaluated only if all of these hold. */
  readonly under: readonly Condition[];
}

export type Written = (DesiredObject | Touch) & Pick<DesiredObject, "heldBecause">;

export function writtenBy(step: Guard | Step): readonly Written[] {
  return step.step === "ensure" ? [...step.objects, ...step.touches] : [];
}

export function objectsOf(steps: readonly (Guard | Step)[]): DesiredObject[] {
  return steps.flatMap((step) => (step.step === "ensure" ? step.objects : []));
}

export function expressionsIn({ body, onlyIf }: Written): Found[] {
  const found: Found[] = [];
  collect(body.value, [], onlyIf ? [onlyIf] : [], found);
  return found;
}

export function only<Name extends Expression["op"]>(op: Name, all: readonly Found[]): Found<Op<Name>>[] {
  return all.filter((found): found is Found<Op<Name>> => found.expression.op === op);
}

/** `path` grows and shrinks as the walk goes. */
function collect(template: Template | undefined, path: Key[], under: readonly Condition[], found: Found[]): void {
  if (typeof template !== "object" || template === null) return;
  if (!(template instanceof Computed)) {
    for (const key of Array.isArray(template) ? template.keys() : Object.keys(template)) {
      path.push(key);
      collect((template as TemplateObject)[key], path, under, found);
      path.pop();
    }
    return;
  }
  const { expression } = template;
  found.push({ expression, path: [...path], under });
  if (expression.op === "when") {
    collect(expression.value, path, [...under, expression.condition], found);
    collect(expression.otherwise, path, [...under, not(expression.condition)], found);
  } else for (const part of partsOf(expression)) collect(part, path, under, found);
}

function partsOf(expression: Expression): readonly Template[] {
  switch (expression.op) {
    case "base64":
    case "quoted":
    case "escaped":
    case "lines":
      return [expression.of];
    case "merge":
      return [expression.under, expression.over];
    case "text":
      return expression.parts;
    case "firstOf":
      return expression.of;
    case "keepOthers":
      return [expression.items];
    case "keepGroups":
      return [expression.entries];
    default:
      return [];
  }
}
