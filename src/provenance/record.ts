// What the hub remembers of each cluster and inventory. It is a ConfigMap of its own, so that no operator acts on it,
// no Policy rewrites it, and a destroy leaves it.

import { textAt } from "../base/json.ts";
import type { Owner } from "../chain/chain.ts";
import { type Change, recordStep } from "../chain/decision.ts";
import type { Live } from "../chain/live.ts";
import { ownerLabel, systemNamespace } from "../chain/marks.ts";
import { assemble, preconditionOn } from "../chain/stamp.ts";
import { ConfigMap, Namespace } from "../kube/kinds.ts";
import { type KubeObject, type ObjectRef, ref, refOf } from "../kube/object.ts";
import { backedUp } from "../kube/velero.ts";
import type { Checkout } from "./history.ts";

export interface OwnerRecord {
  /** `building` lasts until the root has been seen, and `destroyed` begins with a destroy's first write. */
  readonly stage: "building" | "built" | "destroyed";
  /** Of the files that last changed it. */
  readonly source: Checkout;
  /** Of what those files said for it. */
  readonly digest: string;
  /** The digests that came before, the latest first. */
  readonly earlierDigests: readonly string[];
  /** The keys that those files had edited since their commit. */
  readonly edits: readonly string[];
  /** By which it is known again under another name. */
  readonly fingerprints: readonly string[];
  /** The boot MACs of servers that keep running after a destroy. */
  readonly servers: readonly string[];
  /** Digests of the comments that have already allowed a rebuild. */
  readonly spentComments: readonly string[];
}

export interface StoredRecord extends OwnerRecord {
  readonly object: KubeObject;
}

const recordLabel = "slipway.dev/record";
/** Its value on the record of a destroyed cluster whose servers still run. */
const leftRunning = "left-running";

export function recordRef({ kind, name }: Pick<Owner, "kind" | "name">): ObjectRef {
  return ref(ConfigMap, `record-${kind}-${name}`, systemNamespace);
}

export function readRecord(live: Live, owner: Pick<Owner, "kind" | "name">): StoredRecord | undefined {
  const [object] = live.find(recordRef(owner));
  return object && parse(object);
}

/** Such a record has the owner's label, which the mirror lists: so a fleet at rest asks for no record at all. */
export function isRecordedAsBuilding(live: Live, { kind, name }: Owner): boolean {
  const labels = { [ownerLabel]: name, [recordLabel]: kind };
  return live.find({ apiVersion: ConfigMap.apiVersion, kind: ConfigMap.kind, labels }, true).length > 0;
}

/** The servers that destroys have left running, by the name of their cluster. The mirror lists these records too. */
export function serversLeftRunning(live: Live): Map<string, readonly string[]> {
  const { apiVersion, kind } = ConfigMap;
  const records = live.find({ apiVersion, kind, namespace: systemNamespace, labels: { [recordLabel]: leftRunning } });
  return new Map(records.map((object) => [object.metadata.labels?.[ownerLabel] ?? "", parse(object).servers]));
}

function parse(object: KubeObject): StoredRecord {
  const text = (key: string): string | undefined => textAt(object, "data", key) || undefined;
  const list = (key: string): string[] => text(key)?.split(" ") ?? [];
  const stage = text("stage");
  return {
    object,
    stage: stage === "building" || stage === "destroyed" ? stage : "built",
    source: {
      repository: text("repository"),
      firstCommit: text("firstCommit"),
      folder: text("folder") ?? "",
      commit: text("commit"),
      time: Number(text("time")) || 0,
      authorship: text("authorship"),
      sideBranch: text("sideBranch"),
      uncommitted: text("uncommitted") === "true",
    },
    digest: text("digest") ?? "",
    earlierDigests: list("earlierDigests"),
    edits: list("edits"),
    fingerprints: list("fingerprints"),
    servers: list("servers"),
    spentComments: list("spentComments"),
  };
}

function dataOf({ stage, source, digest, earlierDigests, edits, fingerprints, servers, spentComments }: OwnerRecord): {
  [key: string]: string;
} {
  const values = { stage, ...source, digest, earlierDigests, edits, fingerprints, servers, spentComments };
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, Array.isArray(value) ? value.join(" ") : String(value || "")]),
  );
}

/** The writes that store it in place of `stored`. They fail if someone else has recorded a change meanwhile. */
export function recordWrites(live: Live, owner: Owner, record: OwnerRecord, stored?: StoredRecord): Change[] {
  const leavesServers = record.stage === "destroyed" && record.servers.length > 0;
  const labels = {
    [recordLabel]: leavesServers ? leftRunning : owner.kind,
    // So that a restored hub does not rebuild what the restore left out.
    ...backedUp,
    ...((record.stage === "building" || leavesServers) && { [ownerLabel]: owner.name }),
  };
  // An apply ignores the version when it creates, and conflicts when the object has appeared.
  const precondition = stored ? preconditionOn(stored.object) : { resourceVersion: "1" };
  const object = assemble(recordRef(owner), { data: dataOf(record) }, { labels, ...precondition });
  const write: Change = {
    action: stored ? "update" : "create",
    step: recordStep,
    ref: recordRef(owner),
    diffs: [],
    request: { verb: "apply", object },
  };
  return stored ? [write] : [...namespaceWrites(live), write];
}

export function namespaceWrites(live: Live): Change[] {
  const namespace = ref(Namespace, systemNamespace);
  return live.find(namespace).length > 0 ? [] : [creation(assemble(namespace, {}))];
}

/** Creates the object, or with a precondition in it, updates it. */
export function recordChange(object: KubeObject): Change {
  if (object.metadata.resourceVersion === undefined) return creation(object);
  return { action: "update", step: recordStep, ref: refOf(object), diffs: [], request: { verb: "apply", object } };
}

export function creation(object: KubeObject): Change {
  const request = { verb: "create", object, generate: [] } as const;
  return { action: "create", step: recordStep, ref: refOf(object), diffs: [], request };
}
