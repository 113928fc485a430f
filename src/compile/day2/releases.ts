// A Helm element's objects: those of each cluster's release, which select that cluster by name.

import { uniqueBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import { LastResults, oncePer, oncePerText } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import type { Selection } from "../../chain/language.ts";
import { ownerLabels } from "../../chain/marks.ts";
import { attempt } from "../../formats/reading.ts";
import { renderRelease } from "../../generators/helm/index.ts";
import { asHubObject } from "../../generators/plain.ts";
import { PlacementBinding } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Element, Release } from "../../model/element.ts";
import type { Fleet } from "../../model/fleet.ts";
import { belongsTo } from "../../model/membership.ts";
import { type CommonInputs, commonInputs } from "../inputs.ts";
import { contentFindings } from "./contents.ts";
import { type Expansion, withoutRepeats } from "./expansion.ts";
import { alteredValues } from "./numbers.ts";

/** On a release's bindings, so that they can be found when there is nothing left to render. */
const releaseLabel = "slipway.dev/release-of";

type Rendering = Pick<Expansion, "objects" | "findings">;

const renderings = new LastResults<Release, Rendering>();

export function releasesOf({ name }: Element, fleet: Fleet, hub: string | undefined): Release[] {
  return fleet.releases.filter((release) => release.element === name.value && belongsTo(hub, release.hub));
}

export function expandCharts(fleet: Fleet, hub: string | undefined): Expansion[] {
  const common = commonInputs(fleet);
  return fleet.elements
    .filter(({ chart }) => chart)
    .map((element) => {
      const parts = releasesOf(element, fleet, hub).map((release) => renderingOf(release, common));
      const { objects, findings } = withoutRepeats(parts.flatMap((part) => part.objects));
      const all = [...parts.flatMap((part) => part.findings), ...findings];
      return { element, objects, findings: uniqueBy(all, ({ message }: Finding) => message) };
    });
}

const blockedOn = oncePer((fleet: Fleet) =>
  oncePerText((hub) =>
    expandCharts(fleet, hub || undefined)
      .filter(({ findings }) => findings.some(({ severity }) => severity === "error"))
      .map(({ element }) => element.name.value),
  ),
);

/** The elements of these releases that an error stops on the hub, whichever cluster's release has it. */
export function blockedAmong(releases: readonly Release[], fleet: Fleet, hub = ""): string[] {
  return releases.map(({ element }) => element).filter((element) => blockedOn(fleet)(hub).includes(element));
}

export function objectsOfRelease(release: Release, common: CommonInputs): Rendering["objects"] {
  return renderingOf(release, common).objects;
}

function renderingOf(release: Release, { elements, policy: { namespace } }: CommonInputs): Rendering {
  const element = elements.find(({ name }) => name.value === release.element);
  if (!element) throw new Error(`a release of ${release.element} has no element`);
  return renderings.of(release, [namespace], () => render(element, release, namespace));
}

function render({ name }: Element, release: Release, namespace: string): Rendering {
  const { inputs, target } = release;
  const documents = (): Traced[] => (inputs ? renderRelease({ ...release, inputs }, namespace, name.place) : []);
  const { value: objects = [], findings } = attempt(() =>
    documents().map((document) => labelled(asHubObject(document, namespace), target)),
  );
  return { objects, findings: [...findings, ...alteredValues(release), ...contentFindings(objects, inputs?.layers)] };
}

function labelled(object: Traced<KubeObject>, target: string): Traced<KubeObject> {
  const { kind, metadata } = object.value;
  if (kind !== PlacementBinding.kind) return object;
  return object.with({
    ...object.value,
    metadata: { ...metadata, labels: { ...metadata.labels, [releaseLabel]: target } },
  });
}

export function bindingsOf({ element, target }: Release, namespace: string): Selection {
  const { apiVersion, kind } = PlacementBinding;
  const where = { metadata: { labels: ownerLabels({ kind: "element", name: element }) } };
  return { apiVersion, kind, namespace, labels: { [releaseLabel]: target }, where };
}
