// Settings that reach nothing. Where the cluster would lack a protection that its file asks for, it is an error.
import { valueAt } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { closest, wordsOf } from "../../base/words.ts";
import { describeOwner } from "../../chain/marks.ts";
import { warningWhy } from "../../formats/rules.ts";
import type { SiteConfigInstall } from "../../model/install.ts";
import { isPresent } from "../../model/servers.ts";
import { byEngine, traitsOf } from "../../model/traits.ts";
import type { Problem, Rule } from "../rule.ts";
import { isSet } from "../views/demands.ts";
import type { FleetView } from "../views/fleet.ts";
import { embeddedJson, inSetting } from "../views/go-json.ts";
import { ignoredByIgnition } from "../views/ignition.ts";
import { overridesOf } from "../views/install.ts";
import { decodeHive } from "../views/install-config.ts";
import { parseJson } from "../views/syntax.ts";
import { unusedKeys } from "./fleet-keys.ts";
import { inventoryOverrides, type Override, siteOverrides } from "./overrides.ts";

/** What each set of stock templates does not read of a ClusterInstance and of its nodes, and the kinds that it makes. */
const templateSets = {
  ai: {
    name: "assisted",
    cluster: "caBundleRef",
    node: "",
    kinds: "AgentClusterInstall ClusterDeployment InfraEnv NMStateConfig",
  },
  ibi: {
    name: "image-based",
    cluster: `apiVIPs ingressVIPs clusterNetwork serviceNetwork networkType platformType cpuPartitioningMode
      installConfigOverrides ignitionConfigOverride holdInstallation cpuArchitecture`,
    node: "installerArgs ignitionConfigOverride nodeLabels",
    kinds: "ImageClusterInstall ClusterDeployment Secret",
  },
  hcp: {
    name: "hosted",
    cluster:
      "apiVIPs ingressVIPs platformType cpuPartitioningMode installConfigOverrides extraManifestsRefs holdInstallation",
    node: "",
    kinds: "HostedCluster NodePool Secret InfraEnv NMStateConfig",
  },
};
const madeByAll = "ManagedCluster KlusterletAddonConfig BareMetalHost";

/** A file that was saved from a hub has the CRD's defaults, which ask for nothing. */
const defaults: ReadonlySet<unknown> = new Set([false, "None", "OVNKubernetes", "x86_64"]);

/** The seed gives these, and `seed-mismatch` holds the site's to them. */
function isFromSeed(key: string, setting: Traced): boolean {
  const isOnlyFips =
    key === "installConfigOverrides" && /^\s*\{\s*"fips"\s*:\s*true\s*\}\s*$/.test(setting.text()?.value ?? "");
  return isOnlyFips || wordsOf("clusterNetwork serviceNetwork cpuPartitioningMode").includes(key);
}

function* unreadByTemplates({ templates, spec, nodes }: SiteConfigInstall, hasSeed: boolean): Iterable<Problem> {
  const levels = [spec, ...nodes.filter(isPresent).map((node) => node.spec)];
  // Templates of the user's own, beside the stock ones, may read anything.
  const isStock = levels.every(
    (level) =>
      level.at("templateRefs").items().length === 1 &&
      /^(ai|ibi|hcp)-/.test(level.text("templateRefs", 0, "name")?.value ?? ""),
  );
  if (templates.value === "custom" || !isStock) return;
  const set = templateSets[templates.value];
  const related = [{ at: templates, message: "the templates" }];
  const kinds = wordsOf(`${set.kinds} ${madeByAll}`);
  for (const level of levels) {
    for (const key of wordsOf(level === spec ? set.cluster : set.node)) {
      const setting = level.at(key);
      if (!isSet(setting) || defaults.has(setting.value) || (hasSeed && isFromSeed(key, setting))) continue;
      const hint =
        key === "caBundleRef"
          ? "give the certificates as additionalTrustBundle in installConfigOverrides"
          : "remove it before the install";
      yield { at: keyOf(setting), message: `the ${set.name} templates do not read ${key}`, hint, related };
    }
    const named = [
      ...["extraLabels", "extraAnnotations"].flatMap((key) =>
        level
          .at(key)
          .entries()
          .map(([kind, at]) => ({ kind, at: keyOf(at) })),
      ),
      ...level
        .at("suppressedManifests")
        .items()
        .map((at) => ({ kind: at.text()?.value ?? "", at })),
    ];
    for (const { kind, at } of named.filter((one) => !kinds.includes(one.kind))) {
      const near = closest(kind, kinds);
      yield {
        at,
        message: `the ${set.name} templates make no ${kind}`,
        hint: near ? `did you mean ${near}?` : "remove it",
      };
    }
  }
}

