// Argo CD's application controller, repo server and plugin servers. The GitOps operator is played: it turns the ArgoCD
// object into their settings, and gives the controller the rights that it has on any OpenShift cluster.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { assemble } from "../../../src/chain/stamp.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { emitYaml } from "../../../src/repo/emit.ts";
import { projectRoot } from "../../support/cli.ts";
import { writeKubeconfig } from "../../support/kubeconfig.ts";
import { pathWithSlipway } from "../../support/shell.ts";
import { named, type Rig } from "../rig/rig.ts";
import { waitFor } from "../rig/wait.ts";
import { kubectl } from "./kubectl.ts";

export const instance = "openshift-gitops";
const account = `${instance}-argocd-application-controller`;
const ports = { redis: 6379, repoServer: 8081 };

export async function startArgoCd(rig: Rig) {
  const { spec } = await rig.api.get(ref(kinds.ArgoCD, instance, instance));
  await rig.put(...settingsOf(spec), ...defaultRights());

  const folder = (name: string) => mkdirSync(join(rig.dir, name), { recursive: true }) ?? join(rig.dir, name);
  // Git asks `argocd` for the repository's password.
  symlinkSync(named("SLIPWAY_TEST_ARGOCD"), join(folder("bin"), "argocd"));
  const common = {
    // Its image has the scripts of hack/ on its PATH.
    PATH: [folder("bin"), named("SLIPWAY_TEST_ARGOCD_SOURCE", "hack"), pathWithSlipway()].join(delimiter),
    ARGOCD_PLUGINSOCKFILEPATH: folder("plugins"),
    ARGOCD_ASK_PASS_SOCK: join(rig.dir, "ask-pass.sock"),
    ARGOCD_GPG_ENABLED: "false",
    KUBECONFIG: "/nonexistent/kubeconfig",
  };
  const run = (log: string, program: string, args: string[], env = {}) =>
    rig.start(log, named("SLIPWAY_TEST_ARGOCD"), args, { ...common, ARGOCD_BINARY_NAME: program, ...env });

  for (const { name, volumeMounts } of spec.repo?.sidecarContainers ?? []) {
    const mount = volumeMounts.find(({ mountPath }) => mountPath === "/home/argocd/cmp-server/config/plugin.yaml");
    const { configMap } = spec.repo.volumes.find((volume) => volume.name === mount.name);
    const { data } = await rig.api.get(ref(kinds.ConfigMap, configMap.name, instance));
    writeFileSync(join(folder(name), "plugin.yaml"), data[mount.subPath]);
    const env = { TMPDIR: folder(`${name}-tmp`), KUSTOMIZE_PLUGIN_HOME: join(projectRoot, "kustomize") };
    run(`plugin-${name}`, "argocd-cmp-server", [`--config-dir-path=${folder(name)}`], env);
    await waitFor(`the plugin ${name}`, () => existsSync(join(folder("plugins"), `${name}.sock`)));
  }

  rig.start("redis", "redis-server", ["--bind", "127.0.0.1", "--port", String(ports.redis), "--save", ""]);
  await rig.untilListening(ports.redis);
  const redis = `--redis=127.0.0.1:${ports.redis}`;
  run("repo-server", "argocd-repo-server", [redis, "--address=127.0.0.1", "--metrics-address=127.0.0.1"]);
  await rig.untilListening(ports.repoServer);

  const { server, certificate } = rig.sandbox.controlPlane;
  const token = await kubectl(rig, ["create", "token", account, "-n", instance, "--duration=24h"]);
  const cluster = { server, "certificate-authority-data": btoa(certificate) };
  const flags = [`--repo-server=127.0.0.1:${ports.repoServer}`, `--namespace=${instance}`, "--persist-resource-health"];
  run("application-controller", "argocd-application-controller", [redis, ...flags], {
    KUBECONFIG: writeKubeconfig(rig.dir, cluster, { token }),
    // With it, https://kubernetes.default.svc is the server of that kubeconfig.
    ARGOCD_FAKE_IN_CLUSTER: "true",
  });
}

function settingsOf({ resourceHealthChecks = [], resourceIgnoreDifferences }) {
  const ignored = resourceIgnoreDifferences?.resourceIdentifiers ?? [];
  const entry = (what: string, { group, kind }, value: string) => [
    `resource.customizations.${what}.${group ? `${group}_` : ""}${kind}`,
    value,
  ];
  const data = Object.fromEntries([
    ["application.resourceTrackingMethod", "annotation"],
    ...resourceHealthChecks.map((item) => entry("health", item, item.check)),
    ...ignored.map((item) => entry("ignoreDifferences", item, emitYaml(item.customization))),
  ]);
  const metadata = { labels: { "app.kubernetes.io/part-of": "argocd" } };
  return [
    assemble(ref(kinds.ConfigMap, "argocd-cm", instance), { metadata, data }),
    assemble(ref(kinds.Secret, "argocd-secret", instance), { metadata, stringData: { "server.secretkey": "unused" } }),
  ];
}

/** It reads everything, and outside its namespace writes none of the kinds of ACM, Hive or HyperShift. */
function defaultRights() {
  const apiGroup = "rbac.authorization.k8s.io";
  const everything = { apiGroups: ["*"], resources: ["*"] };
  const binding = (kind: string) => ({
    roleRef: { apiGroup, kind, name: account },
    subjects: [{ kind: "ServiceAccount", name: account, namespace: instance }],
  });
  const rules = [
    { ...everything, verbs: ["get", "list", "watch"] },
    { apiGroups: [""], resources: ["namespaces", "configmaps"], verbs: ["*"] },
    { apiGroups: [apiGroup], resources: ["*"], verbs: ["*"] },
  ];
  return [
    assemble(ref(kinds.ServiceAccount, account, instance), {}),
    assemble(ref(kinds.ClusterRole, account), { rules }),
    assemble(ref(kinds.ClusterRoleBinding, account), binding("ClusterRole")),
    assemble(ref(kinds.Role, account, instance), { rules: [{ ...everything, verbs: ["*"] }] }),
    assemble(ref(kinds.RoleBinding, account, instance), binding("Role")),
  ];
}
