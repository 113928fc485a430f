// Hosted control planes: a HostedCluster and its NodePools.

import {
  absent,
  all,
  any,
  awaiting,
  conditionCause,
  createdAt,
  ensure,
  equal,
  exists,
  field,
  firstOf,
  isSet,
  not,
  text,
  when,
} from "../../../chain/build.ts";
import type { Note, Outputs, Owner, Stop } from "../../../chain/chain.ts";
import type { Selection, Template } from "../../../chain/language.ts";
import { ownerLabels } from "../../../chain/marks.ts";
import { BareMetalHost, HostedCluster, ManifestWork, NodePool, Secret } from "../../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import type { HostedInstall } from "../../../model/install.ts";
import { adminAckSteps } from "../../common/admin-acks.ts";
import { isApplied, manifestWork, whyNotApplied } from "../../common/manifest-work.ts";
import { addonConfig, awaitAvailable, awaitJoined, consoleClaim, hasJoined } from "../../common/registration.ts";
import { markedBy } from "../../common/root.ts";
import { versionStops } from "../../common/version-rules.ts";
import { inventorySteps } from "../../inventory/index.ts";
import type { Build, Context, Engine, Teardown } from "../engine.ts";
import { apiAddress, metalLbElsewhere } from "./addresses.ts";
import { backedUpKey, backupSteps } from "./backup.ts";
import * as conditions from "./conditions.ts";
import { configMaps } from "./effects.ts";
import { guestDeliveries } from "./guest.ts";
import { forceUpgradeAnnotation } from "./hop-images.ts";
import {
  controlPlaneNamespace,
  defaultNamespace,
  etcdKeyRef,
  ignitionSecretName,
  poolRef,
  presentPools,
} from "./names.ts";
import { credentials, hostedCluster, nodePool, staleForce, usesEtcdKey } from "./objects.ts";
import { oldPoolSteps } from "./old-pools.ts";
import { hostedManagedCluster } from "./registration.ts";
import { Release } from "./release.ts";
import { awaitReplaced, machineSteps, poolReplacements } from "./replacement.ts";
import { awaitRolled } from "./silent-roll.ts";
import { HostedWaits } from "./waits.ts";

export const hypershift: Engine<HostedInstall> = { build, recognise, locate, teardown };

const clusterTypes = new Set(Object.keys(conditions.hostedCluster));
const poolTypes = new Set(Object.keys(conditions.nodePool));

function recognise(owner: Owner): Selection {
  return markedBy(owner, HostedCluster);
}

function locate({ name }: Owner, install: HostedInstall | undefined): ObjectRef {
  return ref(HostedCluster, name, install?.namespace.value ?? defaultNamespace);
}

function build(install: HostedInstall, context: Context): Build {
  const { name, cluster } = context;
  const release = new Release(install, context);
  const waits = new HostedWaits(install, context, release);
  const root = release.hostedCluster;
  const replacements = poolReplacements(install, context);
  const pools = presentPools(install).map((pool) => {
    const object = nodePool(pool, install, context, release);
    return replacements.find((each) => each.pool === pool)?.resized(object) ?? object;
  });
  const work = ref(ManifestWork, "slipway-guest", name);
  const deliveries = guestDeliveries(install, work);
  const hosts = context.inventories.length > 0 ? inventorySteps(context) : undefined;
  return {
    root,
    stops: [...stops(install, context, release), ...release.stops(), ...replacements.flatMap((each) => each.stops())],
    prepare: [ensure("credentials", credentials(install, context))],
    install: [
      ...(hosts?.provide ?? []),
      ...machineSteps(replacements),
      ensure("cluster", [
        ...apiAddress(install, context),
        hostedCluster(install, context, release),
        ...pools,
        hostedManagedCluster(install, context),
      ]),
      ...oldPoolSteps(install, context, release),
      waits.controlPlane(),
      awaitJoined(name),
    ],
    // The install itself waits for ingress, so the guest's objects cannot wait for the install.
    configure: [
      ensure(
        "guest",
        [
          ...(install.asWritten ? [] : [{ ...addonConfig(context), ownership: "claim" } as const]),
          ...(deliveries.length > 0 ? [manifestWork(work, cluster.name, deliveries)] : []),
        ],
        backedUpKey(install, context),
      ),
      ...backupSteps(install, context),
      ...adminAckSteps(name, cluster),
      ...(hosts?.retire ?? []),
    ],
    settle: [
      ...awaitReplaced(replacements),
      ...waits.settle(),
      ...awaitRolled(install, name),
      ...(deliveries.length > 0
        ? [
            awaiting("delivered", "the guest to accept its objects", isApplied(work), {
              phase: "building",
              causes: () => whyNotApplied(work),
              since: [createdAt(work)],
            }),
          ]
        : []),
      awaitAvailable(name),
    ],
    built: all(waits.installed, hasJoined(name)),
    upgrade: waits.upgrade(),
    revision: workersRevision(install, release),
    knownConditions: [
      { object: root, types: clusterTypes },
      ...pools.map((pool) => ({ object: pool.ref, types: poolTypes })),
    ],
    catalogSource: install.catalogSource?.value,
    manifestEffects: configMaps(install),
    outputs: outputs(install, context, release),
    notes: [...notes(install, name), ...replacements.map((each) => each.note())],
  };
}

