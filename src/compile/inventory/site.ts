import { oncePer } from "../../base/remember.ts";
import { any, exists, field, isSet, narrowed, not } from "../../chain/build.ts";
import type { Condition, Selection } from "../../chain/language.ts";
import { Agent, BareMetalHost, InfraEnv, NMStateConfig, PreprovisioningImage, Secret } from "../../kube/kinds.ts";
import { type Labels, type ObjectRef, ref } from "../../kube/object.ts";
import type { Host, Inventory } from "../../model/inventory.ts";
import { isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import type { InventoryInputs } from "../inputs.ts";
import { agentOf, bound, claimLabel, clusterAnnotation, infraEnvLabel, installing, labelled } from "./upstream.ts";

const wordsIn = oncePer((texts: readonly string[]) => new Set(texts.flatMap((text) => text.split(/[^a-z\d.-]+/))));

/** An inventory as the hub holds it. */
export class InventorySite {
  readonly namespace: string;
  readonly infraEnv: ObjectRef;
  readonly pullSecret: ObjectRef;
  readonly agents: Selection;
  readonly preprovisioningImages: Selection;
  readonly bareMetalHosts: Selection;
  readonly present: readonly Host[];
  readonly retired: readonly Host[];
  /** None of its hosts is installing. */
  readonly idle: Condition;
  private readonly named = new Map<string, string>();
  private readonly wordsOfBrokenClusters?: ReadonlySet<string>;

  constructor(
    readonly inventory: Inventory,
    shared?: Pick<InventoryInputs, "claimants" | "brokenTexts">,
  ) {
    const members = { [infraEnvLabel]: inventory.infraEnvName };
    this.namespace = inventory.namespace.value;
    this.infraEnv = ref(InfraEnv, inventory.infraEnvName, this.namespace);
    this.pullSecret = ref(Secret, inventory.pullSecret.name, this.namespace);
    this.preprovisioningImages = labelled(PreprovisioningImage, this.namespace, members);
    this.agents = labelled(Agent, this.namespace, members);
    this.bareMetalHosts = labelled(BareMetalHost, this.namespace, members);
    this.present = inventory.hosts.filter(isPresent);
    this.retired = inventory.hosts.filter((host) => !isPresent(host));
    this.idle = not(exists(installing(this.agents)));
    this.wordsOfBrokenClusters = shared && wordsIn(shared.brokenTexts);
    for (const { name, state, install } of shared?.claimants ?? []) {
      if (state.value === "absent") continue;
      for (const host of traitsOf(install).claims?.hosts.filter(isPresent) ?? [])
        this.named.set(host.name.value, name.value);
    }
  }

  /** The standalone cluster whose file names the host. */
  reservedFor(host: Host): string | undefined {
    return this.named.get(host.name.value);
  }

  /** A cluster's file that cannot be read may still name the host. */
  mayBeReserved(host: Host): boolean {
    return this.wordsOfBrokenClusters?.has(host.name.value) ?? false;
  }

  bareMetalHost(host: Host): ObjectRef {
    return ref(BareMetalHost, host.name.value, this.namespace);
  }

  /** How Metal3 is told which image to boot the host from. */
  preprovisioningImage(host: Host): ObjectRef {
    return ref(PreprovisioningImage, host.name.value, this.namespace);
  }

  networkConfig(host: Host): ObjectRef {
    return ref(NMStateConfig, host.networkName ?? host.name.value, this.namespace);
  }

  agent(host: Host, hasBmc = host.bmc !== undefined): Selection {
    return agentOf(host.name.value, this.namespace, hasBmc);
  }

  installedAgent(host: Host): Selection {
    return narrowed(this.agent(host), { status: { conditions: [{ type: "Installed", status: "True" }] } });
  }

  /** A cluster has the host, or is about to. */
  isTaken(host: Host, agent: Selection): Condition {
    return any(
      exists(bound(agent)),
      isSet(field(agent, "metadata", "labels", claimLabel)),
      isSet(field(this.bareMetalHost(host), "metadata", "annotations", clusterAnnotation)),
    );
  }

  bareMetalHostsWith(annotations: Labels): Selection {
    const { labels, ...inNamespace } = this.bareMetalHosts;
    return narrowed(inNamespace, { metadata: { labels, annotations } });
  }

  /** Unless it is another inventory's, in the same namespace. */
  ownBareMetalHost(host: Host): Selection {
    return narrowed(this.bareMetalHost(host), { metadata: { labels: this.bareMetalHosts.labels } });
  }
}
