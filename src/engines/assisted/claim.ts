import { compose } from "../../base/traced.ts";
import {
  absent,
  all,
  any,
  clear,
  equal,
  exists,
  field,
  firstOf,
  isSet,
  narrowed,
  not,
  text,
  when,
} from "../../chain/build.ts";
import type { Cause, Note, Removal, Role, Stop, Touch } from "../../chain/chain.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../chain/language.ts";
import { BareMetalHost } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { AssistedInstall, ClaimedHost } from "../../model/install.ts";
import type { Host } from "../../model/inventory.ts";
import { agentOf, bound, claimLabel, clusterAnnotation, installing, roleAnnotation } from "../inventory/upstream.ts";
import { bmcError } from "../inventory/waits.ts";
import type { Installation } from "./installation.ts";

/**
 * One host that a cluster names. It is bound through its BareMetalHost, or through its Agent if it has none.
 * An inventory in another repository does not say which, so then both are tried.
 */
export class Claim {
  private readonly name: string;
  private readonly role: Role;
  private readonly bareMetalHost?: ObjectRef;
  private readonly agents: readonly { readonly agent: Selection; readonly hasBmc: boolean }[];
  private readonly isAnnotated: Condition;
  private readonly isBound: Condition;
  /** The other cluster that has it. */
  private readonly rival: Template;

  constructor(
    readonly host: ClaimedHost,
    declared: Host | undefined,
    private readonly install: AssistedInstall,
    private readonly cluster: string,
  ) {
    const namespace = install.inventoryNamespace;
    const ways = declared?.state.value === "present" ? [declared.bmc !== undefined] : [true, false];
    this.name = host.name.value;
    this.role = { is: "node", name: this.name };
    this.bareMetalHost = ways.includes(true) ? ref(BareMetalHost, this.name, namespace) : undefined;
    this.agents = ways.map((hasBmc) => ({ agent: agentOf(this.name, namespace, hasBmc), hasBmc }));
    const annotation = this.bareMetalHost
      ? field(this.bareMetalHost, "metadata", "annotations", clusterAnnotation)
      : "";
    this.isAnnotated = equal(annotation, `${cluster}/${cluster}`);
    this.isBound = this.anyAgent((agent) => bound(agent, cluster));
    const claims = this.agents.map(({ agent }) => field(agent, "metadata", "labels", claimLabel));
    this.rival = firstOf(
      ...this.agents.map(({ agent }) => when(not(this.isBound), field(agent, "spec", "clusterDeploymentName", "name"))),
      ...claims.map((claim) => when(not(equal(claim, cluster)), claim)),
      when(not(this.isAnnotated), annotation),
    );
  }

  private anyAgent(narrow: (agent: Selection) => Selection): Condition {
    return any(...this.agents.map(({ agent }) => exists(narrow(agent))));
  }

  private body(shape: unknown): Touch["body"] {
    return compose<TemplateObject>(this.host.name, shape);
  }

  /** The label keeps pools away at once. The binding waits out a running install, which one host too many would block. */
  bindings({ founders, started, done }: Installation): Touch[] {
    const { cluster, host } = this;
    const isOurs = any(this.isAnnotated, this.isBound);
    const mayBind = any(isOurs, done, ...(founders.includes(host) ? [not(started)] : []));
    const isFree = not(isSet(this.rival));
    const annotations = { [clusterAnnotation]: `${cluster}/${cluster}`, [roleAnnotation]: host.role };
    const spec = when(mayBind, { clusterDeploymentName: { name: cluster, namespace: cluster }, role: host.role.value });
    const onAgents = this.agents.map(({ agent, hasBmc }) => ({
      object: agent,
      body: this.body({ metadata: { labels: { [claimLabel]: cluster } }, spec: hasBmc ? undefined : spec }),
      onlyIf: isFree,
      role: hasBmc ? undefined : this.role,
    }));
    if (!this.bareMetalHost) return onAgents;
    const body = this.body({ metadata: { annotations } });
    return [...onAgents, { object: this.bareMetalHost, body, onlyIf: all(isFree, mayBind), role: this.role }];
  }

  roleChange(): Stop {
    const { host, cluster, name } = this;
    const others = ["master", "worker", "arbiter"].filter((role) => role !== host.role.value);
    const installedAs = (role: string): Condition =>
      this.anyAgent((agent) =>
        narrowed(installed(agent), { spec: { role, clusterDeploymentName: { name: cluster, namespace: cluster } } }),
      );
    const message = `the role of installed host ${name} cannot change; restore it, release the host with state: absent, and add it again`;
    return { when: any(...others.map(installedAs)), phase: "blocked", message, at: host.role };
  }

  isNode(): Condition {
    return this.anyAgent((agent) => installed(bound(agent, this.cluster)));
  }

  /** Waiting will not help. */
  hasFailed(): Condition {
    const conditions = [{ type: "Installed", reason: "InstallationFailed" }];
    return any(
      isSet(this.rival),
      this.anyAgent((agent) => narrowed(bound(agent, this.cluster), { status: { conditions } })),
    );
  }

  /** No cluster is begun that cannot have its hosts, as after its file is renamed. */
  takenAtStart(root: ObjectRef): Stop {
    return { when: all(absent(root), isSet(this.rival)), phase: "blocked", message: this.whose, at: this.host.name };
  }

  private get whose(): Template {
    return text(`host ${this.name} belongs to cluster `, this.rival, "; release it there first");
  }

  /** Why it is not yet this cluster's. */
  causes(): Cause[] {
    const { name, bareMetalHost, install } = this;
    const noAgent = not(this.anyAgent((agent) => agent));
    const unknown = `inventory ${install.inventory.value} (namespace ${install.inventoryNamespace}) has no host ${name} that has booted`;
    return [
      {
        when: isSet(this.rival),
        say: this.whose,
      },
      ...(bareMetalHost ? [bmcError(bareMetalHost)] : []),
      {
        when: noAgent,
        say: bareMetalHost ? when(exists(bareMetalHost), `host ${name} has not booted yet`, unknown) : unknown,
      },
    ];
  }

  /** The annotation goes first, or it would bind the Agent again. An installing Agent cannot be unbound. */
  release({ running }: Installation): { annotation: Removal[]; binding: Touch[]; label: Removal[] } {
    const mayGo = not(any(running, this.anyAgent(installing)));
    const body = this.body({
      metadata: { labels: { [claimLabel]: this.cluster } },
      spec: { clusterDeploymentName: clear },
    });
    const { bareMetalHost, role } = this;
    return {
      annotation: bareMetalHost ? [{ release: bareMetalHost, onlyIf: mayGo, role, warning: this.drainWarning }] : [],
      binding: this.agents.map(({ agent }) => ({
        object: bound(agent, this.cluster),
        body,
        onlyIf: all(mayGo, not(this.isAnnotated)),
      })),
      label: this.agents.map(({ agent }) => ({ release: agent, onlyIf: this.isReleased() })),
    };
  }

  isReleased(): Condition {
    return not(any(this.isBound, this.isAnnotated));
  }

  /** For a host without a BareMetalHost, whose release is an update and so carries no warning of its own. */
  releaseNote(): Note {
    return { when: all(this.isBound, not(this.isAnnotated)), say: `Host ${this.name}: ${this.drainWarning}.` };
  }

  private get drainWarning(): string {
    const etcd = this.host.role.value === "worker" ? "" : ", and remove its etcd member";
    return `nothing drains it before it reboots; run "oc adm drain" on its node first${etcd}`;
  }
}

function installed(agent: Selection): Selection {
  return narrowed(agent, { status: { conditions: [{ type: "Installed", status: "True" }] } });
}
