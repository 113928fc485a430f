// What shows the page on a hub: `slipway serve` on loopback, OpenShift's OAuth proxy before it, and rights only to read.
import type { JsonObject } from "../base/json.ts";
import { assemble } from "../chain/stamp.ts";
import * as kinds from "../kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject, ref } from "../kube/object.ts";
import { logRights } from "../logs/rights.ts";
import type { Fleet } from "../model/fleet.ts";
import { type ControllerSetup, rulesFor, watchedKinds } from "./controller-setup.ts";
import { argumentsOf, restricted } from "./setup/pods.ts";
import type { SetupStep } from "./setup/step.ts";
import { HyperConverged, Infrastructure } from "./setup/upstream.ts";

export interface PageSetup extends ControllerSetup {
  /** The Route's host name. */
  readonly host: string;
  readonly proxyImage: string;
}

const Route = { apiVersion: "route.openshift.io/v1", kind: "Route" };

/** Its own, so that who may see the page is a matter of this namespace alone. */
const namespace = "slipway-page";
const name = "slipway-page";
const labels = { "app.kubernetes.io/name": name };
const ports = { page: 8080, proxy: 8443 };
const cookieFile = "/cookie/secret";

/** What `hub size` and `hub doctor` read besides the kinds of the chains. */
const lookedAt = [
  kinds.Node,
  kinds.Pod,
  kinds.StorageClass,
  kinds.KubeletConfig,
  kinds.Subscription,
  kinds.MultiClusterHub,
  HyperConverged,
  kinds.ExternalSecret,
];
const onlyByName = [
  kinds.CustomResourceDefinition,
  kinds.ClusterVersion,
  Infrastructure,
  kinds.Provisioning,
  kinds.AgentServiceConfig,
  kinds.ManagedClusterAddOn,
];

/** Undefined for what a Route would refuse. */
export function routeHost(text: string): string | undefined {
  const labelsFit = text.split(".").every((label) => /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/i.test(label));
  return labelsFit && text.length <= 253 ? text.toLowerCase() : undefined;
}

export function pageSteps(fleet: Fleet, setup: PageSetup): SetupStep[] {
  const local = (kind: KindRef, body: JsonObject): KubeObject => assemble(ref(kind, name, namespace), body);
  const redirect = { kind: "OAuthRedirectReference", apiVersion: "v1", reference: { kind: Route.kind, name } };
  const rules = [
    ...rulesFor(
      [...watchedKinds(fleet, setup.hub), kinds.VeleroBackup, kinds.BackupSchedule],
      ["get", "list", "watch"],
    ),
    ...rulesFor(lookedAt, ["list"]),
    ...rulesFor(onlyByName, ["get"]),
    ...logRights,
  ];
  const objects = [
    assemble(ref(kinds.Namespace, namespace), {}),
    local(kinds.ServiceAccount, {
      metadata: {
        annotations: { "serviceaccounts.openshift.io/oauth-redirectreference.page": JSON.stringify(redirect) },
      },
    }),
    assemble(ref(kinds.ClusterRole, name), { rules }),
    assemble(ref(kinds.ClusterRoleBinding, name), {
      roleRef: { apiGroup: groupOf(kinds.Role), kind: kinds.ClusterRole.kind, name },
      subjects: [{ kind: kinds.ServiceAccount.kind, name, namespace }],
    }),
    local(kinds.Deployment, { spec: deployment(setup) }),
    local(kinds.Service, {
      metadata: { labels, annotations: { "service.beta.openshift.io/serving-cert-secret-name": `${name}-tls` } },
      spec: { selector: labels, ports: [{ name: "https", port: ports.proxy, targetPort: "https" }] },
    }),
    local(Route, {
      spec: {
        host: setup.host,
        to: { kind: kinds.Service.kind, name },
        port: { targetPort: "https" },
        tls: { termination: "reencrypt", insecureEdgeTerminationPolicy: "Redirect" },
      },
    }),
  ];
  return objects.map((object) => ({ object }));
}

function deployment(setup: PageSetup): JsonObject {
  const spec = {
    serviceAccountName: name,
    securityContext: restricted.pod,
    initContainers: [cookieMaker(setup)],
    containers: [page(setup), proxy(setup)],
    volumes: [
      { name: "tmp", emptyDir: {} },
      { name: "cookie", emptyDir: { medium: "Memory" } },
      { name: "tls", secret: { secretName: `${name}-tls` } },
    ],
  };
  // One replica, because each pod signs its cookies with a key of its own.
  return { replicas: 1, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } };
}

/** The key is made in the pod, so that it is in no manifest. */
function cookieMaker({ image }: PageSetup): JsonObject {
  return {
    name: "cookie",
    image,
    command: ["node", "-e", 'fs.writeFileSync(process.argv[1], crypto.randomUUID().replaceAll("-", ""))', cookieFile],
    securityContext: restricted.container,
    volumeMounts: [{ name: "cookie", mountPath: "/cookie" }],
  };
}

function page({ image, repository, branch, path, hub, host }: PageSetup): JsonObject {
  return {
    name: "slipway",
    image,
    command: ["slipway", "serve"],
    args: argumentsOf({ repo: repository, branch, path, hub, port: ports.page, "allow-host": host }),
    env: [{ name: "HOME", value: "/tmp" }],
    // The login to a private repository, under the same keys as the controller's.
    envFrom: [{ secretRef: { name: "slipway", optional: true } }],
    // The kubelet cannot reach loopback, so the probe runs inside.
    startupProbe: {
      exec: { command: ["node", "-e", "fetch(process.argv[1])", `http://127.0.0.1:${ports.page}/`] },
      periodSeconds: 5,
      timeoutSeconds: 10,
      failureThreshold: 60,
    },
    resources: { requests: { cpu: "100m", memory: "384Mi" } },
    securityContext: restricted.container,
    volumeMounts: [{ name: "tmp", mountPath: "/tmp" }],
  };
}

function proxy({ proxyImage }: PageSetup): JsonObject {
  return {
    name: "oauth-proxy",
    image: proxyImage,
    args: argumentsOf({
      provider: "openshift",
      "https-address": `:${ports.proxy}`,
      // By default it also listens without TLS.
      "http-address": "",
      upstream: `http://127.0.0.1:${ports.page}`,
      "tls-cert": "/tls/tls.crt",
      "tls-key": "/tls/tls.key",
      "openshift-service-account": name,
      "openshift-sar": JSON.stringify({ namespace, resource: "services", resourceName: name, verb: "get" }),
      "cookie-secret-file": cookieFile,
      // Access is reviewed only at a login, so this is how long a right outlasts its removal. The default is a week.
      "cookie-expire": "12h",
      "cookie-samesite": "lax",
    }),
    ports: [{ name: "https", containerPort: ports.proxy }],
    readinessProbe: { httpGet: { scheme: "HTTPS", path: "/oauth/healthz", port: "https" } },
    resources: { requests: { cpu: "10m", memory: "32Mi" } },
    securityContext: restricted.container,
    volumeMounts: [
      { name: "tls", mountPath: "/tls", readOnly: true },
      { name: "cookie", mountPath: "/cookie", readOnly: true },
    ],
  };
}
