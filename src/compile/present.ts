import { compose, overlay } from "../base/traced.ts";
import { absent, all, any, ensure, exists, guard, hasWork } from "../chain/build.ts";
import type { Await, Chain, DesiredObject, Owner, Step, Stop } from "../chain/chain.ts";
import { ownerLabels } from "../chain/marks.ts";
import { ManagedCluster, Namespace } from "../kube/kinds.ts";
import { describeRef, isSameRef, ref } from "../kube/object.ts";
import type { Cluster } from "../model/cluster.ts";
import { keysOfInstall, keysOfInventory } from "../model/credentials.ts";
import type { Install } from "../model/install.ts";
import { manifestList, manifestSteps } from "./common/manifests.ts";
import { accessoryKinds, hostKinds } from "./common/marked-kinds.ts";
import { hasJoined, registrationConditions, retainedNamespace, wouldLoseNamespace } from "./common/registration.ts";
import { withWrittenSize } from "./common/written-size.ts";
import { day2Labels, day2Steps, elementPacing } from "./day2/index.ts";
import { rootsOf } from "./destroy.ts";
import { dnsSteps } from "./dns/index.ts";
import type { Build, Context } from "./engines/engine.ts";
import { engineNamed, engineNames } from "./engines/table.ts";
import type { ClusterInputs } from "./inputs.ts";
import { missingReferences } from "./secrets/references.ts";
import { joinedRemarks, rotationOf } from "./secrets/rotation.ts";
import { keysReferredTo, sourcesOf } from "./secrets/sources.ts";

const leftoverKinds = [...hostKinds, ...accessoryKinds];

/** The chain that builds a cluster and keeps it as its file says. */
export function presentChain(inputs: ClusterInputs, install: Install, owner: Owner): Chain {
  const { cluster, bequests } = inputs;
  const { name } = owner;
  const target = { ...inputs, owner, clusterName: name, settings: cluster, origin: cluster.name };
  const labels = overlay(cluster.labels, compose(cluster.name, day2Labels(target)));
  const context: Context = { ...inputs, name, owner, labels };
  const build = engineNamed(install.engine).build(install, context);
  const namespace = build.root.namespace ?? name;
  const day2 = day2Steps({ ...target, catalogSource: build.catalogSource });
  const needs = [
    ...keysOfInstall(install),
    ...inputs.inventories.flatMap(keysOfInventory),
    ...(install.manifests.length > 0 ? keysReferredTo(cluster.values) : []),
  ];
  const sources = sourcesOf(needs, install.manifests, namespace);
  const rotation = rotationOf(install, build, context);
  const prepare = build.prepare.map((step, index) =>
    index === 0 && step.step === "ensure"
      ? {
          ...step,
          objects: [...rotation.remember, ...step.objects],
          touches: [...step.touches, retainedNamespace(context)],
        }
      : step,
  );
  const manifests = manifestSteps(
    install.manifests,
    owner,
    namespace,
    bequests,
    build.manifestEffects,
    sources?.objects,
  );
  const { steps, clashes } = withoutRepeats([
    ...day2.prepare,
    // What brings a credential goes before the wait for it, and may need the cluster's namespaces.
    ...(sources ? [namespacesOf(prepare), ...manifests, sources.arrived, ...prepare] : [...prepare, ...manifests]),
    ...dnsSteps(context, namespace),
    ...build.install.map((step) => withWrittenSizes(step, cluster)),
    ...build.configure.map((step) => withWrittenSizes(step, cluster)),
    ...day2.configure,
    ...rotation.configure,
    ...build.settle,
    ...[...rotation.settle, ...day2.settle].map((wait) => unlessDown(wait, build)),
    ...(sources?.current ?? []),
  ]);
  return {
    owner,
    state: "present",
    origin: cluster.name.place,
    paused: cluster.paused,
    policy: cluster.policy,
    steps: [
      guard(rootsOf(owner, install), [
        ...clashes,
        ...engineChanges(cluster, install, owner),
        twin(cluster, build, owner),
        ...build.stops,
        ...day2.stops,
        wouldLoseNamespace(context, build.root),
      ]),
      ...steps,
    ],
    built: build.built,
    upgrade: build.upgrade,
    sleep: build.sleep,
    pacing: {
      rollout: context.rollout,
      revision: build.revision ?? rotation.revision,
      elements: elementPacing(target),
    },
    leftovers: { kinds: leftoverKinds, listedIn: manifestList(owner) },
    knownConditions: [...(build.knownConditions ?? []), ...registrationConditions(name, owner)],
    outputs: { ...build.outputs, remark: joinedRemarks([build.outputs.remark, ...rotation.remarks]) },
    notes: [...build.notes, ...missingReferences(objectsIn(steps))],
  };
}

