// Bare-metal clusters through the SiteConfig operator: a ClusterInstance.
import { type Json, listAt, textAt } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import {
  absent,
  all,
  any,
  awaiting,
  changedAt,
  conditionCause,
  createdAt,
  ensure,
  exists,
  field,
  hasCondition,
  hold,
  isSet,
  live,
  matches,
  not,
  omit,
  secretText,
  when,
} from "../../chain/build.ts";
import type { Await, Cause, DesiredObject, Owner } from "../../chain/chain.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../chain/language.ts";
import { ownerAnnotations, ownerLabels } from "../../chain/marks.ts";
import {
  AgentClusterInstall,
  ClusterImageSet,
  ClusterInstance,
  HostedCluster,
  ImageClusterInstall,
  InfraEnv,
  KlusterletAddonConfig,
  ManagedCluster,
  Secret,
} from "../../kube/kinds.ts";
import { type KindRef, type ObjectRef, ref } from "../../kube/object.ts";
import type { SiteConfigInstall } from "../../model/install.ts";
import { deploymentOutputs, deploymentRef } from "../common/cluster-deployment.ts";
import { addonConfig, awaitJoined, hasJoined } from "../common/registration.ts";
import { markedBy, rootAnnotations } from "../common/root.ts";
import { standaloneUpgrade } from "../common/standalone-upgrade.ts";
import { keepingElements } from "../day2/stack.ts";
import type { Build, Context, Engine, Teardown } from "../engine.ts";
import * as createOnly from "./create-only.ts";
import * as effects from "./effects.ts";
import { madeInputs, missingInputs, namedInputs } from "./inputs.ts";
import { Nodes } from "./nodes.ts";

export const siteconfig: Engine<SiteConfigInstall> = { build, recognise, locate, teardown };

const ownedByLabel = "siteconfig.open-cluster-management.io/owned-by";

const renderingConditions = [
  "ClusterInstanceValidated",
  "RenderedTemplates",
  "RenderedTemplatesValidated",
  "RenderedTemplatesApplied",
];

function recognise(owner: Owner): Selection {
  return markedBy(owner, ClusterInstance);
}

function rootOf({ metadata: { value } }: SiteConfigInstall): ObjectRef {
  return ref(ClusterInstance, value.name, value.namespace);
}

function locate({ name }: Owner, install: SiteConfigInstall | undefined): ObjectRef {
  return install ? rootOf(install) : ref(ClusterInstance, name, name);
}

function build(install: SiteConfigInstall, context: Context): Build {
  const { name, cluster, owner } = context;
  const root = rootOf(install);
  const nodes = new Nodes(install, root, name);
  const inputs = namedInputs(install);
  const made = madeInputs(install, inputs, root);
  const { stops, configure, settle, upgrade, running } = standaloneUpgrade(name, cluster, context.rollout);
  // The hosted templates make no ClusterDeployment, so their ClusterInstance never reports Provisioned.
  const installed =
    install.templates.value === "hcp"
      ? hasCondition(ref(HostedCluster, name, name), "Available")
      : hasCondition(root, "Provisioned");
  const renamed = all(exists(recognise(owner)), absent(root));
  // With a ClusterDeployment, the guard decides, so that a cluster of the legacy SiteConfig plugin can be adopted.
  const unrelated = all(
    absent(deploymentRef(name)),
    absent(root),
    exists(ref(ManagedCluster, name)),
    absent({ ...ref(ManagedCluster, name), labels: ownerLabels(owner) }),
  );
  return {
    root,
    predecessor: { ...deploymentRef(name), where: { spec: { clusterInstallRef: {} } } },
    stops: [
      {
        when: renamed,
        phase: "blocked",
        message: "the ClusterInstance's name and namespace cannot change; restore them",
        at: install.metadata,
      },
      {
        when: unrelated,
        phase: "blocked",
        message: `ManagedCluster ${name} already exists and Slipway did not create it, so it is left untouched; use another name`,
      },
      ...missingInputs(install, inputs, root, made),
      ...nodes.stops(),
      ...stops,
    ],
    prepare: [ensure("credentials", made)],
    install: [
      ensure("cluster", [
        clusterInstance(install, context, nodes),
        ...(install.allAddons ? [addonConfig(context)] : []),
      ]),
      awaitInstalled(root, name, installed, nodes),
      awaitJoined(name, changedAt(root, "Provisioned")),
    ],
    configure,
    settle: [...settle, awaitRendered(root), ...nodes.awaitWorkers()],
    built: all(installed, hasJoined(name)),
    upgrade,
    outputs: install.templates.value === "hcp" ? hostedOutputs(name, running) : deploymentOutputs(name, running),
    notes: [],
  };
}

