import { groupBy, sortedBy } from "../../base/collections.ts";
import { canonicalJson, type JsonObject, textAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { joinWords } from "../../base/words.ts";
import { Placement, PlacementBinding, PlacementRule, Policy } from "../../kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject } from "../../kube/object.ts";
import type { Generator, Subject } from "./inherit.ts";
import { type Generation, readSource } from "./manifests.ts";
import { generated } from "./policies.ts";
import { refuse } from "./report.ts";
import { clusterSelector, placementSources, usesPlacementRule, writtenSelector } from "./selectors.ts";

const tolerations = ["unavailable", "unreachable"].map((taint) => ({
  key: `cluster.open-cluster-management.io/${taint}`,
  operator: "Exists",
}));

/** Placements, then their bindings. */
export function generatePlacements(generator: Generator, run: Generation): Traced<KubeObject>[] {
  const subjects = [...generator.policies, ...generator.sets];
  const kind = subjects.some(({ where }) => usesPlacementRule(where.value)) ? PlacementRule : Placement;
  const placements = new Placements(generator, kind, run);
  const placed = subjects.filter((subject) => subject.placed);
  const byPlacement = groupBy(placed, (subject) => placements.nameFor(subject));
  return [...placements.objects.values(), ...bindings(generator, kind, byPlacement, run)];
}

/** The placements so far. A name depends on those made before it. */
class Placements {
  readonly objects = new Map<string, Traced<KubeObject>>();
  readonly #fromFiles = new Set<string>();
  readonly #bySelector = new Map<string, { readonly name: string; readonly selector: string }>();

  constructor(
    private readonly generator: Generator,
    private readonly kind: KindRef,
    private readonly run: Generation,
  ) {}

  nameFor(subject: Subject): string {
    const { where } = subject;
    const [source] = placementSources(where.value);
    if (source === "placementName" || source === "placementRuleName") return where.value[source] ?? "";
    if (source === "placementPath" || source === "placementRulePath") {
      return this.#fromFile(where.at(source).with(where.value[source] ?? ""));
    }
    if (!source && subject.kind === "PolicySet") {
      const hint = "give it a placement, or set policySetDefaults.placement: sets do not inherit from policyDefaults";
      this.run.warn(
        "set-selects-every-cluster",
        subject.at.place,
        `policy set ${subject.name} selects every cluster`,
        hint,
      );
    }
    return this.#fromSelector(subject);
  }

  #add(placement: Traced<KubeObject>): string {
    const { name } = placement.value.metadata;
    if (this.objects.has(name)) {
      refuse(
        placement.place,
        `duplicate placement name ${name}`,
        "rename one, or refer to the first with placementName",
      );
    }
    this.objects.set(name, placement);
    return name;
  }

  #fromFile(path: Traced<string>): string {
    const { namespace } = this.generator;
    const found = readSource(path, this.run.sources, true).objects.find(({ value }) => value.kind === this.kind.kind);
    const name = textAt(found?.value, "metadata", "name");
    if (!found || !name) refuse(path.place, `${path.value} holds no named ${this.kind.kind}`, "add one to it");
    if (textAt(found.value, "metadata", "namespace") !== namespace) {
      const message = `the placement in ${path.value} is not in the policies' namespace`;
      refuse(found.at("metadata", "namespace").place, message, `set metadata.namespace: ${namespace}`);
    }
    if (this.#fromFiles.has(name)) return name;
    this.#fromFiles.add(name);
    return this.#add(found as Traced<KubeObject>);
  }

  #fromSelector({ kind, name: subjectName, where }: Subject): string {
    const { policyDefaults, policySetDefaults } = this.generator.fields.value;
    const defaultName = (kind === "PolicySet" && policySetDefaults?.placement?.name) || policyDefaults?.placement?.name;
    const written = writtenSelector(where.value);
    const selector = canonicalJson(written);
    const key = this.kind === PlacementRule ? canonicalJson(where.value.clusterSelectors) : selector;
    const earlier = defaultName && !where.value.name ? this.#bySelector.get(key) : undefined;
    if (earlier) {
      if (earlier.selector !== selector) {
        const message = `${subjectName} shares the PlacementRule ${earlier.name}, which selects other clusters`;
        this.run.warn("ignored-generator-option", where.place, message, "give it a placement.name of its own");
      }
      return earlier.name;
    }
    const suffix = this.#bySelector.size > 0 ? String(this.#bySelector.size + 1) : "";
    const name = where.value.name || (defaultName ? defaultName + suffix : `placement-${subjectName}`);
    this.#bySelector.set(key, { name, selector });
    const spec = this.#spec(clusterSelector(written));
    return this.#add(where.derive(generated(this.kind, { name, namespace: this.generator.namespace }, { spec })));
  }

  #spec(labelSelector: JsonObject | undefined): JsonObject {
    if (this.kind === PlacementRule) return { clusterSelector: labelSelector };
    return { predicates: [{ requiredClusterSelector: { labelSelector } }], tolerations };
  }
}

function bindings(
  { fields, namespace }: Generator,
  kind: KindRef,
  byPlacement: ReadonlyMap<string, readonly Subject[]>,
  { warn }: Generation,
): Traced<KubeObject>[] {
  const defaultName = fields.value.placementBindingDefaults?.name;
  const hint = "set placementBindingDefaults.name";
  let shared = 0;
  const nameFor = (placement: string, subjects: readonly Subject[], at: Traced<unknown>): string => {
    const [first] = subjects;
    if (subjects.length === 1 && first?.kind === "Policy") return `binding-${first.name}`;
    if (defaultName) return ++shared > 1 ? defaultName + shared : defaultName;
    const names = joinWords(subjects.map(({ name }) => name));
    if (new Set(subjects.map((subject) => subject.kind)).size < subjects.length) {
      refuse(at.place, `${names} share the placement ${placement}, but placementBindingDefaults.name is not set`, hint);
    }
    warn("unnamed-binding", at.place, `the PlacementBinding of ${names} has no name, so the hub will refuse it`, hint);
    return "";
  };
  return sortedBy(byPlacement, ([placement]) => placement).map(([placement, subjects]) => {
    const at = subjects.at(-1)?.at ?? fields;
    const body = {
      placementRef: { apiGroup: groupOf(kind), kind: kind.kind, name: placement },
      subjects: subjects.map((subject) => ({ apiGroup: groupOf(Policy), kind: subject.kind, name: subject.name })),
    };
    return at.derive(generated(PlacementBinding, { name: nameFor(placement, subjects, at), namespace }, body));
  });
}
