// What a hub's chains read and write there.
import { isList, isMap, listAt, textAt, valueAt } from "../../base/json.ts";
import type { Chain, DesiredObject } from "../../chain/chain.ts";
import { exportObjects } from "../../chain/export.ts";
import { secretMadeBy } from "../../compile/secrets/producers.ts";
import { type Reference, referencesIn } from "../../compile/secrets/references.ts";
import { BareMetalHost, ClusterInstance, ConfigMap, knownKind, Secret } from "../../kube/kinds.ts";
import { type KindRef, type KubeObject, kindKey, type ObjectRef, ref, refKey } from "../../kube/object.ts";
import type { StoreKey } from "../../model/secret.ts";
import { clusterSetGrants, type Grant, roleGrants } from "./grants.ts";

export interface Access {
  readonly kind: KindRef;
  readonly verb: string;
  /** Undefined among them stands for the whole hub. */
  readonly namespaces: Set<string | undefined>;
}

export interface Credential {
  readonly secret: ObjectRef;
  readonly keys: Set<string>;
  /** The names of the clusters and inventories that use it. */
  readonly users: Set<string>;
}

/** A credential that Slipway fetches from a store. */
export interface StoredCredential extends Credential, StoreKey {}

/** A Secret or a ConfigMap that a HostedCluster or a NodePool names. */
export interface Referred extends Reference {
  readonly users: Set<string>;
}

const readVerbs = ["get", "list", "watch"];
const loginKeys = ["username", "password"];
const selectionKeys = new Set(["object", "roots", "delete", "release"]);
/** Places hold whole files, and no selections. */
const placeKeys = new Set(["place", "at"]);

export class Demands {
  usesVSphere = false;
  private readonly accesses = new Map<string, Access>();
  private readonly secrets = new Map<string, Credential>();
  private readonly referred = new Map<string, Referred>();
  private readonly fetched = new Map<string, StoreKey>();
  private readonly granted = new Map<string, Grant>();
  private readonly made = new Set<string>();
  private readonly required = new Map<string, KindRef>();

  /** It keeps nothing of the chain, so a large fleet can be compiled a cluster at a time. */
  add(chain: Chain): void {
    for (const { object, desired, remarks } of exportObjects(chain)) {
      this.allow(desired.ref, [...readVerbs, "create", ...(desired.ownership === "share" ? [] : ["patch"])]);
      if (!desired.optional) this.required.set(kindKey(desired.ref), desired.ref);
      this.noteWhatIsMade(desired, object.value);
      for (const reference of referencesIn(desired.ref, object.value)) this.refer(chain, reference);
      for (const { namespace, name, key } of remarks.missing) this.require(chain, name, namespace, [key]);
      this.requireNamedIn(chain, object.value);
      this.usesVSphere ||= valueAt(object.value, ["spec", "platform", "vsphere", "infrastructure"]) !== undefined;
      const grants = desired.ownership === "extra" ? roleGrants(object.value) : [];
      for (const grant of [...grants, ...clusterSetGrants(object.value)])
        this.granted.set(JSON.stringify(grant), grant);
    }
    for (const step of chain.steps) {
      if (step.step === "ensure") for (const { object } of step.touches) this.allow(object, ["patch"]);
      if (step.step === "remove")
        for (const target of step.targets) if ("delete" in target) this.allow(target.delete, ["delete"]);
    }
    this.findSelections(chain.steps, false);
  }

  creates(kind: KindRef): boolean {
    return this.required.has(kindKey(kind));
  }

  /** Those that the chains cannot do without. */
  get createdKinds(): KindRef[] {
    return [...this.required.values()];
  }

  get access(): Access[] {
    return [...this.accesses.values()];
  }

  get grants(): Grant[] {
    return [...this.granted.values()];
  }

  /** The Secrets that someone must put on the hub. */
  get credentials(): Credential[] {
    return [...this.secrets].flatMap(([key, credential]) => (this.made.has(key) ? [] : [credential]));
  }

  get storedCredentials(): StoredCredential[] {
    return [...this.secrets].flatMap(([key, credential]) => {
      const stored = this.fetched.get(key);
      return stored ? [{ ...credential, ...stored }] : [];
    });
  }

  /** Those that no chain makes. */
  get references(): Referred[] {
    return [...this.referred].flatMap(([key, reference]) => (this.made.has(key) ? [] : [reference]));
  }

  private noteWhatIsMade({ ref: object, ownership }: DesiredObject, body: KubeObject): void {
    const made = object.kind === ConfigMap.kind ? object : secretMadeBy(object, body);
    if (!made) return;
    this.made.add(refKey(made));
    const store = textAt(body, "spec", "secretStoreRef", "name");
    const key = textAt(body, "spec", "dataFrom", 0, "extract", "key");
    if (ownership !== "extra" && store && key) this.fetched.set(refKey(made), { store, key });
  }

  private refer({ owner }: Chain, reference: Reference): void {
    const known = this.referred.get(refKey(reference.object)) ?? { ...reference, users: new Set() };
    known.users.add(owner.name);
    this.referred.set(refKey(reference.object), known);
  }

  private allow({ apiVersion, kind, namespace }: KindRef & { namespace?: string }, verbs: readonly string[]): void {
    for (const verb of verbs) {
      const key = `${verb} ${kindKey({ apiVersion, kind })}`;
      const access = this.accesses.get(key) ?? { kind: { apiVersion, kind }, verb, namespaces: new Set() };
      access.namespaces.add(namespace);
      this.accesses.set(key, access);
    }
  }

  private require({ owner }: Chain, name: string | undefined, namespace: string | undefined, keys: string[]): void {
    if (!name) return;
    const secret = ref(Secret, name, namespace);
    const credential = this.secrets.get(refKey(secret)) ?? { secret, keys: new Set(), users: new Set() };
    for (const key of keys) credential.keys.add(key);
    credential.users.add(owner.name);
    this.secrets.set(refKey(secret), credential);
  }

  /** Secrets that an operator reads, and Slipway only names. */
  private requireNamedIn(chain: Chain, { kind, metadata: { namespace }, spec }: KubeObject): void {
    if (kind === BareMetalHost.kind) this.require(chain, textAt(spec, "bmc", "credentialsName"), namespace, loginKeys);
    if (kind !== ClusterInstance.kind) return;
    this.require(chain, textAt(spec, "pullSecretRef", "name"), namespace, [".dockerconfigjson"]);
    for (const node of listAt(spec, "nodes")) {
      const home = textAt(node, "hostRef", "namespace") ?? namespace;
      this.require(chain, textAt(node, "bmcCredentialsName", "name"), home, loginKeys);
    }
  }

  private findSelections(value: unknown, isSelection: boolean): void {
    if (typeof value !== "object" || value === null) return;
    if (isList(value)) {
      for (const item of value) this.findSelections(item, isSelection);
    } else if (isSelection && isMap(value) && !value.metadata) {
      const kind = knownKind({ apiVersion: textAt(value, "apiVersion") ?? "", kind: textAt(value, "kind") ?? "" });
      if (kind) this.allow({ ...kind, namespace: textAt(value, "namespace") }, readVerbs);
    } else {
      for (const [key, inner] of Object.entries(value))
        if (!placeKeys.has(key)) this.findSelections(inner, selectionKeys.has(key));
    }
  }
}
