// What a running OpenShift cluster needs to use a mirror. A managed cluster and the hub get the same objects.
import type { Traced } from "../../base/traced.ts";
import type { Template } from "../../chain/language.ts";
import { ConfigMap } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { catalogIndexes, type Mirror, mirrorSources, registryHost } from "../../model/mirror.ts";

const config = "config.openshift.io/v1";

export const digestMirrorSet = ref({ apiVersion: config, kind: "ImageDigestMirrorSet" }, "slipway-mirror");
export const imageConfig = ref({ apiVersion: config, kind: "Image" }, "cluster");
export const operatorHub = ref({ apiVersion: config, kind: "OperatorHub" }, "cluster");
const CatalogSource = { apiVersion: "operators.coreos.com/v1alpha1", kind: "CatalogSource" };

/** An object, whole or in part. Its body may hold traced and computed values. */
export interface Part {
  readonly ref: ObjectRef;
  readonly body: Readonly<Record<string, unknown>>;
}

export function redirects(mirror: Mirror): Part {
  return { ref: digestMirrorSet, body: { spec: { imageDigestMirrors: mirrorSources(mirror) } } };
}

/** A key of a ConfigMap cannot hold the colon before a port, so OpenShift reads two dots as one. */
export function authority(mirror: Mirror, ca: Traced<string>, name: string): Part {
  const data = { [registryHost(mirror).replace(":", "..")]: ca };
  return { ref: ref(ConfigMap, name, "openshift-config"), body: { data } };
}

export function trust({ caConfigMap }: Mirror): Part {
  return { ref: imageConfig, body: { spec: { additionalTrustedCA: { name: caConfigMap } } } };
}

/** One catalog that cannot be reached keeps OLM from resolving any Subscription. */
export const noDefaultCatalogs: Part = { ref: operatorHub, body: { spec: { disableAllDefaultSources: true } } };

/** `imageOf` gives an index's image for the cluster's minor version. */
export function catalogSources(mirror: Mirror, imageOf: (repository: string, source: ObjectRef) => Template): Part[] {
  return [...mirror.catalogSources].map(([catalog, name]) => {
    const source = ref(CatalogSource, name.value, "openshift-marketplace");
    const spec = name.derive({
      sourceType: "grpc",
      image: imageOf(`${mirror.registry.value}/${catalogIndexes[catalog]}`, source),
      // A later run of oc-mirror moves the tag.
      updateStrategy: { registryPoll: { interval: "30m" } },
    });
    return { ref: source, body: { spec } };
  });
}

export function signatureKey(digest: string, index: number): string {
  return `${digest.replace(":", "-")}-${index + 1}`;
}

/** As the cluster-version operator looks them up: by the ConfigMap's label, and each key's prefix. */
export function signatures({ signatures: all }: Mirror, digests: Iterable<string>): Part[] {
  const entries = [...digests].flatMap((digest) =>
    (all.get(digest) ?? []).map((one, index) => [signatureKey(digest, index), one] as const),
  );
  if (entries.length === 0) return [];
  const object = ref(ConfigMap, "slipway-release-signatures", "openshift-config-managed");
  const labels = { "release.openshift.io/verification-signatures": "" };
  const metadata = { name: object.name, namespace: object.namespace, labels };
  return [{ ref: object, body: { metadata, binaryData: Object.fromEntries(entries) } }];
}
