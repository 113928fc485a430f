// What a chain's steps write, and the computed values in it.
import type { Path } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import { not } from "../../chain/build.ts";
import type { DesiredObject, Guard, Step, Touch } from "../../chain/chain.ts";
import { Computed, type Condition, type Expression, type Template } from "../../chain/language.ts";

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

const everyExpression = oncePer(({ body, onlyIf }: Written) => [...walk(body.value, [], onlyIf ? [onlyIf] : [])]);

export function expressionsIn<Name extends Expression["op"]>(op: Name, written: Written): Found<Op<Name>>[] {
  return everyExpression(written).filter((found): found is Found<Op<Name>> => found.expression.op === op);
}

function* walk(template: Template | undefined, path: Path, under: readonly Condition[]): Generator<Found> {
  if (typeof template !== "object" || template === null) return;
  if (!(template instanceof Computed)) {
    const isList = Array.isArray(template);
    for (const [key, inner] of Object.entries(template))
      yield* walk(inner, [...path, isList ? Number(key) : key], under);
    return;
  }
  const { expression } = template;
  yield { expression, path, under };
  if (expression.op === "when") {
    yield* walk(expression.value, path, [...under, expression.condition]);
    yield* walk(expression.otherwise, path, [...under, not(expression.condition)]);
  } else if (expression.op === "keepOthers") yield* walk(expression.items, path, under);
  else if (expression.op === "keepGroups") yield* walk(expression.entries, path, under);
  else for (const part of partsOf(expression)) yield* walk(part, path, under);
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
    default:
      return [];
  }
}
