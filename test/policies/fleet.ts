// One cluster of each engine, as it is at each stage of its life.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { routines } from "../../src/backends/policies/routines.ts";
import { type JsonObject, listAt, mapAt, textAt } from "../../src/base/json.ts";
import { hashOf } from "../../src/chain/stamp.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { parseYaml } from "../../src/repo/yaml.ts";
import { slipway } from "../support/cli.ts";
import type { Files } from "../support/files.ts";

export interface Stage {
  /** 1 at first, then 2; at 0 the second is taken out again. */
  size?: 0 | 1 | 2;
  version?: string;
  state?: "present" | "absent";
}

export const engines = ["hosted", "cloud", "site", "metal"];

const credential = { namespace: "credentials", name: "fleet" };
const bmc = (number: number) => `redfish-virtualmedia://203.0.113.${number}/redfish/v1/Systems/1`;
const mac = (number: number) => `02:00:00:00:00:${number}`;

function installs(size: number): Record<string, JsonObject> {
  const second = (entry: JsonObject) =>
    size === 1 ? undefined : { ...entry, state: size === 0 ? "absent" : undefined };
  const node = (number: number, role: string) => ({ role, bmcAddress: bmc(number), bootMACAddress: mac(number) });
  const machines = { platform: { aws: { type: "m6i.xlarge", rootVolume: { size: 120, type: "gp3" } } } };
  return {
    hosted: {
      platform: "Agent",
      agentNamespace: "spare",
      nodePools: { workers: { replicas: size === 2 ? 2 : 1 }, more: second({ replicas: 1 }) },
      manifests: [
        { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "hosted-extra", namespace: "default" } },
      ],
    },
    cloud: {
      engine: "hive",
      hive: {
        platform: { aws: { region: "us-east-2" } },
        machinePools: {
          worker: { replicas: size === 2 ? 3 : 2, ...machines },
          more: second({ replicas: 1, ...machines }),
        },
      },
    },
    site: {
      engine: "siteconfig",
      siteconfig: {
        bmcCredential: { namespace: "credentials", name: "bmc" },
        machineNetwork: ["10.2.0.0/24"],
        nodes: { "site-0": node(10, "master"), "site-1": second(node(11, "worker")) },
      },
    },
    metal: {
      engine: "assisted",
      assisted: {
        inventory: "rack",
        machineNetwork: ["10.1.0.0/24"],
        hosts: { "rack-0": { role: "master" }, "rack-1": second({ role: "worker" }) },
      },
    },
  };
}

export function fleetFiles({ size = 1, version = "4.20.8", state = "present" }: Stage = {}): Files {
  const clusters = Object.entries(installs(size)).map(([name, install]) => [
    `fleet/${name}.yaml`,
    emitYaml({
      revision: "main",
      hub: "dc1",
      state,
      version,
      channel: "stable-4.20",
      labels: { tier: "test", grown: size === 2 ? "yes" : undefined },
      install: { credential, baseDomain: "example.com", ...install },
    }),
  ]);
  return {
    ...Object.fromEntries(clusters),
    "fleet/imported.yaml": emitYaml({
      revision: "main",
      labels: { grown: size === 2 ? "yes" : undefined, tier: "old" },
    }),
    "values/clusters/cloud.yaml": emitYaml({ stack: { motd: { enabled: true, config: { text: "{{ hello }}" } } } }),
    "stack/motd/policy-generator.yaml": emitYaml({
      apiVersion: "policy.open-cluster-management.io/v1",
      kind: "PolicyGenerator",
      metadata: { name: "motd" },
      policies: [{ name: "motd", manifests: [{ path: "motd.yaml" }] }],
    }),
    "stack/motd/motd.yaml": emitYaml({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: "motd", namespace: "default" },
      data: {
        cluster: "{{hub .ManagedClusterName hub}}",
        id: '{{ fromClusterClaim "id.k8s.io" }}',
        size: String(size),
      },
    }),
    "fleet/hubs/dc1.yaml": "revision: main\n",
    "inventory/rack/infra-env.yaml": emitYaml({
      credential,
      bmc: { credential: { namespace: "credentials", name: "bmc" } },
    }),
    "inventory/rack/rack-0.yaml": emitYaml({ bmc: bmc(30), bootMac: mac(20) }),
    "inventory/rack/rack-1.yaml": emitYaml({ bmc: bmc(31), bootMac: mac(21) }),
  };
}

export function objectsIn(text: string) {
  return parseYaml({ path: "output", text }).map(({ value }) => value as KubeObject);
}

export async function renderedPolicies(directory: string, ...args: string[]) {
  const { code, stdout, stderr } = await slipway(["render", "--as", "policies", "-C", directory, ...args]);
  expect(code, stderr).toBe(0);
  return objectsIn(stdout);
}

/** What is pinned, by file name: one Policy to read, the routines that it calls, and a digest of every step of the rest. */
export function pinned(present: readonly KubeObject[], absent: readonly KubeObject[]) {
  const readable = emitYaml(present.find(({ metadata }) => metadata.name === "present-lifecycle-cloud") ?? null);
  const isOurs = ({ metadata }: KubeObject) => !metadata.name.includes("example-cluster-name");
  const steps = [...present, ...absent].filter(isOurs).flatMap((policy) => listAt(policy, "spec", "policy-templates"));
  const digests = steps.map(
    (step) => `${textAt(step, "objectDefinition", "metadata", "name")} ${hashOf(mapAt(step))}\n`,
  );
  return {
    "cloud.txt": readable.replace(/(\{\{define `\w+`\}\}).*/g, "$1..."),
    "routines.txt": Object.values(routines)
      .map(({ definition }) => `${definition}\n`)
      .join(""),
    "digests.txt": [...new Set(digests)].join(""),
  };
}

export const pinnedFolder = join(import.meta.dirname, "accepted");

export function accepted(name: string) {
  return readFileSync(join(pinnedFolder, name), "utf8");
}
