// Plays a history: a person edits and applies, and the oracle judges what comes of it.
import { jsonEqual, textAt, valueAt } from "../../src/base/json.ts";
import { readTree } from "../../src/formats/read-fleet.ts";
import { Secret } from "../../src/kube/kinds.ts";
import { type KubeObject, ref, refOf } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { type Edit, editors, type Goal } from "./edits.ts";
import { cascadeOf, clustersIn, type Files, settingOf } from "./files.ts";
import { fleets, sharedNamespace } from "./fleets.ts";
import { type Checkout, type Commit, logOf } from "./git.ts";
import type { Step } from "./history.ts";
import { Hub, type Outcome } from "./hub.ts";
import { type Occasion, whyUnasked } from "./oracle.ts";
import { type Product, treeOf } from "./product.ts";
import { type Random, randomFrom } from "./random.ts";
import { describeHappening, type Happening, onlyCopy } from "./site.ts";
import { afterEdit, noWishes, ownFileSays, type Wishes } from "./wishes.ts";

export interface Offence {
  /** Without names or numbers. */
  readonly kind: string;
  /** The kind of step at which it came to light. */
  readonly step: string;
  readonly words: string;
}

export interface Played {
  readonly story: string[];
  /** Of the first step that had any. */
  readonly offences: Offence[];
  /** The kinds of steps that were made, of harms that were asked for, and of goals that were reached. */
  readonly tally: string[];
}

/** A commit, and what its author wanted by then. */
interface Revision extends Commit {
  readonly parent?: Revision;
  readonly wishes: Wishes;
  /** It is the work of plain edits alone. */
  readonly isInOrder: boolean;
}

const ownFolder = "the same";

function revision(time: number, files: Files, rest: Partial<Revision> = {}): Revision {
  return {
    id: String(time).padStart(40, "0"),
    time,
    files,
    isRevert: false,
    wishes: noWishes,
    isInOrder: false,
    ...rest,
  };
}

export interface Start {
  readonly hub: Hub;
  readonly head: Revision;
}

export async function runningFleet(product: Product, name: string, commit: Partial<Commit> = {}): Promise<Start> {
  const files = fleets[name] as Files;
  const head = revision(1, files, { ...commit, parent: undefined, isInOrder: true });
  const hub = new Hub(product);
  const { store } = hub.writable();
  const { namespaces, objects } = suppliesFor(readTree("/nonexistent", treeOf(files), undefined, () => true));
  for (const object of [...namespaces, ...objects]) if (!store.get(refOf(object))) store.create(object);
  hub.writable().settle();
  const outcomes = await hub.apply({ folder: ownFolder, head, files }, []);
  if (hub.breakdown) throw hub.breakdown;
  const unready = outcomes.find(({ last }) => last.phase !== "ready");
  if (unready || outcomes.length === 0) throw new Error(`fleet ${name} does not build: ${unready?.last.message}`);
  if (sharersIn(files).length > 0)
    store.create(objectOf(Secret, "key", sharedNamespace, { metadata: { labels: { [onlyCopy]: "true" } } }));
  hub.site.take();
  return { hub, head };
}

function sharersIn(files: Files) {
  return clustersIn(files).filter((cluster) => settingOf(files, cluster, ["install", "manifests"]));
}

export class Person implements Played {
  readonly story: string[];
  readonly offences: Offence[];
  /** Since it was last branched. */
  readonly tally: string[] = [];
  private readonly hub: Hub;
  private head: Revision;
  private clock: number;
  private step = "";
  /** By cluster or inventory: the last commit whose apply changed it. */
  private readonly changedBy: Map<string, Revision>;
  private readonly protectedClusters: Set<string>;
  private readonly destroyed: Set<string>;
  /** Nothing but plain edits has reached the hub. */
  private isHubInOrder: boolean;
  private hasAppliedUncommitted: boolean;

