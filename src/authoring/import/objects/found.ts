import { InputError } from "../../../base/errors.ts";
import type { Finding } from "../../../base/finding.ts";
import { type JsonObject, type Path, textAt } from "../../../base/json.ts";
import { type Place, wholeFile } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { ObjectStore } from "../../../chain/live.ts";
import { infraEnvLabel } from "../../../compile/inventory/upstream.ts";
import { caution } from "../../../formats/rules.ts";
import * as kinds from "../../../kube/kinds.ts";
import {
  describeRef,
  type KindRef,
  type KubeObject,
  type ObjectRef,
  ref,
  refKey,
  refOf,
} from "../../../kube/object.ts";

/** The kinds that clusters and inventories are made of. */
export const importedKinds: readonly KindRef[] = [
  kinds.ManagedCluster,
  kinds.HostedCluster,
  kinds.NodePool,
  kinds.ClusterDeployment,
  kinds.MachinePool,
  kinds.ClusterInstance,
  kinds.AgentClusterInstall,
  kinds.ImageClusterInstall,
  kinds.InfraEnv,
  kinds.NMStateConfig,
  kinds.BareMetalHost,
  kinds.Agent,
];

/** What an object belongs to, for the kinds that are looked up by it. */
const parents: Readonly<Record<string, (object: KubeObject) => string | undefined>> = {
  [kinds.NodePool.kind]: (pool) => textAt(pool, "spec", "clusterName"),
  [kinds.MachinePool.kind]: (pool) => textAt(pool, "spec", "clusterDeploymentRef", "name"),
  [kinds.BareMetalHost.kind]: ({ metadata }) => metadata.labels?.[infraEnvLabel],
  [kinds.Agent.kind]: ({ metadata }) => metadata.labels?.[infraEnvLabel],
};

/** The objects to convert, from a hub or from files. */
export class Found {
  readonly store = new ObjectStore();
  private readonly documents = new Map<string, Traced>();
  private readonly children = new Map<string, ObjectRef[]>();

  add(object: KubeObject, document?: Traced): void {
    const identity = refOf(object);
    this.store.set(object);
    if (document) this.documents.set(refKey(identity), document);
    const parent = Object.hasOwn(parents, object.kind) ? parents[object.kind]?.(object) : undefined;
    if (parent === undefined) return;
    const key = refKey({ ...identity, name: parent });
    const siblings = this.children.get(key);
    if (siblings) siblings.push(identity);
    else this.children.set(key, [identity]);
  }

  get(kind: KindRef, name: string, namespace?: string): KubeObject | undefined {
    return this.store.get(ref(kind, name, namespace));
  }

  all({ apiVersion, kind }: KindRef, namespace?: string): readonly KubeObject[] {
    return this.store.find({ apiVersion, kind, namespace });
  }

  /** The pools of a cluster, or the hosts and Agents of an InfraEnv. */
  partsOf({ metadata: { name, namespace } }: KubeObject, kind: KindRef): KubeObject[] {
    return (this.children.get(refKey(ref(kind, name, namespace))) ?? []).flatMap((part) => this.store.get(part) ?? []);
  }

  documentOf(object: ObjectRef): Traced | undefined {
    return this.documents.get(refKey(object));
  }

  /** An object of a hub stands for its own file. */
  placeOf(object: ObjectRef, path: Path = ["metadata", "name"]): Place {
    return this.documentOf(object)?.locate(path) ?? wholeFile({ path: describeRef(object), text: "" });
  }

  remark(object: KubeObject, message: string, hint: string, path?: Path): Finding {
    return caution("not-imported", this.placeOf(refOf(object), path), message, hint);
  }

  /** For a cluster or an inventory that the files cannot express. */
  refusal(object: KubeObject, message: string, hint: string, path?: Path): InputError {
    return new InputError([{ ...this.remark(object, message, hint, path), severity: "error" }]);
  }
}

/** What one cluster or inventory becomes. */
export interface Draft {
  readonly kind: "cluster" | "inventory";
  readonly name: string;
  /** Drafts of one family share a layer. */
  readonly family?: string;
  /** By path. The first is the cluster's or the inventory's own. */
  readonly files: readonly (readonly [string, JsonObject])[];
  /** The objects that the files stand for, the root first. */
  readonly sources: readonly ObjectRef[];
  /** The inventory whose hosts it names. */
  readonly inventory?: string;
  readonly findings: readonly Finding[];
}
