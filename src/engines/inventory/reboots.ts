// A host that runs from the discovery image keeps the network, proxy and pull secret that it booted with. The hub
// builds a new image when one of them changes, but reboots no host, so we do.
//
// An InfraEnv has no observedGeneration. So the write that changes an input also notes which image it outdates, and
// a BareMetalHost notes which of those changes it has been rebooted for.
import { digest } from "../../base/digest.ts";
import { canonicalJson, isEmpty, type JsonObject, mapAt, withoutNulls } from "../../base/json.ts";
import {
  absent,
  all,
  any,
  equal,
  exists,
  field,
  firstOf,
  hasCondition,
  isSet,
  live,
  matches,
  not,
  now,
  secretData,
  when,
} from "../../chain/build.ts";
import type { Note } from "../../chain/chain.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../chain/language.ts";
import { isEmptyValue } from "../../chain/match.ts";
import type { Host } from "../../model/inventory.ts";
import type { Site } from "./site.ts";
import { rebootAnnotation } from "./upstream.ts";

/** On an input of the image: when the image was made that its last change outdated. */
const outdatesAnnotation = "slipway.dev/outdates-image";
/** On an NMStateConfig: a digest of its spec. */
const networkAnnotation = "slipway.dev/network";
/** On a BareMetalHost: an input's `outdatesAnnotation`, as it was when the host was last booted. */
const bootedAnnotation = (input: string): string => `slipway.dev/booted-${input}`;

/** The settings that a booted host neither fetches again nor can do without. */
const bakedIn = ["proxy", "additionalTrustBundle", "ignitionConfigOverride", "kernelArguments"];

const annotationOf = (object: Selection, key: string): Template => field(object, "metadata", "annotations", key);
const imageTime = ({ infraEnv }: Site): Template => field(infraEnv, "status", "createdTime");
const outdating = (changes: Condition, site: Site): Template => when(changes, firstOf(imageTime(site), now), live);

/** Left out until there is something to note, so that an object that never changes is never written. */
function metadataOf(object: Selection, changes: Condition, site: Site): Template {
  const annotations = { [outdatesAnnotation]: outdating(changes, site) };
  return when(any(changes, isSet(annotationOf(object, outdatesAnnotation))), { annotations });
}

function pullSecretChanges({ pullSecret, inventory }: Site): Condition {
  const wanted = secretData(inventory.pullSecret.value).value;
  return all(exists(pullSecret), not(equal(field(pullSecret, "data", ".dockerconfigjson"), wanted)));
}

/** The assisted service takes no notice of a setting that is dropped. */
function settingsChange({ infraEnv, inventory }: Site): Condition {
  const spec = withoutEmpties(Object.fromEntries(bakedIn.map((key) => [key, inventory.infraEnv.value[key]])));
  return isEmpty(spec) ? any() : all(exists(infraEnv), not(matches(infraEnv, { spec })));
}

function withoutEmpties(map: JsonObject): JsonObject {
  const given = Object.entries(map).filter(([, value]) => !isEmptyValue(value));
  return Object.fromEntries(given.map(([key, value]) => [key, key === "proxy" ? withoutEmpties(mapAt(value)) : value]));
}

export const hasNotStarted = (agent: Selection): Condition =>
  hasCondition(agent, "Installed", "False", "InstallationNotStarted");

const digestOf = (host: Host): string => digest(canonicalJson(host.network?.value), 12);

/** Only a digest shows that a key was dropped. A config that has none yet is compared with the file instead. */
function networkDiffers(host: Host, site: Site): Condition {
  if (!host.network) return any();
  const config = site.networkConfig(host);
  const recorded = annotationOf(config, networkAnnotation);
  const isAsGiven = all(not(isSet(recorded)), matches(config, { spec: withoutNulls(host.network.value) }));
  return not(any(equal(recorded, digestOf(host)), isAsGiven));
}

const isOnHub = (host: Host, site: Site): Condition => exists(host.bmc ? site.bareMetalHost(host) : site.agent(host));

export const pullSecretMetadata = (site: Site): Template => metadataOf(site.pullSecret, pullSecretChanges(site), site);
export const infraEnvMetadata = (site: Site): Template => metadataOf(site.infraEnv, settingsChange(site), site);

