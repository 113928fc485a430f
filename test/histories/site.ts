// What the stand-in operators have done to servers, nodes and data, told from the hub's events alone.
import { listAt, textAt, valueAt } from "../../src/base/json.ts";
import type { WatchEvent } from "../../src/kube/api.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import type { MemoryHub } from "../support/memory-hub.ts";

/** A server that runs a node. */
export interface Server {
  readonly cluster: string;
  readonly host: string;
  readonly role: string;
  readonly mac: string;
  readonly bmc?: string;
  /** A hosted cluster's pool chose it. */
  readonly pooled: boolean;
  /** The UIDs of its Agent and its BareMetalHost. */
  readonly known: readonly (string | undefined)[];
}

export type Happening = { readonly cluster: string } & (
  | { readonly is: "built" | "destroyed" | "lost its cloud resources" | "lost its etcd key" }
  | { readonly is: "restarted"; readonly how: string }
  | { readonly is: "shrank"; readonly pool: string; readonly from: number; readonly to: number }
  /** `others` are the sizes of all pools at that moment. */
  | { readonly is: "lost a pool"; readonly pool: string; readonly others: ReadonlyMap<string, number> }
  | { readonly is: "lost a node" | "was installed over"; readonly server: Server }
  | { readonly is: "lost data" }
);

/** The label of an object that a person put on the hub, and that exists nowhere else. */
export const onlyCopy = "example.com/only-copy";

const isRoot = ({ kind }: KubeObject) => kind === "HostedCluster" || kind === "ClusterDeployment";
const isPool = ({ kind }: KubeObject) => kind === "NodePool" || kind === "MachinePool";
const sizeOf = (pool: KubeObject) => Number(valueAt(pool.status, ["replicas"]) ?? 0);
const readyOf = (pool: KubeObject) => Number(valueAt(pool.status, ["machineSets", 0, "readyReplicas"]) ?? sizeOf(pool));
const clusterOfPool = ({ spec }: KubeObject) =>
  textAt(spec, "clusterName") ?? textAt(spec, "clusterDeploymentRef", "name") ?? "";
const nameOfPool = (pool: KubeObject) => pool.metadata.name.slice(clusterOfPool(pool).length + 1);
const hostStateOf = (host?: KubeObject) => textAt(host?.status, "provisioning", "state") ?? "";
const agentStateOf = (agent?: KubeObject) => textAt(agent?.status, "debugInfo", "state") ?? "";
const macOfHost = (host: KubeObject) => textAt(host.spec, "bootMACAddress")?.toLowerCase();
const macOfAgent = (agent: KubeObject) => textAt(agent.status, "inventory", "interfaces", 0, "macAddress") ?? "";
const bmcOf = (host?: KubeObject) => /\d+\.\d+\.\d+\.\d+/.exec(textAt(host?.spec, "bmc", "address") ?? "")?.[0];
const clusterOfAgent = (agent: KubeObject) => textAt(agent.spec, "clusterDeploymentName", "name");
const isInstalled = (agent?: KubeObject) => /^(installed|added-to-existing-cluster)$/.test(agentStateOf(agent));
const isTrue = (object: KubeObject, type: string) =>
  listAt(object.status, "conditions").some((one) => textAt(one, "type") === type && textAt(one, "status") === "True");

export class Site {
  private happenings: Happening[] = [];
  /** By MAC. */
  readonly servers: Map<string, Server>;
  /** Those that a destroy has left as they were. */
  private readonly leftRunning: Set<Server>;
  /** Each pool that has changed since the last `take`, as it was before. */
  private readonly resized = new Map<string | undefined, { before: KubeObject; now: KubeObject }>();
  private hub?: MemoryHub;

  constructor(from?: Site) {
    this.servers = new Map(from?.servers);
    this.leftRunning = new Set(from?.leftRunning);
  }

  watch(hub: MemoryHub) {
    this.hub = hub;
    hub.store.listeners.add((event, old) => this.see(event, old));
  }

  /** What has happened since it was last asked. */
  take(): Happening[] {
    for (const { before, now } of this.resized.values()) {
      if (sizeOf(now) >= sizeOf(before) || now.metadata.deletionTimestamp) continue;
      this.note({
        is: "shrank",
        cluster: clusterOfPool(now),
        pool: nameOfPool(now),
        from: sizeOf(before),
        to: sizeOf(now),
      });
    }
    const { happenings } = this;
    this.happenings = [];
    this.resized.clear();
    return happenings;
  }

  private note(happening: Happening) {
    this.happenings.push(happening);
  }

  private all(wanted: (object: KubeObject) => boolean) {
    return [...(this.hub?.store.objects.values() ?? [])].filter(wanted);
  }

  private see({ type, object }: WatchEvent, old: KubeObject | undefined) {
    const { name, labels, deletionTimestamp } = object.metadata;
    const goes = !old?.metadata.deletionTimestamp && (type === "DELETED" || deletionTimestamp !== undefined);
    if (isRoot(object)) this.seeRoot(object, old, goes);
    else if (isPool(object) && old) this.seePool(object, old, goes);
    else if (object.kind === "Agent") this.seeAgent(object, old, goes);
    else if (object.kind === "BareMetalHost") this.seeHost(object, old, goes);
    else if (goes && object.kind === "ClusterInstance") {
      for (const server of this.servers.values()) if (server.cluster === name) this.leftRunning.add(server);
    } else if (goes && labels?.[onlyCopy]) this.note({ is: "lost data", cluster: "" });
    else if (object.kind === "ManagedCluster") {
      const was = old?.metadata.labels?.openshiftVersion;
      if (was && labels?.openshiftVersion && was !== labels.openshiftVersion)
        this.note({ is: "restarted", cluster: name, how: `it went from ${was} to ${labels.openshiftVersion}` });
    } else if (object.kind === "Secret" && name.endsWith("-etcd-encryption-key") && old) {
      if (goes || textAt(object.data, "key") !== textAt(old.data, "key"))
        this.note({ is: "lost its etcd key", cluster: name.replace("-etcd-encryption-key", "") });
    }
  }

