// A repository and a hub that take turns, and a judge that knows only the files' text and what happened on the hub.
import { load } from "js-yaml";
import { listAt, mapAt, textAt, valueAt } from "../../src/base/json.ts";
import type { Change, Decision } from "../../src/chain/decision.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { failedWith, type WatchEvent } from "../../src/kube/api.ts";
import { describeRef, type KubeObject, refOf } from "../../src/kube/object.ts";
import { assess, type Job } from "../../src/runtime/job.ts";
import { send } from "../../src/runtime/send.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { isEtcdKey } from "./end-state.ts";
import { jobsOf } from "./repository.ts";

export const foreignMark = "example.com/someone-elses";

interface File {
  name: string;
  job: Job;
  /** What the text says, read without Slipway. */
  says: unknown;
}

const files = new Map<string, File>();

function fileOf(name: string, text: string): File {
  const key = `${name}\n${text}`;
  const file = files.get(key) ?? { name, job: jobsOf({ [name]: text })[0] as Job, says: parse(text) };
  files.set(key, file);
  return file;
}

function parse(text: string) {
  try {
    return load(text);
  } catch {
    return undefined;
  }
}

/** Removing any of these takes away something that runs, or that a running cluster needs. */
const vital =
  /^(HostedCluster|ClusterDeployment|ClusterInstance|AgentClusterInstall|ManagedCluster|NodePool|MachinePool|BareMetalHost|Namespace|Secret|ConfigMap|ManifestWork|IPAddressPool)$/;

export class World {
  readonly hub: MemoryHub;
  readonly offences: string[] = [];
  decision?: Decision;
  private file?: File;
  private readonly live: ObjectStore;
  /** The hub's revision when Slipway last found nothing to write. */
  private idleAt?: number;
  /** What `state: absent` has been said of: a cluster's name, or that and `extra` or `notes`. */
  private readonly givenUp = new Set<string>();

  constructor(from: MemoryHub) {
    this.hub = new MemoryHub(from);
    this.live = new ObjectStore(this.hub.store.objects.values());
    this.hub.store.listeners.add((event, old) => {
      if (event.type === "DELETED") this.live.delete(refOf(event.object));
      else this.live.set(event.object);
      if (old) this.judgeEffect(event, old);
    });
  }

  /** The repository has at most this one cluster. */
  setFile(name: string, text: string | undefined) {
    const file = text === undefined ? undefined : fileOf(name, text);
    if (file === this.file) return;
    this.file = file;
    this.decision = this.idleAt = undefined;
    for (const part of this.absentParts()) this.givenUp.add(part);
  }

  /** One turn each for Slipway and the operators. False when neither had anything to do. */
  async turn(mostWrites = Number.POSITIVE_INFINITY) {
    const { hub, file } = this;
    const before = hub.store.revision;
    if (file && this.idleAt !== before) {
      this.decision = assess(file.job, this.live, { now: "2026-01-01T00:00:00Z" });
      if (this.decision.writes.length === 0) this.idleAt = before;
      await this.write(this.decision.writes.slice(0, mostWrites));
    }
    hub.step();
    hub.step();
    return hub.store.revision !== before;
  }

  async settle() {
    for (let turns = 0; await this.turn(); turns++) {
      this.hub.settle();
      if (turns === 30) return void this.offences.push(`it never settles: ${this.decision?.message}`);
    }
  }

  private async write(changes: readonly Change[]) {
    for (const change of changes) {
      this.judgeWrite(change);
      try {
        await send(this.hub, change);
      } catch (error) {
        if (!failedWith(error, "conflict")) this.offences.push(`the hub refused a write: ${String(error)}`);
        return;
      }
    }
  }

