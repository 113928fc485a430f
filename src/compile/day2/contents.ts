// What is wrong inside an element's Policies, although upstream's generator passes it on.
import type { Finding } from "../../base/finding.ts";
import { isList, isMap, type Json, mapAt, textAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { mistake } from "../../generators/policy-generator/report.ts";
import type { KubeObject } from "../../kube/object.ts";

/** The value and everything in it, at any depth. */
export function partsOf(value: Json | undefined): unknown[] {
  return isList(value) || isMap(value) ? [value, ...Object.values(value).flatMap(partsOf)] : [value];
}

function holdsSecretText(part: unknown): boolean {
  const values = Object.values({ ...mapAt(part, "data"), ...mapAt(part, "stringData") });
  return (
    textAt(part, "kind") === "Secret" && values.some((text) => typeof text === "string" && /^(?![^]*\{\{)./.test(text))
  );
}

export function contentFindings({ value, place }: Traced<KubeObject>): Finding[] {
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
  const secrets = parts.filter(holdsSecretText).map(
    (secret): Finding => ({
      rule: "inline-secret",
      severity: "warning",
      at: place,
      message: `${whose} holds values of Secret ${textAt(secret, "metadata", "name")}, which anyone who can read Policies can see`,
      hint: "keep the Secret on the hub, and read it with {{hub fromSecret ... hub}}",
    }),
  );
  return [...tooLarge, ...secrets];
}
