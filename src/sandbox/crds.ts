import { setTimeout as sleep } from "node:timers/promises";
import { mapConcurrently } from "../base/collections.ts";
import { UserError } from "../base/errors.ts";
import { failedWith, type KubeApi, listAll } from "../kube/api.ts";
import { CrdFolder, compactCrd, crdName, definedKind } from "../kube/crds.ts";
import {
  CustomResourceDefinition,
  type Kind,
  knownKinds,
  Machine,
  MachineDeployment,
  MachineSet,
  NodePool,
} from "../kube/kinds.ts";
import { type KindRef, type KubeObject, kindKey } from "../kube/object.ts";

const establishTimeout = 120_000;

/** The CRDs in a folder, or with no folder a schemaless one for each kind in our table. `kinds` narrows either. */
export function chooseCrds(directory: string | undefined, kinds?: readonly KindRef[]): KubeObject[] {
  if (directory === undefined) {
    const wanted = new Set((kinds ?? knownKinds()).map(kindKey));
    return knownKinds()
      .filter((kind) => kind.operator && wanted.has(kindKey(kind)))
      .map(schemalessCrd);
  }
  const folder = new CrdFolder(directory);
  const crds = kinds ? kinds.flatMap((kind) => folder.find(kind) ?? []) : folder.all();
  if (!kinds && crds.length === 0) throw new UserError(`${directory} holds no CRDs; \`slipway hub crds\` writes them`);
  // Only operators write Cluster API's kinds, so a folder that was saved for `check` may lack what the stand-ins need.
  const lacking = [Machine, MachineSet, MachineDeployment].filter(
    (kind) => folder.find(NodePool) && !folder.find(kind) && (kinds?.includes(kind) ?? true),
  );
  return [...[...new Set(crds)].map(compactCrd), ...lacking.map(schemalessCrd)];
}

export function schemalessCrd(kind: Kind): KubeObject {
  const [group, name] = kind.apiVersion.split("/");
  const openAPIV3Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  return {
    apiVersion: CustomResourceDefinition.apiVersion,
    kind: CustomResourceDefinition.kind,
    metadata: {
      name: crdName(kind),
      // The server insists on this for a group under k8s.io.
      annotations: { "api-approved.kubernetes.io": "unapproved, a stand-in in a sandbox" },
    },
    spec: {
      group,
      names: { kind: kind.kind, plural: kind.plural },
      scope: kind.namespaced ? "Namespaced" : "Cluster",
      versions: [{ name, served: true, storage: true, subresources: { status: {} }, schema: { openAPIV3Schema } }],
    },
  };
}

/** Returns when every kind is served. */
export async function installCrds(api: KubeApi, crds: readonly KubeObject[]): Promise<void> {
  await mapConcurrently(crds, 8, (crd) => api.create(crd));
  await mapConcurrently(crds, 16, (crd) => awaitServed(api, crd));
}

async function awaitServed(api: KubeApi, crd: KubeObject): Promise<void> {
  const kind = definedKind(crd);
  const deadline = Date.now() + establishTimeout;
  while (kind) {
    try {
      await listAll(api, kind);
      return;
    } catch (error) {
      if (!failedWith(error, "no-kind", "unavailable")) throw error;
      if (Date.now() > deadline) throw new UserError(`the sandbox never began to serve the CRD ${crd.metadata.name}`);
      await sleep(100);
    }
  }
}