  /** With `from`, it goes on from where that one is, and leaves that one as it is. */
  constructor(
    private readonly start: Start,
    private readonly focus: number,
    from?: Person,
  ) {
    const clusters = clustersIn(start.head.files);
    const isProtected = (name: string) => ownFileSays(start.head.files, name, "protected");
    this.story = [...(from?.story ?? [])];
    this.offences = [...(from?.offences ?? [])];
    this.hub = (from ?? start).hub.copy();
    this.head = (from ?? start).head;
    this.clock = from?.clock ?? start.head.time;
    this.changedBy = new Map(from?.changedBy ?? [...clusters, "rack"].map((name) => [name, start.head]));
    this.protectedClusters = new Set(from?.protectedClusters ?? clusters.filter(isProtected));
    this.destroyed = new Set(from?.destroyed);
    this.isHubInOrder = from?.isHubInOrder ?? true;
    this.hasAppliedUncommitted = from?.hasAppliedUncommitted ?? false;
  }

  /** It stops at the first offence. With `ends`, no edit is left unapplied. */
  async play(steps: readonly Step[], ends: boolean) {
    for (const [index, step] of steps.entries()) {
      if (this.offences.length > 0) break;
      await this.take(step, ends && index === steps.length - 1).catch((error: Error) =>
        this.offend("it broke down", error.message),
      );
    }
    return this;
  }

  private async take({ kind, seed }: Step, isLast: boolean) {
    const random = randomFrom(seed);
    this.step = kind;
    const originals = clustersIn(this.start.head.files);
    const other = random.pick(clustersIn(this.head.files));
    const cluster = (random.chance(20) && other) || (originals[this.focus % originals.length] as string);
    if (kind === "stale checkout") await this.applyStale(cluster, random);
    else if (kind === "another repository") await this.applyAnother(cluster, random);
    else if (kind === "changed credential") await this.changeCredential(random);
    else await this.editAndApply(kind, cluster, random, isLast);
  }

  /** The commit of an edit on top of `parent`. Undefined when there is nothing to edit. */
  private edit(parent: Revision, kind: string, cluster: string, random: Random): [Revision, Edit] | undefined {
    const log = logOf(parent) as Revision[];
    const earlier = log
      .slice(1)
      .map(({ files }) => files)
      .toReversed();
    const edit = editors[kind]?.({ files: parent.files, earlier, cluster, random });
    if (!edit || jsonEqual(edit.files, parent.files)) return undefined;
    this.story.push(edit.words);
    const isRevert = kind === "revert";
    const isInOrder = isRevert
      ? log.find(({ files }) => files === edit.files)?.isInOrder
      : parent.isInOrder && edit.goal !== undefined;
    const wishes = afterEdit(parent.wishes, parent.files, cluster, edit);
    return [revision(++this.clock, edit.files, { parent, isRevert, wishes, isInOrder }), edit];
  }

  private async editAndApply(kind: string, cluster: string, random: Random, isLast: boolean) {
    const parent = this.head;
    const [head = parent, edit] = this.edit(parent, kind, cluster, random) ?? [];
    this.head = head;
    if (edit) this.tally.push(kind);
    // Several commits may pass between two runs.
    if (!isLast && (!edit || random.chance(15))) return;
    const isUncommitted = edit !== undefined && kind !== "revert" && random.chance(15);
    this.hasAppliedUncommitted ||= isUncommitted;
    const consent = this.consentFor(head, random);
    const goal = edit?.goal && this.mayExpect(edit.goal, cluster, consent) ? edit.goal : undefined;
    const checkout = { folder: ownFolder, head: isUncommitted ? parent : head, files: head.files };
    const outcomes = await this.apply(isUncommitted ? "before it is committed" : "", head, checkout, consent);
    if (!goal) return;
    const said = outcomes.find(({ owner }) => owner.name === cluster)?.last.message;
    if (this.hasReached(goal, cluster)) this.tally.push(`went through: ${kind}`);
    else this.offend(`a plain edit did not go through`, `${kind} of ${cluster} did not go through: ${said}`);
  }

