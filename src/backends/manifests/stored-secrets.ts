// An export cannot copy a credential. Where that comes from a store, the External Secrets operator makes the copy.
import { type JsonObject, mapAt, mapValues } from "../../base/json.ts";
import { isTrue } from "../../chain/evaluate.ts";
import { type ExportedObject, offline } from "../../chain/export.ts";
import { Computed, type Template, type TemplateObject } from "../../chain/language.ts";
import { ExternalSecret, Secret } from "../../kube/kinds.ts";
import { isSameRef, type ObjectRef, ref } from "../../kube/object.ts";

export interface StoredCopy {
  readonly ref: ObjectRef;
  readonly body: JsonObject;
  /** A new value in the store does not reach it, since that would need a turn or a wait. */
  readonly isFixed: boolean;
}

/** The ExternalSecret that makes this Secret. Undefined unless all that it lacks is in one key of a store. */
export function storedCopyOf(
  { desired, body, remarks }: ExportedObject,
  all: readonly ExportedObject[],
): StoredCopy | undefined {
  const sources = remarks.missing.map(({ name, namespace }) => ref(ExternalSecret, name, namespace));
  if (desired.ref.kind !== Secret.kind || sources.length === 0) return undefined;
  const source = all.find(
    (other) => other.desired.ownership !== "extra" && sources.every((one) => isSameRef(one, other.desired.ref)),
  );
  if (!source) return undefined;
  const given = (desired.body.value.data ?? {}) as TemplateObject;
  const isFixed =
    desired.onlyIf !== undefined ||
    Object.values(given).some((value) => value instanceof Computed && value.expression.op === "when") ||
    (desired.effects ?? []).some(({ harm }) => harm !== "none");
  const { secretStoreRef, dataFrom } = mapAt(source.body, "spec");
  const template = { type: body.type, data: mapValues(given, asTemplate) as JsonObject };
  // An orphan, because Metal3 makes itself the owner of a BMC's Secret, and Hive needs its own to the very end.
  const target = { creationPolicy: "Orphan", template };
  return {
    ref: ref(ExternalSecret, desired.ref.name, desired.ref.namespace),
    body: { spec: { refreshPolicy: isFixed ? "CreatedOnce" : undefined, secretStoreRef, dataFrom, target } },
    isFixed,
  };
}

/** In the operator's Go templates, whose output it encodes itself. */
function asTemplate(value: Template | undefined): string {
  if (!(value instanceof Computed)) return typeof value === "string" ? value.replaceAll("{{", '{{ "{{" }}') : "";
  const { expression } = value;
  switch (expression.op) {
    case "base64":
      return asTemplate(expression.of);
    case "inline":
      return asTemplate(expression.text);
    case "text":
      return expression.parts.map(asTemplate).join("");
    case "when":
      return asTemplate(
        expression.hold !== undefined || isTrue(expression.condition, offline)
          ? expression.value
          : expression.otherwise,
      );
    case "secret": {
      const key = JSON.stringify(expression.key);
      return `{{ or (index . ${key}) (fail (print "the store has no " ${key})) }}`;
    }
    case "quoted":
      return asTemplate(expression.of).replace(/ \}\}$/, " | toJson }}");
    default:
      throw new Error(`a Secret's data holds ${expression.op}, which an ExternalSecret cannot say`);
  }
}
