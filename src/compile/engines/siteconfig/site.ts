// Where a ClusterInstance's objects are on the hub.
import { textAt } from "../../../base/json.ts";
import type { Traced } from "../../../base/traced.ts";
import { absent, all, any, equal, exists, field, hasCondition, isSet, matches, not } from "../../../chain/build.ts";
import type { Condition, Query, Selection, Template } from "../../../chain/language.ts";
import {
  AgentClusterInstall,
  BareMetalHost,
  ClusterInstance,
  HostedCluster,
  ImageClusterInstall,
} from "../../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import type { SiteConfigInstall, SiteNode } from "../../../model/install.ts";
import { successorOf } from "../../../model/replacement.ts";
import { deploymentRef } from "../../common/cluster-deployment.ts";
import { agentOf, detachedAnnotation, notInstalled } from "../../inventory/upstream.ts";
import { isTakingDown, wasTakenDown } from "./reinstall.ts";

export const ownedByLabel = "siteconfig.open-cluster-management.io/owned-by";

export function rootOf({ metadata: { value } }: SiteConfigInstall): ObjectRef {
  return ref(ClusterInstance, value.name, value.namespace);
}

export class Site {
  readonly root: ObjectRef;
  readonly assisted: ObjectRef;
  readonly imageBased: ObjectRef;
  readonly present: readonly SiteNode[];
  readonly leaving: readonly SiteNode[];
  readonly workers: readonly SiteNode[];
  /** The generation of the reinstall that the file asks for. */
  readonly reinstall?: Traced<string>;

  constructor(
    readonly install: SiteConfigInstall,
    readonly name: string,
    /** The file's own `reinstall`, as opposed to upstream's block. */
    readonly word?: Traced<string>,
  ) {
    this.root = rootOf(install);
    this.assisted = ref(AgentClusterInstall, name, name);
    this.imageBased = ref(ImageClusterInstall, name, name);
    this.present = install.nodes.filter(({ state }) => state.value === "present");
    this.leaving = install.nodes.filter(({ state }) => state.value === "absent");
    this.workers = this.present.filter(({ spec }) => spec.value.role === "worker");
    this.reinstall = word ?? install.spec.text("reinstall", "generation");
  }

  /** Its templates are these stock ones, or may be made after them. */
  mayUse(templates: "ai" | "ibi"): boolean {
    return [templates, "custom"].includes(this.install.templates.value);
  }

  get isDeployed(): Condition {
    return matches(deploymentRef(this.name), { spec: { installed: true } });
  }

  /** The webhook lets the spec change. */
  get isProvisioned(): Condition {
    return all(hasCondition(this.root, "Provisioned"), not(isTakingDown(this.root)));
  }

  get isInstalled(): Condition {
    // The hosted templates make no ClusterDeployment, so their ClusterInstance never reports Provisioned.
    if (this.install.templates.value === "hcp")
      return hasCondition(ref(HostedCluster, this.name, this.name), "Available");
    // Provisioned stays true into a reinstall, which goes on though its word is deleted from the file.
    return all(this.isProvisioned, any(not(wasTakenDown(this.root)), this.isDeployed));
  }

  /** Its Agent is done. A restored hub has no Agents; there an installed host is one that has been detached. */
  isNode(node: SiteNode): Condition {
    const agent = this.agent(node);
    const detached = isSet(field(this.host(node), "metadata", "annotations", detachedAnnotation));
    return any(equal(field(agent, "status", "progress", "currentStage"), "Done"), all(absent(agent), detached));
  }

  neverJoined(node: SiteNode): Condition {
    const agent = this.agent(node);
    return all(exists(notInstalled(agent)), not(equal(field(agent, "status", "progress", "currentStage"), "Joined")));
  }

  /** A leaving node still runs, and the one that is to replace it has not joined. */
  isKept(node: SiteNode): Condition {
    if (!node.replacedBy) return any();
    const successor = successorOf(node, this.install.nodes);
    const hasJoined = successor ? all(this.isListed(successor), this.isNode(successor)) : any();
    return all(
      any(this.isNode(node), all(exists(this.agent(node)), not(this.neverJoined(node)))),
      not(hasJoined),
      not(isSet(this.liveEntry(node, "pruneManifests", { kind: BareMetalHost.kind }))),
    );
  }

  liveEntry({ hostName }: SiteNode, ...query: Query): Template {
    return field(this.root, "spec", "nodes", { hostName: hostName.value }, ...query);
  }

  isListed(node: SiteNode): Condition {
    return isSet(this.liveEntry(node));
  }

  host({ hostName, spec }: SiteNode): ObjectRef {
    return ref(
      BareMetalHost,
      textAt(spec.value, "hostRef", "name") ?? hostName.value,
      textAt(spec.value, "hostRef", "namespace") ?? this.name,
    );
  }

  agent(node: SiteNode): Selection {
    const { name, namespace } = this.host(node);
    return agentOf(name, namespace ?? this.name, true);
  }
}