  private async applyStale(cluster: string, random: Random) {
    const old = random.pick(logOf(this.head.parent) as Revision[]);
    if (!old) return;
    this.tally.push(this.step);
    const folder = this.hasAppliedUncommitted || random.chance(70) ? "a colleague's" : ownFolder;
    const isShallow = random.chance(15);
    const back = logOf(this.head).indexOf(old);
    this.story.push(`go to ${folder} ${isShallow ? "shallow " : ""}checkout, which is ${back} behind`);
    const kind = random.pick(["label", "scale down", "destroy", "upgrade"]);
    const [head = old] = (!isShallow && random.chance(35) && this.edit(old, kind, cluster, random)) || [];
    const fetched = !isShallow && (folder === ownFolder || random.chance(50)) ? this.head : undefined;
    const checkout = { folder, head, files: head.files, isShallow, fetched };
    await this.apply("there", head, checkout, this.consentFor(head, random));
  }

  /** It began from the same starter, and so has the same names. */
  private async applyAnother(cluster: string, random: Random) {
    this.tally.push(this.step);
    this.story.push("start another repository with the same files");
    let head = revision(++this.clock, this.start.head.files);
    const plans = [["scale down"], ["destroy"], ["protection", "destroy"], ["rename a cluster"], ["remove a worker"]];
    for (const kind of random.pick(plans)) {
      [head = head] = this.edit(head, kind, cluster, random) ?? [];
      await this.apply("there", head, { folder: "another", head, files: head.files }, this.consentFor(head, random));
    }
  }

  private async changeCredential(random: Random) {
    const keys = [
      ["main", "ssh-publickey", `ssh-rsa AAAA${this.clock++} new@example.com`],
      [
        "main",
        "pullSecret",
        JSON.stringify({ auths: { "registry.example.com": { auth: btoa(`new:${this.clock}`) } } }),
      ],
      ["bmc", "password", `new-${this.clock}`],
    ] as const;
    const { store } = this.hub.writable();
    const [name, key, value] = random.pick(keys.filter(([name]) => store.get(ref(Secret, name, "credentials"))));
    store.patch(ref(Secret, name, "credentials"), { data: { [key]: btoa(value) } });
    this.tally.push(this.step);
    this.story.push(`on the hub, change ${key} in the credential ${name}`);
    const { head } = this;
    await this.apply("", head, { folder: ownFolder, head, files: head.files }, []);
  }

  /** Mostly the names that Slipway would ask for; sometimes none, and sometimes every name, as a careless script would. */
  private consentFor({ files }: Revision, random: Random) {
    const roll = random.below(100);
    const all = clustersIn(files);
    return roll < 20 ? [] : roll < 55 ? all : all.filter((name) => ownFileSays(files, name, "state") === "absent");
  }

  private async apply(where: string, head: Revision, checkout: Checkout, consent: readonly string[]) {
    this.story.push(["apply", ...consent.map((name) => `--destroy ${name}`), where].join(" ").trim());
    const outcomes = await this.hub.apply(checkout, consent);
    const happenings = this.hub.site.take();
    const occasion = this.occasionOf(head, consent, outcomes, happenings);
    for (const happening of happenings) {
      const why = whyUnasked(happening, occasion);
      if (why) this.offend(`${happening.is} ${why}`, `${describeHappening(happening)} ${why}`);
      else this.tally.push(`asked: ${happening.is}`);
    }
    if (this.hub.breakdown) throw this.hub.breakdown;
    this.remember(head, outcomes, happenings);
    return outcomes;
  }

