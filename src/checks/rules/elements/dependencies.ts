// Policies that wait for something that never comes.
import { groupBy } from "../../../base/collections.ts";
import { type Json, listAt, mapAt, textAt } from "../../../base/json.ts";
import { oncePer } from "../../../base/remember.ts";
import type { Traced } from "../../../base/traced.ts";
import { didYouMean } from "../../../base/words.ts";
import { expandElements } from "../../../compile/day2/expansion.ts";
import { switchesOf } from "../../../compile/day2/stack.ts";
import { type CommonInputs, commonInputs } from "../../../compile/inputs.ts";
import type { Problem, Rule } from "../../rule.ts";
import type { FleetView } from "../../views/fleet.ts";
import { clusterOwner } from "../../views/install.ts";
import {
  definitionOf,
  type ElementPolicy,
  hasUnreadElements,
  isActive,
  nameOf,
  policiesOf,
  whereWritten,
} from "./policies.ts";

/** A Policy, or one of its templates. */
interface Waiter {
  readonly policy: ElementPolicy;
  readonly kind: string;
  readonly name: string;
  readonly template?: Json;
}

interface Wait {
  readonly from: Waiter;
  readonly kind: string;
  readonly name: string;
  readonly wantsCompliance: boolean;
  /** Elements that never meet on a cluster may give one name to several. */
  readonly targets: readonly Waiter[];
}

const judgedKinds = ["Policy", "PolicySet", "ConfigurationPolicy", "OperatorPolicy", "CertificatePolicy"];

function waitersOf(policy: ElementPolicy): Waiter[] {
  const ofTemplates = policy.templates.map((template) => {
    const definition = definitionOf(template);
    return { policy, kind: textAt(definition, "kind") ?? "", name: nameOf(definition), template };
  });
  return [{ policy, kind: "Policy", name: policy.name }, ...ofTemplates];
}

const graphOf = oncePer((common: CommonInputs): { waiters: Waiter[]; waits: Wait[] } => {
  const waiters = policiesOf(common).flatMap(waitersOf);
  const byName = groupBy(waiters, ({ policy, kind, name, template }) =>
    template ? `${kind} ${name}` : `Policy ${policy.namespace}.${name}`,
  );
  const sets = groupBy(
    expandElements(common).flatMap(({ objects }) => objects.map(({ value }) => value)),
    ({ kind, metadata }) => `${kind} ${metadata.namespace}.${metadata.name}`,
  );
  const waitOf = (from: Waiter, dependency: Json): Wait => {
    const [kind = "", name = "", given] = ["kind", "name", "namespace"].map((key) => textAt(dependency, key));
    const namespace = given || from.policy.namespace;
    const members = (sets.get(`PolicySet ${namespace}.${name}`) ?? []).flatMap((set) =>
      listAt(set, "spec", "policies"),
    );
    // A Policy may also be named as its copy on the cluster is, with its namespace before a dot.
    const keys =
      kind === "PolicySet"
        ? members.map((member) => `Policy ${namespace}.${member as string}`)
        : [`${kind} ${name}`, `${kind} ${namespace}.${name}`];
    const all = keys.flatMap((key) => byName.get(key) ?? []);
    const own = kind === "PolicySet" ? [] : all.filter(({ policy }) => policy === from.policy);
    const wantsCompliance = textAt(dependency, "compliance") === "Compliant";
    return { from, kind, name, wantsCompliance, targets: own.length > 0 ? own : all };
  };
  const waits = waiters
    .filter(({ policy }) => isActive(policy))
    .flatMap((from) =>
      (from.template
        ? listAt(from.template, "extraDependencies")
        : listAt(from.policy.object.value, "spec", "dependencies")
      ).map((dependency) => waitOf(from, dependency)),
    );
  return { waiters, waits: waits.filter(({ kind, name }) => judgedKinds.includes(kind) && !name.includes("{{")) };
});

function lineOf({ from, name }: Wait): Traced<unknown> {
  return whereWritten(
    from.policy,
    ({ value, place: { path } }) => value === name && /^(extraD|d)ependencies$/.test(String(path.at(-3))),
  );
}

