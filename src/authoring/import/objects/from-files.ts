// Plain objects as a kind of source: a folder, a kustomization, a file of several documents, or a List.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import { jsonEqual, mapAt, textAt, withoutNulls } from "../../../base/json.ts";
import type { Traced } from "../../../base/traced.ts";
import { caution } from "../../../formats/rules.ts";
import * as kinds from "../../../kube/kinds.ts";
import { describeRef, type KubeObject, kindKey, type Metadata, refKey, refOf } from "../../../kube/object.ts";
import { secretFiles } from "../imported.ts";
import { leftOver } from "../source.ts";
import type { Counted, Destination, Harvest, Source } from "../source-kind.ts";
import { isLive } from "./authored.ts";
import { asManifest, type Companion, companionsOf, keyOf, withManifests } from "./companions.ts";
import { convert } from "./convert.ts";
import { givenBy } from "./documents.ts";
import { Found, importedKinds } from "./found.ts";
import { withUsualNames } from "./renaming.ts";
import { isRendered } from "./survey.ts";

const rootKinds = [kinds.HostedCluster, kinds.ClusterDeployment, kinds.InfraEnv];
const mentionsRoot = new RegExp(`\\bkind["']?: *["']?(${rootKinds.map(({ kind }) => kind).join("|")})\\b`);
const versions = new Map(importedKinds.map((kind) => [kindKey(kind), kind.apiVersion]));

export function plainObjects(source: Source, destination: Destination): Harvest {
  const { documents, consumed, unbuilt } = givenBy(source, mentionsRoot);
  const found = new Found();
  const companions: Companion[] = [];
  const leftBehind: Counted[] = [...unbuilt];
  const taken: (string | Traced)[] = [...consumed];
  const seen = new Map<string, KubeObject>();
  const own: Companion[] = [];
  const repeats: Companion[] = [];
  const { ofSites, others } = apartFromSites(placed(documents));
  const usual = withUsualNames(others);
  for (const { object, document } of usual.objects) {
    const key = refKey(refOf(object));
    const earlier = seen.get(key);
    const wanted = versions.get(kindKey(object));
    const leave = (message: string, hint: string): void => {
      const findings = [
        caution(
          "not-imported",
          document.at("metadata", "name").place,
          `${describeRef(refOf(object))} ${message}`,
          hint,
        ),
      ];
      leftBehind.push({ kind: object.kind, name: object.metadata.name, findings });
      taken.push(document);
    };
    if (earlier && (object.kind === "Namespace" || jsonEqual(earlier, object))) repeats.push({ object, document });
    else if (earlier)
      leave("is given a second time, and differently; the first was taken", "import each variant's folder by itself");
    else if (wanted !== undefined && wanted !== object.apiVersion)
      leave(`is of ${object.apiVersion}, and Slipway writes ${wanted}`, "convert it first");
    else if (wanted !== undefined) {
      found.add(object, document);
      own.push({ object, document });
    } else if (isAgentRole(object)) taken.push(document);
    else if (object.sops === undefined) companions.push({ object, document });
    seen.set(key, earlier ?? object);
  }
  if (own.length === 0) return { arrivals: [], leftBehind: unbuilt, taken: unbuilt.length > 0 ? consumed : [] };

  let carried = new Map<string, Companion[]>();
  const converted = convert(found, destination, {
    hub: destination.hubFor(),
    accompany(drafts) {
      carried = companionsOf(drafts, companions, found);
      return drafts.map((draft) => withManifests(draft, carried.get(keyOf(draft)) ?? []));
    },
  });
  const arrivals = converted.arrivals.map((arrival) => {
    const secrets = (carried.get(keyOf(arrival)) ?? []).flatMap(({ object }) =>
      object.kind === "Secret" ? [asManifest(object)] : [],
    );
    return {
      ...arrival,
      secretFiles: secretFiles(arrival.kind === "cluster" ? arrival.name : `inventory.${arrival.name}`, secrets),
    };
  });
  const used = new Set([
    ...converted.accounted.map(refKey),
    ...arrivals.flatMap((arrival) => carried.get(keyOf(arrival)) ?? []).map(({ object }) => refKey(refOf(object))),
  ]);
  const homes = new Set(arrivals.flatMap(({ sources }) => sources.map(({ namespace }) => namespace)));
  // What an operator made of the others is no loss, and neither is a plain Namespace, which Slipway makes.
  const isAccounted = ({ object }: Companion): boolean =>
    used.has(refKey(refOf(object))) ||
    (isLive(object) && (isRendered(object) || ["Agent", "ManagedCluster"].includes(object.kind))) ||
    (object.kind === "Namespace" &&
      homes.has(object.metadata.name) &&
      jsonEqual(asManifest(object).metadata, { name: object.metadata.name }));
  const strays = [...[...own, ...companions].filter((each) => !isAccounted(each)), ...ofSites];
  const imageSets = new Set(ofSites.map(({ object }) => textAt(object, "spec", "clusterImageSetNameRef")));
  const isShared = ({ object }: Companion): boolean =>
    object.kind === "ClusterImageSet" && imageSets.has(object.metadata.name);
  const gone = [...own, ...companions, ...repeats].filter((each) => isAccounted(each) && !isShared(each));
  const wasBuilt = new Set(consumed);
  const isBuilt = ({ document: { place } }: Companion): boolean =>
    wasBuilt.has(place.file.path.replace(/ \(built\)$/, ""));
  return {
    arrivals,
    findings: usual.findings,
    leftBehind: [
      ...leftBehind,
      ...converted.leftBehind,
      ...leftOver({ ...source, documents: strays.filter(isBuilt).map(({ document }) => document) }),
    ],
    taken: [...taken, ...gone.map(({ document }) => document)],
  };
}

