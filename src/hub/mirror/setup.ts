// The steps that put a hub itself on its mirror. With a survey, only those that it still lacks.
import { type JsonObject, textAt } from "../../base/json.ts";
import { compose } from "../../base/traced.ts";
import { minorOf } from "../../base/version.ts";
import { matchesPartial } from "../../chain/match.ts";
import { assemble } from "../../chain/stamp.ts";
import { registriesData } from "../../compile/mirror/config-map.ts";
import * as objects from "../../compile/mirror/objects.ts";
import { ClusterVersion, ConfigMap } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { Mirror } from "../../model/mirror.ts";
import type { Needs } from "../setup/needs.ts";
import { mergePatch, noted, type SetupStep } from "../setup/step.ts";
import type { Survey } from "../setup/survey.ts";
import { agentServiceConfig, mce } from "../setup/upstream.ts";

class Steps {
  constructor(
    private readonly mirror: Mirror,
    private readonly survey: Survey | undefined,
  ) {}

  private async lacking({ ref: object, body }: objects.Part): Promise<JsonObject[]> {
    const wanted = compose(this.mirror.registry, body).value;
    const live = await this.survey?.get(object);
    return live && matchesPartial(live, wanted) ? [] : [wanted];
  }

  async object(part: objects.Part): Promise<SetupStep[]> {
    return (await this.lacking(part)).map((body) => ({ object: assemble(part.ref, body) }));
  }

  async patch(part: objects.Part): Promise<SetupStep[]> {
    return (await this.lacking(part)).map((body) => ({ patch: mergePatch(part.ref, body) }));
  }

  /** For an object that may be someone else's, whose other keys an apply could erase. */
  async addition(part: objects.Part): Promise<SetupStep[]> {
    if (this.survey) return (await this.survey.get(part.ref)) ? this.patch(part) : this.object(part);
    const fresh = (await this.object(part)).map((step) => ({ ...step, ifMissing: true, asCommand: true }));
    return [...fresh, ...(await this.patch(part))];
  }
}

/** They come before the Subscriptions, which could not be resolved without them. */
export async function hubMirrorSteps({ file }: Needs, survey: Survey | undefined): Promise<SetupStep[]> {
  const mirror = file?.mirror;
  if (!mirror) return [];
  const steps = new Steps(mirror, survey);
  const running = textAt(await survey?.get(ref(ClusterVersion, "version")), "status", "desired", "version");
  const redirects = await steps.object(objects.redirects(mirror));
  return [
    ...(await trustSteps(mirror, steps, survey)),
    ...noted("Pull from the mirror. A change to this drains the hub's nodes, one at a time.", redirects),
    ...(await catalogSteps(mirror, steps, running ?? file.version?.value)),
  ];
}

async function trustSteps(mirror: Mirror, steps: Steps, survey: Survey | undefined): Promise<SetupStep[]> {
  if (!mirror.ca) return [];
  const inUse = textAt(await survey?.get(objects.imageConfig), "spec", "additionalTrustedCA", "name");
  const authority = await steps.addition(objects.authority(mirror, mirror.ca, inUse || mirror.caConfigMap.value));
  const trust = inUse ? [] : await steps.patch(objects.trust(mirror));
  const warning = survey ? "" : " If the hub names another ConfigMap here, first give that as mirror.caConfigMap.";
  return [...noted("The mirror's certificate authority.", authority), ...noted(`Trust it.${warning}`, trust)];
}

async function catalogSteps(mirror: Mirror, steps: Steps, version: string | undefined): Promise<SetupStep[]> {
  if (mirror.catalogSources.size === 0) return [];
  if (!version) return [{ note: "The mirror's catalogs depend on the hub's release: set version in the hub's file." }];
  const sources = objects.catalogSources(mirror, (repository) => `${repository}:v${minorOf(version)}`);
  return [
    ...noted("The mirror's catalogs.", (await Promise.all(sources.map((part) => steps.object(part)))).flat()),
    ...noted("Switch OpenShift's own catalogs off.", await steps.patch(objects.noDefaultCatalogs)),
  ];
}

const serviceMap = "slipway-mirror";

export function serviceMirror({ file }: Needs): JsonObject {
  return file?.mirror ? { mirrorRegistryRef: { name: serviceMap } } : {};
}

/** The assisted service reads releases through this, and gives it to each host and cluster that names no other. */
export async function serviceMirrorSteps(
  { file, components }: Needs,
  survey: Survey | undefined,
): Promise<SetupStep[]> {
  const mirror = file?.mirror;
  if (!mirror || !components.has("assisted-service")) return [];
  const steps = new Steps(mirror, survey);
  const namespace = textAt(await survey?.instanceOf(mce), "spec", "targetNamespace") ?? mce.namespace;
  const map = await steps.object({
    ref: ref(ConfigMap, serviceMap, namespace),
    body: { data: registriesData(mirror) },
  });
  const body = { spec: { mirrorRegistryRef: { name: serviceMap } } };
  const isNew = survey !== undefined && !(await survey.get(agentServiceConfig));
  const use = isNew ? [] : await steps.patch({ ref: agentServiceConfig, body });
  const images = "Also give it RHCOS images that it can reach, in spec.osImages.";
  return noted(`The host inventory service's mirror. ${images}`, [...map, ...use]);
}
