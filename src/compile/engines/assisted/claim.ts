import { compose } from "../../../base/traced.ts";
import {
  absent,
  all,
  any,
  changedAt,
  clear,
  equal,
  exists,
  field,
  firstOf,
  isSet,
  live,
  narrowed,
  not,
  text,
  when,
} from "../../../chain/build.ts";
import type { Cause, Note, Removal, Role, Stop, Touch } from "../../../chain/chain.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../../chain/language.ts";
import type { Next } from "../../../chain/next-step.ts";
import { BareMetalHost } from "../../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import type { AssistedInstall, ClaimedHost } from "../../../model/install.ts";
import { advised, at, dated, edit, minutes, waitFor } from "../../common/remedies.ts";
import { installStageBegan } from "../../inventory/conditions.ts";
import { willReboot } from "../../inventory/reboots.ts";
import { booting, type HostSources, sourcesIn } from "../../inventory/remedies.ts";
import type { InventorySite } from "../../inventory/site.ts";
import {
  agentOf,
  bound,
  claimLabel,
  clusterAnnotation,
  notInstalled,
  roleAnnotation,
} from "../../inventory/upstream.ts";
import { bmcError, needsBoot } from "../../inventory/waits.ts";
import { ofBinding, ofUnbinding, releasing, unclaiming } from "./effects.ts";
import type { Installation } from "./installation.ts";
import type { Succession } from "./succession.ts";

const replaceByHand = "restore its entry, and replace a control-plane node by OpenShift's own procedure";
const releaseFirst = "release it there first";
const drainWarning = 'nothing drains it before it reboots; run "oc adm drain" on its node first';

/**
 * One host that a cluster names. It is bound through its BareMetalHost, or through its Agent if it has none.
 * An inventory in another repository does not say which, so then both are tried.
 */
export class Claim {
  private readonly name: string;
  private readonly role: Role;
  readonly bareMetalHost?: ObjectRef;
  private readonly agents: readonly { readonly agent: Selection; readonly hasBmc: boolean }[];
  readonly isAnnotated: Condition;
  private readonly isBound: Condition;
  /** It would install with the network that it booted with, which is no longer its own. */
  private readonly isOutdated: Condition;
  /** The other cluster that has it. */
  private readonly rival: Template;
  private readonly sources?: HostSources;

