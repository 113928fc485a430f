// Standalone clusters from an inventory's hosts, by late binding.
import { compose, type Traced } from "../../../base/traced.ts";
import {
  all,
  any,
  awaiting,
  changedAt,
  createdAt,
  ensure,
  exists,
  field,
  hasCondition,
  not,
  remove,
  text,
} from "../../../chain/build.ts";
import type { Await, Cause, Owner, Step, Touch } from "../../../chain/chain.ts";
import type { Selection } from "../../../chain/language.ts";
import { ownerLabels, touchMark } from "../../../chain/marks.ts";
import type { Next } from "../../../chain/next-step.ts";
import { Agent, BareMetalHost } from "../../../kube/kinds.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { AssistedInstall } from "../../../model/install.ts";
import { successorOf } from "../../../model/replacement.ts";
import { hubKey } from "../../../model/secret.ts";
import { isPresent } from "../../../model/servers.ts";
import { deploymentOutputs, deploymentRef } from "../../common/cluster-deployment.ts";
import { claimedNamespace, pullSecret } from "../../common/credentials.ts";
import { addonConfig, awaitJoined, hasJoined, managedCluster } from "../../common/registration.ts";
import { asItSays } from "../../common/remedies.ts";
import { standaloneUpgrade } from "../../common/standalone-upgrade.ts";
import { agentCauses, failedImagePull, known, ofAgent, type Trouble } from "../../inventory/conditions.ts";
import { draining, installingHost, sourcesIn } from "../../inventory/remedies.ts";
import { InventorySite } from "../../inventory/site.ts";
import { claimLabel, labelled } from "../../inventory/upstream.ts";
import type { Build, Context, Engine, Teardown } from "../engine.ts";
import { deploymentConditionTypes } from "../hive/conditions.ts";
import { Claim } from "./claim.ts";
import { installCause, installCauses, ofAgentClusterInstall, specIsRefused } from "./conditions.ts";
import { ofInstallInput } from "./effects.ts";
import { Installation } from "./installation.ts";
import { steadyPullSecret } from "./pull-secret.ts";
import { failedInstall, failedWorker, installing, type Subject } from "./remedies.ts";
import { Succession } from "./succession.ts";

export const assisted: Engine<AssistedInstall> = { build, recognise, locate, teardown };

function recognise(owner: Owner): Selection {
  return { ...deploymentRef(owner.name), labels: ownerLabels(owner), where: { spec: { clusterInstallRef: {} } } };
}

function locate({ name }: Owner): ObjectRef {
  return deploymentRef(name);
}

function build(install: AssistedInstall, context: Context): Build {
  const { name, cluster, claimedInventory: inventory } = context;
  const installation = new Installation(install, context);
  const site = inventory && new InventorySite(inventory);
  const claims = install.hosts.map((host) => new Claim(host, site, install, name));
  const staying = claims.filter(({ host }) => isPresent(host));
  const leaving = claims.filter(({ host }) => !isPresent(host));
  const successions = new Map(
    leaving.flatMap((claim) => {
      const { replacedBy } = claim.host;
      const successor = staying.find(({ host }) => host === successorOf(claim.host, install.hosts));
      return replacedBy ? [[claim, new Succession(claim, replacedBy, successor)] as const] : [];
    }),
  );
  const agents = labelled(Agent, install.inventoryNamespace, { [claimLabel]: name });
  const { stops, configure, settle, upgrade, running } = standaloneUpgrade(name, cluster, context);
  const founders = staying.filter(({ host }) => installation.founders.includes(host));
  const subject = { install, settings: install.agentClusterInstall };
  const hosts = hostCauses(install, installation, agents, context);
  const { credential } = install;
  const copy =
    credential && pullSecret(installation.pullSecretName, name, credential, hubKey(credential, "pullSecret"));
  const steady = copy ? [steadyPullSecret({ ...copy, effects: ofInstallInput }, installation.ref)] : [];
  return {
    root: deploymentRef(name),
    stops: [
      ...leaving.map((claim) => claim.controlPlaneLeaves(installation)),
      ...staying.flatMap((claim) => [
        claim.takenAtStart(deploymentRef(name)),
        claim.roleChange(),
        ...claim.controlPlaneJoins(installation),
      ]),
      ...stops,
    ],
    prepare: [ensure("credentials", [claimedNamespace(name, cluster.name), ...steady.map(({ secret }) => secret)])],
    installedWith: copy && { pullSecret: copy.ref, sshKeys: field(installation.ref, "spec", "sshPublicKey") },
    install: [
      ensure("cluster", [
        ...installation.objects(),
        managedCluster(context),
        ...(install.asWritten ? [] : [addonConfig(context)]),
      ]),
      ensure(
        "bind",
        [],
        [
          ...staying.flatMap((claim) => claim.bindings(installation)),
          recount(installation, founders, agents, cluster.name),
          ...installation.reconsider(),
        ],
      ),
      ...releaseSteps(leaving.map((claim) => claim.release(installation, successions.get(claim)))),
      awaitInstalled(installation, founders, agents, { subject, hosts }),
      awaitJoined(name, changedAt(installation.ref, "Completed")),
    ],
    configure,
    settle: [
      ...settle,
      awaitAccepted(installation, subject),
      awaitNodes(staying, agents, hosts),
      ...awaitReleased(leaving, [...successions.values()]),
    ],
    built: all(installation.done, hasJoined(name)),
    upgrade,
    outputs: deploymentOutputs(name, running),
    knownConditions: [
      known(installation.ref, ofAgentClusterInstall),
      known(agents, ofAgent),
      { object: deploymentRef(name), types: deploymentConditionTypes },
    ],
    notes: [...steady.map(({ note }) => note), ...leaving.map((claim) => claim.releaseNote(successions.get(claim)))],
  };
}