export function networkAnnotations(host: Host, site: Site): Template {
  const differs = networkDiffers(host, site);
  return when(any(differs, isSet(annotationOf(site.networkConfig(host), networkAnnotation))), {
    [networkAnnotation]: digestOf(host),
    [outdatesAnnotation]: outdating(all(differs, isOnHub(host, site)), site),
  });
}

export function networkHasChanged(host: Host, site: Site): Condition {
  return host.network ? isSet(annotationOf(site.networkConfig(host), outdatesAnnotation)) : any();
}

/** By the annotation that follows each on the BareMetalHost. */
function outdatedImages(host: Host, site: Site): [string, Template][] {
  const inputs = {
    settings: site.infraEnv,
    secret: site.pullSecret,
    network: host.network && site.networkConfig(host),
  };
  return Object.entries(inputs).flatMap(([name, input]): [string, Template][] =>
    input ? [[bootedAnnotation(name), annotationOf(input, outdatesAnnotation)]] : [],
  );
}

/** It runs from an outdated image, and has not begun to install. */
function isOutdated(host: Host, site: Site): Condition {
  const bareMetalHost = site.bareMetalHost(host);
  const agent = site.agent(host);
  const missed = outdatedImages(host, site).map(([key, outdated]) =>
    all(isSet(outdated), not(equal(outdated, annotationOf(bareMetalHost, key)))),
  );
  return all(
    any(...missed),
    // Without the converged flow the host itself names the image, and Metal3 follows a new one.
    not(isSet(field(bareMetalHost, "spec", "image", "url"))),
    any(
      ...["inspecting", "provisioning"].map((state) => matches(bareMetalHost, { status: { provisioning: { state } } })),
    ),
    any(absent(agent), hasNotStarted(agent)),
  );
}

/** Metal3 gets an image a minute after it is built, and until then would boot the old one again. */
function hasNewImage(host: Host, site: Site): Condition {
  const offered = site.preprovisioningImage(host);
  const url = field(offered, "status", "imageUrl");
  return all(
    isSet(imageTime(site)),
    ...outdatedImages(host, site).map(([, outdated]) => not(equal(outdated, imageTime(site)))),
    any(
      absent(offered),
      equal(url, field(site.infraEnv, "status", "isoDownloadURL")),
      equal(url, field(site.infraEnv, "status", "bootArtifacts", "initrd")),
    ),
  );
}

/** Metal3 takes its annotation off again once it has acted. */
export function rebootAnnotations(host: Host, site: Site): TemplateObject {
  const isDue = all(isOutdated(host, site), hasNewImage(host, site));
  const boots = any(absent(site.bareMetalHost(host)), isDue);
  return {
    ...Object.fromEntries(outdatedImages(host, site).map(([key, outdated]) => [key, when(boots, outdated, live)])),
    [rebootAnnotation]: when(isDue, '{"force":true}', live),
  };
}

export function awaitsReboot(host: Host, site: Site): Condition {
  if (!host.bmc) return any();
  const ordered = all(isSet(annotationOf(site.bareMetalHost(host), rebootAnnotation)), hasNotStarted(site.agent(host)));
  return any(isOutdated(host, site), ordered);
}

/** For a cluster that is about to take the host, and may be decided before its inventory has been written. */
export function willReboot(host: Host, site: Site): Condition {
  if (!host.bmc) return any();
  return any(awaitsReboot(host, site), all(exists(site.networkConfig(host)), networkDiffers(host, site)));
}

export function rebootNotes(site: Site): Note[] {
  const everyHost = any(pullSecretChanges(site), settingsChange(site));
  const once = "once the hub has built the new discovery image";
  const ofHost = (host: Host): Note => ({
    when: all(networkDiffers(host, site), isOnHub(host, site)),
    say: when(
      hasCondition(site.agent(host), "Installed"),
      `Host ${host.name.value} is installed, and keeps its network until it is released.`,
      host.bmc
        ? `Host ${host.name.value} is rebooted ${once}.`
        : `Host ${host.name.value} has no BMC: boot it again ${once}.`,
    ),
  });
  return [
    { when: everyHost, say: `The free hosts are rebooted ${once}. Boot those without a BMC yourself.` },
    ...site.present.filter(({ network }) => network).map(ofHost),
  ];
}
