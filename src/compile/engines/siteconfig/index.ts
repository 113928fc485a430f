// Bare-metal clusters through the SiteConfig operator: a ClusterInstance.

import { type Json, listAt } from "../../../base/json.ts";
import { compose, overlay, type Traced } from "../../../base/traced.ts";
import {
  absent,
  all,
  any,
  changedAt,
  ensure,
  exists,
  field,
  firstOf,
  hasCondition,
  hold,
  isSet,
  live,
  matches,
  not,
  omit,
  when,
} from "../../../chain/build.ts";
import type { DesiredObject, Note, Owner, Stop } from "../../../chain/chain.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../../chain/language.ts";
import { hubAnnotation, ownerAnnotations, ownerLabels } from "../../../chain/marks.ts";
import {
  AgentClusterInstall,
  ClusterImageSet,
  ClusterInstance,
  HostedCluster,
  ImageClusterInstall,
  KlusterletAddonConfig,
  ManagedCluster,
  Secret,
} from "../../../kube/kinds.ts";
import { type KindRef, type ObjectRef, ref } from "../../../kube/object.ts";
import { restoreLabel } from "../../../kube/velero.ts";
import type { SiteConfigInstall } from "../../../model/install.ts";
import { deploymentOutputs, deploymentRef } from "../../common/cluster-deployment.ts";
import { addonConfig, awaitJoined, hasJoined } from "../../common/registration.ts";
import { markedBy, rootAnnotations } from "../../common/root.ts";
import { standaloneUpgrade } from "../../common/standalone-upgrade.ts";
import { pruningEffects } from "../../day2/pruning.ts";
import { keepingElements } from "../../day2/stack.ts";
import type { Build, Context, Engine, Teardown } from "../engine.ts";
import { backedUpHosts } from "./backup.ts";
import * as createOnly from "./create-only.ts";
import * as effects from "./effects.ts";
import { whyExportedOnce } from "./image-based.ts";
import { madeInputs, missingInputs, namedInputs } from "./inputs.ts";
import { nodeList, nodeStops, removalNotes, removeLeftovers } from "./nodes.ts";
import { keptThroughReinstall } from "./reinstall.ts";
import { reinstallNotes, reinstallStops, request, wordsSeen } from "./reinstall-request.ts";
import { ownedByLabel, rootOf, Site } from "./site.ts";
import { mendedSpec } from "./stock-templates.ts";
import { awaitInstalled, knownConditions, laterWaits } from "./waits.ts";

export const siteconfig: Engine<SiteConfigInstall> = { build, recognise, locate, teardown };

function recognise(owner: Owner): Selection {
  return markedBy(owner, ClusterInstance);
}

function locate({ name }: Owner, install: SiteConfigInstall | undefined): ObjectRef {
  return install ? rootOf(install) : ref(ClusterInstance, name, name);
}

function build(install: SiteConfigInstall, context: Context): Build {
  const { name, cluster, owner } = context;
  const site = new Site(install, name, cluster.reinstall);
  const { root, reinstall } = site;
  const inputs = namedInputs(install);
  const made = madeInputs(site, inputs);
  const pull = install.pullSecret && inputs.pull[0];
  const kept = reinstall ? inputs.bmc.map((secret) => keptThroughReinstall(secret.ref, root, reinstall)) : [];
  const { stops, configure, settle, upgrade, running } = standaloneUpgrade(name, cluster, context);
  return {
    root,
    predecessor: { ...deploymentRef(name), where: { spec: { clusterInstallRef: {} } } },
    stops: [
      ...identityStops(site, owner),
      ...reinstallStops(site),
      ...nodeStops(site),
      ...missingInputs(install, inputs, root, made.objects),
      ...stops,
    ],
    prepare: [ensure("credentials", made.objects, kept)],
    installedWith: pull && { pullSecret: pull.ref, sshKeys: field(root, "spec", "sshPublicKey") },
    install: [
      ensure(
        "cluster",
        [clusterInstance(site, context), ...(install.allAddons ? [addonConfig(context)] : [])],
        backedUpHosts(site),
      ),
      ...removeLeftovers(site),
      awaitInstalled(site),
      awaitJoined(name, changedAt(root, "Provisioned")),
    ],
    configure,
    settle: [...settle, ...laterWaits(site)],
    built: all(site.isInstalled, hasJoined(name)),
    upgrade,
    knownConditions: knownConditions(site),
    outputs: install.templates.value === "hcp" ? hostedOutputs(name, running) : deploymentOutputs(name, running),
    notes: [...made.notes, ...reinstallNotes(site), ...removalNotes(site)],
  };
}

function identityStops({ install, root, name }: Site, owner: Owner): Stop[] {
  const renamed = all(exists(recognise(owner)), absent(root));
  // With a ClusterDeployment, the guard decides, so that a cluster of the legacy SiteConfig plugin can be adopted.
  const unrelated = all(
    absent(deploymentRef(name)),
    absent(root),
    exists(ref(ManagedCluster, name)),
    absent({ ...ref(ManagedCluster, name), labels: ownerLabels(owner) }),
  );
  return [
    {
      when: renamed,
      phase: "blocked",
      message: "the ClusterInstance's name and namespace cannot change",
      hint: "restore them",
      at: install.metadata,
    },
    {
      when: unrelated,
      phase: "blocked",
      message: `ManagedCluster ${name} already exists and Slipway did not create it, so it is left untouched`,
      hint: "use another name",
    },
  ];
}

/** A cluster that has moved keeps its old hub's name here, or the operator would apply all its manifests again. */
function hubMark(root: ObjectRef, owner: Owner): TemplateObject {
  if (owner.hub === undefined) return ownerAnnotations(owner);
  const isRestored = isSet(field(root, "metadata", "labels", restoreLabel));
  return { [hubAnnotation]: when(isRestored, firstOf(live, owner.hub), owner.hub) };
}

