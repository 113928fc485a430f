// Slipway as config management plugins of Argo CD's repo server.
import type { JsonObject } from "../../base/json.ts";
import { assemble } from "../../chain/stamp.ts";
import { ConfigMap } from "../../kube/kinds.ts";
import { type KubeObject, ref } from "../../kube/object.ts";
import { emitYaml } from "../../repo/emit.ts";

export const fleetPlugin = "slipway";
const kustomizePlugin = "slipway-kustomize";

/**
 * The plugin's copy has a detached HEAD, and its other refs are as old as the last fetch. A file whose `revision` is
 * the branch that the Application follows must get the commit being synced, so HEAD is given that branch's name.
 */
const nameBranch = `branch="\${ARGOCD_APP_SOURCE_TARGET_REVISION#refs/heads/}"
if [ "$branch" != HEAD ] && git show-ref --quiet --verify "refs/remotes/origin/$branch" 2>/dev/null; then
  git update-ref "refs/heads/$branch" HEAD && git symbolic-ref HEAD "refs/heads/$branch"
fi
`;

const render =
  'exec slipway render --as policies ${ARGOCD_ENV_HUB:+--hub "$ARGOCD_ENV_HUB"} --shard "${ARGOCD_ENV_SHARD:-1/1}"';

/** With no `discover`, a plugin runs only for the Applications that name it. */
const commands: Readonly<Record<string, JsonObject>> = {
  [fleetPlugin]: { init: { command: ["sh", "-c", nameBranch] }, generate: { command: ["sh", "-c", render] } },
  [kustomizePlugin]: { generate: { command: ["kubectl", "kustomize", "--enable-alpha-plugins", "."] } },
};

const configName = "slipway-plugins";

export function pluginConfig(namespace: string): KubeObject {
  const files = Object.entries(commands).map(([name, spec]) => [
    `${name}.yaml`,
    emitYaml({ apiVersion: "argoproj.io/v1alpha1", kind: "ConfigManagementPlugin", metadata: { name }, spec }),
  ]);
  return assemble(ref(ConfigMap, configName, namespace), { data: Object.fromEntries(files) as JsonObject });
}

/** The ArgoCD object's `spec.repo`. The operator provides the volumes `var-files` and `plugins`. */
export function repoServer(image: string): JsonObject {
  const plugins = Object.keys(commands);
  return {
    sidecarContainers: plugins.map((plugin) => sidecar(plugin, image)),
    volumes: [
      { name: configName, configMap: { name: configName } },
      ...plugins.map((plugin) => ({ name: `${plugin}-tmp`, emptyDir: {} })),
    ],
  };
}

function sidecar(name: string, image: string): JsonObject {
  return {
    name,
    image,
    command: ["/var/run/argocd/argocd-cmp-server"],
    resources: { requests: { cpu: "50m", memory: "128Mi" } },
    securityContext: {
      runAsNonRoot: true,
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ["ALL"] },
      seccompProfile: { type: "RuntimeDefault" },
    },
    volumeMounts: [
      { name: "var-files", mountPath: "/var/run/argocd" },
      { name: "plugins", mountPath: "/home/argocd/cmp-server/plugins" },
      { name: configName, mountPath: "/home/argocd/cmp-server/config/plugin.yaml", subPath: `${name}.yaml` },
      { name: `${name}-tmp`, mountPath: "/tmp" },
    ],
  };
}