function* unmet(common: CommonInputs): Iterable<Problem> {
  const { waiters, waits } = graphOf(common);
  for (const wait of waits) {
    const { from, kind, name, targets } = wait;
    if (targets.some(({ policy }) => isActive(policy)) || hasUnreadElements(common)) continue;
    const known = waiters.filter((other) => other.kind === kind).map((other) => other.name);
    const [why, hint] =
      targets.length > 0
        ? ["is disabled", "enable it, or remove the dependency"]
        : known.includes(name)
          ? ["is in another namespace", "correct the dependency's namespace"]
          : ["no element has", didYouMean(name, known) ?? "correct the name, or remove the dependency"];
    yield {
      owner: from.policy.owner,
      at: lineOf(wait),
      message: `${from.name} waits for ${kind} ${name}, which ${why}`,
      hint,
    };
  }
}

/** A cluster gets a switched element's Policies only while it has that element on. */
function* switchedApart({ clusters }: FleetView, common: CommonInputs): Iterable<Problem> {
  const elementOf = ({ policy }: Waiter): string => policy.element.name.value;
  const crossing = graphOf(common).waits.filter(
    ({ from, targets }) =>
      targets.length > 0 &&
      targets.every((target) => target.policy.element.generator && elementOf(target) !== elementOf(from)),
  );
  for (const cluster of crossing.length > 0 ? clusters : []) {
    const on = new Map(
      switchesOf(cluster, common).flatMap((one) => (one.state === "on" ? [[one.element, one.entry]] : [])),
    );
    for (const { from, name, targets } of crossing) {
      const [entry, needed] = [on.get(elementOf(from)), targets.map(elementOf)];
      if (!entry || needed.some((element) => on.has(element))) continue;
      yield {
        owner: clusterOwner(cluster),
        at: entry.at("enabled"),
        message: `element ${elementOf(from)} waits for ${name} of element ${needed[0]}, which is not switched on`,
        hint: `set stack.${needed[0]}.enabled: true too`,
      };
    }
  }
}

export const unmetDependency: Rule = {
  name: "unmet-dependency",
  severity: "warning",
  why: "The Policy stays Pending for ever, unless something outside this repository gives the cluster what it waits for.",
  fleet: (view) => [...unmet(commonInputs(view.fleet)), ...switchedApart(view, commonInputs(view.fleet))],
};

function* circles(common: CommonInputs): Iterable<Problem> {
  const { waiters, waits } = graphOf(common);
  const binding = waits.filter(
    ({ kind, targets, wantsCompliance }) => wantsCompliance && (targets.length === 1 || kind === "PolicySet"),
  );
  const [byWaiter, byPolicy] = [groupBy(binding, ({ from }) => from), groupBy(waiters, ({ policy }) => policy)];
  // A Policy is compliant only once its templates are, and they all wait for its dependencies.
  const awaitedBy = (waiter: Waiter): Waiter[] => {
    const [whole, ...parts] = byPolicy.get(waiter.policy) ?? [];
    const counted = parts.filter(({ template }) => mapAt(template).ignorePending !== true);
    if (waiter === whole) return counted;
    return [whole, waiter].flatMap((one) => (one && byWaiter.get(one)) ?? []).flatMap(({ targets }) => targets);
  };
  const reported = new Set<Waiter>();
  for (const wait of binding) {
    const { from, targets } = wait;
    const isBack = (waiter: Waiter): boolean =>
      from.template ? waiter === from : waiter.policy === from.policy && waiter.template !== undefined;
    const circle = pathTo(isBack, targets, awaitedBy);
    if (!circle || circle.some((waiter) => reported.has(waiter))) continue;
    for (const waiter of circle) reported.add(waiter);
    const names = [from, ...circle]
      .map(({ name }) => name)
      .filter((name, index, all) => index < 2 || name !== all[index - 1]);
    const message = `these wait for each other: ${names.join(" → ")}`;
    yield { owner: from.policy.owner, at: lineOf(wait), message, hint: "remove one of the dependencies" };
  }
}

/** The shortest. */
function pathTo<T>(isEnd: (node: T) => boolean, starts: readonly T[], next: (node: T) => T[]): T[] | undefined {
  const paths = new Map(starts.map((start) => [start, [start]]));
  for (const [node, path] of paths) {
    if (isEnd(node)) return path;
    for (const other of next(node)) if (!paths.has(other)) paths.set(other, [...path, other]);
  }
  return undefined;
}

export const circularDependency: Rule = {
  name: "circular-dependency",
  severity: "error",
  why: "Each Policy of the circle stays Pending for ever.",
  advisory: true,
  fleet: ({ fleet }) => circles(commonInputs(fleet)),
};
