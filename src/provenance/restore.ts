// A restored hub is as old as its backup. What Git has and it lacks may have been installed since, and still run.
// So the first run that writes after a restore lists what is in doubt, and what Git gets later is built as usual.
import { setImmediate as nextTurn } from "node:timers/promises";
import { digest } from "../base/digest.ts";
import { canonicalJson, listAt, mapAt, textAt, valueAt } from "../base/json.ts";
import { joinWords } from "../base/words.ts";
import type { Chain, Owner } from "../chain/chain.ts";
import { decide } from "../chain/decide.ts";
import { type Change, type Decision, wantsToWrite } from "../chain/decision.ts";
import type { Objection } from "../chain/gate.ts";
import { type Live, summariesOf } from "../chain/live.ts";
import { markedOwner, replacingAnnotation, systemNamespace } from "../chain/marks.ts";
import { assemble, preconditionOn } from "../chain/stamp.ts";
import { markedBy } from "../compile/common/root.ts";
import { outdatesAnnotation } from "../compile/inventory/reboots.ts";
import { clusterAnnotation, rebootAnnotation } from "../compile/inventory/upstream.ts";
import * as kinds from "../kube/kinds.ts";
import { type KubeObject, ref } from "../kube/object.ts";
import { backedUp, restoreOf } from "../kube/velero.ts";
import type { HubCache } from "../runtime/hub-cache.ts";
import { hubRecord } from "../runtime/hub-record.ts";
import { type Job, keepingChain } from "../runtime/job.ts";
import { finishedRestores, whyStandingBy } from "../runtime/standing-by.ts";
import { type History, repositoryKey } from "./history.ts";
import { namespaceWrites, readRecord, recordChange } from "./record.ts";
import { hostsWithoutStatus } from "./restored-hosts.ts";

export const restoreRecord = ref(kinds.ConfigMap, "restored", systemNamespace);

/** When each restore reached this hub, by its name. */
export type Restores = ReadonlyMap<string, string>;

/** The Velero restores that have brought our objects. A hosted control plane's own says nothing of the hub. */
export function restoresOnObjects(live: Live): Restores {
  return new Map(summariesOf(live, [kinds.ManagedCluster, kinds.InfraEnv, kinds.ClusterInstance], restoreOfOurs));
}

function restoreOfOurs(object: KubeObject): [string, string] | undefined {
  return markedOwner(object) && entry(restoreOf(object), object)[0];
}

function entry(name: string | undefined, { metadata }: KubeObject): [string, string][] {
  return name === undefined ? [] : [[name, metadata.creationTimestamp ?? ""]];
}

export function listedIn(record: KubeObject | undefined, key: "restores" | "held"): string[] {
  return textAt(record, "data", key)?.split(" ").filter(Boolean) ?? [];
}

const keyOf = (rule: string, { kind, name }: Pick<Owner, "kind" | "name">): string => `${rule}:${kind}/${name}`;
const rules = ["not-restored", "host-status-lost"] as const;

export function isLeftOut(record: KubeObject | undefined, owner: Pick<Owner, "kind" | "name">): boolean {
  return listedIn(record, "held").includes(keyOf("not-restored", owner));
}

export class AfterRestore {
  constructor(
    /** From `restoresOnObjects`, which is too wide a look for each job to take. */
    private readonly onObjects: Restores,
    private readonly files: { readonly history: History; readonly allow?: readonly string[] },
  ) {}

  /** Why this owner gets no write, whether or not it has any to make. */
  holds(decision: Decision, chain: Chain, live: Live): Objection[] {
    const standingBy = whyStandingBy(live, { beforeWrite: wantsToWrite(decision) });
    if (standingBy) return [standingBy];
    const restores = this.restores(live);
    if (restores.size === 0) return [];
    const [record] = live.find(restoreRecord);
    const held = listedIn(record, "held");
    return this.doubts(decision, chain, live).filter(
      ({ rule }) => held.includes(keyOf(rule, chain.owner)) || this.unlisted(restores, record).includes(rule),
    );
  }

  /** It differs whenever the hub's jobs must be made again. */
  stamp(live: Live): string {
    return JSON.stringify([whyStandingBy(live)?.rule, [...this.restores(live).keys()]]);
  }