function droppedByIgnition(overrides: readonly Override[]): Problem[] {
  return overrides.flatMap(({ key, text }) =>
    key === "ignitionConfigOverride" ? [...inSetting(key, ignoredByIgnition(embeddedJson(text)))] : [],
  );
}

/** Only a Helm chart reads it, and not the Subscriptions that Slipway writes for GitOps and a hosted cluster's MetalLB. */
function* unreadCatalogSources({ fleet, clusters }: FleetView): Iterable<Problem> {
  const hasCharts = fleet.elements.some(({ chart }) => chart);
  const subjects = [
    ...clusters.map((one) => ["cluster", one, traitsOf(one.install).hosted] as const),
    ...fleet.hubs.map((one) => ["hub", one, undefined] as const),
  ];
  for (const [kind, { name, values, gitops }, hosted] of subjects) {
    const at = values.at("global", "catalogSources");
    const isNamed = hosted?.catalogSource !== undefined || fleet.hubs.some(({ mirror }) => mirror);
    const isMissed = at.text("redhat-operators") && (gitops ?? hosted?.ingress) && !isNamed;
    if (!isSet(at) || (hasCharts && !isMissed)) continue;
    yield {
      owner: describeOwner({ kind, name: name.value }),
      at: keyOf(at),
      message: "only Helm charts read global.catalogSources, and the Subscriptions that Slipway writes do not",
      hint: "set mirror.catalogSources in the hub's file, and name the catalog in each element's own Subscription",
    };
  }
}

function* unseenEncryption(install: SiteConfigInstall): Iterable<Problem> {
  if (encryptionOf(install) !== "unknown") return;
  const message =
    "no stock template reads diskEncryption, so the disks are encrypted only if an extra manifest does it";
  const hint = "make sure that a ConfigMap of extraManifestsRefs holds a MachineConfig with storage.luks";
  yield { at: keyOf(install.spec.at("diskEncryption")), message, hint };
}

export const noEffect: Rule = {
  name: "no-effect",
  severity: "warning",
  why: warningWhy("no-effect"),
  install: unusedKeys,
  *siteconfig({ install, installer, cluster }) {
    yield* unreadByTemplates(install, cluster.seed !== undefined);
    yield* unseenEncryption(install);
    if (installer === "assisted" || installer === "hosted") yield* droppedByIgnition(siteOverrides(install));
  },
  *hive({ install }) {
    const { config, cloud } = decodeHive(install);
    for (const problem of [...config.unknown, ...cloud.unknown])
      yield { ...problem, message: `${problem.message}, which the installer ignores unless it is newer than Slipway` };
  },
  inventory: (inventory) => droppedByIgnition(inventoryOverrides(inventory)),
  fleet: unreadCatalogSources,
};

/** Whether what `diskEncryption` asks for is done in another way. Undefined if it asks for nothing. */
function encryptionOf({
  spec,
  nodes,
  manifests,
  templates,
}: SiteConfigInstall): "done" | "unknown" | "not done" | undefined {
  const asked = spec.at("diskEncryption");
  if (
    templates.value === "custom" ||
    (["", "none"].includes(asked.text("type")?.value ?? "") && !isSet(asked.at("tang")))
  )
    return undefined;
  const configMaps = spec
    .at("extraManifestsRefs")
    .items()
    .map((reference) =>
      manifests.find(
        ({ object: { value } }) => value.kind === "ConfigMap" && value.metadata.name === reference.at("name").value,
      ),
    );
  const texts = [
    ...configMaps.map((found) => JSON.stringify(found?.object.value ?? "")),
    ...nodes.map((node) => node.spec.text("ignitionConfigOverride")?.value ?? ""),
  ];
  if (texts.some((text) => /\bluks\b|\\nluks\b/.test(text))) return "done";
  return configMaps.includes(undefined) ? "unknown" : "not done";
}