function stops(
  install: HostedInstall,
  { name, owner, rollout }: Context,
  { hostedCluster: root, version, hops, requested }: Release,
): Stop[] {
  const anywhere = recognise(owner);
  const key = etcdKeyRef(name, install.namespace.value);
  const heading = field(root, "status", "version", "desired", "version");
  const unpaced: Stop[] =
    rollout === undefined
      ? []
      : [
          {
            when: all(exists(root), not(requested)),
            phase: "blocked",
            message: `rollout ${rollout} cannot pace a release that is named only by its digest`,
            hint: "add its version to the file",
            at: install.releaseImage,
          },
        ];
  const moved: Stop = {
    when: all(exists(anywhere), absent({ ...root, labels: ownerLabels(owner) })),
    phase: "blocked",
    message: text(
      'the namespace cannot change from "',
      field(anywhere, "metadata", "namespace"),
      `" to "${root.namespace}"`,
    ),
    hint: "restore it",
    at: install.namespace,
  };
  const lostKey: Stop = {
    when: all(equal(field(root, "spec", "secretEncryption", "aescbc", "activeKey", "name"), key.name), absent(key)),
    phase: "blocked",
    message: `Secret ${key.namespace}/${key.name} is gone, and a new key could not decrypt the cluster's data`,
    hint: "restore it from a backup",
  };
  return [
    moved,
    ...metalLbElsewhere(install, name),
    ...(usesEtcdKey(install) ? [lostKey] : []),
    ...(version && hops ? versionStops(version, hops, heading) : unpaced),
  ];
}

/** HyperShift moves these on once a pool's workers have its latest configuration and machine template. */
function workersRevision(install: HostedInstall, release: Release): Template | undefined {
  const pools = presentPools(install).map((pool) => poolRef(pool, install));
  if (pools.length === 0) return undefined;
  const marks = ["nodePoolCurrentConfigVersion", "nodePoolPlatformMachineTemplate"];
  const parts = pools.flatMap((pool) => [
    ...marks.map((mark) => field(pool, "metadata", "annotations", `hypershift.openshift.io/${mark}`)),
    field(pool, "status", "replicas"),
    field(pool, "status", "conditions", { type: "AutoscalingEnabled" }, "message"),
  ]);
  // Another image of the same version may leave the workers as they are.
  return text([...parts, release.status("desired", "image")]);
}

function outputs(install: HostedInstall, { name }: Context, { hostedCluster: root, running }: Release): Outputs {
  const namespace = install.namespace.value;
  const baseDomain = field(root, "spec", "dns", "baseDomain");
  const appsDomain = firstOf(
    field(root, "spec", "configuration", "ingress", "domain"),
    when(isSet(baseDomain), text(`apps.${name}.`, baseDomain)),
  );
  const ignition = presentPools(install).map((pool) => {
    const secret = ignitionSecretName(pool, install);
    return [pool.name.value, { namespace: controlPlaneNamespace(name, install), name: secret, key: "value" }] as const;
  });
  return {
    version: running,
    consoleUrl: firstOf(
      consoleClaim(name),
      when(all(isSet(running), isSet(appsDomain)), text("https://console-openshift-console.", appsDomain)),
    ),
    kubeconfig: { namespace, name: field(root, "status", "kubeconfig", "name"), key: "kubeconfig" },
    password: { namespace, name: field(root, "status", "kubeadminPassword", "name"), key: "password" },
    ignition: Object.fromEntries(ignition),
  };
}

function notes(install: HostedInstall, name: string): Note[] {
  const manual = `On platform None you boot and upgrade the workers yourself, from "slipway get ignition ${name}", and approve their certificate requests.`;
  const stale = `The annotation ${forceUpgradeAnnotation} names another release, so it is left out: it would block later upgrades. Remove it from the file.`;
  return [
    ...(install.platform.value === "None" ? [{ say: manual }] : []),
    ...(staleForce(install) ? [{ say: stale }] : []),
  ];
}

function teardown(owner: Owner, install: HostedInstall | undefined): Teardown {
  const namespace = install?.namespace.value ?? defaultNamespace;
  const root = locate(owner, install);
  const isOn = (type: string): Note["when"] =>
    any(...[recognise(owner), root].map((object) => exists({ ...object, where: { spec: { platform: { type } } } })));
  const pool = markedBy(owner, NodePool);
  const secrets = ["pull-secret", "ssh-key"].map((suffix) => ref(Secret, `${owner.name}-${suffix}`, namespace));
  return {
    // As written, other clusters may name the same Secrets.
    companions: install?.asWritten ? [] : [...secrets, etcdKeyRef(owner.name, namespace)],
    // ACM's policy add-ons clean up with a Pod in the cluster, and give up only once its API has gone.
    goesWithRoot: any(exists(recognise(owner)), exists(root)),
    causes: [
      conditionCause(recognise(owner), "ReconciliationSucceeded", "False"),
      {
        when: all(exists(recognise(owner)), exists(pool)),
        say: text("NodePool ", field(pool, "metadata", "name"), " is still giving up its machines"),
      },
      conditionCause(recognise(owner), "CloudResourcesDestroyed", "False"),
      conditionCause(recognise(owner), "HostedClusterDestroyed", "True"),
    ],
    leaves: [
      {
        when: isOn("Agent"),
        say: when(
          exists(markedBy(owner, BareMetalHost)),
          "Its hosts are released and then removed from the hub, with their disks as they are.",
          "Its hosts go back to their inventory, with their disks as they are. The shared Role capi-provider-role may stay.",
        ),
      },
      { when: isOn("None"), say: "Its workers keep running, and their DNS records stay: remove them yourself." },
      { when: isOn("KubeVirt"), say: "Its virtual machines and their disks go with it. The shared namespace stays." },
    ],
  };
}
