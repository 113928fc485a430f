// The ManifestWorks that keep a running cluster on its hub's mirror. What reaches the nodes has a work of its own,
// so that a signature never waits for a turn.
import type { JsonObject } from "../../base/json.ts";
import { minorOf, oldestUpgradableTo } from "../../base/version.ts";
import {
  absent,
  all,
  any,
  awaiting,
  createdAt,
  ensure,
  field,
  hold,
  olderThan,
  remove,
  when,
} from "../../chain/build.ts";
import type { Await, DesiredObject, Owner, Step } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { ownerLabels } from "../../chain/marks.ts";
import { ClusterVersion } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Hub } from "../../model/hub.ts";
import type { Mirror } from "../../model/mirror.ts";
import { traitsOf } from "../../model/traits.ts";
import { paths } from "../common/field-paths.ts";
import { type Delivery, delivery, isApplied, manifestWork, whyNotApplied } from "../common/manifest-work.ts";
import * as objects from "./objects.ts";
import { holdsManifest, nodeWorkOf, reachesMirror, untilReached } from "./reached.ts";
import { type MirrorSetting, mirrorWork, takesCatalogs } from "./setting.ts";

export interface MirrorTarget extends MirrorSetting {
  readonly owner: Owner;
  readonly clusterName: string;
  readonly own: Cluster | Hub;
  readonly running?: Template;
  /** Of the releases on its path. Unset when no graph gives them all, and any signature may be needed. */
  readonly digests?: readonly string[];
}

export interface MirrorSteps {
  /** Before the install ends, so that a new cluster needs no turn for them. */
  readonly early: readonly Step[];
  readonly configure: readonly Step[];
  readonly settle: readonly Await[];
}

export function mirrorSteps(target: MirrorTarget): MirrorSteps {
  const { mirror, hadMirror, owner, clusterName } = target;
  const nodeWork = nodeWorkOf(clusterName);
  const work = mirrorWork(clusterName);
  if (!mirror) return { early: [], configure: hadMirror ? [leaving([work, nodeWork], owner)] : [], settle: [] };
  const { nodes, rest } = deliveriesTo(target, mirror);
  const early = nodes.length > 0 ? [forNodes(nodeWork, mirror, nodes)] : [];
  const configure = rest.length > 0 ? [harmless(manifestWork(work, mirror.registry, rest))] : [];
  const works = [...early, ...configure].map((object) => object.ref);
  const accepted = works.map((one) => any(absent(one), isApplied(one)));
  const settle = awaiting("mirror-applied", "the cluster to accept its mirror", all(...accepted), {
    phase: "building",
    causes: () => works.flatMap(whyNotApplied),
    since: works.map(createdAt),
  });
  return {
    early: early.map((object) => ensure("mirror-nodes", [object])),
    configure: configure.map((object) => ensure("mirror", [object])),
    settle: works.length > 0 ? [settle] : [],
  };
}

/** A cluster that was built by other means has its own mirrors and catalogs, and lacks only what an upgrade needs. */
function deliveriesTo(target: MirrorTarget, mirror: Mirror): Record<"nodes" | "rest", Delivery[]> {
  const { own, clusterName, digests } = target;
  const install = "install" in own ? own.install : undefined;
  const isDescribed = install !== undefined && !install.asWritten;
  const isReached = reachesMirror(install, clusterName, mirror);
  const onceReached = (part: objects.Part): Delivery => ({
    ...delivered(part),
    onlyIf: any(isReached, holdsManifest(mirrorWork(clusterName), identityOf(part.ref))),
  });
  const catalogs = catalogsOf(target, mirror, isReached);
  // HyperShift sets the rest from the HostedCluster, and verifies no signature.
  if (traitsOf(install).installer === "hosted") return { nodes: [], rest: catalogs.map(onceReached) };
  const signatures = objects.signatures(mirror, digests ?? mirror.signatures.keys());
  if (!isDescribed) return { nodes: [], rest: [...signatures, ...catalogs].map(delivered) };
  const { ca, caConfigMap, updateService: upstream } = mirror;
  return {
    nodes: [
      delivered(objects.redirects(mirror)),
      ...(ca
        ? [
            delivered(objects.authority(mirror, ca, caConfigMap.value)),
            // A cluster has one such ConfigMap, and ours must not put another out of use.
            { ...delivered(objects.trust(mirror)), yields: true },
          ]
        : []),
    ],
    rest: [
      ...signatures.map(delivered),
      ...[...catalogs, ...(catalogs.length > 0 ? [objects.noDefaultCatalogs] : [])].map(onceReached),
      ...(upstream ? [delivery(ref(ClusterVersion, "version"), { spec: { upstream } })] : []),
    ],
  };
}

function identityOf({ kind, name }: ObjectRef): JsonObject {
  return { kind, metadata: { name } };
}

function catalogsOf({ own, clusterName, running }: MirrorTarget, mirror: Mirror, isReached: Condition): objects.Part[] {
  const { version } = own;
  if (!version || !takesCatalogs(own)) return [];
  return objects.catalogSources(mirror, (repository, catalog) => {
    const sent = field(mirrorWork(clusterName), "spec", "workload", "manifests", identityOf(catalog), "spec", "image");
    return hold(isReached, indexImage(repository, version.value, running), untilReached, sent);
  });
}

function delivered({ ref: object, body }: objects.Part): Delivery {
  return delivery(object, body);
}

/** The index of the minor that the cluster runs, since a later one may offer operators that do not run there. */
function indexImage(repository: string, version: string, running: Template | undefined, earlier = 4): Template {
  const minor = minorOf(version);
  const image = `${repository}:v${minor}`;
  if (running === undefined || earlier === 0) return image;
  const before = indexImage(repository, oldestUpgradableTo(version), running, earlier - 1);
  return when(olderThan(running, `${minor}.0-0`), before, image);
}

/** The machine-config operator drains each node to change or drop a mirror, and older releases reboot it. */
function forNodes(work: ObjectRef, mirror: Mirror, deliveries: readonly Delivery[]): DesiredObject {
  const effect = { harm: "restarts-nodes", does: "drain or restart every node, to change its mirror" } as const;
  const effects = [{ paths: paths("spec"), ...effect }];
  return { ...manifestWork(work, mirror.registry, deliveries), effects, onCreate: effect };
}

/** Of the ClusterVersion it sets only the update service. */
function harmless(work: DesiredObject): DesiredObject {
  return { ...work, effects: [{ paths: paths("spec"), harm: "none" }], onCreate: undefined };
}

function leaving(works: readonly ObjectRef[], owner: Owner): Step {
  const effect = { harm: "none", does: "leave the mirror's objects to the cluster" } as const;
  return remove(
    "old-mirror",
    works.map((work) => ({ delete: { ...work, labels: ownerLabels(owner) }, effect })),
  );
}