  /** The write that lists what is in doubt after a fresh restore, or strikes out what no longer is. */
  async recording(jobs: readonly Job[], cache: HubCache): Promise<Change[]> {
    const restores = await cache.read((live) => this.restores(live));
    if (restores.size === 0) return [];
    const [record] = await cache.read((live) => live.find(restoreRecord));
    const held = new Set(listedIn(record, "held"));
    const unlisted = this.unlisted(restores, record);
    for (const job of jobs) {
      const asked = rules.filter((rule) => unlisted.includes(rule) || held.has(keyOf(rule, job.owner)));
      if (asked.length === 0) continue;
      // One look at a whole fleet would outlast the controller's Lease.
      await nextTurn();
      const compiledOnce = keepingChain(job);
      const standing = await cache.read((live) => this.standingRules(compiledOnce, live));
      for (const rule of asked) held[standing.includes(rule) ? "add" : "delete"](keyOf(rule, job.owner));
    }
    const known = new Set([...listedIn(record, "restores"), ...restores.keys()]);
    const commit = this.lastCommitBefore(restores);
    const commits = { ...mapAt(record, "data"), ...(commit && { [this.commitKey]: commit }) };
    const data = { ...commits, restores: [...known].join(" "), held: [...held].sort().join(" ") };
    if (record && canonicalJson(data) === canonicalJson(record.data ?? {})) return [];
    const object = assemble(restoreRecord, { data }, { labels: backedUp, ...(record && preconditionOn(record)) });
    return [...(await cache.read(namespaceWrites)), recordChange(object)];
  }

  private restores(live: Live): Restores {
    const finished = finishedRestores(live).flatMap((restore) =>
      entry(`${restore.metadata.name}@${restore.metadata.creationTimestamp}`, restore),
    );
    const onRecord = live.find(hubRecord, true).flatMap((record) => entry(restoreOf(record), record));
    return new Map([...this.onObjects, ...onRecord, ...finished]);
  }

  /** What is broken, paused or refused does not show what it would write, so it stays in doubt. */
  private standingRules({ owner, chain: compile }: Job, live: Live): readonly string[] {
    if (!hasServers(owner)) return [];
    const chain = compile?.();
    if (!chain) return rules;
    const decision = decide(chain, live, { now: new Date().toISOString() });
    const isSilent = decision.phase === "blocked" || decision.phase === "paused";
    const unseen = isSilent && !this.isAllowed("not-restored", owner) ? ["not-restored"] : [];
    return [...unseen, ...this.doubts(decision, chain, live).map(({ rule }) => rule)];
  }

  private doubts(decision: Decision, chain: Chain, live: Live): Objection[] {
    const { owner } = chain;
    if (!hasServers(owner)) return [];
    return [...lostStatus(owner, live), ...notRestored(decision, chain, live)].filter(
      ({ rule }) => !this.isAllowed(rule, owner),
    );
  }

  /** Only a flag allows these: a comment would still be there at the next restore. */
  private isAllowed(rule: string, { name }: Owner): boolean {
    return this.files.allow?.includes(`${rule}:${name}`) ?? false;
  }

  /** The rules for which the list cannot be trusted. The checkout that last wrote it may have been behind. */
  private unlisted(restores: Restores, record: KubeObject | undefined): readonly string[] {
    const known = listedIn(record, "restores");
    if ([...restores.keys()].some((name) => !known.includes(name))) return rules;
    const commit = this.lastCommitBefore(restores);
    return commit === undefined || commit === textAt(record, "data", this.commitKey) ? [] : ["not-restored"];
  }

  /** Several repositories may share a hub. */
  private get commitKey(): string {
    return `commit-${digest(repositoryKey(this.files.history) ?? "", 12)}`;
  }

  /** The last that the old hub can have taken, as far as this checkout knows. */
  private lastCommitBefore(restores: Restores): string | undefined {
    const restored = Math.max(...[...restores.values()].map((time) => Date.parse(time) || 0));
    return this.files.history.log().find(({ time }) => time * 1000 < restored)?.id;
  }
}

function hasServers({ kind }: Owner): boolean {
  return kind === "cluster" || kind === "inventory";
}

function objection(rule: (typeof rules)[number], { name }: Owner, message: string, advice: string): Objection {
  return { against: "write", rule, message, hint: `${advice}, run "slipway apply ${name} --allow ${rule}:${name}"` };
}

