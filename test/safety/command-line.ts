// The command line, run on a repository against a sandbox, through a proxy that records what it sends.
import { expect } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { listAll } from "../../src/kube/api.ts";
import * as k from "../../src/kube/kinds.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { startSlipway } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { type SeenRequest, startProxy } from "../support/proxy.ts";
import { startSandbox } from "../support/sandbox.ts";
import { hubFiles } from "./wishes.ts";

const operatorKinds = [
  ...[k.HostedCluster, k.NodePool, k.ClusterDeployment, k.MachinePool, k.ClusterImageSet, k.ClusterInstance],
  ...[k.AgentClusterInstall, k.Agent, k.InfraEnv, k.NMStateConfig, k.BareMetalHost, k.IPAddressPool, k.L2Advertisement],
  ...[k.ManagedCluster, k.ManagedClusterInfo, k.ManifestWork, k.KlusterletAddonConfig],
];

export type Bench = Awaited<ReturnType<typeof startBench>>;

export async function startBench(crds: "real" | "schemaless") {
  const hub = await startSandbox({ crds, kinds: operatorKinds });
  const proxy = await startProxy(hub);

  /** From the text of each cluster's file. The hub is supplied for them. */
  async function repository(clusters: Record<string, string>) {
    const directory = folderWith(hubFiles);
    const edit = (name: string, text: string | null) => writeFiles(directory, { [`fleet/${name}.yaml`]: text });
    for (const [name, text] of Object.entries(clusters)) edit(name, text);
    await supplyHub(hub.api, readFleet({ directory }));
    const start = (...args: string[]) =>
      startSlipway(["-C", directory, ...args], { env: { KUBECONFIG: proxy.kubeconfig } });
    /** Gives its output, and the writes that it sent. */
    async function run(...args: string[]) {
      const sentBefore = proxy.writes().length;
      const result = await start(...args).finished;
      return { ...result, writes: proxy.writes().slice(sentBefore) };
    }
    async function json(...args: string[]) {
      const result = await run(...args, "--format", "json");
      expect(result.stdout, result.stderr).not.toBe("");
      const report = JSON.parse(result.stdout);
      return { ...result, report, clusters: Object.fromEntries(report.clusters.map((entry) => [entry.name, entry])) };
    }
    const applyAndWait = (...args: string[]) => json("apply", "--wait", "--timeout", "120s", ...args);
    return { directory, edit, start, run, json, applyAndWait };
  }

  async function everything() {
    const kinds = [...operatorKinds, k.Namespace, k.Secret, k.ConfigMap, k.Role, k.Service];
    return (await Promise.all(kinds.map((kind) => listAll(hub.api, kind)))).flat();
  }

  async function stop() {
    await proxy.stop();
    await hub.stop();
  }

  return { hub, proxy, repository, everything, stop };
}

/** `hostedclusters clusters/east`, for the object that a write goes to. */
export function targetOf({ method, path, body }: SeenRequest) {
  const whole = method === "POST" ? `${path}/${JSON.parse(body).metadata.name}` : path;
  const [, namespace = "", plural, name] = /(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)$/.exec(whole) ?? [];
  return `${plural} ${namespace}/${name}`;
}