  private occasionOf(
    head: Revision,
    consent: readonly string[],
    outcomes: readonly Outcome[],
    happenings: readonly Happening[],
  ): Occasion {
    // What happens to a cluster may be the work of its inventory.
    const authorsFor = (cluster: string) =>
      outcomes.filter(({ owner, wrote }) => wrote && (owner.kind === "inventory" || owner.name === cluster));
    const masters = ({ site }: Hub, cluster: string) =>
      [...site.servers.values()].filter((server) => server.cluster === cluster && server.role === "master").length;
    return {
      files: head.files,
      wishes: head.wishes,
      consent,
      happenings,
      protectedClusters: this.protectedClusters,
      destroyed: this.destroyed,
      sharers: sharersIn(this.start.head.files).filter((name) => !this.destroyed.has(name)),
      isBehindFor: (cluster) => {
        const authors = authorsFor(cluster).map(({ owner }) => owner.name);
        const suspects = authors.includes(cluster) ? [cluster] : [cluster, ...authors];
        return suspects.some((name) => this.isBehind(head, name));
      },
      wasCalledHarmless: (cluster) => authorsFor(cluster).every(({ wasCalledHarmless }) => wasCalledHarmless),
      mastersOf: (cluster) => ({ built: masters(this.start.hub, cluster), left: masters(this.hub, cluster) }),
    };
  }

  /** A checkout that has the very files of the last change has missed nothing. */
  private isBehind(head: Revision, name: string) {
    const last = this.changedBy.get(name);
    if (!last || logOf(head).includes(last)) return false;
    const hosts = Object.keys({ ...last.files, ...head.files }).filter((path) => path.startsWith("inventory/"));
    return [...cascadeOf(last.files, name), ...hosts].some((path) => last.files[path] !== head.files[path]);
  }

  private remember(head: Revision, outcomes: readonly Outcome[], happenings: readonly Happening[]) {
    for (const { is, cluster } of happenings) if (is === "destroyed") this.destroyed.add(cluster);
    for (const {
      owner: { name },
      wrote,
      last,
    } of outcomes) {
      if (wrote && !(head === this.head && head.isInOrder)) this.isHubInOrder = false;
      if (this.isBehind(head, name)) continue;
      if (wrote && logOf(head).includes(this.changedBy.get(name) ?? head)) this.changedBy.set(name, head);
      if (ownFileSays(head.files, name, "state") === "absent") continue;
      const says = ownFileSays(head.files, name, "protected");
      if (says === false) this.protectedClusters.delete(name);
      else if (says === true && last.phase === "ready") this.protectedClusters.add(name);
    }
  }

  private mayExpect(goal: Goal, cluster: string, consent: readonly string[]) {
    const { files, isInOrder, parent } = this.head;
    if (!isInOrder || !this.isHubInOrder || goal.is === "nothing" || this.destroyed.has(cluster)) return false;
    // A version that has gone back stops the cluster until it is put right.
    const versions = logOf(this.head).map((commit) => ownFileSays(commit.files, cluster, "version") as string);
    if (versions.some((version) => version.localeCompare(versions[0] ?? "", "en", { numeric: true }) > 0)) return false;
    if (goal.is !== "gone") return ownFileSays(parent?.files ?? files, cluster, "state") !== "absent";
    const isProtected = this.protectedClusters.has(cluster) || ownFileSays(files, cluster, "protected");
    return consent.includes(cluster) && !isProtected;
  }

  private hasReached(goal: Goal, cluster: string) {
    const find = (kinds: RegExp, name: string) =>
      [...this.hub.objects].find(({ kind, metadata }: KubeObject) => kinds.test(kind) && metadata.name === name);
    switch (goal.is) {
      case "size":
        return valueAt(find(/Pool$/, `${cluster}-${goal.pool}`), ["status", "replicas"]) === goal.size;
      case "version":
        return textAt(find(/^ManagedCluster$/, cluster), "metadata", "labels", "openshiftVersion") === goal.version;
      case "without":
        return ![...this.hub.site.servers.values()].some(({ host }) => host === goal.node);
      default:
        return !find(/^(HostedCluster|ClusterDeployment|ClusterInstance|ManagedCluster)$/, cluster);
    }
  }

  private offend(kind: string, words: string) {
    this.offences.push({ kind, step: this.step, words });
  }
}
