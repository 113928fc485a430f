// A host that runs from the discovery image keeps the network, proxy and pull secret that it booted with. The hub
// builds a new image when one of them changes, but reboots no host, so we do.
//
// An InfraEnv has no observedGeneration. So the write that changes an input also notes which image it outdates, and
// a BareMetalHost notes which of those changes it has been rebooted for.
import { digest } from "../../base/digest.ts";
import { canonicalJson, isEmpty, type JsonObject, mapAt, withoutNulls } from "../../base/json.ts";
import { conceal } from "../../base/secrets/find.ts";
import { compose } from "../../base/traced.ts";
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
  text,
  when,
} from "../../chain/build.ts";
import type { Note, Touch } from "../../chain/chain.ts";
import { withValueAt } from "../../chain/fields.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../chain/language.ts";
import { isEmptyValue } from "../../chain/match.ts";
import type { Host } from "../../model/inventory.ts";
import { withCurrentSecrets, withoutReferences } from "../references.ts";
import { ofReboot } from "./effects.ts";
import type { InventorySite } from "./site.ts";
import { rebootAnnotation } from "./upstream.ts";

/** On an input of the image: when the image was made that its last change outdated. */
export const outdatesAnnotation = "slipway.dev/outdates-image";
/** On an NMStateConfig: a digest of its spec. */
const networkAnnotation = "slipway.dev/network";
/** On a BareMetalHost: the `outdatesAnnotation` of its inputs, as they were when it was last booted. */
const bootedAnnotations = { network: "slipway.dev/booted-network", settings: "slipway.dev/booted-settings" };

/** The settings that a booted host neither fetches again nor can do without. */
const bakedIn = ["proxy", "additionalTrustBundle", "ignitionConfigOverride", "kernelArguments"];

const annotationOf = (object: Selection, key: string): Template => field(object, "metadata", "annotations", key);
const imageTime = ({ infraEnv }: InventorySite): Template => field(infraEnv, "status", "createdTime");
const outdating = (changes: Condition, site: InventorySite): Template =>
  when(changes, firstOf(imageTime(site), now), live);

/** Left out until there is something to note, so that an object that never changes is never written. */
function metadataOf(object: Selection, changes: Condition, site: InventorySite): Template {
  const annotations = { [outdatesAnnotation]: outdating(changes, site) };
  return when(any(changes, isSet(annotationOf(object, outdatesAnnotation))), { annotations });
}

function pullSecretChanges({ pullSecret, inventory }: InventorySite): Condition {
  const wanted = secretData(inventory.pullSecret.value).value;
  return all(exists(pullSecret), not(equal(field(pullSecret, "data", ".dockerconfigjson"), wanted)));
}

/** The assisted service takes no notice of a setting that is dropped. */
function settingsChange({ infraEnv, inventory }: InventorySite): Condition {
  const spec = withoutEmpties(Object.fromEntries(bakedIn.map((key) => [key, inventory.infraEnv.value[key]])));
  const isAsGiven = withCurrentSecrets(matches(infraEnv, withoutReferences({ spec })), infraEnv, { spec });
  return isEmpty(spec) ? any() : all(exists(infraEnv), not(isAsGiven));
}

function withoutEmpties(map: JsonObject): JsonObject {
  const given = Object.entries(map).filter(([, value]) => !isEmptyValue(value));
  return Object.fromEntries(given.map(([key, value]) => [key, key === "proxy" ? withoutEmpties(mapAt(value)) : value]));
}

export const hasNotStarted = (agent: Selection): Condition =>
  hasCondition(agent, "Installed", "False", "InstallationNotStarted");

const digestOf = (host: Host): string => digest(canonicalJson(host.network?.value), 12);

/** Only a digest shows that a key was dropped. A config that has none yet is compared with the file instead. */
function networkDiffers(host: Host, site: InventorySite): Condition {
  if (!host.network) return any();
  const config = site.networkConfig(host);
  const recorded = annotationOf(config, networkAnnotation);
  const isAsGiven = all(not(isSet(recorded)), matches(config, { spec: publicPart(host.network.value) }));
  const isAsWritten = any(equal(recorded, digestOf(host)), isAsGiven);
  return not(withCurrentSecrets(isAsWritten, config, { spec: host.network.value }));
}

/** A condition is spelt out in the Policy of each cluster that waits on it, so it leaves out what is secret. */
function publicPart(network: JsonObject): JsonObject {
  const secret = conceal(network).secrets.map(({ path }) => path);
  return withoutReferences(withoutNulls(withValueAt(network, secret, undefined)) as JsonObject);
}

const isOnHub = (host: Host, site: InventorySite): Condition =>
  exists(host.bmc ? site.bareMetalHost(host) : site.agent(host));

export const pullSecretMetadata = (site: InventorySite): Template =>
  metadataOf(site.pullSecret, pullSecretChanges(site), site);