/**
 * The service does not notice that an Agent's passing error has gone, and would wait for ever. Any write to the
 * AgentClusterInstall has it count again.
 */
function recount({ ref }: Installation, founders: readonly Claim[], agents: Selection, origin: Traced<unknown>): Touch {
  const annotations = { "slipway.dev/agents-synced": text(...founders.map((claim) => claim.syncedAt())) };
  return {
    object: ref,
    body: compose(origin, { metadata: { annotations } }),
    onlyIf: all(
      hasCondition(ref, "RequirementsMet", "False", "UnsyncedAgents"),
      not(hasCondition(agents, "SpecSynced", "False")),
    ),
  };
}

function releaseSteps(releases: readonly ReturnType<Claim["release"]>[]): Step[] {
  return [
    remove(
      "release",
      releases.flatMap(({ annotation }) => annotation),
    ),
    ensure(
      "unbind",
      [],
      releases.flatMap(({ binding }) => binding),
    ),
    remove(
      "unclaim",
      releases.flatMap(({ label }) => label),
    ),
  ];
}

type HostCauses = (claims: readonly Claim[]) => Cause[];

function hostCauses(
  install: AssistedInstall,
  { done }: Installation,
  agents: Selection,
  { claimedInventory }: Context,
): HostCauses {
  const failed =
    ({ host }: Claim): Next =>
    (seen) =>
      seen.holds(done) ? failedWorker(seen, host.name.value, host.name) : failedInstall(seen, install, true);
  return (claims) => [
    ...claims.flatMap((claim) => claim.causes(failed(claim))),
    ...agentCauses(agents, {
      sources: claimedInventory && sourcesIn(claimedInventory),
      failed: (seen) => (seen.holds(done) ? undefined : failedInstall(seen, install)),
    }),
  ];
}

function awaitInstalled(
  { ref, done, failed }: Installation,
  founders: readonly Claim[],
  agents: Selection,
  { subject, hosts }: { subject: Subject; hosts: HostCauses },
): Await {
  return awaiting("installed", "the hosts to be installed", done, {
    failedIf: any(failed, ...founders.map((claim) => claim.hasFailed())),
    causes: () => installCauses(ref, [...hosts(founders), failedImagePull(agents)], subject),
    next: installing,
    since: [createdAt(ref)],
  });
}

function awaitAccepted({ ref }: Installation, subject: Subject): Await {
  return awaiting("accepted", "the assisted service to accept the cluster's settings", not(specIsRefused(ref)), {
    causes: () => [installCause(ref, "SpecSynced", subject)],
    since: [changedAt(ref, "SpecSynced")],
  });
}

const underWay: Trouble = { type: "Installed", status: "False", reason: "InstallationInProgress" };

function awaitNodes(claims: readonly Claim[], agents: Selection, hosts: HostCauses): Await {
  return awaiting("nodes", "every host to become a node", all(...claims.map((claim) => claim.isNode())), {
    phase: "building",
    failedIf: any(...claims.map((claim) => claim.hasFailed())),
    causes: () => [...hosts(claims), ...agentCauses(agents, { troubles: [underWay] })],
    next: installingHost,
    alarms: ({ isReady }) =>
      isReady ? claims.flatMap((claim) => claim.bmcErrors()) : [...hosts(claims), failedImagePull(agents)],
  });
}

function awaitReleased(claims: readonly Claim[], successions: readonly Succession[]): Await[] {
  const until = all(...claims.map((claim) => claim.isReleased()));
  const wait = awaiting("released", "the absent hosts to be released", until, {
    phase: "pending",
    causes: () => successions.flatMap((succession) => succession.causes()),
    next: asItSays(draining),
    replacement: successions[0]?.askedAt.place,
  });
  return claims.length > 0 ? [wait] : [];
}

/** Deleting the ClusterDeployment unbinds its Agents, but a BareMetalHost's annotation would bind them again. */
function teardown(owner: Owner): Teardown {
  const touched = { [touchMark(owner)]: owner.name };
  return {
    companions: [],
    release: [BareMetalHost, Agent].map((kind) => ({ release: labelled(kind, undefined, touched) })),
    causes: [],
    leaves: [
      {
        when: exists(recognise(owner)),
        say: "Its hosts go back to their inventory, with their disks as they are. One without a BMC may need booting from the ISO again.",
      },
    ],
  };
}
