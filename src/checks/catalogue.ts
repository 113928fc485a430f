import { sortedBy, uniqueBy } from "../base/collections.ts";
import { elementRules } from "../formats/element/rules.ts";
import { readerRules } from "../formats/rules.ts";
import type { Rule, RuleDescription } from "./rule.ts";
import * as addresses from "./rules/addresses.ts";
import * as assisted from "./rules/assisted.ts";
import * as assistedFeatures from "./rules/assisted-features.ts";
import * as changes from "./rules/changes.ts";
import * as cloud from "./rules/cloud.ts";
import * as companions from "./rules/companions.ts";
import * as conflicts from "./rules/conflicts.ts";
import { complianceRules } from "./rules/elements/index.ts";
import * as fixed from "./rules/fixed.ts";
import * as hardware from "./rules/hardware.ts";
import * as hosted from "./rules/hosted.ts";
import * as hostedGuest from "./rules/hosted-guest.ts";
import * as hostedSettings from "./rules/hosted-settings.ts";
import * as hubs from "./rules/hubs.ts";
import * as inventories from "./rules/inventories.ts";
import * as metal3 from "./rules/metal3.ts";
import * as metalLb from "./rules/metallb.ts";
import * as names from "./rules/names.ts";
import * as neighbours from "./rules/neighbours.ts";
import * as networks from "./rules/networks.ts";
import { nmstateRules } from "./rules/nmstate/index.ts";
import * as noEffect from "./rules/no-effect.ts";
import * as nodeNames from "./rules/node-names.ts";
import { otherInfraEnv } from "./rules/other-infraenv.ts";
import * as overlaps from "./rules/overlaps.ts";
import * as overrides from "./rules/overrides.ts";
import * as paths from "./rules/paths.ts";
import { provenanceRules } from "./rules/provenance.ts";
import * as releases from "./rules/releases.ts";
import * as removals from "./rules/removals.ts";
import * as rendering from "./rules/rendering.ts";
import { idleReplacement } from "./rules/replacements.ts";
import * as rollouts from "./rules/rollouts.ts";
import * as secrets from "./rules/secrets.ts";
import * as seeds from "./rules/seeds.ts";
import { unsignedRelease } from "./rules/signatures.ts";
import * as topology from "./rules/topology.ts";
import * as values from "./rules/values.ts";
import { schemaViolation } from "./schemas.ts";

/** Causes come before their effects: once a rule has faulted a value, later rules say nothing that rests on it. */
export const rules: readonly Rule[] = [
  values.placeholder,
  values.invalidReference,
  values.invalidLabel,
  names.invalidName,
  names.invalidDomain,
  names.namespaceMismatch,
  names.invalidHostname,
  nodeNames.ignoredHostName,
  noEffect.misplacedMetadata,
  names.invalidNtpSource,
  companions.invalidCompanion,
  companions.misnamedCompanion,
  companions.invalidExtraManifest,
  secrets.invalidPullSecret,
  secrets.invalidSshKey,
  secrets.damagedSshKey,
  secrets.inlineSecret,
  overrides.invalidOverride,
  rendering.unrenderableValue,
  rendering.unescapedApostrophe,
  rendering.ambiguousApostrophes,
  overrides.invalidProxy,
  hardware.invalidMac,
  hardware.invalidBmcAddress,
  hardware.invalidRootDevice,
  assisted.unusableRootDevice,
  assisted.operatorsField,
  metal3.invalidHost,
  assistedFeatures.assistedRefusal,
  metalLb.invalidAddressPool,
  networks.invalidCidr,
  addresses.invalidAddress,
  changes.clusterMoved,
  changes.clusterRenamed,
  changes.fileRenamed,
  changes.clusterAbandoned,
  changes.versionDowngrade,
  paths.unknownVersion,
  paths.unreachableVersion,
  paths.unacceptedRisk,
  unsignedRelease,
  paths.graphRemoved,
  paths.hopElement,
  changes.skippedMinor,
  releases.unsupportedRelease,
  releases.unsupportedNetworkType,
  releases.channelBehindVersion,
  releases.poolVersionSkew,
  hosted.consoleNeedsIngress,
  hosted.invalidServiceHostname,
  hostedSettings.invalidService,
  hostedSettings.invalidHostedCluster,
  hostedSettings.invalidNodePool,
  hostedSettings.invalidPoolConfig,
  hosted.invalidPoolSize,
  hosted.poolWithoutReplicas,
  hosted.notEnoughHosts,
  hosted.unsupportedPoolArchitecture,
  hostedGuest.deniedGuestManifest,
  hostedGuest.undeliverableGuestManifests,
  hostedGuest.deletedCatalog,
  topology.imageBasedMultiNode,
  seeds.unknownSeed,
  seeds.seedMismatch,
  topology.unexpectedArbiter,
  topology.controlPlaneCount,
  cloud.installerRefusal,
  cloud.invalidMachinePool,
  cloud.invalidClusterDeployment,
  assisted.singleNodePlatform,
  assisted.wrongArchitecture,
  networks.ipFamilyMismatch,
  overlaps.networkOverlap,
  overlaps.reservedNetwork,
  overlaps.advertiseAddressOverlap,
  networks.networkTooSmall,
  networks.missingMachineNetwork,
  networks.severalMachineNetworks,
  addresses.unexpectedVip,
  addresses.tooManyVips,
  addresses.missingVip,
  assistedFeatures.unsupportedCombination,
  conflicts.duplicateHostname,
  conflicts.duplicateMac,
  conflicts.duplicateBmc,
  conflicts.duplicateAddress,
  conflicts.hostClaimedTwice,
  neighbours.duplicateNamespace,
  neighbours.duplicatePool,
  neighbours.duplicateObject,
  neighbours.duplicateClusterId,
  neighbours.duplicateNodePort,
  neighbours.duplicateServiceHostname,
  addresses.addressOutsideNetwork,
  ...nmstateRules,
  hardware.bmcDriverMismatch,
  hardware.bmcWithoutVirtualMedia,
  hardware.unstableRootDevice,
  inventories.unknownHost,
  idleReplacement,
  inventories.unknownCluster,
  otherInfraEnv,
  inventories.poolTakesOthersHosts,
  inventories.poolShortOfHosts,
  hubs.unreachableApiAddress,
  hubs.addressPoolOverlap,
  hubs.hubNetworkOverlap,
  hubs.hubOverCapacity,
  conflicts.conflictingManifest,
  metalLb.unadvertisedAddressPool,
  noEffect.ignoredEncryption,
  noEffect.ignoredFips,
  noEffect.noEffect,
  noEffect.foldedSshKeys,
  ...complianceRules,
  rollouts.leftRollout,
  rollouts.leftRolloutByLayer,
  rollouts.unpacedChange,
  fixed.hostRenamed,
  fixed.controlPlaneChanged,
  fixed.createOnly,
  schemaViolation,
  fixed.refusedBuild,
  rendering.clashingManifest,
  removals.destroyInLayer,
  removals.protectedCluster,
  removals.destructiveChange,
];

/** Every rule that a finding can name, the readers' too, by name. */
export const allRules: readonly RuleDescription[] = sortedBy(
  uniqueBy([...rules, ...readerRules, ...elementRules, ...provenanceRules], ({ name }) => name),
  ({ name }) => name,
).map(({ name, severity, why }) => ({ name, severity, why }));

const byName = new Map(allRules.map((rule) => [rule.name, rule]));

export function explainRule(name: string): RuleDescription | undefined {
  return byName.get(name);
}