export const infraEnvMetadata = (site: InventorySite): Template =>
  metadataOf(site.infraEnv, settingsChange(site), site);

export function networkAnnotations(host: Host, site: InventorySite): Template {
  const differs = networkDiffers(host, site);
  return when(any(differs, isSet(annotationOf(site.networkConfig(host), networkAnnotation))), {
    [networkAnnotation]: digestOf(host),
    [outdatesAnnotation]: outdating(all(differs, isOnHub(host, site)), site),
  });
}

export function networkHasChanged(host: Host, site: InventorySite): Condition {
  return host.network ? isSet(annotationOf(site.networkConfig(host), outdatesAnnotation)) : any();
}

const outdatedBy = (input: Selection): Template => annotationOf(input, outdatesAnnotation);
const sharedChanges = (site: InventorySite): Template =>
  firstOf(text(outdatedBy(site.infraEnv), outdatedBy(site.pullSecret)));

function hasMissed(changes: Template, key: string, host: Host, site: InventorySite): Condition {
  return all(isSet(changes), not(equal(changes, annotationOf(site.bareMetalHost(host), key))));
}

function missedNetwork(host: Host, site: InventorySite): Condition {
  return host.network ? hasMissed(outdatedBy(site.networkConfig(host)), bootedAnnotations.network, host, site) : any();
}

/** It runs from the image, and has not begun to install. */
function mayReboot(host: Host, site: InventorySite): Condition {
  const bareMetalHost = site.bareMetalHost(host);
  const state = field(bareMetalHost, "status", "provisioning", "state");
  const agent = site.agent(host);
  return all(
    any(equal(state, "inspecting"), equal(state, "provisioning")),
    // Without the converged flow the host itself names the image, and Metal3 follows a new one.
    not(isSet(field(bareMetalHost, "spec", "image", "url"))),
    any(absent(agent), hasNotStarted(agent)),
  );
}

function isOutdated(host: Host, site: InventorySite): Condition {
  const missedShared = hasMissed(sharedChanges(site), bootedAnnotations.settings, host, site);
  return all(any(missedNetwork(host, site), missedShared), mayReboot(host, site));
}

/** Needs no Secret to be read. */
export function hasOldNetwork(host: Host, site: InventorySite): Condition {
  return all(missedNetwork(host, site), mayReboot(host, site));
}

/** Metal3 gets an image a minute after it is built, and until then would boot the old one again. */
function hasNewImage(host: Host, site: InventorySite): Condition {
  const offered = site.preprovisioningImage(host);
  const isIn = (input: Selection): Condition => not(equal(imageTime(site), outdatedBy(input)));
  const isOffered = (...url: string[]): Condition =>
    equal(field(offered, "status", "imageUrl"), field(site.infraEnv, "status", ...url));
  return all(
    all(isSet(imageTime(site)), isIn(site.infraEnv), isIn(site.pullSecret)),
    host.network ? isIn(site.networkConfig(host)) : all(),
    any(absent(offered), isOffered("isoDownloadURL"), isOffered("bootArtifacts", "initrd")),
  );
}

/** A new host boots with every change so far. */
export function firstBootAnnotations(host: Host, site: InventorySite): TemplateObject {
  return { [bootedAnnotations.settings]: when(absent(site.bareMetalHost(host)), sharedChanges(site), live) };
}

/** Metal3 takes its own annotation off again once it has acted. */
export function reboot(host: Host, site: InventorySite): Touch {
  const annotations = {
    [bootedAnnotations.network]: host.network && outdatedBy(site.networkConfig(host)),
    [bootedAnnotations.settings]: sharedChanges(site),
    [rebootAnnotation]: '{"force":true}',
  };
  return {
    object: site.bareMetalHost(host),
    body: compose(host.name, { metadata: { annotations } }),
    onlyIf: all(isOutdated(host, site), hasNewImage(host, site)),
    effects: ofReboot,
  };
}

export function awaitsReboot(host: Host, site: InventorySite): Condition {
  const isOrdered = all(isSet(annotationOf(site.bareMetalHost(host), rebootAnnotation)), mayReboot(host, site));
  return any(isOutdated(host, site), isOrdered);
}

/** For a cluster that is about to take the host, and may be decided before its inventory has been written. */
export function willReboot(host: Host, site: InventorySite): Condition {
  if (!host.bmc) return any();
  return any(awaitsReboot(host, site), all(exists(site.networkConfig(host)), networkDiffers(host, site)));
}

/** It is free, and has yet to be rebooted with the network that its file gives. */
export function awaitsNetwork(host: Host, site: InventorySite): Condition {
  const isToChange = all(exists(site.networkConfig(host)), networkDiffers(host, site));
  const isOrdered = isSet(annotationOf(site.bareMetalHost(host), rebootAnnotation));
  return all(any(isToChange, missedNetwork(host, site), isOrdered), mayReboot(host, site));
}

export function rebootNotes(site: InventorySite): Note[] {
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