  constructor(
    readonly host: ClaimedHost,
    site: InventorySite | undefined,
    private readonly install: AssistedInstall,
    private readonly cluster: string,
  ) {
    const namespace = install.inventoryNamespace;
    const declared = site?.present.find(({ name }) => name.value === host.name.value);
    this.isOutdated = site && declared ? any(needsBoot(declared, site), willReboot(declared, site)) : any();
    const ways = declared ? [declared.bmc !== undefined] : [true, false];
    this.name = host.name.value;
    this.sources = site && sourcesIn(site.inventory);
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

  private get isWorker(): boolean {
    return this.host.role.value === "worker";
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
    const isItsTime = any(...(this.isWorker ? [done] : []), ...(founders.includes(host) ? [not(started)] : []));
    const isDue = all(isItsTime, not(this.isOutdated));
    // As written, a host that was bound in another way stays so: our role would change its Agent's spec.
    const mayBind = this.install.asWritten ? any(this.isAnnotated, all(not(this.isBound), isDue)) : any(isOurs, isDue);
    const role = this.install.asWritten ? host.role.with(when(this.isBound, live, host.role.value)) : host.role;
    const isFree = not(isSet(this.rival));
    const annotations = { [clusterAnnotation]: `${cluster}/${cluster}`, [roleAnnotation]: role };
    const spec = when(mayBind, { clusterDeploymentName: { name: cluster, namespace: cluster }, role: host.role.value });
    const onAgents = this.agents.map(({ agent, hasBmc }) => ({
      object: agent,
      body: this.body({ metadata: { labels: { [claimLabel]: cluster } }, spec: hasBmc ? undefined : spec }),
      onlyIf: isFree,
      effects: ofBinding,
      role: hasBmc ? undefined : this.role,
    }));
    if (!this.bareMetalHost) return onAgents;
    const body = this.body({ metadata: { annotations } });
    return [
      ...onAgents,
      { object: this.bareMetalHost, body, onlyIf: all(isFree, mayBind), effects: ofBinding, role: this.role },
    ];
  }

  roleChange(): Stop {
    const { host, cluster, name } = this;
    const others = ["master", "worker", "arbiter"].filter((role) => role !== host.role.value);
    const installedAs = (role: string): Condition =>
      this.anyAgent((agent) =>
        narrowed(installed(agent), { spec: { role, clusterDeploymentName: { name: cluster, namespace: cluster } } }),
      );
    const message = `the role of installed host ${name} cannot change`;
    const hint = "restore it; only a worker can be released with state: absent and added again";
    return { when: any(...others.map(installedAs)), phase: "blocked", message, hint, at: host.role };
  }

  /** Nothing here would add or remove its etcd member, so the cluster would lose its quorum. */
  controlPlaneLeaves({ running, done }: Installation): Stop {
    const { bareMetalHost, cluster, name } = this;
    const holds = (role: string): Condition =>
      any(
        this.anyAgent((agent) => narrowed(bound(agent, cluster), { status: { role } })),
        all(
          this.isAnnotated,
          equal(bareMetalHost ? field(bareMetalHost, "metadata", "annotations", roleAnnotation) : "", role),
        ),
      );
    return {
      when: all(any(running, done), any(holds("master"), holds("arbiter"))),
      phase: "blocked",
      message: `host ${name} is in the control plane, and releasing it would cost etcd a member`,
      hint: replaceByHand,
      at: this.host.state,
    };
  }

  controlPlaneJoins({ done }: Installation): Stop[] {
    if (this.isWorker) return [];
    const isFree = all(
      not(this.isAnnotated),
      not(this.isBound),
      not(isSet(this.rival)),
      this.anyAgent((agent) => agent),
    );
    const message = `host ${this.name} cannot join the control plane of an installed cluster`;
    return [{ when: all(done, isFree), phase: "blocked", message, hint: replaceByHand, at: this.host.role }];
  }

  syncedAt(): Template {
    return firstOf(...this.agents.map(({ agent }) => changedAt(agent, "SpecSynced")));
  }

  isNode(): Condition {
    return this.anyAgent((agent) => installed(bound(agent, this.cluster)));
  }

  mayBeNode(): Condition {
    return all(this.isBound, not(this.anyAgent((agent) => notInstalled(bound(agent, this.cluster)))));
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
    return {
      when: all(absent(root), isSet(this.rival)),
      phase: "blocked",
      message: this.whose,
      hint: releaseFirst,
      at: this.host.name,
    };
  }

  private get whose(): Template {
    return text(`host ${this.name} belongs to cluster `, this.rival);
  }

  bmcErrors(): Cause[] {
    return this.bareMetalHost ? [bmcError(this.bareMetalHost, this.sources)] : [];
  }

  /** Why it is not yet this cluster's. `failed` is what to do about an install of it that has failed. */
  causes(failed: Next): Cause[] {
    const { name, bareMetalHost, install } = this;
    const noAgent = not(this.anyAgent((agent) => agent));
    const unknown = `inventory ${install.inventory.value} (namespace ${install.inventoryNamespace}) has no host ${name} that has booted`;
    return [
      {
        when: isSet(this.rival),
        say: text(this.whose, `; ${releaseFirst}`),
        next: (seen) =>
          edit(
            `set its state to absent in that cluster's file and apply that, or name another host at ${at(this.host.name)}`,
            seen.name,
          ),
      },
      ...this.bmcErrors(),
      {
        when: noAgent,
        next: (seen) =>
          bareMetalHost && seen.holds(exists(bareMetalHost))
            ? booting(seen)
            : waitFor(
                "it is taken as soon as it has booted",
                `apply inventory ${install.inventory.value} and boot the host, or correct its name at ${at(this.host.name)}`,
                60 * minutes,
              ),
        say: bareMetalHost ? when(exists(bareMetalHost), `host ${name} has not booted yet`, unknown) : unknown,
      },
      ...this.agents.flatMap(({ agent }) =>
        advised(dated(failed, installStageBegan(agent)), ownFailure(bound(agent, this.cluster), name)),
      ),
      { when: this.isOutdated, say: `host ${name} must first boot from its inventory's new discovery image` },
    ];
  }

  /** The annotation goes first, or it would bind the Agent again. A host that joins later may leave in mid-install. */
  release(
    { running }: Installation,
    succession?: Succession,
  ): { annotation: Removal[]; binding: Touch[]; label: Removal[] } {
    const body = this.body({
      metadata: { labels: { [claimLabel]: this.cluster } },
      spec: { clusterDeploymentName: clear },
    });
    const { bareMetalHost, role, name } = this;
    const askedAt = this.host.state;
    const mayGo = succession ? all(not(running), succession.mayLeave, not(succession.isDrained)) : not(running);
    const leaving = { onlyIf: mayGo, role, effect: releasing(name), askedAt, warning: drainWarning };
    return {
      annotation: bareMetalHost ? [{ release: bareMetalHost, ...leaving }] : [],
      binding: [
        ...this.agents.map(({ agent, hasBmc }) => ({
          object: bound(agent, this.cluster),
          body,
          onlyIf: any(absent(bound(agent, this.cluster)), all(mayGo, not(this.isAnnotated))),
          heldBecause: hasBmc ? undefined : succession?.whyKept,
          effects: ofUnbinding(name),
        })),
        ...(succession?.handOver() ?? []),
      ],
      label: this.agents.map(({ agent }) => ({
        release: agent,
        onlyIf: this.isReleased(),
        effect: unclaiming(name),
        askedAt,
      })),
    };
  }

  isReleased(): Condition {
    return not(any(this.isBound, this.isAnnotated));
  }

  /** For a host without a BareMetalHost, whose release is an update and so carries no warning of its own. */
  releaseNote(succession?: Succession): Note {
    return {
      when: all(this.isBound, not(this.isAnnotated), not(succession?.isDrained ?? any())),
      say: `Host ${this.name}: ${drainWarning}.`,
    };
  }
}

/** When one host fails the others are stopped too, and each reports that as a failure. */
function ownFailure(agent: Selection, name: string): Cause {
  const message = field(agent, "status", "conditions", { type: "Installed", reason: "InstallationFailed" }, "message");
  const isStopped = equal(message, "The installation has failed: Host is part of a cluster that failed to install");
  return { when: all(isSet(message), not(isStopped)), say: text(`host ${name}: `, message) };
}

function installed(agent: Selection): Selection {
  return narrowed(agent, { status: { conditions: [{ type: "Installed", status: "True" }] } });
}
