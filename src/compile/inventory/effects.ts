// What Metal3 and the assisted service do to a running cluster when an inventory's objects change.
import type { Path } from "../../base/json.ts";
import { any, exists, matches, narrowed } from "../../chain/build.ts";
import type { Effect, FieldEffect } from "../../chain/harm.ts";
import type { Host } from "../../model/inventory.ts";
import { paths } from "../common/field-paths.ts";
import type { InventorySite } from "./site.ts";
import { bound, clusterAnnotation, hostnameAnnotation, rebootAnnotation } from "./upstream.ts";

/** Only a host that runs from the discovery image notices a new one, and the change waits while any installs. */
export const ofImageInput: readonly FieldEffect[] = [{ paths: paths("spec", "data"), harm: "none" }];

/** Metal3 only logs in again. */
export const ofBmcSecret: readonly FieldEffect[] = [{ paths: paths("data"), harm: "none" }];

/** Each is read when the host is installed, and not afterwards. */
export const ofAgent: readonly FieldEffect[] = [
  { paths: paths("spec.approved", "spec.hostname", "spec.role", "spec.installation_disk_id"), harm: "none" },
];

/** Only a host that has not begun to install is rebooted. */
export const ofReboot: readonly FieldEffect[] = [{ paths: paths("metadata.annotations"), harm: "none" }];

export const ofRetirement: readonly FieldEffect[] = [
  { paths: paths("metadata.annotations", "spec.approved"), harm: "none" },
];

/** The assisted service drains the node and deletes it, and Metal3 wipes the disks. */
export function retiringNode({ name }: Host): Effect {
  return { harm: "removes-nodes", does: `remove node ${name.value}` };
}

/** For a host that no cluster has. */
export function retiringHost({ name }: Host): Effect {
  return { harm: "none", does: `remove host ${name.value}` };
}

const annotations = (...keys: string[]): Path[] => keys.map((key) => ["metadata", "annotations", key]);

const deprovisioning = [
  ...paths("spec.image", "spec.customDeploy", "spec.externallyProvisioned"),
  ...annotations(clusterAnnotation),
];

/** They act only on a host that is being registered, inspected, prepared or provisioned. */
const beforeInstalling = `bmc bootMACAddress bootMode architecture rootDeviceHints raid firmware hardwareProfile
  inspectionMode automatedCleaningMode disablePowerOff preprovisioningNetworkDataName userData networkData metaData
  consumerRef description taints`
  .split(/\s+/)
  .map((key) => ["spec", key]);

/** They hand an installed host back to Metal3, which then acts on all that has changed meanwhile. */
const reattaching = annotations(
  "baremetalhost.metal3.io/detached",
  "baremetalhost.metal3.io/paused",
  "baremetalhost.metal3.io/status",
  "bmac.agent-install.openshift.io/allow-provisioned-host-management",
);

export function renaming(host: Host, site: InventorySite, path: Path): FieldEffect {
  const does = `tell the hub another name for node ${host.name.value}, which keeps its own and could then not be drained`;
  return { paths: [path], onlyIf: exists(site.installedAgent(host)), harm: "unknown", does };
}

export function ofBareMetalHost(host: Host, site: InventorySite): FieldEffect[] {
  const name = host.name.value;
  const agent = bound(site.agent(host));
  const provisioned = matches(site.bareMetalHost(host), { status: { provisioning: { state: "provisioned" } } });
  const isNode = any(
    provisioned,
    ...["InstallationInProgress", "InstallationCompleted"].map((reason) =>
      matches(agent, { status: { conditions: [{ type: "Installed", reason }] } }),
    ),
  );
  const isMaster = exists(narrowed(agent, { status: { role: "master" } }));
  const named = Object.keys(host.bareMetalHost.map("metadata", "annotations")?.value ?? {});
  const reboots = annotations(rebootAnnotation, ...named.filter((key) => key.startsWith(`${rebootAnnotation}/`)));
  const restart = { onlyIf: isNode, harm: "restarts-nodes" } as const;
  return [
    { paths: paths("spec.online"), onlyWhere: { spec: { online: true } }, ...restart, does: `power off host ${name}` },
    { paths: reboots, onlyWhenSet: true, ...restart, does: `reboot or power off host ${name}` },
    { paths: deprovisioning, onlyIf: isMaster, harm: "destroys", does: `take host ${name} out of its control plane` },
    // No lower number and no state: absent asks for this, so it takes consent.
    { paths: deprovisioning, onlyIf: isNode, harm: "destroys", does: `take running host ${name} out of its cluster` },
    renaming(host, site, ["metadata", "annotations", hostnameAnnotation]),
    {
      paths: paths("spec.automatedCleaningMode"),
      onlyIf: isNode,
      harm: "unknown",
      does: `change whether the disks of host ${name} are wiped when its cluster gives it up`,
    },
    { paths: reattaching, onlyIf: isNode, harm: "unknown", does: `change whether Metal3 manages host ${name}` },
    {
      paths: [...beforeInstalling, ...deprovisioning, ...paths("spec.online", "metadata.annotations")],
      harm: "none",
    },
  ];
}