export const ignoredEncryption: Rule = {
  name: "ignored-encryption",
  severity: "error",
  why: "The install succeeds with its disks in the clear, and only another install can encrypt them.",
  *siteconfig({ install }) {
    if (encryptionOf(install) !== "not done") return;
    yield {
      at: keyOf(install.spec.at("diskEncryption")),
      message: "no stock template reads diskEncryption, so the disks are not encrypted",
      hint: "put a MachineConfig with storage.luks in a ConfigMap of extraManifestsRefs; if the cluster runs already, add # slipway-allow: ignored-encryption",
    };
  },
  *assisted({ install }) {
    const asked = install.agentClusterInstall.at("diskEncryption");
    if (!isSet(asked) || asked.at("enableOn").given()) return;
    yield {
      at: keyOf(asked),
      message: "diskEncryption has no enableOn, so no disk is encrypted",
      hint: "set enableOn: all",
    };
  },
};

export const ignoredFips: Rule = {
  name: "ignored-fips",
  severity: "error",
  why: "The install succeeds without FIPS mode, and only another install can turn it on.",
  *siteconfig({ install, cluster }) {
    const at = cluster.values.at("install", "siteconfig", "fips");
    if (at.value !== true || valueAt(parseJson(overridesOf(install)), ["fips"]) === true) return;
    const related = [{ at: keyOf(install.spec.at("installConfigOverrides")), message: "this takes its place" }];
    yield {
      at,
      message: "fips is lost beside installConfigOverrides",
      hint: 'add "fips": true to the overrides',
      related,
    };
  },
};

/** What belongs to a whole object, and not in its spec. */
const objectKeys = wordsOf("apiVersion kind metadata spec status annotations");

function* objectKeysIn(spec: Traced<unknown>, kind: string): Iterable<Problem> {
  for (const key of objectKeys.filter((each) => spec.at(each).given())) {
    const hint = key === "spec" ? "move its keys up one level" : "remove it";
    yield { at: keyOf(spec.at(key)), message: `this block is the ${kind}'s spec, which has no ${key}`, hint };
  }
}

export const misplacedMetadata: Rule = {
  name: "misplaced-metadata",
  severity: "error",
  why: "The block is laid over an object's spec, so the key reaches no metadata, and the hub refuses the object.",
  install({ install }) {
    const specs = byEngine<(readonly [Traced<unknown>, string])[]>(install, {
      hypershift: ({ hostedCluster, pools }) => [
        [hostedCluster.at("spec"), "HostedCluster"],
        ...pools.filter(isPresent).map(({ spec }) => [spec, "NodePool"] as const),
      ],
      hive: ({ clusterDeployment, machinePools }) => [
        [clusterDeployment.at("spec"), "ClusterDeployment"],
        ...machinePools.filter(isPresent).map(({ spec }) => [spec, "MachinePool"] as const),
      ],
      assisted: ({ agentClusterInstall }) => [[agentClusterInstall, "AgentClusterInstall"]],
      siteconfig: () => [],
    });
    return specs.flatMap(([spec, kind]) => [...objectKeysIn(spec, kind)]);
  },
  *inventory({ infraEnv, hosts }) {
    yield* objectKeysIn(infraEnv, "InfraEnv");
    for (const { bareMetalHost } of hosts.filter(isPresent))
      yield* objectKeysIn(bareMetalHost.at("spec"), "BareMetalHost");
  },
};

export const foldedSshKeys: Rule = {
  name: "folded-ssh-keys",
  severity: "warning",
  why: "The stock templates join the lines, and only the first key can log in. Slipway parts them for a new cluster alone.",
  *siteconfig({ install: { spec, templates } }) {
    const keys = spec.text("sshPublicKey");
    if (templates.value === "custom" || !keys || !/\S[ \r]*\n *(ssh|ecdsa|sk)-/.test(keys.value)) return;
    const message = "if anything but Slipway installed this cluster, its nodes have only the first of these keys";
    yield { at: keyOf(keys), message, hint: "before the install, put an empty line between the keys" };
  },
};
