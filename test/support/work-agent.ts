// Upstream's real work agent, under its real roles, between a hub and a second API server.
// SLIPWAY_TEST_WORK_AGENT is its `work` program, and SLIPWAY_TEST_OCM a checkout of open-cluster-management-io/ocm.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { load } from "js-yaml";
import * as kinds from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { startTethered } from "../../src/sandbox/tethered.ts";
import { folderWith } from "./files.ts";
import { findProgram, lacksHandBuilt, lacksProgram } from "./needs.ts";
import type { TestSandbox } from "./sandbox.ts";

const account = { namespace: "open-cluster-management-agent", name: "klusterlet-work-sa" };

export function lacksWorkAgent() {
  return (
    lacksHandBuilt("SLIPWAY_TEST_WORK_AGENT") ||
    lacksHandBuilt("SLIPWAY_TEST_OCM") ||
    lacksProgram("kube-controller-manager")
  );
}

/** The klusterlet operator's templates for the work agent, filled in as it does. */
function upstreamObjects() {
  const folder = join(process.env.SLIPWAY_TEST_OCM ?? "", "manifests/klusterlet/managed");
  const values: Record<string, string> = {
    KlusterletName: "klusterlet",
    KlusterletNamespace: account.namespace,
    WorkServiceAccount: account.name,
  };
  const files = readdirSync(folder).filter((file) => /^klusterlet-work-clusterrole|appliedmanifestworks/.test(file));
  return files.map((file) => {
    const text = readFileSync(join(folder, file), "utf8").replace(
      /\{\{ \.(\w+) \}\}/g,
      (whole, key) => values[key] ?? whole,
    );
    return load(text.replace(/^.*\{\{.*\n/gm, "")) as KubeObject;
  });
}

/** The one role that the operator makes in code. */
const aggregateRole = {
  apiVersion: kinds.ClusterRole.apiVersion,
  kind: "ClusterRole",
  metadata: { name: "open-cluster-management:klusterlet-work:aggregate" },
  aggregationRule: {
    clusterRoleSelectors: [{ matchLabels: { "open-cluster-management.io/aggregate-to-work": "true" } }],
  },
};

async function unusedAddress() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  await once(server.close(), "close");
  return address;
}

function run(program: string | undefined, flags: Record<string, string>, ...words: string[]) {
  const folder = folderWith();
  const args = [...words, ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)];
  return startTethered(program ?? "", args, join(folder, "log"), { TMPDIR: folder });
}

/** `name` is the cluster's on the hub. Stop each program that it returns. */
export async function startWorkAgent(hub: TestSandbox, cluster: TestSandbox, name: string) {
  for (const object of [...upstreamObjects(), aggregateRole]) await cluster.api.apply(object);
  const controllers = run(findProgram("kube-controller-manager"), {
    kubeconfig: cluster.kubeconfig,
    controllers: "clusterrole-aggregation-controller,garbage-collector-controller",
    "leader-elect": "false",
    "bind-address": "127.0.0.1",
    "secure-port": "0",
  });
  const flags = {
    kubeconfig: cluster.kubeconfig,
    "spoke-kubeconfig": await cluster.kubeconfigForServiceAccount(account.namespace, account.name),
    "workload-source-config": hub.kubeconfig,
    "spoke-cluster-name": name,
    namespace: account.namespace,
    listen: await unusedAddress(),
    "disable-leader-election": "true",
    "status-sync-interval": "1s",
  };
  return [controllers, run(process.env.SLIPWAY_TEST_WORK_AGENT, flags, "agent")];
}