/** As written it gets no mark, which would change the spec. SiteConfig deletes it with the ClusterInstance anyway. */
function ofManagedCluster({ install, root }: Site, { cluster, owner, labels, common }: Context): object {
  const { kind } = ManagedCluster;
  if (!install.asWritten) {
    const marked = keepingElements(overlay(labels, labels.derive(ownerLabels(owner))), cluster, common);
    return { extraLabels: { [kind]: marked }, extraAnnotations: { [kind]: hubMark(root, owner) } };
  }
  const given = install.spec.at("extraLabels");
  const together = overlay<TemplateObject>(given.map(kind) ?? labels, labels);
  const kept = { [kind]: keepingElements(together, cluster, common) };
  if (together.entries().length > 0) return { extraLabels: kept };
  const wanted = overlay(given, compose(given, kept));
  return {
    extraLabels: wanted.with(
      when(isSet(field(root, "spec", "extraLabels", kind)), wanted.value ?? omit, given.value ?? omit),
    ),
  };
}

function clusterInstance(site: Site, context: Context): DesiredObject {
  const { cluster, owner } = context;
  const { install, root } = site;
  const wanted = overlay(
    install.spec as Traced<TemplateObject>,
    compose(install.spec, {
      ...(!install.asWritten && mendedSpec(install, root)),
      ...ofManagedCluster(site, context),
      suppressedManifests: suppressedManifests(install, owner.name),
      nodes: nodeList(site),
      reinstall: request(site),
    }),
  );
  const unlocked = any(absent(root), site.isProvisioned, matches(root, { spec: { holdInstallation: true } }));
  const reason = "SiteConfig allows no change until the cluster is provisioned";
  const held = createOnly.mutableInClusterInstance.map((key): [string, Template] => [
    key,
    hold(unlocked, wanted.value[key] ?? omit, reason),
  ]);
  const { labels: ownLabels, annotations } = install.metadata.value;
  const metadata = overlay(
    install.metadata.with({ labels: ownLabels, annotations }),
    compose(cluster.name, { annotations: { ...rootAnnotations(cluster), ...wordsSeen(site) } }),
  );
  return {
    ref: root,
    body: compose(cluster.name, { metadata, spec: wanted.with({ ...wanted.value, ...Object.fromEntries(held) }) }),
    ownership: "own",
    createOnly: createOnly.clusterInstance(site),
    exportedOnce: whyExportedOnce(install),
    effects: [
      ...pruningEffects(cluster, owner.name, context.common, ["spec", "extraLabels", ManagedCluster.kind]),
      ...effects.ofClusterInstance(site),
    ],
    role: {
      is: "nodes",
      list: ["spec", "nodes"],
      key: "hostName",
      leaving: site.leaving.map(({ hostName }) => hostName.value),
    },
  };
}

/** Undefined when the user's own list stands. */
function suppressedManifests({ spec, allAddons, templates }: SiteConfigInstall, name: string): Template | undefined {
  const given = listAt(spec.value, "suppressedManifests");
  const adding = (list: readonly Json[], { kind }: KindRef): readonly Json[] =>
    list.includes(kind) ? list : [...list, kind];
  const usual = allAddons ? adding(given, KlusterletAddonConfig) : given;
  if (templates.value !== "ai" || spec.value.reinstall !== undefined) return allAddons ? usual : undefined;
  // The legacy plugin's AgentClusterInstall is frozen, and differs from what the operator renders: the operator
  // would then apply nothing, and allow no change to the ClusterInstance.
  const assisted = ref(AgentClusterInstall, name, name);
  const legacy = all(exists(assisted), not(isSet(field(assisted, "metadata", "labels", ownedByLabel))));
  const isListed = allAddons || spec.value.suppressedManifests !== undefined;
  return when(legacy, adding(usual, AgentClusterInstall), isListed ? usual : omit);
}

function hostedOutputs(name: string, running: Template): Build["outputs"] {
  const secretName = (key: string): Template => field(ref(HostedCluster, name, name), "status", key, "name");
  return {
    ...deploymentOutputs(name, running),
    kubeconfig: { namespace: name, name: secretName("kubeconfig"), key: "kubeconfig" },
    password: { namespace: name, name: secretName("kubeadminPassword"), key: "password" },
  };
}

function teardown(owner: Owner, install: SiteConfigInstall | undefined): Teardown {
  const { name } = owner;
  const root = locate(owner, install);
  const isOurs = any(exists(recognise(owner)), exists(root));
  const paused = field(recognise(owner), "status", "paused", "reason");
  return {
    companions: install?.asWritten
      ? []
      : [
          ref(Secret, `${name}-pull-secret`, name),
          ref(Secret, `${name}-bmc`, name),
          ref(ClusterImageSet, `lifecycle-${name}`),
        ],
    // It would only make the ManagedCluster again.
    detachesItself: isOurs,
    causes: [{ when: isOurs, say: paused }],
    leaves: whatServersDo(root, name, isOurs),
  };
}

/** Metal3 powers off the server of any host that it deletes, unless the assisted service has detached it. */
function whatServersDo(root: ObjectRef, name: string, isOurs: Condition): Note[] {
  const isImageBased = exists(ref(ImageClusterInstall, name, name));
  const isRunning = all(hasCondition(root, "Provisioned"), exists(ref(AgentClusterInstall, name, name)));
  const assisted = when(
    isRunning,
    "Its installed servers keep running, and their disks are not wiped: power them off or reuse them. One that is still joining is powered off.",
    "Its servers are powered off, but for any that were already installed.",
  );
  return [{ when: isOurs, say: when(isImageBased, "Its server is powered off, and its disk is not wiped.", assisted) }];
}
