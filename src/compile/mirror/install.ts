// The mirror in the fields of each installer. Whatever a cluster's own file sets there comes first.
import { type JsonObject, textAt } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import { absent, any, hold, live, matches, when } from "../../chain/build.ts";
import type { DesiredObject, Step } from "../../chain/chain.ts";
import type { TemplateObject } from "../../chain/language.ts";
import { AgentClusterInstall, ClusterInstance, HostedCluster } from "../../kube/kinds.ts";
import type { HostedInstall, Install } from "../../model/install.ts";
import { inMirror, type Mirror, mirrorSources, redHatCatalog } from "../../model/mirror.ts";
import { byEngine, traitsOf } from "../../model/traits.ts";
import { expanding, mirrorConfigMap, registriesData } from "./config-map.ts";
import { reachesMirror, untilReached } from "./reached.ts";
import type { MirrorSetting } from "./setting.ts";

export function mirroredInstall(install: Install, name: string, mirror: Mirror | undefined): Install {
  if (!mirror || install.asWritten) return install;
  const withImage = <I extends Install>(one: I): I => ({
    ...one,
    releaseImage: one.releaseImage && inMirror(one.releaseImage, mirror),
  });
  return byEngine<Install>(install, {
    hypershift: (hosted) => withImage(mirroredHosted(hosted, name, mirror)),
    hive: withImage,
    siteconfig: withImage,
    assisted: withImage,
  });
}

/** The user's own entries, and ours for each source that they leave out. */
function sourcesAfter(given: Traced, mirror: Mirror): Traced<unknown>[] {
  const named = new Set(given.items().map(({ value }) => textAt(value, "source")));
  return [...given.items(), ...mirrorSources(mirror).filter(({ value }) => !named.has(value.source))];
}

function hostedBundle(install: HostedInstall, name: string, mirror: Mirror): DesiredObject | undefined {
  if (!mirror.ca || install.hostedCluster.at("spec", "additionalTrustBundle").given()) return undefined;
  return mirrorConfigMap(mirror, name, install.namespace.value, { "ca-bundle.crt": mirror.ca.value });
}

function mirroredHosted(install: HostedInstall, name: string, mirror: Mirror): HostedInstall {
  const bundle = hostedBundle(install, name, mirror);
  const defaults = compose(mirror.registry, {
    spec: {
      additionalTrustBundle: bundle && mirror.ca?.derive({ name: bundle.ref.name }),
      updateService: mirror.updateService,
      configuration: mirror.catalogSources.size > 0 ? { operatorhub: { disableAllDefaultSources: true } } : undefined,
    },
  });
  const imageContentSources = sourcesAfter(install.hostedCluster.at("spec", "imageContentSources"), mirror);
  const sources = compose(mirror.registry, { spec: { imageContentSources } });
  return {
    ...install,
    hostedCluster: overlay(overlay(defaults, install.hostedCluster), sources),
    catalogSource: install.catalogSource ?? redHatCatalog(mirror),
    pools: install.pools.map((pool) => ({
      ...pool,
      releaseImage: pool.releaseImage && inMirror(pool.releaseImage, mirror),
    })),
  };
}

/** To be laid over the user's install-config. The installer refuses to have both lists. */
export function installConfigFields(given: Traced<JsonObject>, mirror: Mirror | undefined): JsonObject {
  if (!mirror) return {};
  const key = given.at("imageContentSources").given() ? "imageContentSources" : "imageDigestSources";
  const bundles = [given.text("additionalTrustBundle"), mirror.ca].flatMap((pem) => pem?.value.trim() || []);
  return compose(given, {
    [key]: sourcesAfter(given.at(key), mirror),
    additionalTrustBundle: bundles.length > 0 ? `${bundles.join("\n")}\n` : undefined,
  }).value;
}

/** A field that names a ConfigMap, and that upstream lets nobody set, change or drop on a running cluster. */
interface FixedReference {
  readonly kind: string;
  readonly field: string;
  readonly hasNamespace: boolean;
  readonly data: (mirror: Mirror) => JsonObject | undefined;
}

/** SiteConfig's assisted templates have no such field: their clusters take the mirror of the hub's own service. */
function fixedReference(install: Install): FixedReference | undefined {
  const bundle = (key: string): FixedReference => ({
    kind: ClusterInstance.kind,
    field: "caBundleRef",
    hasNamespace: false,
    data: ({ ca }) => ca && { [key]: ca.value },
  });
  return byEngine<FixedReference | undefined>(install, {
    hypershift: () => undefined,
    hive: () => undefined,
    siteconfig: ({ templates }) =>
      ({ ibi: bundle("tls-ca-bundle.pem"), hcp: bundle("ca-bundle.crt"), ai: undefined, custom: undefined })[
        templates.value
      ],
    assisted: () => ({
      kind: AgentClusterInstall.kind,
      field: "mirrorRegistryRef",
      hasNamespace: true,
      data: registriesData,
    }),
  });
}

/** An engine's install steps, with the ConfigMaps that its objects name. `install` is as the files have it. */
export function withInstallMaps(
  steps: readonly Step[],
  install: Install,
  name: string,
  setting: MirrorSetting,
): readonly Step[] {
  const { mirror, hadMirror } = setting;
  if (install.asWritten || !(mirror || hadMirror)) return steps;
  const { hosted } = traitsOf(install);
  const bundle = hosted && mirror && hostedBundle(hosted, name, mirror);
  const fixed = fixedReference(install);
  return expanding(steps, (object) => {
    if (hosted && mirror && object.ref.kind === HostedCluster.kind)
      return [...(bundle ? [bundle] : []), keepingDefaultCatalogs(object, hosted, mirror)];
    return fixed?.kind === object.ref.kind ? withReference(object, fixed, mirror) : [object];
  });
}

/** They stay on until the mirror's catalogs take their place. */
function keepingDefaultCatalogs(object: DesiredObject, install: HostedInstall, mirror: Mirror): DesiredObject {
  const path = ["spec", "configuration", "operatorhub"];
  const wanted = object.body.at(...path).value;
  if (wanted === undefined || install.hostedCluster.at(...path, "disableAllDefaultSources").given()) return object;
  const operatorhub = hold(reachesMirror(install, object.ref.name, mirror), wanted, untilReached);
  const held = compose<TemplateObject>(mirror.registry, { spec: { configuration: { operatorhub } } });
  return { ...object, body: overlay(object.body, held) };
}

function withReference(object: DesiredObject, fixed: FixedReference, mirror: Mirror | undefined): DesiredObject[] {
  const { ref, body } = object;
  if (body.at("spec", fixed.field).given()) return [object];
  const data = mirror && fixed.data(mirror);
  const map = mirror && data && mirrorConfigMap(mirror, ref.name, ref.namespace ?? ref.name, data);
  const named = map && { name: map.ref.name, namespace: fixed.hasNamespace ? map.ref.namespace : undefined };
  const spec = { [fixed.field]: named ? when(absent(ref), named, live) : live };
  const referring = { ...object, body: overlay(body, compose<TemplateObject>(mirror?.registry ?? body, { spec })) };
  if (!map) return [referring];
  const isUsed = any(absent(ref), matches(ref, { spec: { [fixed.field]: { name: map.ref.name } } }));
  return [{ ...map, onlyIf: isUsed }, referring];
}
