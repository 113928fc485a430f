// A rollout as TALM runs it. TALM has fixed batches, where Slipway has a sliding window.

import { groupBy } from "../../base/collections.ts";
import { UserError } from "../../base/errors.ts";
import { type Json, type JsonObject, listAt, mapAt, textAt } from "../../base/json.ts";
import { joinWords } from "../../base/words.ts";
import { exportObjects } from "../../chain/export.ts";
import { assemble } from "../../chain/stamp.ts";
import { clustersOf } from "../../compile/compile.ts";
import { elementChains } from "../../compile/day2/index.ts";
import { policyHome } from "../../compile/day2/policy-home.ts";
import { ClusterGroupUpgrade, ImageBasedGroupUpgrade, Policy } from "../../kube/kinds.ts";
import { type KubeObject, ref } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import { concurrencyOf, type Rollout } from "../../model/rollout.ts";
import { isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import { byName, versionPolicy } from "./version-policy.ts";

export interface TalmExport {
  readonly objects: readonly KubeObject[];
  /** As TALM will make them, if no cluster is upgraded already. */
  readonly batches: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

export interface TalmOptions {
  readonly hub?: string;
  /** The update service, in which TALM looks the version up. */
  readonly upstream: string;
  /** Makes it an ImageBasedGroupUpgrade. */
  readonly seedImage?: string;
}

export function exportRollout(rollout: Rollout, fleet: Fleet, options: TalmOptions): TalmExport {
  const { hub, seedImage } = options;
  const ofHub = new Map(clustersOf(fleet, hub).map((cluster) => [cluster.name.value, cluster]));
  const members = rollout.clusters
    .flatMap((name) => ofHub.get(name) ?? [])
    .filter((cluster) => isPresent(cluster) && !cluster.paused && cluster.version);
  const hosted = members.filter(({ install }) => traitsOf(install).hosted);
  const clusters = members.filter((cluster) => !hosted.includes(cluster));
  if (clusters.length === 0)
    throw new UserError(
      `rollout ${rollout.name.value} has no standalone or imported cluster with a version, and TALM can upgrade no other`,
    );
  const exported =
    seedImage === undefined
      ? groupUpgrades(rollout, clusters, fleet, options)
      : imageBased(rollout, clusters, fleet, seedImage);
  const notes = [
    hosted.length > 0 && `${joinWords(namesOf(hosted))} left out: TALM cannot upgrade a hosted control plane`,
    rollout.runner !== "talm" &&
      `set runner: talm in ${rollout.file.path}, or apply and the controller will start these upgrades too`,
    rollout.maxFailures > 0 && "TALM has no failure budget: it goes on past every batch that times out",
  ];
  return { ...exported, notes: [...notes.filter((note) => note !== false), ...exported.notes] };
}

function namesOf(clusters: readonly Cluster[]): string[] {
  return clusters.map(({ name }) => name.value);
}

function batchesOf(names: readonly string[], canaries: readonly string[], size: number): string[][] {
  const rest = names.filter((name) => !canaries.includes(name));
  const full = Array.from({ length: Math.ceil(rest.length / size) }, (_, index) =>
    rest.slice(index * size, (index + 1) * size),
  );
  return [...canaries.map((canary) => [canary]), ...full];
}

/** TALM's timeout is for the whole run, and it shares what is left between the batches that are left. */
function minutesFor({ timeout, soak }: Rollout, batches: number): number {
  return Math.ceil(((timeout + soak) * batches) / 60_000);
}

/** TALM refuses a ClusterGroupUpgrade with two versions or channels, so each gets its own, one after another. */
function groupUpgrades(
  rollout: Rollout,
  clusters: readonly Cluster[],
  fleet: Fleet,
  { hub, upstream }: TalmOptions,
): TalmExport {
  const walker = clusters.find(({ route }) => route && route.via.length + route.hops.length > 0);
  if (walker)
    throw new UserError(
      `TALM cannot walk a path: remove via and hops from ${walker.file.path}, and export one hop at a time`,
    );
  const { namespace } = fleet.policy;
  const groups = [...groupBy(clusters, ({ version, channel }) => `${version?.value} ${channel?.value}`).values()];
  // The last has the rollout's own name, which is what a later rollout waits for.
  const nameOf = (index: number): string =>
    `${rollout.name.value}${index === groups.length - 1 ? "" : `-${index + 1}`}`;
  const maxConcurrency = concurrencyOf(rollout, clusters.length);
  const elements = elementPolicies(rollout, fleet, hub);
  const parts = groups.map((group, index) => {
    const names = namesOf(group);
    const canaries = rollout.canaries.filter((canary) => names.includes(canary));
    const batches = batchesOf(names, canaries, maxConcurrency);
    const version = versionPolicy(ref(Policy, `${nameOf(index)}-version`, namespace), group, upstream, rollout.soak);
    const policies = [...version, ...elements.objects].filter(({ kind }) => kind === Policy.kind);
    const blockers = index === 0 ? rollout.after.map(({ value }) => value) : [nameOf(index - 1)];
    const spec: JsonObject = {
      enable: index > 0 || !rollout.window,
      clusters: names,
      managedPolicies: policies.map(({ metadata }) => metadata.name),
      remediationStrategy: {
        canaries: canaries.length > 0 ? canaries : undefined,
        maxConcurrency,
        timeout: minutesFor(rollout, batches.length),
      },
      batchTimeoutAction: rollout.maxFailures > 0 ? "Continue" : "Abort",
      blockingCRs: blockers.length > 0 ? blockers.map((name) => ({ name, namespace })) : undefined,
    };
    return { batches, objects: [...version, assemble(ref(ClusterGroupUpgrade, nameOf(index), namespace), { spec })] };
  });
  const notes = [
    ...elements.notes,
    ...(rollout.window
      ? [`TALM has no maintenance window: set spec.enable of ${nameOf(0)} to true when the window opens`]
      : []),
    `the Policies set each cluster's update service to ${upstream}, which the hub must reach; --upstream names another`,
    "a ClusterGroupUpgrade runs once: delete the last one of this name before you apply this",
  ];
  const objects = [...policyHome(namespace), ...elements.objects, ...parts.flatMap((part) => part.objects)];
  return { objects, batches: parts.flatMap(({ batches }) => batches), notes };
}

function elementPolicies(
  rollout: Rollout,
  fleet: Fleet,
  hub: string | undefined,
): { objects: KubeObject[]; notes: string[] } {
  const chains = elementChains(fleet, hub);
  const objects = rollout.elements.flatMap(({ value: name }) => {
    const chain = chains.find(({ owner }) => owner.name === name);
    const own = chain ? exportObjects(chain).filter(({ desired }) => desired.ownership !== "share") : [];
    if (own.length === 0)
      throw new UserError(
        `${rollout.file.path} lists element ${name}, but stack/${name} gives no Policy; run "slipway check"`,
      );
    return own.map(({ object }) => object.value);
  });
  const enforced = objects.filter((object) => textAt(object, "spec", "remediationAction")?.toLowerCase() === "enforce");
  const unreadable = objects.find(
    (object) => !enforced.includes(object) && listAt(object, "spec", "policy-templates").some(lacksObjectTemplates),
  );
  if (unreadable) {
    throw new UserError(
      `TALM would refuse Policy ${unreadable.metadata.name}, because it takes only ConfigurationPolicies and no OperatorPolicy; list a Subscription in that element instead, or take it out of ${rollout.file.path}`,
    );
  }
  const notes = enforced.map(
    ({ metadata }) =>
      `Policy ${metadata.name} is left out: it enforces by itself, and TALM paces only those set to inform`,
  );
  return { objects: objects.filter((object) => !enforced.includes(object)), notes };
}

function lacksObjectTemplates(template: Json): boolean {
  const spec = mapAt(template, "objectDefinition", "spec");
  return spec["object-templates"] === undefined && spec["object-templates-raw"] === undefined;
}

function imageBased(rollout: Rollout, clusters: readonly Cluster[], fleet: Fleet, image: string): TalmExport {
  const versions = [...new Set(clusters.flatMap(({ version }) => version?.value ?? []))];
  if (versions.length > 1)
    throw new UserError(
      `one seed image gives one version, but rollout ${rollout.name.value} asks for ${joinWords(versions)}`,
    );
  // It takes no list of clusters, and TALM sorts what a selector matches.
  const names = namesOf(clusters).sort();
  const maxConcurrency = concurrencyOf(rollout, names.length);
  const batches = batchesOf(names, [], maxConcurrency);
  const rolloutStrategy = { maxConcurrency, timeout: minutesFor(rollout, batches.length) };
  const spec = {
    ibuSpec: { seedImageRef: { image, version: versions[0] } },
    clusterLabelSelectors: [byName(names)],
    plan: ["Prep", "Upgrade", "FinalizeUpgrade"].map((action) => ({ actions: [action], rolloutStrategy })),
  };
  const lost = Object.entries({
    canaries: rollout.canaries.length,
    soak: rollout.soak,
    after: rollout.after.length,
    window: rollout.window,
    elements: rollout.elements.length,
  });
  const ignored = lost.filter(([, value]) => value).map(([key]) => key);
  const notes = [
    ...(ignored.length > 0 ? [`an ImageBasedGroupUpgrade has no ${joinWords(ignored, "or")}`] : []),
    "each cluster must be a single node that runs the Lifecycle Agent",
  ];
  return {
    objects: [assemble(ref(ImageBasedGroupUpgrade, rollout.name.value, fleet.policy.namespace), { spec })],
    batches,
    notes,
  };
}
