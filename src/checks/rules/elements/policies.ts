// The Policies that a fleet's elements give, and the way back from a part of one to the line that it came from.
import { type Json, type JsonObject, listAt, mapAt, textAt } from "../../../base/json.ts";
import { oncePer } from "../../../base/remember.ts";
import type { Traced } from "../../../base/traced.ts";
import { describeOwner } from "../../../chain/marks.ts";
import { expandElements } from "../../../compile/day2/expansion.ts";
import type { CommonInputs } from "../../../compile/inputs.ts";
import { attempt } from "../../../formats/reading.ts";
import { Policy } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import type { Element } from "../../../model/element.ts";
import { parseYaml } from "../../../repo/yaml.ts";

export interface ElementPolicy {
  readonly element: Element;
  readonly owner: string;
  readonly object: Traced<KubeObject>;
  readonly name: string;
  readonly namespace: string;
  /** The entries of its `policy-templates`. */
  readonly templates: readonly Json[];
}

export const policiesOf = oncePer((common: CommonInputs): readonly ElementPolicy[] =>
  expandElements(common).flatMap(({ element, objects }) =>
    objects
      .filter(({ value }) => value.kind === Policy.kind)
      .map((object) => ({
        element,
        owner: describeOwner({ kind: "element", name: element.name.value }),
        object,
        name: object.value.metadata.name,
        namespace: object.value.metadata.namespace ?? "",
        templates: listAt(object.value, "spec", "policy-templates"),
      })),
  ),
);

export const isActive = ({ object }: ElementPolicy): boolean => mapAt(object.value, "spec").disabled !== true;

/** Some element cannot be expanded, so nothing can be said of what none of them makes. */
export function hasUnreadElements(common: CommonInputs): boolean {
  return common.brokenElements.length > 0 || expandElements(common).some(({ objects }) => objects.length === 0);
}

export const definitionOf = (template: Json): JsonObject => mapAt(template, "objectDefinition");
export const nameOf = (object: unknown): string => textAt(object, "metadata", "name") ?? "";

function partsOf(value: Traced): Traced[] {
  return [value, ...[...value.items(), ...value.entries().map(([, entry]) => entry)].flatMap(partsOf)];
}

const writtenParts = oncePer(({ file, generator, plain }: Element): Traced[] => {
  const generators = [...(generator ? [{ file, ...generator }] : []), ...(plain?.generators ?? [])];
  const files = generators.flatMap((one) => [one.file, ...[...one.sources.values()].flatMap((source) => source.files)]);
  const documents = [...new Set(files)].flatMap((each) => attempt(() => parseYaml(each)).value ?? []);
  return [...documents, ...(plain?.resources ?? [])].flatMap(partsOf);
});

/** Generators keep no places inside a Policy, so a part is looked for in its element's files. Else it is the Policy. */
export function whereWritten({ element, object }: ElementPolicy, isIt: (part: Traced) => boolean): Traced<unknown> {
  const found = writtenParts(element).filter(isIt);
  const entry = object.place.path.slice(0, -1);
  const isInEntry = ({ place }: Traced): boolean =>
    place.file.path === object.place.file.path && entry.every((key, depth) => place.path[depth] === key);
  return found.find(isInEntry) ?? found[0] ?? object;
}
