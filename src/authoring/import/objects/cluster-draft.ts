// The fleet file for one cluster's objects.
import { existsSync } from "node:fs";
import { isMap, type JsonObject, listAt, mapAt, mapValues, textAt } from "../../../base/json.ts";
import { isVersion } from "../../../base/version.ts";
import { protectedAnnotation } from "../../../chain/marks.ts";
import { attempt } from "../../../formats/reading.ts";
import { ClusterInstance, HostedCluster } from "../../../kube/kinds.ts";
import { isDnsLabel } from "../../../kube/names.ts";
import { describeRef, type KubeObject, refOf } from "../../../kube/object.ts";
import { workingTree } from "../../../repo/tree.ts";
import { parseYaml } from "../../../repo/yaml.ts";
import { unlessEmpty } from "../imported.ts";
import { convertAssisted } from "./assisted.ts";
import { authoredMarks, isLive } from "./authored.ts";
import { convertCloud } from "./cloud.ts";
import { type Conversion, marksLeftOut } from "./conversion.ts";
import type { Draft, Found } from "./found.ts";
import { convertHosted } from "./hosted.ts";
import type { Holding } from "./inventory.ts";
import { convertSite } from "./site.ts";
import type { Surveyed } from "./survey.ts";

/** Throws InputError. */
export function clusterDraft(
  cluster: Surveyed,
  found: Found,
  holdings: readonly Holding[],
  hub: string,
  inherited: JsonObject,
): Draft {
  const { name } = cluster;
  const managed = cluster.managed && found.store.get(cluster.managed);
  const [root = managed, twin] = cluster.roots.flatMap((object) => found.store.get(object) ?? []);
  if (!root) throw new Error(`${name} was surveyed without an object`);
  const keep = "keep managing it as you do now";
  if (!isDnsLabel(name)) throw found.refusal(root, `${name} cannot name a cluster, which needs a DNS label`, keep);
  if (twin)
    throw found.refusal(
      twin,
      `${describeRef(refOf(twin))} and ${describeRef(refOf(root))} are both named ${name}`,
      "a cluster's name must be its own",
    );
  if (root.metadata.deletionTimestamp)
    throw found.refusal(root, `${describeRef(refOf(root))} is being deleted`, "there is nothing to take over");
  if (root === managed) return importedDraft(managed, found);

  const {
    family,
    version,
    channel,
    labels,
    install,
    parts,
    inventory,
    findings = [],
  } = conversionOf(root, found, holdings, runningVersion(managed));
  const file = {
    hub,
    version,
    channel,
    protected: root.metadata.annotations?.[protectedAnnotation] === "true" || undefined,
    labels: unlessEmpty(labels ?? (managed && authoredMarks(managed, "labels"))),
    install: cancelling(inherited, { engine: install.engine, asWritten: true, ...install }),
  };
  const described = labels === undefined && managed ? [managed] : [];
  return {
    kind: "cluster",
    name,
    family,
    inventory,
    files: [[`fleet/${name}.yaml`, file]],
    sources: [root, ...parts, ...described].map(refOf),
    findings: [
      ...findings,
      ...described.flatMap((object) =>
        isLive(object) ? [] : marksLeftOut(found, object, ["annotations"], hostedImport),
      ),
    ],
  };
}

/** Slipway writes these for a hosted cluster by itself. */
const hostedImport = {
  "import.open-cluster-management.io/klusterlet-deploy-mode": "",
  "import.open-cluster-management.io/hosting-cluster-name": "",
  "open-cluster-management/created-via": "",
};

function conversionOf(
  root: KubeObject,
  found: Found,
  holdings: readonly Holding[],
  running: string | undefined,
): Conversion {
  if (root.kind === HostedCluster.kind) return convertHosted(root, found);
  if (root.kind === ClusterInstance.kind) return convertSite(root, running);
  const { name, namespace } = root.metadata;
  if (namespace !== name) {
    const message = `ClusterDeployment ${name} is in namespace ${namespace}, and ACM takes a cluster only in one of its own name`;
    throw found.refusal(root, message, "if the cluster is not built yet, give its namespace that name", [
      "metadata",
      "namespace",
    ]);
  }
  return mapAt(root.spec).clusterInstallRef
    ? convertAssisted(root, found, holdings, running)
    : convertCloud(root, found, running);
}

function runningVersion(managed: KubeObject | undefined): string | undefined {
  const claim = listAt(managed, "status", "clusterClaims").find(
    (each) => textAt(each, "name") === "version.openshift.io",
  );
  const version = textAt(claim, "value") ?? managed?.metadata.labels?.openshiftVersion;
  return version !== undefined && isVersion(version) ? version : undefined;
}

/** It has no `version`, because whoever upgrades it now goes on doing so. */
export function importedDraft(managed: KubeObject, found: Found): Draft {
  const { name } = managed.metadata;
  const file = { labels: authoredMarks(managed, "labels") ?? {} };
  const findings = isLive(managed) ? [] : marksLeftOut(found, managed, ["annotations"]);
  return { kind: "cluster", name, files: [[`fleet/${name}.yaml`, file]], sources: [refOf(managed)], findings };
}

export function inheritedInstall(directory: string): JsonObject {
  const tree = existsSync(directory) ? workingTree(directory) : undefined;
  const path = ["values.yaml", "values.yml"].find((each) => tree?.has(each));
  return mapAt(tree && path && attempt(() => parseYaml(tree.read(path))).value?.[0]?.value, "install");
}

/** values.yaml is laid under every cluster, and must add nothing to one that is taken as it is. */
function cancelling(inherited: JsonObject, own: JsonObject): JsonObject {
  const over = mapValues(inherited, (value, key) => {
    const given = own[key];
    if (given === undefined) return value === null ? undefined : null;
    return isMap(given) && isMap(value) ? cancelling(value, given) : given;
  });
  return { ...own, ...(over as JsonObject) };
}
