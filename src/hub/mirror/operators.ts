// The operators that the hub, its clusters and its elements subscribe to.
import { isList, isMap, type Json, type JsonObject, mapAt, textAt } from "../../base/json.ts";
import { minorIndex, minorOf } from "../../base/version.ts";
import type { Chain } from "../../chain/chain.ts";
import { describeOwner } from "../../chain/marks.ts";
import { compilationsOf } from "../../compile/compile.ts";
import { releasesOf } from "../../compile/day2/releases.ts";
import { switchesOf } from "../../compile/day2/stack.ts";
import { commonInputs } from "../../compile/inputs.ts";
import { OperatorPolicy, Subscription } from "../../kube/kinds.ts";
import { groupOf } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Hub } from "../../model/hub.ts";
import { type Catalog, catalogs, type Mirror } from "../../model/mirror.ts";
import { pathOf } from "../../model/route.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Needs } from "../setup/needs.ts";
import { hubOperators } from "../setup/prerequisites.ts";
import { acm, gitOps, mce, type Operator } from "../setup/upstream.ts";

export interface NeededOperator {
  readonly catalog: Catalog;
  /** Of OpenShift, such as 4.20. */
  readonly minor: string;
  readonly name: string;
  /** Unset for the package's default, or one that only the hub can work out. */
  readonly channel?: string;
}

interface Subscribed {
  readonly name: string;
  readonly channel?: string;
  readonly source?: string;
}

export interface NeededOperators {
  readonly operators: readonly NeededOperator[];
  /** What the list may lack, and why. */
  readonly warnings: readonly string[];
}

export async function neededOperators(fleet: Fleet, hub: string | undefined, needs: Needs): Promise<NeededOperators> {
  const operators: NeededOperator[] = [];
  const warnings = new Set<string>();
  const add = (whose: string, { name, channel, source }: Subscribed, on: readonly (Cluster | Hub)[]): void => {
    const catalog = catalogOf(source, needs.file?.mirror, on);
    if (isTemplate(name)) return void warnings.add(`${whose} names an operator by a template: add it yourself.`);
    if (!catalog) return void warnings.add(`${whose} takes ${name} from the catalog ${source}: add that yourself.`);
    for (const one of on.filter(({ version }) => !version))
      warnings.add(`${one.name.value} has no version, so its operators are left out: give its file one.`);
    for (const minor of new Set(on.flatMap(pathOf).map(({ value }) => minorOf(value))))
      operators.push({ catalog, minor, name, channel: isTemplate(channel) ? undefined : channel });
    const advice = catalogAdvice(catalog, source, needs.file?.mirror);
    if (advice) warnings.add(`${whose} takes ${name} from ${catalog}, ${advice}.`);
  };

  const onHub: Operator[] = await hubOperators(needs);
  // oc-mirror follows no dependency, and ACM subscribes to the engine by itself.
  const implied: Operator[] = [...(onHub.includes(acm) ? [mce] : []), ...(needs.gitOps ? [gitOps] : [])];
  const newest = needs.clusters
    .toSorted((a, b) => minorIndex(a.version?.value ?? "4.0") - minorIndex(b.version?.value ?? "4.0"))
    .slice(-1);
  const likeHub = needs.file?.version ? [needs.file] : newest;
  if (!needs.file?.version)
    warnings.add("The hub's file gives no version, so its operators are listed for the newest minor of its clusters.");
  for (const { packageName, channel } of onHub.concat(implied)) add("The hub", { name: packageName, channel }, likeHub);
  for (const chain of compilationsOf(fleet, hub).map((compilation) => compilation.chain())) {
    const on = reachOf(chain, fleet, needs);
    const bodies = chain.steps.flatMap((step) => (step.step === "ensure" && on.length > 0 ? step.objects : []));
    for (const { ref, body } of bodies) {
      const object = { ...ref, ...body.value } as JsonObject;
      for (const found of subscriptionsIn(object)) add(describeOwner(chain.owner), found, on);
    }
  }
  return { operators, warnings: [...warnings] };
}

function isTemplate(text: string | undefined): boolean {
  return text?.includes("{{") === true;
}

/** A name that only the hub can work out is taken for Red Hat's catalog. */
function catalogOf(
  source: string | undefined,
  mirror: Mirror | undefined,
  on: readonly (Cluster | Hub)[],
): Catalog | undefined {
  const named = catalogs.find((catalog) =>
    [catalog, mirror?.catalogSources.get(catalog)?.value].includes(source ?? ""),
  );
  const isHostedOwn = on.some(
    (one) => "install" in one && traitsOf(one.install).hosted?.catalogSource?.value === source,
  );
  return named ?? (source === undefined || isTemplate(source) || isHostedOwn ? "redhat-operators" : undefined);
}

function catalogAdvice(catalog: Catalog, source: string | undefined, mirror: Mirror | undefined): string | undefined {
  if (!mirror) return undefined;
  const name = mirror.catalogSources.get(catalog)?.value;
  if (!name) return "which mirror.catalogSources does not list: add it there";
  return source === catalog ? `which the mirror switches off: name ${name} in its place` : undefined;
}

/** Where a chain's Subscriptions end up. A plain element selects by labels that only the hub knows. */
function reachOf({ owner }: Chain, fleet: Fleet, { file, clusters }: Needs): readonly (Cluster | Hub)[] {
  const all = [...(file ? [file] : []), ...clusters];
  if (owner.kind === "hub") return file ? [file] : [];
  if (owner.kind === "cluster") return clusters.filter(({ name }) => name.value === owner.name);
  const element = fleet.elements.find(({ name }) => owner.kind === "element" && name.value === owner.name);
  if (!element) return [];
  if (element.plain) return clusters;
  const releases = releasesOf(element, fleet, owner.hub).filter(({ inputs }) => inputs);
  if (element.chart) return all.filter(({ name }) => releases.some(({ target }) => target === name.value));
  return all.filter((one) =>
    switchesOf(one, commonInputs(fleet)).some(
      ({ element: name, state }) => name === owner.name && state !== "off" && state !== "unset",
    ),
  );
}

function subscriptionsIn(value: Json | undefined): Subscribed[] {
  if (typeof value === "string") return /^\s*kind: *["']?Subscription\b/m.test(value) ? [{ name: "{{" }] : [];
  if (isList(value)) return value.flatMap(subscriptionsIn);
  if (
    !isMap(value) ||
    /^mustnothave$/i.test(textAt(value, "complianceType") ?? textAt(value, "spec", "complianceType") ?? "")
  )
    return [];
  const isOlm =
    value.kind === Subscription.kind && textAt(value, "apiVersion")?.startsWith(`${groupOf(Subscription)}/`);
  const spec = isOlm
    ? mapAt(value, "spec")
    : value.kind === OperatorPolicy.kind
      ? mapAt(value, "spec", "subscription")
      : undefined;
  if (!spec) return Object.values(value).flatMap(subscriptionsIn);
  const name = textAt(spec, "name");
  return name
    ? [{ name, channel: textAt(spec, "channel") || undefined, source: textAt(spec, "source") || undefined }]
    : [];
}
