// What the bare-metal scenarios share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { valueAt } from "../../../src/base/json.ts";
import type { Harm } from "../../../src/chain/harm.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { secretOf } from "../../../src/sandbox/operators/secrets.ts";
import { projectRoot } from "../../support/cli.ts";
import { type Compared, conditionOf, type HubState } from "../rig/scenario.ts";

export const example = (path: string) => readFileSync(join(projectRoot, "examples/fleet", path), "utf8");

/** Well-formed, though no one has its private half. */
function publicKey(byte: number) {
  const blob = Buffer.concat([Buffer.from("\0\0\0\vssh-ed25519\0\0\0 "), Buffer.alloc(32, byte)]);
  return `ssh-ed25519 ${blob.toString("base64")} user${byte}@example.com`;
}

/** Its key file has two keys, and was written on Windows. */
export function credential(password = "first") {
  const login = { auth: btoa(`user:${password}`) };
  return secretOf("metal", "credentials", {
    pullSecret: JSON.stringify({ auths: { "quay.io": login, "registry.example.com": login } }),
    "ssh-publickey": `${publicKey(1)}\r\n${publicKey(2)}\r\n`,
  });
}

export const infraEnvFile = example("inventory/rack-1/infra-env.yaml");

export function hostFile(number: number, more = "") {
  const bmc = `bmc: redfish-virtualmedia://203.0.113.${number}/redfish/v1/Systems/1\n`;
  return bmc + hostWithoutBmc(number, more);
}

export function hostWithoutBmc(number: number, more = "") {
  return `bootMac: "02:00:00:44:00:${number}"\naddress: 198.51.100.${number}\n${more}`;
}

export const agentOf = (hub: HubState, host: string) => hub.all(kinds.Agent).find(({ spec }) => spec.hostname === host);

export const hostStateOf = (hub: HubState, host: string) =>
  hub.all(kinds.BareMetalHost).find(({ metadata }) => metadata.name === host)?.status?.provisioning?.state;

export const areInstalled =
  (...hosts: string[]) =>
  (hub: HubState) =>
    hosts.every(
      (host) =>
        agentOf(hub, host)?.status?.progress?.currentStage === "Done" && hostStateOf(hub, host) === "provisioned",
    );

export const areFree =
  (...hosts: string[]) =>
  (hub: HubState) =>
    hosts.every(
      (host) =>
        agentOf(hub, host)?.status?.debugInfo?.state === "known-unbound" && hostStateOf(hub, host) === "provisioning",
    );

export function harmDone(before: HubState, after: HubState): Harm {
  const nodes = (hub: HubState) =>
    hub.all(kinds.Agent).filter((agent) => conditionOf(agent, "Installed")?.startsWith("True"));
  const lost = nodes(before).filter((node) => !nodes(after).some(({ spec }) => spec.hostname === node.spec.hostname));
  if (lost.some(({ status }) => status.role === "master")) return "destroys";
  return lost.length > 0 ? "removes-nodes" : "none";
}

export const compare: Compared[] = [
  {
    kind: kinds.InfraEnv,
    facts: ({ spec }) => ({ architecture: valueAt(spec, ["cpuArchitecture"]) ?? "x86_64" }),
    omit: ["status.bootArtifacts", "status.debugInfo"],
  },
  { kind: kinds.NMStateConfig },
  {
    kind: kinds.BareMetalHost,
    fields: ["status.provisioning.state", "status.operationalStatus", "spec.customDeploy"],
    // Metal3 does not read the power of a free host, which rests in provisioning, or of one that is detached.
    facts: ({ status }) => {
      const isRead =
        valueAt(status, ["provisioning", "state"]) !== "provisioning" &&
        valueAt(status, ["operationalStatus"]) !== "detached";
      return { poweredOn: isRead ? valueAt(status, ["poweredOn"]) : undefined };
    },
    omit: [
      ...["lastUpdated", "operationHistory", "hardware", "goodCredentials", "triedCredentials"].map(
        (key) => `status.${key}`,
      ),
      "metadata.annotations.baremetalhost.metal3.io/status",
      "metadata.annotations.hurry",
    ],
  },
  {
    kind: kinds.Agent,
    name: ({ spec }) => (spec as { hostname: string }).hostname,
    fields: [
      "spec.approved",
      "spec.clusterDeploymentName",
      "status.debugInfo.state",
      "status.installation_disk_id",
      "status.inventory.cpu.architecture",
    ],
    facts: (agent) => ({ addresses: valueAt(agent, ["status", "inventory", "interfaces", 0, "ipV4Addresses"]) }),
    omit: ["status.validationsInfo", "status.ntpSources", "status.debugInfo.eventsURL"],
  },
  {
    kind: kinds.AgentClusterInstall,
    fields: ["status.debugInfo.state", "spec.networking"],
    omit: [
      "status.validationsInfo",
      "status.connectivityMajorityGroups",
      "status.debugInfo.eventsURL",
      "status.debugInfo.logsURL",
    ],
  },
];

/** `compare`, with this kind recorded and not compared. */
export function recordedOnly(kind: kinds.Kind): Compared[] {
  return compare.map((one) => (one.kind === kind ? { ...one, only: () => false } : one));
}
