import { uniqueBy } from "../../base/collections.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import {
  absent,
  all,
  any,
  direct,
  exists,
  field,
  firstOf,
  isSet,
  live,
  matches,
  narrowed,
  not,
  when,
} from "../../chain/build.ts";
import type { DesiredObject, Touch } from "../../chain/chain.ts";
import type { Computed, Selection, Template, TemplateObject } from "../../chain/language.ts";
import type { Bmc, Host } from "../../model/inventory.ts";
import { agentLabelPrefix } from "../../model/replacement.ts";
import { opaqueSecret } from "../common/credentials.ts";
import { architectureOf } from "./architecture.ts";
import * as createOnly from "./create-only.ts";
import { delayed, hostInstalling, knownByOtherName, networkHeld } from "./delays.ts";
import * as effects from "./effects.ts";
import { awaitsNetwork, firstBootAnnotations } from "./reboots.ts";
import { installationDisk } from "./root-disk.ts";
import type { InventorySite } from "./site.ts";
import { bound, hostLabel, hostnameAnnotation, infraEnvLabel, reservedLabel, roleAnnotation } from "./upstream.ts";

/** Metal3 deletes a BMC Secret with the last host that uses it, so each host has its own copy. */
export function hostObjects(site: InventorySite): DesiredObject[] {
  const secrets = site.present.flatMap(({ name, bmc }) =>
    bmc?.login
      ? [{ ...opaqueSecret(bmc.secretName, site.namespace, name, { ...bmc.login }), effects: effects.ofBmcSecret }]
      : [],
  );
  const hosts = site.present.flatMap((host) => {
    const delays = [hostInstalling(host, site), knownByOtherName(host, site), ...networkHeld(host, site)];
    return host.bmc ? [delayed(bareMetalHost(host, host.bmc, site), delays)] : [];
  });
  return [...uniqueBy(secrets, ({ ref }) => ref.name), ...hosts];
}

/** `meanwhile` is the label `reserved` of a host that no standalone cluster names. */
function agentLabels(host: Host, site: InventorySite, meanwhile?: Computed): Traced<TemplateObject> {
  const reserved = site.reservedFor(host) ? "true" : site.mayBeReserved(host) ? live : meanwhile;
  return overlay<TemplateObject>(host.labels, reserved && host.name.derive({ [reservedLabel]: reserved }));
}

function bareMetalHost(host: Host, bmc: Bmc, site: InventorySite): DesiredObject {
  // These reach the Agent in the write that approves it. A key too long for an annotation comes later, by the touch.
  const labelAnnotations = agentLabels(host, site)
    .entries()
    .filter(([key]) => key.includes("/") || agentLabelPrefix.length + key.length <= 63)
    .map(([key, value]) => [agentLabelPrefix + key, value] as const);
  // As the hypershift-helm chart makes a hosted cluster's own hosts.
  const ofCluster = site.inventory.cluster?.derive({
    metadata: { annotations: { [roleAnnotation]: "worker", "inspect.metal3.io": "disabled" } },
    spec: { bootMode: "UEFI" },
  });
  const generated = compose<TemplateObject>(host.name, {
    metadata: {
      annotations: {
        [hostnameAnnotation]: hostname(host, site),
        ...Object.fromEntries(labelAnnotations),
        ...firstBootAnnotations(host, site),
      },
    },
    spec: {
      online: true,
      automatedCleaningMode: site.inventory.asWritten
        ? when(absent(site.bareMetalHost(host)), "disabled", live)
        : "disabled",
      bootMACAddress: host.bootMac,
      architecture: architecture(host, site),
    },
  });
  const fixed = compose(host.name, {
    metadata: { labels: { [infraEnvLabel]: site.inventory.infraEnvName } },
    spec: {
      bmc: {
        address: bmc.address,
        credentialsName: bmc.secretName,
        disableCertificateVerification: bmc.verifyCertificate ? undefined : true,
      },
    },
  });
  return {
    ref: site.bareMetalHost(host),
    body: [ofCluster, host.bareMetalHost, fixed].reduce<Traced<TemplateObject>>(overlay, generated),
    ownership: "own",
    createOnly: createOnly.bareMetalHost,
    effects: effects.ofBareMetalHost(host, site),
    role: { is: "host", name: host.name.value },
  };
}

/** A node keeps its name, and the hub drains it by the one that it is told, so no default may replace that. */
function hostname(host: Host, site: InventorySite): Traced<Template> | undefined {
  if (host.keepsHostname) return undefined;
  if (host.hostname !== host.name) return host.hostname;
  return host.name.with(when(exists(site.installedAgent(host)), live, host.name.value));
}

/** Without it Metal3 asks for an image of the hub's own architecture. A host that has been inspected needs none. */
function architecture(host: Host, site: InventorySite): Traced<Template> | undefined {
  const implied = site.inventory.architecture;
  const wanted =
    architectureOf(site.inventory) ??
    implied?.with(firstOf(field(site.infraEnv, "spec", "cpuArchitecture"), implied.value));
  const inspected = isSet(field(site.bareMetalHost(host), "status", "hardware", "cpu", "arch"));
  const isKept = site.inventory.asWritten ? exists(site.bareMetalHost(host)) : inspected;
  return wanted?.with(when(isKept, live, wanted.value));
}

/** Labels go on Agents by a touch as well, because the assisted service never removes one that it copied. */
export function agentTouches(site: InventorySite): Touch[] {
  return site.present.flatMap((host) => {
    const labels = agentLabels(host, site, keptFromPools(host, site));
    if (!host.bmc) return [approval(host, labels, site)];
    if (site.inventory.cluster && labels.entries().length === 0) return [];
    const agent = site.agent(host);
    const body = compose<TemplateObject>(host.name, {
      metadata: { labels },
      spec: { role: neutralRole(host, agent, site) },
    });
    return [{ object: agent, body, effects: effects.ofAgent }];
  });
}

/** A pool would install the host with the network that it is about to lose. */
function keptFromPools(host: Host, site: InventorySite): Computed | undefined {
  if (!host.bmc || !host.network || site.inventory.cluster) return undefined;
  return when(all(direct, awaitsNetwork(host, site)), "true");
}

/** An Agent without a BareMetalHost is approved by its MAC, which the Agent reports in lower case. */
export function agentByMac(host: Host, site: InventorySite): Selection {
  const macAddress = host.bootMac?.value.toLowerCase() ?? "";
  return narrowed(site.agents, { status: { inventory: { interfaces: [{ macAddress }] } } });
}

function approval(host: Host, labels: Traced<TemplateObject>, site: InventorySite): Touch {
  const agent = agentByMac(host, site);
  const body = compose<TemplateObject>(host.name, {
    metadata: { labels: overlay(labels, host.name.derive({ [hostLabel]: host.name.value })) },
    spec: {
      approved: true,
      hostname: hostname(host, site),
      role: neutralRole(host, agent, site),
      installation_disk_id: installationDisk(host, agent),
    },
  });
  return {
    object: agent,
    body,
    effects: [effects.renaming(host, site, ["spec", "hostname"]), ...effects.ofAgent],
    role: { is: "host", name: host.name.value },
  };
}

/** A released Agent keeps its last role, and would join the next pool as a control-plane node. */
function neutralRole(host: Host, agent: Selection, site: InventorySite): Template {
  const hasRole = any(...["master", "arbiter"].map((role) => matches(agent, { spec: { role } })));
  const chosen = isSet(field(site.bareMetalHost(host), "metadata", "annotations", roleAnnotation));
  return when(all(hasRole, not(chosen), absent(bound(agent))), "auto-assign", live);
}