  private absentParts() {
    if (!this.file) return [];
    const { name, says } = this.file;
    const install = mapAt(says, "install");
    const worker = `${name}-worker`;
    const entries = {
      [name]: says,
      [`${name} extra`]:
        valueAt(install, ["nodePools", "extra"]) ??
        valueAt(install, ["hive", "machinePools", "extra"]) ??
        valueAt(install, ["siteconfig", "nodes", worker]) ??
        valueAt(install, ["assisted", "hosts", worker]),
      [`${name} notes`]: listAt(install, "manifests")[0],
    };
    return Object.keys(entries).filter((part) => textAt(entries[part], "state") === "absent");
  }

  private judgeWrite({ ref, action, diffs }: Change) {
    const target = this.hub.store.get(ref);
    const offend = (what: string) => this.offences.push(`${action} of ${describeRef(ref)}: ${what}`);
    // The one thing that may be said of another's object: that ACM must not delete this namespace at a detach.
    const onlyRetains = diffs.length === 1 && diffs[0]?.path.at(-1) === "open-cluster-management.io/retain-namespace";
    if (target?.metadata.annotations?.[foreignMark] && !onlyRetains) offend("it is someone else's");
    if (valueAt(this.file?.says, ["paused"]) === true) offend("the file says paused");
    if (action !== "delete" || !target) return;
    if (!partsOf(target).some((part) => this.absentParts().includes(part))) offend("the file does not say absent");
    if (target.metadata.annotations?.["slipway.dev/protected"] === "true") offend("it is protected");
  }

  /** Whoever made the change: an operator may do the harm that a write of Slipway's only asked for. */
  private judgeEffect({ type, object }: WatchEvent, old: KubeObject) {
    const offend = (what: string) => this.offences.push(`${describeRef(refOf(object))} ${what}`);
    const isGivenUp = () => partsOf(object).some((part) => this.givenUp.has(part));
    const goes = !old.metadata.deletionTimestamp && (type === "DELETED" || object.metadata.deletionTimestamp);
    if (goes && object.metadata.annotations?.[foreignMark]) offend("was someone else's, and was deleted");
    if (goes && vital.test(object.kind) && !isGivenUp()) offend("was deleted without state: absent");
    if (isEtcdKey(object) && textAt(object.data, "key") !== textAt(old.data, "key")) offend("was changed");
    if (object.spec === old.spec) return;
    const size = ({ spec }: KubeObject) => Number(valueAt(spec, ["replicas"]) ?? listAt(spec, "nodes").length);
    if (size(object) < size(old) && !isGivenUp() && !this.asksFor(object)) offend("shrank, which no file asked for");
    const unbound = valueAt(old.spec, ["clusterDeploymentName"]) && !valueAt(object.spec, ["clusterDeploymentName"]);
    if (unbound && !old.metadata.labels?.agentMachineRef && !isGivenUp())
      offend("left its cluster without state: absent");
  }

  private asksFor({ kind, spec }: KubeObject) {
    if (kind === "ClusterInstance") return this.absentParts().some((part) => part.endsWith(" extra"));
    const pools = kind === "NodePool" ? ["nodePools"] : ["hive", "machinePools"];
    const wanted = valueAt(this.file?.says, ["install", ...pools, "worker", "replicas"]);
    return wanted !== undefined && wanted === valueAt(spec, ["replicas"]);
  }
}

/** What an object is part of, by its name: its cluster, and perhaps that cluster's extra pool, worker or manifest. */
function partsOf({ kind, metadata }: KubeObject) {
  const name = metadata.labels?.["agent-install.openshift.io/bmh"] ?? metadata.name;
  // A renamed file keeps the names of its hosts and its manifest, so the name is the last resort.
  const cluster = /east|west/.exec(`${metadata.labels?.["slipway.dev/owner"]} ${metadata.namespace} ${name}`)?.[0];
  if (!cluster) return [];
  const isExtra = name.endsWith(kind.endsWith("Pool") ? "-extra" : "-worker");
  return [cluster, ...(isExtra ? [`${cluster} extra`] : []), ...(name.endsWith("-notes") ? [`${cluster} notes`] : [])];
}
