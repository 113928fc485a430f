// Clusters that no file builds: imported ones, and the hub itself. They get labels, upgrades and Day 2.

import { compose, overlay } from "../base/traced.ts";
import { absent, any, ensure, exists, guard } from "../chain/build.ts";
import type { Chain, Owner, Stop } from "../chain/chain.ts";
import { ManagedCluster, ManifestWork } from "../kube/kinds.ts";
import { ref } from "../kube/object.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Hub } from "../model/hub.ts";
import { rootKinds } from "./common/marked-kinds.ts";
import { awaitJoined, consoleClaim, hasJoined, registrationConditions } from "./common/registration.ts";
import { markedBy } from "./common/root.ts";
import { standaloneUpgrade } from "./common/standalone-upgrade.ts";
import { day2Labels, day2Steps, elementPacing, keepingElements, pruningEffects } from "./day2/index.ts";
import { switchesOf } from "./day2/stack.ts";
import type { ClusterInputs, CommonInputs } from "./inputs.ts";

export function importedChain(inputs: ClusterInputs, owner: Owner): Chain {
  const { cluster } = inputs;
  const abandoned: Stop = {
    when: any(...rootKinds.map((kind) => exists(markedBy(owner, kind)))),
    phase: "abandoned",
    message: "its file no longer names a hub, so it is left running",
    hint: "restore the hub key to resume",
  };
  const chain = managedChain(cluster, owner, owner.name, inputs, [abandoned]);
  return { ...chain, paused: cluster.paused };
}

/** Undefined when the hub's file asks nothing of it. */
export function hubChain(hub: Hub, common: CommonInputs): Chain | undefined {
  const owner: Owner = { kind: "hub", name: hub.name.value, hub: hub.name.value };
  // An element that is off counts, because its label may have to go.
  const [element] = switchesOf(hub, common);
  const asksSomething =
    hub.version ?? hub.channel ?? hub.route ?? hub.gitops ?? element ?? Object.keys(hub.labels.value)[0];
  return asksSomething
    ? managedChain(hub, owner, selfName, { common, rollout: undefined, releases: [], blockedCharts: [] }, [])
    : undefined;
}

export const selfName = "local-cluster";

function managedChain(
  settings: Cluster | Hub,
  owner: Owner,
  clusterName: string,
  {
    common,
    rollout,
    releases,
    blockedCharts,
  }: Pick<ClusterInputs, "common" | "rollout" | "releases" | "blockedCharts">,
  stops: readonly Stop[],
): Chain {
  const origin = settings.name;
  const managedCluster = ref(ManagedCluster, clusterName);
  const target = { owner, clusterName, settings, origin, common, rollout, releases, blockedCharts };
  const effects = pruningEffects(settings, clusterName, common);
  const labels = keepingElements(overlay(settings.labels, compose(origin, day2Labels(target))), settings, common);
  const version = standaloneUpgrade(clusterName, settings, target);
  const day2 = day2Steps(target);
  const elsewhere: Stop = {
    when: absent(managedCluster),
    phase: "pending",
    message: `this hub has no ManagedCluster ${clusterName}`,
    hint: "import it here, or apply on the hub that manages it",
  };
  return {
    owner,
    state: "present",
    origin: origin.place,
    paused: false,
    policy: settings.policy,
    steps: [
      guard([], [...stops, elsewhere, ...version.stops, ...day2.stops]),
      ...day2.prepare,
      ensure("labels", [], [{ object: managedCluster, body: compose(origin, { metadata: { labels } }), effects }]),
      awaitJoined(clusterName),
      ...version.configure,
      ...day2.configure,
      ...version.settle,
      ...day2.settle,
    ],
    built: hasJoined(clusterName),
    upgrade: version.upgrade,
    pacing: owner.kind === "cluster" ? { rollout, elements: elementPacing(target) } : undefined,
    leftovers: { kinds: [ManifestWork] },
    knownConditions: registrationConditions(clusterName, owner),
    outputs: { version: version.running, consoleUrl: consoleClaim(clusterName) },
    notes: version.notes,
  };
}
