// Upstream's policy controllers against a sandbox. Only the propagator is a stand-in: it copies each Policy to the
// hub's own cluster namespace.
import { listAll } from "../../src/kube/api.ts";
import { ConfigurationPolicy, Placement, PlacementBinding, Policy } from "../../src/kube/kinds.ts";
import { type KubeObject, ref, refKey, refOf } from "../../src/kube/object.ts";
import { start } from "../support/cli.ts";
import { lacksHandBuilt, lacksShared } from "../support/needs.ts";
import type { TestSandbox } from "../support/sandbox.ts";

const self = "local-cluster";
const rootLabel = "policy.open-cluster-management.io/root-policy";
const parentLabel = "policy.open-cluster-management.io/policy";

export function lacksAcm() {
  const variables = ["SLIPWAY_TEST_CONFIG_POLICY_CONTROLLER", "SLIPWAY_TEST_POLICY_FRAMEWORK_ADDON"];
  return variables.some(lacksHandBuilt) || lacksShared();
}

export type Acm = Awaited<ReturnType<typeof startAcm>>;

const standalone = ["--leader-elect=false", "--metrics-bind-address=0", "--health-probe-bind-address=127.0.0.1:0"];

/** How to start the two controllers that a managed cluster runs, for the cluster of this name. */
export function policyControllers(kubeconfig: string, cluster: string) {
  const env = { KUBECONFIG: kubeconfig, WATCH_NAMESPACE: cluster, OSDK_FORCE_RUN_MODE: "local" };
  const common = [...standalone, "--evaluation-concurrency=4", "--client-max-qps=500", "--client-burst=500"];
  return [
    {
      name: "config-policy-controller",
      program: process.env.SLIPWAY_TEST_CONFIG_POLICY_CONTROLLER ?? "",
      args: ["controller", ...common, "--evaluation-backoff=1", `--cluster-name=${cluster}`],
      env,
    },
    {
      name: "framework-addon",
      program: process.env.SLIPWAY_TEST_POLICY_FRAMEWORK_ADDON ?? "",
      args: [
        ...common,
        "--on-multicluster-hub",
        "--disable-gatekeeper-sync",
        `--cluster-namespace=${cluster}`,
        `--hub-cluster-configfile=${kubeconfig}`,
        `--managed-cluster-configfile=${kubeconfig}`,
      ],
      env,
    },
  ];
}

export function propagator(kubeconfig: string) {
  return {
    name: "propagator",
    program: process.env.SLIPWAY_TEST_POLICY_PROPAGATOR ?? "",
    args: [...standalone, "--enable-webhooks=false", "--disable-placementrule"],
    env: { KUBECONFIG: kubeconfig, WATCH_NAMESPACE: "", DISABLE_REPORT_METRICS: "true" },
  };
}

export function startPolicyControllers(kubeconfig: string, cluster: string) {
  const programs = policyControllers(kubeconfig, cluster).map(({ program, args, env }) =>
    start(program, args, { env }),
  );
  // They log each waiting template whole, again and again, so only the end is kept.
  for (const { child, output } of programs) child.stderr.on("data", () => (output.stderr = output.stderr.slice(-3000)));
  return programs;
}

export async function startAcm({ api, kubeconfig }: TestSandbox) {
  const fieldManager = "test";
  await api.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: self } }, { fieldManager });
  const programs = startPolicyControllers(kubeconfig, self);
  let synced: KubeObject[] = [];

  /** As Argo CD and the propagator would: applies these objects, and prunes those of the last call. */
  async function sync(rendered: readonly KubeObject[], { prune = true } = {}) {
    const kinds = [Policy.kind, Placement.kind, PlacementBinding.kind];
    const objects = rendered.flatMap((object) => (object.kind === Policy.kind ? [object, copyOf(object)] : [object]));
    for (const object of objects) {
      if (!kinds.includes(object.kind)) throw new Error(`Argo CD may not write a ${object.kind}`);
      await api.apply(
        { apiVersion: "v1", kind: "Namespace", metadata: { name: object.metadata.namespace ?? "" } },
        { fieldManager },
      );
      await api.apply(object, { fieldManager });
    }
    const kept = new Set(objects.map((object) => refKey(refOf(object))));
    const old = synced.filter((object) => !kept.has(refKey(refOf(object))));
    synced = prune ? objects : [...objects, ...old];
    for (const object of prune ? old : []) {
      await api.delete(refOf(object));
      for (const step of await stepsOf(object.metadata.name)) await api.delete(refOf(step));
    }
  }

  function stepsOf(copy: string) {
    return listAll(api, ConfigurationPolicy, { namespace: self, labelSelector: `${parentLabel}=${copy}` });
  }

  /** `Compliant`, or what the steps that are not say; `evaluating` until they have judged the Policy as it is now. */
  async function verdict(name: string) {
    const dead = programs.find(({ child }) => child.exitCode !== null);
    if (dead) return `a controller has exited: ${dead.output.stderr}`;
    const copy = await api.get(ref(Policy, `pstack.${name}`, self));
    if (!copy) return `there is no Policy ${name}`;
    const { spec, status } = copy as unknown as PolicyCopy;
    const steps = (await stepsOf(copy.metadata.name)) as unknown as Step[];
    const said: string[] = [];
    for (const { objectDefinition: wanted, extraDependencies } of spec["policy-templates"]) {
      if (said.length > 0 && extraDependencies && spec.remediationAction !== "inform") break;
      const step = steps.find(({ metadata }) => metadata.name === wanted.metadata.name);
      const isCurrent =
        step?.spec["object-templates-raw"] === wanted.spec["object-templates-raw"] &&
        step.spec.remediationAction === wanted.spec.remediationAction &&
        step.status?.lastEvaluatedGeneration === step.metadata.generation;
      if (!isCurrent) return `evaluating ${wanted.metadata.name}`;
      if (step.status?.compliant !== "Compliant")
        said.push(`${wanted.metadata.name}: ${step.status?.history[0]?.message}`);
    }
    if (status?.compliant !== (said.length > 0 ? "NonCompliant" : "Compliant"))
      return `evaluating the Policy, which is ${status?.compliant}`;
    return said.join("\n") || "Compliant";
  }

  async function stop() {
    for (const { child } of programs) child.kill("SIGKILL");
    await Promise.all(programs.map(({ finished }) => finished));
  }

  return { sync, verdict, stop };
}

function copyOf({ metadata: { namespace, name }, ...policy }: KubeObject) {
  const copy = `${namespace}.${name}`;
  return { ...policy, metadata: { name: copy, namespace: self, labels: { [rootLabel]: copy } } } as KubeObject;
}

interface Step {
  metadata: { name: string; generation: number };
  spec: { "object-templates-raw": string; remediationAction: string };
  status?: { compliant: string; lastEvaluatedGeneration: number; history: { message: string }[] };
}

interface PolicyCopy {
  spec: { remediationAction?: string; "policy-templates": { extraDependencies?: unknown; objectDefinition: Step }[] };
  status?: { compliant?: string };
}