function clusterInstance(
  install: SiteConfigInstall,
  { cluster, owner, labels, fleet }: Context,
  nodes: Nodes,
): DesiredObject {
  const root = rootOf(install);
  const provisioned = hasCondition(root, "Provisioned");
  const sshKey = install.sshKey && secretText(install.sshKey);
  const wanted = overlay(
    install.spec as Traced<TemplateObject>,
    compose(install.spec, {
      // The webhook refuses a changed key, so a rotated credential must not reach it.
      sshPublicKey: sshKey?.with(when(absent(root), sshKey.value, live)),
      extraLabels: {
        [ManagedCluster.kind]: keepingElements(overlay(labels, labels.derive(ownerLabels(owner))), cluster, fleet),
      },
      extraAnnotations: { [ManagedCluster.kind]: ownerAnnotations(owner) },
      suppressedManifests: suppressedManifests(install, owner.name),
      nodes: nodes.list(install.spec, provisioned),
    }),
  );
  const unlocked = any(absent(root), provisioned, matches(root, { spec: { holdInstallation: true } }));
  const reason = "SiteConfig allows no change until the cluster is provisioned";
  const held = createOnly.mutableInClusterInstance.map((key): [string, Template] => [
    key,
    hold(unlocked, wanted.value[key] ?? omit, reason),
  ]);
  const { labels: ownLabels, annotations } = install.metadata.value;
  const metadata = overlay(
    install.metadata.with({ labels: ownLabels, annotations }),
    compose(cluster.name, { annotations: rootAnnotations(cluster) }),
  );
  return {
    ref: root,
    body: compose(cluster.name, { metadata, spec: wanted.with({ ...wanted.value, ...Object.fromEntries(held) }) }),
    hold: "own",
    createOnly: createOnly.clusterInstance(textAt(install.spec.value, "reinstall", "generation")),
    effects: effects.ofClusterInstance(install, root),
    role: { is: "nodes", list: ["spec", "nodes"], key: "hostName", leaving: nodes.leavingNames },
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

function whyNotRendered(root: ObjectRef): Cause[] {
  return renderingConditions.map((type) => conditionCause(root, type, "False", "Failed"));
}

/** Provisioned stays true while the operator fails to apply a later change. */
function awaitRendered(root: ObjectRef): Await {
  const failing = any(...renderingConditions.map((type) => hasCondition(root, type, "False", "Failed")));
  return awaiting("rendered", "SiteConfig to apply the ClusterInstance", not(failing), {
    causes: () => whyNotRendered(root),
  });
}

function awaitInstalled(root: ObjectRef, name: string, installed: Condition, nodes: Nodes): Await {
  const [assisted, imageBased] = [ref(AgentClusterInstall, name, name), ref(ImageClusterInstall, name, name)];
  const deployment = (type: string, status: string): Cause => ({
    object: root,
    query: ["status", "deploymentConditions", { type, status }, "message"],
  });
  return awaiting("installed", "the hosts to be installed", installed, {
    failedIf: hasCondition(root, "Provisioned", "False", "Failed"),
    causes: () => [
      ...whyNotRendered(root),
      ...nodes.causes(),
      conditionCause(
        { apiVersion: InfraEnv.apiVersion, kind: InfraEnv.kind, namespace: name },
        "ImageCreated",
        "False",
      ),
      conditionCause(assisted, "Failed", "True"),
      conditionCause(assisted, "SpecSynced", "False"),
      conditionCause(assisted, "Validated", "False"),
      conditionCause(assisted, "RequirementsMet", "False"),
      conditionCause(imageBased, "RequirementsMet", "False"),
      deployment("ClusterInstallFailed", "True"),
      deployment("ClusterInstallRequirementsMet", "False"),
      deployment("ClusterInstallCompleted", "False"),
      conditionCause(root, "Provisioned", "False"),
    ],
    since: [createdAt(root)],
  });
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
    companions: [
      ref(Secret, `${name}-pull-secret`, name),
      ref(Secret, `${name}-bmc`, name),
      ref(ClusterImageSet, `lifecycle-${name}`),
    ],
    // It would only make the ManagedCluster again.
    detachesItself: isOurs,
    causes: [{ when: isOurs, say: paused }],
    leaves: [
      { when: isOurs, say: "Its hosts keep running, and their disks are not wiped: power them off or reuse them." },
    ],
  };
}
