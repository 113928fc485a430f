// The user's own objects for the hub.
import { digest } from "../../base/digest.ts";
import { canonicalJson, type JsonObject, mapAt, withoutNulls } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { absent, all, base64, ensure, exists, live, merge, own, remove } from "../../chain/build.ts";
import type { DesiredObject, Owner, Removal, Step } from "../../chain/chain.ts";
import type { Effect, FieldEffect } from "../../chain/harm.ts";
import { Computed, type TemplateObject } from "../../chain/language.ts";
import { ownerLabels, systemNamespace } from "../../chain/marks.ts";
import { ClusterImageSet, ConfigMap, InfraEnv, knownKind, Namespace, Secret } from "../../kube/kinds.ts";
import { describeRef, isSameRef, kindKey, type ObjectRef, ref, refKey } from "../../kube/object.ts";
import type { Manifest } from "../../model/install.ts";
import { sharedNamespace } from "./credentials.ts";
import { hostKinds, rootKinds, searchedKinds } from "./marked-kinds.ts";

const searched = new Set(searchedKinds.map(kindKey));

/** An object that passes to another cluster, in place of being deleted. */
export interface Bequest {
  readonly object: ObjectRef;
  readonly heir: string;
}

export function handedOver({ object, heir }: Bequest, owner: Owner, origin: Traced<unknown>): DesiredObject {
  return { ...own(object, origin), once: true, heir, onlyIf: exists({ ...object, labels: ownerLabels(owner) }) };
}

/** Lists the manifests of kinds that a destroy would not think of. It only grows, so Git cannot lose one. */
export function manifestList({ name }: Owner): ObjectRef {
  return ref(ConfigMap, `manifests-${name}`, systemNamespace);
}

export function manifestSteps(
  manifests: readonly Manifest[],
  owner: Owner,
  namespace: string,
  bequests: readonly Bequest[],
  effects?: ReadonlyMap<string, readonly FieldEffect[]>,
  /** Slipway's own objects of kinds that a destroy would not think of. */
  others: readonly DesiredObject[] = [],
): Step[] {
  const present = manifests.filter(({ state }) => state.value === "present");
  const objects = present
    .map((manifest) => manifestObject(manifest, namespace))
    .map((object) => ({ ...object, effects: effects?.get(refKey(object.ref)) ?? object.effects }));
  const passed: DesiredObject[] = [];
  const removals: Removal[] = [];
  for (const manifest of manifests.filter(({ state }) => state.value === "absent")) {
    const object = manifestRef(manifest, namespace);
    const bequest = bequests.find((each) => isSameRef(each.object, object));
    if (bequest) passed.push(handedOver(bequest, owner, manifest.state));
    else removals.push({ ...removalOf(object, owner), effect: effectOfDeleting(object), askedAt: manifest.state });
  }
  const listed = [...others.filter(({ ownership }) => ownership === "own"), ...objects];
  return [
    ensure("manifests", [...listingOf(listed, owner), ...others, ...objects, ...passed]),
    remove("old-manifests", removals),
  ];
}

const holdersOfData = ["Namespace", "PersistentVolumeClaim", "PersistentVolume", "CustomResourceDefinition"];

function effectOfDeleting(object: ObjectRef): Effect {
  const does = `delete ${describeRef(object)}`;
  return holdersOfData.includes(object.kind)
    ? { harm: "destroys", does: `${does}, with all that it holds` }
    : { harm: "unknown", does };
}

/** Deleting a namespace deletes all in it, so one that another cluster or an inventory lives in stays. */
export function removalOf(object: ObjectRef, owner: Owner): Removal {
  const tenants = [...rootKinds, ...hostKinds, InfraEnv].map(({ apiVersion, kind }) =>
    absent({ apiVersion, kind, namespace: object.name }),
  );
  return {
    delete: { ...object, labels: ownerLabels(owner) },
    onlyIf: kindKey(object) === kindKey(Namespace) ? all(...tenants) : undefined,
  };
}

export function listingOf(objects: readonly DesiredObject[], owner: Owner): DesiredObject[] {
  const unusual = objects.filter((object) => !searched.has(kindKey(object.ref)));
  const [first] = unusual;
  if (!first) return [];
  const entries = unusual.map((object) => [digest(refKey(object.ref), 16), canonicalJson(object.ref)]);
  const data = merge(live, Object.fromEntries(entries) as JsonObject);
  return [sharedNamespace(systemNamespace, first.body), own(manifestList(owner), first.body, { data })];
}

export function manifestRef({ object: { value } }: Manifest, defaultNamespace: string): ObjectRef {
  const { name, namespace } = value.metadata;
  const known = knownKind(value);
  if (!known) return ref(value, name, namespace);
  return ref(value, name, known.namespaced ? (namespace ?? defaultNamespace) : undefined);
}

export function manifestObject(manifest: Manifest, defaultNamespace: string): DesiredObject {
  const identity = manifestRef(manifest, defaultNamespace);
  const {
    apiVersion: _apiVersion,
    kind: _kind,
    status: _status,
    metadata,
    ...rest
  } = withoutNulls(manifest.object.value) as JsonObject;
  const { labels, annotations } = mapAt(metadata);
  const templated = manifest.templated && JSON.stringify(manifest.object.value).includes("{{");
  const content = kindKey(identity) === kindKey(Secret) && !templated ? asSecret(rest) : rest;
  const body: TemplateObject = labels || annotations ? { metadata: { labels, annotations }, ...content } : content;
  // Many ZTP folders carry the same image set, and destroying one cluster must not take it from the others.
  const ownership = kindKey(identity) === kindKey(ClusterImageSet) ? "share" : "extra";
  return { ref: identity, body: manifest.object.with(body) as Traced<TemplateObject>, ownership, templated };
}

/** The server turns `stringData` into `data`, so only `data` can ever be found in sync. */
function asSecret({ data, stringData, ...rest }: JsonObject): TemplateObject {
  const inline = (value: unknown): Computed =>
    new Computed({ op: "inline", text: typeof value === "string" ? value : JSON.stringify(value) });
  const entries = [
    ...Object.entries(mapAt(data)).map(([key, value]) => [
      key,
      inline(typeof value === "string" ? value.replace(/\s/g, "") : value),
    ]),
    ...Object.entries(mapAt(stringData)).map(([key, value]) => [key, base64(inline(value))]),
  ];
  return { ...rest, data: Object.fromEntries(entries) as TemplateObject };
}
