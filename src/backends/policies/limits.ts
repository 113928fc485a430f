// What a chain can hold and a Policy cannot.
import type { Finding } from "../../base/finding.ts";
import { hasReference } from "../../base/secrets/keys.ts";
import type { Chain, DesiredObject } from "../../chain/chain.ts";
import { secretFaults } from "./secrets.ts";
import type { Stage } from "./stages.ts";
import { objectsOf, writtenBy } from "./written.ts";

export type Fault = Pick<Finding, "at" | "message" | "hint">;

/** etcd stores 1.5 MB at most, status included. */
const largestPolicy = 1_300_000;

export function faultsOf(chain: Chain): Fault[] {
  const at = chain.upgrade?.walkedAt;
  const hint = 'upgrade with "slipway apply" or the controller, or remove via and hops, and merge one hop at a time';
  const walks = at ? [{ at, message: "a Policy cannot walk a path", hint }] : [];
  const schedule = chain.sleep?.schedule?.place;
  const instead = "use the controller, or write hibernate: true or false";
  return [
    ...walks,
    ...(schedule ? [{ at: schedule, message: "a Policy has no clock to keep a schedule", hint: instead }] : []),
    ...chain.steps.flatMap(writtenBy).flatMap(secretFaults),
    ...objectsOf(chain.steps).flatMap(templateFaults),
  ];
}

function templateFaults({ ref, body, templated }: DesiredObject): Fault[] {
  if (templated && hasReference(JSON.stringify(body.value))) {
    const hint = "in a manifest with templates, read the Secret with {{ fromSecret ... }}";
    return [{ at: body.place, message: `a ${ref.kind} holds both a template and $(secret:…)`, hint }];
  }
  if (!templated || !`${ref.namespace}/${ref.name}`.includes("{{")) return [];
  const message = `the name of a ${ref.kind} holds a template, so Slipway cannot tell whose it is`;
  return [{ at: body.place, message, hint: "write the name and the namespace out" }];
}

export function sizeFaults({ origin }: Chain, stages: readonly Stage[]): Fault[] {
  // JSON takes at most six bytes for a character.
  if (2 * 6 * stages.reduce((sum, { template }) => sum + template.length, 0) <= largestPolicy) return [];
  const sizes = stages.map(({ template }) => Buffer.byteLength(JSON.stringify(template)));
  // A waiting step's status quotes its template once more.
  const size = Math.max(
    sizes.reduce((sum, each) => sum + each, 0),
    2 * Math.max(...sizes),
  );
  if (size <= largestPolicy) return [];
  const message = `its Policy would take ${Math.ceil(size / 1000)} kB, and the hub can store ${largestPolicy / 1000} kB`;
  return [{ at: origin, message, hint: 'split it up, or run it with "slipway apply" or the controller' }];
}
