// `$(secret:NAMESPACE:NAME:KEY)` in a user's text becomes a read of that Secret on the hub, wherever the text goes.
import { type JsonObject, leafPaths, mapItems, mapValues, type Path, textAt } from "../base/json.ts";
import { jsonStringsIn } from "../base/secrets/embedded.ts";
import { hasReference, reference } from "../base/secrets/keys.ts";
import { all, equal, field, quoted, text } from "../chain/build.ts";
import type { Chain, DesiredObject, Step, Touch } from "../chain/chain.ts";
import { withValueAt } from "../chain/fields.ts";
import {
  Computed,
  type Condition,
  type Expression,
  type Selection,
  type Template,
  type TemplateObject,
} from "../chain/language.ts";

export function withReferences(chain: Chain): Chain {
  const [guard, ...steps] = chain.steps;
  const resolved = mapItems(steps, (step) => {
    if (step.step !== "ensure") return step;
    // In a manifest that ACM evaluates, its own templates read Secrets.
    const objects = mapItems(step.objects, (object) => (object.templated ? object : reading(object)));
    const touches = mapItems(step.touches, reading);
    return objects === step.objects && touches === step.touches ? step : { ...step, objects, touches };
  }) as Step[];
  return resolved === steps ? chain : { ...chain, steps: [guard, ...resolved] };
}

function reading<W extends DesiredObject | Touch>(written: W): W {
  if (!refers(written.body.value)) return written;
  return { ...written, body: written.body.with(resolve(written.body.value) as TemplateObject), hasReferences: true };
}

/** The parts of an expression that become its value. The others are conditions and selections. */
const valueParts = new Set(["of", "parts", "under", "over", "value", "otherwise", "entries", "items", "text"]);

/** It makes nothing, as it sees every value of every chain. */
function refers(template: unknown): boolean {
  if (typeof template === "string") return hasReference(template);
  if (typeof template !== "object" || template === null) return false;
  if (Array.isArray(template)) return template.some(refers);
  const isComputed = template instanceof Computed;
  const parts = (isComputed ? template.expression : template) as Record<string, unknown>;
  for (const key in parts) if ((!isComputed || valueParts.has(key)) && refers(parts[key])) return true;
  return false;
}

function resolve(template: Template | undefined): Template | undefined {
  if (!refers(template)) return template;
  if (typeof template === "string") return readingSecrets(template);
  if (Array.isArray(template)) return mapItems(template as Template[], resolve) as Template;
  if (!(template instanceof Computed)) return mapValues(template as TemplateObject, resolve) as TemplateObject;
  const { expression } = template;
  if (expression.op === "inline") {
    const inline = (part: string): Template => new Computed({ op: "inline", text: part });
    return readingSecrets(expression.text, inline);
  }
  const parts = Object.entries(expression).filter(([key]) => valueParts.has(key)) as [string, Template][];
  const resolved = Object.fromEntries(parts.map(([key, part]) => [key, resolve(part)]));
  return new Computed({ ...expression, ...resolved } as Expression);
}

/** In a text that is JSON, a secret is escaped for the string that it stands in. Anywhere else it goes in as it is. */
export function readingSecrets(source: string, literal = (part: string): Template => part): Template {
  if (!hasReference(source)) return source;
  const strings = jsonStringsIn(source)?.filter(({ value }) => hasReference(value));
  const reads =
    strings?.map(({ from, to, value }) => ({ from, to, read: quoted(readingSecrets(value, literal)) })) ??
    Array.from(source.matchAll(reference), ({ 0: whole, 1: namespace = "", 2: name = "", 3: key = "", index }) => ({
      from: index,
      to: index + whole.length,
      read: new Computed({ op: "secret", namespace, name, key }),
    }));
  const between = (from = 0, to = source.length): Template[] => (to > from ? [literal(source.slice(from, to))] : []);
  const parts = reads.flatMap(({ from, read }, index) => [...between(reads[index - 1]?.to, from), read]);
  return text(...parts, ...between(reads.at(-1)?.to));
}

const referringPaths = (value: JsonObject): Path[] =>
  leafPaths(value).filter((path) => hasReference(textAt(value, ...path) ?? ""));

/** For a partial object to match, which can hold nothing that is computed. `withCurrentSecrets` compares the rest. */
export function withoutReferences(partial: JsonObject): JsonObject {
  return withValueAt(partial, referringPaths(partial), undefined);
}

/** The condition holds, and the object has what each reference in `wanted` now reads. */
export function withCurrentSecrets(condition: Condition, object: Selection, wanted: JsonObject): Condition {
  const current = referringPaths(wanted).map((path) =>
    equal(field(object, ...path), readingSecrets(textAt(wanted, ...path) ?? "")),
  );
  return current.length === 0 ? condition : all(condition, ...current);
}
