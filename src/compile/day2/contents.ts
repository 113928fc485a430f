// What is wrong inside an element's Policies, although upstream's generator passes it on.
import type { Finding } from "../../base/finding.ts";
import { isList, isMap, type Json } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import { conceal, oneForEach } from "../../base/secrets/find.ts";
import { hasReference } from "../../base/secrets/keys.ts";
import { secretsOfFile } from "../../base/secrets/read.ts";
import type { Traced } from "../../base/traced.ts";
import { mistake } from "../../generators/policy-generator/report.ts";
import type { KubeObject } from "../../kube/object.ts";
import { type Element, generatorsOf } from "../../model/element.ts";
import { isDeclaredPublic } from "../../repo/secrets.ts";

/** The value and everything in it, at any depth. */
export function partsOf(value: Json | undefined): unknown[] {
  return isList(value) || isMap(value) ? [value, ...Object.values(value).flatMap(partsOf)] : [value];
}

const readOnHub = "keep it in a Secret on the hub, and read it with {{hub fromSecret ... hub}}";

export function filesOf(element: Element): SourceFile[] {
  return generatorsOf(element).flatMap((each) => [
    each.file,
    ...[...each.sources.values()].flatMap((source) => source.files),
  ]);
}

/** `files` are those that the objects are made from. */
export function contentFindings(objects: readonly Traced<KubeObject>[], files: readonly SourceFile[] = []): Finding[] {
  return objects.flatMap((object) => findingsIn(object, files));
}

function findingsIn(object: Traced<KubeObject>, files: readonly SourceFile[]): Finding[] {
  const { value, place } = object;
  const parts = partsOf(value);
  const whose = `${value.kind} ${value.metadata.name}`;
  const tooLarge = parts
    .filter((part) => typeof part === "bigint")
    .map((number) =>
      mistake(
        place,
        `${whose} holds ${number}, and Slipway writes numbers exactly only up to 2^53`,
        "quote it, or use a smaller number",
      ),
    );
  const secrets = oneForEach(conceal(value).secrets).flatMap(({ path, what, text }): Finding | [] => {
    // The generator does not trace a manifest's parts, but the file that holds the secret knows its line.
    const written = files.flatMap(secretsOfFile).find((secret) => secret.text === text);
    const at = written?.at ?? object.locate(path);
    if (isDeclaredPublic(at)) return [];
    return {
      rule: "inline-secret",
      severity: "error",
      at,
      message: `${what} is in clear text, and ${whose} would show it to all who can read Policies`,
      hint: readOnHub,
    };
  });
  const referring = parts.some((part) => typeof part === "string" && hasReference(part))
    ? [mistake(place, `${whose} holds $(secret:…), which would put the secret in the Policy`, readOnHub)]
    : [];
  return [...tooLarge, ...secrets, ...referring];
}