function lostStatus(owner: Owner, live: Live): Objection[] {
  const names = hostsWithoutStatus(live, owner).map(({ metadata }) => metadata.name);
  if (names.length === 0) return [];
  const listed = joinWords(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
  const message = `the restore brought ${listed} back without the BareMetalHost's status, so Metal3 takes each server for new and may install over it`;
  const advice =
    "annotate each with baremetalhost.metal3.io/paused at once, and restore it again as the runbook for a lost hub says; to go on as it is";
  return [objection("host-status-lost", owner, message, advice)];
}

function notRestored(decision: Decision, chain: Chain, live: Live): Objection[] {
  const lacking = chain.state === "present" ? whatIsLacking(decision, chain, live) : undefined;
  if (lacking === undefined) return [];
  const message = `this hub was restored without ${lacking}`;
  const advice = "restore from a backup that has it; if no running server would be installed over";
  return [objection("not-restored", chain.owner, message, advice)];
}

function whatIsLacking({ exists, writes, later, impacts }: Decision, chain: Chain, live: Live): string | undefined {
  const { owner, steps } = chain;
  if (steps[0].roots.length === 0) return undefined;
  // One that is recorded as built is refused on any hub, as having vanished.
  const hasVanished = !exists && owner.kind === "cluster" && readRecord(live, owner)?.stage === "built";
  if (!exists) return hasVanished ? undefined : `${owner.name}, which may have been built after the backup`;
  // ACM restores a ClusterInstance on a passive hub too, and its hosts only with the ManagedCluster.
  const [instance] = live.find(markedBy(owner, kinds.ClusterInstance), true);
  if (restoreOf(instance) !== undefined && live.find(ref(kinds.ManagedCluster, owner.name)).length === 0)
    return "its ManagedCluster and hosts, which only a hub that takes over gets";
  const [server] = [...writes, ...later].flatMap((change) => serversAddedBy(change, live));
  if (server !== undefined) return `host ${server}, which may have been installed after the backup`;
  const [use] = [...[...writes, ...later].flatMap(usesOfFreeHosts), ...rollsOntoFreeHosts(impacts, owner, live)];
  if (use !== undefined) return `${use}, so a host that it takes for free may have become a node after the backup`;
  const repeated = impacts.find(({ harm }) => harm === "destroys");
  return repeated && `the change that would ${repeated.does}, which may have been made after the backup`;
}

function serversAddedBy({ action, ref: object, role, before, after }: Change, live: Live): string[] {
  if (object.kind === kinds.BareMetalHost.kind) return action === "create" ? [object.name] : [];
  if (role?.is !== "nodes") return [];
  const namesOf = (list: readonly unknown[]): string[] => list.flatMap((node) => textAt(node, role.key) ?? []);
  const nodes = listAt(after, ...role.list);
  const lacking = action === "create" ? nodes.filter((node) => !hasRestoredHost(node, object.namespace, live)) : nodes;
  return namesOf(lacking).filter((name) => !namesOf(listAt(before, ...role.list)).includes(name));
}

/** Velero cannot restore the ClusterInstance of a cluster that was reinstalled, but its hosts come back. */
function hasRestoredHost(node: unknown, namespace: string | undefined, live: Live): boolean {
  const [host] = live.find(ref(kinds.BareMetalHost, textAt(node, "hostName") ?? "", namespace));
  const macOf = (spec: unknown): string | undefined => textAt(spec, "bootMACAddress")?.toLowerCase();
  return restoreOf(host) !== undefined && macOf(host?.spec) === macOf(node);
}

/** The old hub may have made these too, and then installed a host that the backup shows as free. */
function usesOfFreeHosts({ ref: object, role, before, after }: Change): string[] {
  const gains = (...path: string[]): boolean =>
    valueAt(after, path) !== undefined && valueAt(before, path) === undefined;
  const annotates = (key: string): boolean => gains("metadata", "annotations", key);
  if (role?.is === "node" && (annotates(clusterAnnotation) || gains("spec", "clusterDeploymentName")))
    return [`the binding of host ${role.name}`];
  if (object.kind === kinds.BareMetalHost.kind && annotates(rebootAnnotation))
    return [`the reboot of host ${object.name}`];
  const outdated = (of: unknown): unknown => textAt(of, "metadata", "annotations", outdatesAnnotation);
  if (after && outdated(after) !== outdated(before)) return ["the discovery image for which free hosts are rebooted"];
  if (annotates(replacingAnnotation)) return [`the replacement in NodePool ${object.name}`];
  if (role?.is !== "pool" || textAt(after, "spec", "platform", "type") !== "Agent") return [];
  const most = (pool: unknown): number =>
    Number(valueAt(pool, role.replicas) ?? valueAt(pool, [...role.autoscaling, "max"]) ?? 0);
  return most(after) > most(before) ? [`the growth of pool ${role.name}`] : [];
}

/** A pool that upgrades by `Replace` installs a free host for each worker that it restarts. */
function rollsOntoFreeHosts(impacts: Decision["impacts"], owner: Owner, live: Live): string[] {
  if (!impacts.some(({ harm }) => harm === "restarts-nodes")) return [];
  return live
    .find(markedBy(owner, kinds.NodePool), true)
    .filter(({ spec }) => textAt(spec, "platform", "type") === "Agent")
    .filter(({ spec }) => textAt(spec, "management", "upgradeType") === "Replace")
    .map(({ metadata }) => `the change that replaces the workers of NodePool ${metadata.name}`);
}