/** Slipway makes it for a hosted cluster on Agents. */
function isAgentRole({ kind, metadata }: KubeObject): boolean {
  return kind === kinds.Role.kind && metadata.name === "capi-provider-role";
}

/** Each object in its namespace: its own, that of its neighbours, or the one that its kind is usually in. */
function placed(documents: readonly Traced[]): Companion[] {
  const objects = documents.filter(
    (each) => each.text("apiVersion") && each.text("kind") && each.text("metadata", "name"),
  );
  return [...groupBy(objects, ({ place }) => posix.dirname(place.file.path)).values()].flatMap((neighbours) => {
    const named = (kind: string): Traced[] => neighbours.filter((each) => each.text("kind")?.value === kind);
    const roots = rootKinds.flatMap(({ kind }) => named(kind));
    const usual =
      roots.flatMap((root) => root.text("metadata", "namespace")?.value ?? [])[0] ??
      (named("HostedCluster").length > 0 ? "clusters" : roots[0]?.text("metadata", "name")?.value);
    return neighbours.map((document) => {
      const object = document.value as KubeObject;
      const isNamespaced = kinds.knownKind(object)?.namespaced ?? /^(External|Sealed)Secret$/.test(object.kind);
      const given = textAt(object, "metadata", "namespace");
      const namespace = isNamespaced ? (given ?? usual) : kinds.knownKind(object) ? undefined : given;
      return {
        document,
        object: { ...object, metadata: { ...(withoutNulls(object.metadata) as Metadata), namespace } },
      };
    });
  });
}

/** A ClusterInstance or a SiteConfig that was written by hand is read with all that lies in its namespace. */
function apartFromSites(objects: readonly Companion[]): { ofSites: Companion[]; others: Companion[] } {
  const isSite = ({ kind }: KubeObject): boolean => kind === "ClusterInstance" || kind === "SiteConfig";
  const sites = objects.filter(({ object }) => isSite(object) && (!isLive(object) || object.kind === "SiteConfig"));
  const homes = new Set(
    sites.flatMap(({ object }) => [
      object.metadata.namespace ?? object.metadata.name,
      textAt(mapAt(object.spec), "clusterName") ?? object.metadata.name,
    ]),
  );
  const parts = groupBy(objects, ({ object }) => homes.has(object.metadata.namespace ?? object.metadata.name));
  return { ofSites: parts.get(true) ?? [], others: parts.get(false) ?? [] };
}
