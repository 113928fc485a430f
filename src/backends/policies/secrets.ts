// A Policy never holds a secret: the owner of one gets a Policy that only says so.
import type { Finding } from "../../base/finding.ts";
import { type Json, type JsonObject, mapValues, mergeJson } from "../../base/json.ts";
import { oneForEach } from "../../base/secrets/find.ts";
import { concealTraced } from "../../base/secrets/read.ts";
import { Computed, type Template, type TemplateObject } from "../../chain/language.ts";
import { isDeclaredPublic } from "../../repo/secrets.ts";
import { isPublicKey } from "./translator.ts";
import { expressionsIn, only, type Written } from "./written.ts";

const shown = "is written in the file, and a Policy would show it to all who can read Policies";

export function secretFaults(written: Written): Pick<Finding, "at" | "message" | "hint">[] {
  const { body } = written;
  const inline = only("inline", expressionsIn(written))
    .filter(({ expression }) => !isPublicKey(expression.text))
    .map(({ path }) => ({
      at: body.locate(path),
      message: `a secret ${shown}`,
      hint: 'move it to a Secret on the hub ("oc create secret generic") and name that Secret in the file, as "slipway import" does for an install-config or a ClusterInstance',
    }));
  // Any other Secret has its own values as `inline`, and what else it holds is Slipway's.
  const kind = "ref" in written && written.templated ? written.ref.kind : undefined;
  const found = concealTraced(body.with({ kind, ...(literalsOf(body.value) as JsonObject) })).secrets;
  const others = oneForEach(found.filter(({ path }) => !isDeclaredPublic(body.locate(path)))).map(({ path, what }) => ({
    at: body.locate(path),
    message: `${what} ${shown}`,
    hint: "move it to a Secret on the hub, and write $(secret:NAMESPACE:NAME:KEY) in its place",
  }));
  return [...inline, ...others];
}

/** Stands for a value that only the hub knows. */
const unknown = "$(HUB)";

/** What a Policy would spell out of a template, in the shape of its value. */
function literalsOf(template: Template | undefined): Json | undefined {
  if (typeof template !== "object" || template === null) return template;
  if (Array.isArray(template)) return template.map((item: Template) => literalsOf(item) ?? null);
  if (!(template instanceof Computed)) return mapValues(template as TemplateObject, literalsOf) as JsonObject;
  const { expression } = template;
  switch (expression.op) {
    case "base64":
    case "quoted":
    case "escaped":
    case "lines":
      return literalsOf(expression.of);
    case "text":
      return expression.parts.map((part) => asText(literalsOf(part))).join("");
    case "merge":
      return mergeJson(literalsOf(expression.under), literalsOf(expression.over));
    case "when":
      return mergeJson(literalsOf(expression.otherwise), literalsOf(expression.value));
    case "firstOf":
      return expression.of.map(literalsOf).reduceRight(mergeJson, undefined);
    case "keepGroups":
      return literalsOf(expression.entries);
    case "keepOthers":
      return literalsOf(expression.items);
    default:
      return undefined;
  }
}

function asText(part: Json | undefined): string {
  return typeof part === "string" ? part : unknown;
}
