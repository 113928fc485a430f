import { textAt } from "../../base/json.ts";
import { compose, type Traced } from "../../base/traced.ts";
import {
  absent,
  all,
  any,
  awaiting,
  conditionCause,
  createdAt,
  equal,
  exists,
  field,
  firstOf,
  hasCondition,
  hold,
  isSet,
  keepOthers,
  merge,
  not,
  observed,
  omit,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, Cause, Stop } from "../../chain/chain.ts";
import type { Condition, Selection, Template } from "../../chain/language.ts";
import { BareMetalHost, InfraEnv, NMStateConfig } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { SiteConfigInstall, SiteNode } from "../../model/install.ts";
import { agentOf, removeAgentAnnotation } from "../inventory/upstream.ts";

/** The entries of a ClusterInstance's `spec.nodes`, and what becomes of them on the hub. */
export class Nodes {
  private readonly present: readonly SiteNode[];
  private readonly leaving: readonly SiteNode[];
  private readonly workers: readonly SiteNode[];

  constructor(
    private readonly install: SiteConfigInstall,
    private readonly root: ObjectRef,
    private readonly namespace: string,
  ) {
    this.present = install.nodes.filter(({ state }) => state.value === "present");
    this.leaving = install.nodes.filter(({ state }) => state.value === "absent");
    this.workers = this.present.filter(({ spec }) => spec.value.role === "worker");
  }

  get leavingNames(): string[] {
    return this.leaving.map(({ hostName }) => hostName.value);
  }

  /** A node that merely vanished from Git stays in the list. */
  list(origin: Traced<unknown>, provisioned: Condition): Traced<Template> {
    const singleMaster = this.install.templates.value === "ai" && this.present.length - this.workers.length === 1;
    const entries = this.present.map((node) => {
      if (!singleMaster || !this.workers.includes(node)) return node.spec.value;
      // The install starts only with exactly one host bound, so its workers come afterwards.
      return hold(
        any(provisioned, isSet(this.liveEntry(node))),
        node.spec.value,
        "workers join once the single node is installed",
        omit,
      );
    });
    const named = this.install.nodes.map(({ hostName }) => hostName.value);
    const list = keepOthers([...entries, ...this.leaving.map((node) => this.takenOut(node))], "hostName", named);
    return compose(
      origin,
      this.present.map(({ spec }) => spec),
    ).with<Template>(list);
  }

  stops(): Stop[] {
    return this.leaving.map((node) => ({
      when: all(isSet(this.liveEntry(node)), not(equal(this.liveEntry(node, "role"), "worker"))),
      phase: "blocked",
      message: `node ${node.hostName.value} is part of the control plane, and only a worker can be removed`,
      at: node.state,
    }));
  }

  causes(nodes: readonly SiteNode[] = this.present): Cause[] {
    const agents = nodes.map((node) => this.agent(node));
    return [
      ...nodes.map((node) => ({ object: this.host(node), query: ["status", "errorMessage"] })),
      ...agents.map((agent) => conditionCause(agent, "Installed", "False", "InstallationFailed")),
      ...agents.map((agent) => conditionCause(agent, "Connected", "False")),
      ...agents.map((agent) => conditionCause(agent, "Validated", "False")),
    ];
  }

  /** Workers come and go after the cluster is provisioned, which its own status does not show. */
  awaitWorkers(): Await[] {
    const assisted = this.install.templates.value === "ai";
    const joined = assisted ? this.workers.map((node) => this.hasJoined(node)) : [];
    const gone = this.leaving.map((node) => not(isSet(this.liveEntry(node))));
    if (joined.length + gone.length === 0) return [];
    const moving = [...this.workers, ...this.leaving];
    return [
      awaiting(
        "workers",
        "the workers to match the file",
        all(observed(this.root, "status", "observedGeneration"), ...joined, ...gone),
        {
          phase: "building",
          failedIf: any(
            ...this.workers.map((node) => hasCondition(this.agent(node), "Installed", "False", "InstallationFailed")),
          ),
          causes: () => [...this.causes(moving), ...moving.map((node) => this.progress(node))],
          since: this.workers.map((node) => createdAt(this.host(node))),
        },
      ),
    ];
  }

  private progress(node: SiteNode): Cause {
    const name = node.hostName.value;
    if (this.leaving.includes(node))
      return { when: isSet(this.liveEntry(node)), say: `${name} is being drained and removed` };
    const stage = firstOf(
      field(this.agent(node), "status", "progress", "currentStage"),
      field(this.host(node), "status", "provisioning", "state"),
      "starting",
    );
    return { when: not(this.hasJoined(node)), say: text(`${name}: `, stage) };
  }

  /** A restored hub has no Agents; there an installed host is one that has been detached. */
  private hasJoined(node: SiteNode): Condition {
    const [agent, host] = [this.agent(node), this.host(node)];
    const detached = isSet(field(host, "metadata", "annotations", "baremetalhost.metal3.io/detached"));
    return any(
      equal(field(agent, "status", "progress", "currentStage"), "Done"),
      all(absent(agent), any(absent(host), detached)),
    );
  }

  /**
   * Three writes, each waiting on the hub: have the host drained when it is deleted; delete it; drop the entry.
   * Dropping the entry first would leave the node running with nothing left to remove it by.
   */
  private takenOut(node: SiteNode): Template {
    const [entry, host] = [this.liveEntry(node), this.host(node)];
    const annotated = merge(entry, { extraAnnotations: { [BareMetalHost.kind]: { [removeAgentAnnotation]: "true" } } });
    const pruneManifests = [BareMetalHost, InfraEnv, NMStateConfig].map(({ apiVersion, kind }) => ({
      apiVersion,
      kind,
    }));
    const willDrain = any(absent(host), isSet(field(host, "metadata", "annotations", removeAgentAnnotation)));
    const pruning = isSet(this.liveEntry(node, "pruneManifests", { kind: BareMetalHost.kind }));
    const finished = all(pruning, not(exists(host)), observed(this.root, "status", "observedGeneration"));
    return when(
      all(isSet(entry), not(finished)),
      when(any(willDrain, pruning), merge(annotated, { pruneManifests }), annotated),
    );
  }

  private liveEntry({ hostName }: SiteNode, ...query: Parameters<typeof field>[1][]): Template {
    return field(this.root, "spec", "nodes", { hostName: hostName.value }, ...query);
  }

  private host({ hostName, spec }: SiteNode): ObjectRef {
    return ref(
      BareMetalHost,
      textAt(spec.value, "hostRef", "name") ?? hostName.value,
      textAt(spec.value, "hostRef", "namespace") ?? this.namespace,
    );
  }

  private agent(node: SiteNode): Selection {
    const { name, namespace } = this.host(node);
    return agentOf(name, namespace ?? this.namespace, true);
  }
}
