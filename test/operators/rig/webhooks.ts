// Puts upstream's real admission webhooks in front of a rig's API server.
import { type JsonObject, listAt, textAt } from "../../../src/base/json.ts";
import type { KubeObject } from "../../../src/kube/object.ts";
import type { Rig } from "./rig.ts";

const apiVersion = "admissionregistration.k8s.io/v1";

/** A configuration as upstream would ship it, for an operator that makes its own only in code. */
export function webhook(
  type: "Validating" | "Mutating",
  path: string,
  resource: `${string}.${string}`,
  operations = ["CREATE", "UPDATE"],
): KubeObject {
  const [plural = "", ...group] = resource.split(".");
  const rules = [{ apiGroups: [group.join(".")], apiVersions: ["*"], resources: [plural], operations }];
  const hook = { name: resource, admissionReviewVersions: ["v1"], clientConfig: { service: { path } }, rules };
  return { apiVersion, kind: `${type}WebhookConfiguration`, metadata: { name: resource }, webhooks: [hook] };
}

/** Waits for the port, and registers the webhook configurations among `objects` with it in place of their Service. */
export async function registerWebhooks(rig: Rig, port: number, objects: readonly KubeObject[]) {
  await rig.untilListening(port);
  const caBundle = btoa(rig.tls.cert);
  for (const { kind, metadata, webhooks } of objects.filter(({ kind }) => kind.endsWith("WebhookConfiguration"))) {
    const local = listAt(webhooks).map((hook) => ({
      sideEffects: "None",
      ...(hook as JsonObject),
      timeoutSeconds: 30,
      clientConfig: { url: `https://127.0.0.1:${port}${textAt(hook, "clientConfig", "service", "path")}`, caBundle },
    }));
    await rig.put({ apiVersion, kind, metadata: { name: `${port}-${metadata.name}` }, webhooks: local });
  }
}

export interface AdmissionServer {
  name: string;
  program: string;
  port: number;
  /** Their paths are `/apis/<group>/<version>/<resource>`. */
  webhooks: readonly KubeObject[];
  env?: Record<string, string>;
}

/** Starts a generic-admission-server. It asks the rig who may call it, and a webhook by URL calls with no name. */
export async function startAdmissionServer(rig: Rig, { name, program, port, webhooks, env }: AdmissionServer) {
  const paths = webhooks.flatMap((object) => listAt(object.webhooks));
  const apiGroups = paths.flatMap((hook) => textAt(hook, "clientConfig", "service", "path")?.split("/")[2] ?? []);
  const apiGroup = "rbac.authorization.k8s.io";
  const common = { apiVersion: `${apiGroup}/v1`, metadata: { name: `call-${name}` } };
  await rig.put(
    { ...common, kind: "ClusterRole", rules: [{ apiGroups, resources: ["*"], verbs: ["create"] }] },
    {
      ...common,
      kind: "ClusterRoleBinding",
      roleRef: { apiGroup, kind: "ClusterRole", name: common.metadata.name },
      subjects: [{ apiGroup, kind: "User", name: "system:anonymous" }],
    },
  );
  const flags = [
    "--bind-address=127.0.0.1",
    `--secure-port=${port}`,
    `--tls-cert-file=${rig.tls.certFile}`,
    `--tls-private-key-file=${rig.tls.keyFile}`,
    "--authentication-skip-lookup",
    ...["kubeconfig", "authentication-kubeconfig", "authorization-kubeconfig"].map(
      (flag) => `--${flag}=${rig.kubeconfig}`,
    ),
  ];
  rig.start(name, program, flags, env);
  await registerWebhooks(rig, port, webhooks);
}