/** A cluster that hibernates answers for nothing that was sent to it. */
function unlessDown(wait: Await, { sleep }: Build): Await {
  return sleep ? { ...wait, until: any(sleep.isDown, wait.until) } : wait;
}

function objectsIn(steps: readonly Step[]): DesiredObject[] {
  return steps.flatMap((step) => (step.step === "ensure" ? step.objects : []));
}

function namespacesOf(steps: readonly Step[]): Step {
  return ensure(
    "namespaces",
    objectsIn(steps).filter((object) => object.ref.kind === Namespace.kind),
  );
}

function withWrittenSizes(step: Step, cluster: Cluster): Step {
  if (step.step !== "ensure") return step;
  const objects = step.objects.map((object) =>
    object.role?.is === "pool" ? withWrittenSize(object, object.role, cluster) : object,
  );
  return { ...step, objects };
}

function engineChanges(cluster: Cluster, { engine }: Install, owner: Owner): Stop[] {
  const at = cluster.values.at("install", "engine");
  return engineNames
    .filter((other) => other !== engine)
    .map((other) => ({
      when: exists(engineNamed(other).recognise(owner)),
      phase: "blocked",
      message: `the engine cannot change from "${other}" to "${engine}"`,
      hint: "restore it, or destroy the cluster and build it again",
      at,
    }));
}

/** `engineChanges` knows a root by our mark, which a cluster that is being taken over does not have yet. */
function twin(cluster: Cluster, { root, predecessor }: Build, owner: Owner): Stop {
  const unmarked = absent({ ...ref(ManagedCluster, owner.name), labels: ownerLabels(owner) });
  return {
    when: all(absent(root), hasJoined(owner.name), unmarked, ...(predecessor ? [absent(predecessor)] : [])),
    phase: "blocked",
    message: `ManagedCluster ${owner.name} already runs without ${describeRef(root)}, so this file would build a second cluster`,
    hint: "give it the engine and namespace of the first, or use another name",
    at: cluster.name,
  };
}

/** Where an object is first named. */
interface Slot {
  object: DesiredObject;
}

/**
 * An object may appear in one ensure only, and a step with nothing to do is left out. The user's own version
 * of a Namespace takes the place of ours; any other manifest that names a generated object stops the chain.
 */
function withoutRepeats(all: readonly Step[]): { steps: Step[]; clashes: Stop[] } {
  const byName = new Map<string, Slot[]>();
  const clashes: Stop[] = [];
  const slotFor = (object: DesiredObject): Slot | [] => {
    const namesakes = byName.get(object.ref.name) ?? [];
    const taken = namesakes.find((slot) => isSameRef(slot.object.ref, object.ref));
    if (!taken) {
      const slot = { object };
      byName.set(object.ref.name, [...namesakes, slot]);
      return slot;
    }
    const extra = [object, taken.object].find(({ ownership }) => ownership === "extra");
    if (extra && object.ref.kind !== Namespace.kind) clashes.push(clash(extra));
    taken.object = extra ?? taken.object;
    return [];
  };
  const slots = all.map((step) => (step.step === "ensure" ? step.objects.flatMap(slotFor) : []));
  const steps = all.map((step, index) =>
    step.step === "ensure" ? { ...step, objects: slots[index]?.map(({ object }) => object) ?? [] } : step,
  );
  return { steps: steps.filter(hasWork), clashes };
}

function clash({ ref, body }: DesiredObject): Stop {
  return {
    when: always,
    phase: "blocked",
    message: `${describeRef(ref)} is declared twice, or is an object that Slipway generates`,
    hint: "remove this manifest",
    at: body,
  };
}

const always = all();