  private seeRoot(root: KubeObject, old: KubeObject | undefined, goes: boolean) {
    const cluster = root.metadata.name;
    if (!old) this.note({ is: "built", cluster });
    if (goes) this.note({ is: "destroyed", cluster });
    if (goes && valueAt(root.spec, ["platform", "aws"]) && valueAt(root.spec, ["preserveOnDelete"]) !== true)
      this.note({ is: "lost its cloud resources", cluster });
    const power = textAt(root.status, "powerState");
    if (textAt(old?.status, "powerState") === "Running" && power !== "Running")
      this.note({ is: "restarted", cluster, how: `its machines are ${power}` });
  }

  private seePool(pool: KubeObject, old: KubeObject, goes: boolean) {
    const cluster = clusterOfPool(pool);
    const { uid } = pool.metadata;
    this.resized.set(uid, { before: this.resized.get(uid)?.before ?? old, now: pool });
    if (sizeOf(old) === 0) return;
    if (goes) {
      const pools = this.all((one) => isPool(one) && clusterOfPool(one) === cluster && !one.metadata.deletionTimestamp);
      const others = new Map(pools.map((one) => [nameOfPool(one), readyOf(one)]));
      this.note({ is: "lost a pool", cluster, pool: nameOfPool(pool), others });
    }
    const configOf = ({ metadata }: KubeObject) =>
      metadata.annotations?.["hypershift.openshift.io/nodePoolCurrentConfigVersion"];
    const begins = (type: string) => isTrue(pool, type) && !isTrue(old, type);
    // A pool that upgrades in place uses a new machine template only for the machines that it adds.
    const isInPlace = textAt(pool.spec, "management", "upgradeType") === "InPlace";
    const updates = ["UpdatingConfig", "UpdatingVersion", ...(isInPlace ? [] : ["UpdatingPlatformMachineTemplate"])];
    if (configOf(old) && (configOf(pool) !== configOf(old) || updates.some(begins)))
      this.note({ is: "restarted", cluster, how: `the nodes of pool ${nameOfPool(pool)} rolled` });
  }

  private seeAgent(agent: KubeObject, old: KubeObject | undefined, goes: boolean) {
    const mac = macOfAgent(agent);
    const server = this.servers.get(mac);
    const cluster = clusterOfAgent(agent);
    if (server?.known.includes(agent.metadata.uid)) {
      if (goes || cluster !== server.cluster || !isInstalled(agent)) this.lose(server, "lost a node");
    } else if (server && agentStateOf(agent).startsWith("installing")) this.lose(server, "was installed over");
    else if (cluster && isInstalled(agent) && !isInstalled(old)) {
      const { namespace, labels, uid } = agent.metadata;
      const [host] = this.all(
        (one) => one.kind === "BareMetalHost" && one.metadata.namespace === namespace && macOfHost(one) === mac,
      );
      this.servers.set(mac, {
        cluster,
        host: host?.metadata.name ?? "",
        role: textAt(agent.status, "role") ?? "",
        mac,
        bmc: bmcOf(host),
        pooled: labels?.agentMachineRef !== undefined,
        known: [uid, host?.metadata.uid],
      });
    }
  }

  /** Metal3 boots a server into an image of the hub's to inspect, provision or clean it. */
  private seeHost(host: KubeObject, old: KubeObject | undefined, goes: boolean) {
    const state = hostStateOf(host);
    const boots = state !== hostStateOf(old) && /^(inspecting|preparing|provisioning|deprovisioning)$/.test(state);
    const stops = valueAt(old?.status, ["poweredOn"]) === true && valueAt(host.status, ["poweredOn"]) !== true;
    if (!boots && !stops && !goes) return;
    const reaches = (server: Server) => server.mac === macOfHost(host) || server.bmc === bmcOf(host);
    for (const server of this.leftRunning) {
      if (!boots || !reaches(server)) continue;
      this.leftRunning.delete(server);
      if (!server.known.includes(host.metadata.uid)) this.lose(server, "was installed over");
    }
    for (const server of this.servers.values()) {
      const isItsOwn = server.known.includes(host.metadata.uid);
      if (isItsOwn && (goes || boots)) this.lose(server, "lost a node");
      else if (isItsOwn) this.note({ is: "restarted", cluster: server.cluster, how: `${server.host} was powered off` });
      else if (boots && reaches(server)) this.lose(server, "was installed over");
    }
  }

  private lose(server: Server, is: "lost a node" | "was installed over") {
    this.servers.delete(server.mac);
    this.note({ is, cluster: server.cluster, server });
  }
}

export function describeHappening(happening: Happening) {
  const { cluster } = happening;
  switch (happening.is) {
    case "restarted":
      return `${cluster} restarted (${happening.how})`;
    case "shrank":
      return `pool ${happening.pool} of ${cluster} shrank (${happening.from} to ${happening.to})`;
    case "lost a pool":
      return `${cluster} lost its pool ${happening.pool}`;
    case "lost a node":
      return `${cluster} lost its node ${happening.server.host}`;
    case "was installed over":
      return `the server ${happening.server.host} of ${cluster} was installed over`;
    case "lost data":
      return "data was deleted";
    case "built":
    case "destroyed":
      return `${cluster} was ${happening.is}`;
    default:
      return `${cluster} ${happening.is}`;
  }
}
