// The unmodified assisted-service in kube-API mode, with its admission hooks and a PostgreSQL of its own.
import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { schemalessCrd } from "../../../src/sandbox/crds.ts";
import { secretOf } from "../../../src/sandbox/operators/secrets.ts";
import { named, type Rig } from "../rig/rig.ts";
import { waitFor } from "../rig/wait.ts";
import { startAdmissionServer, webhook } from "../rig/webhooks.ts";

export const assistedVariables = [
  "SLIPWAY_TEST_ASSISTED_SERVICE",
  "SLIPWAY_TEST_ASSISTED_ADMISSION",
  "SLIPWAY_TEST_ASSISTED_SOURCE",
  "SLIPWAY_TEST_POSTGRES_BIN",
];

export const serviceUrl = "http://127.0.0.1:8090";
export const playedPrograms = fileURLToPath(new URL("bin", import.meta.url));

const source = (...inside: string[]) => named("SLIPWAY_TEST_ASSISTED_SOURCE", ...inside);
const config = "config.openshift.io/v1";
const rbac = "rbac.authorization.k8s.io";
const ClusterOperator = { apiVersion: config, kind: "ClusterOperator", plural: "clusteroperators", namespaced: false };

export function assistedCrds() {
  return [source("config/crd/bases"), schemalessCrd(ClusterOperator)];
}

/** Where the service keeps each cluster's files, in a folder named for the cluster's ID. */
export const storageOf = (rig: Rig) => join(rig.dir, "assisted");

/** What is in it when the service starts is laid over the /etc that the service sees. */
export const etcOf = (rig: Rig) => join(rig.dir, "etc");

export async function startAssistedService(rig: Rig) {
  await Promise.all([startDatabase(rig), describeHub(rig)]);
  mkdirSync(storageOf(rig));
  const program = ["sh", "-c", asInItsPod(rig), named("SLIPWAY_TEST_ASSISTED_SERVICE")];
  rig.start("assisted-service", "unshare", ["--mount", ...program], settings(rig));
  await startHooks(rig);
  await waitFor("the assisted service", async () => (await fetch(`${serviceUrl}/ready`)).ok);
}

/** A script that shows the service two files of its pod: its namespace, and the CAs that it trusts. */
function asInItsPod(rig: Rig) {
  const account = "/run/secrets/kubernetes.io/serviceaccount";
  const trusted = join(etcOf(rig), "pki/ca-trust/extracted/pem");
  mkdirSync(trusted, { recursive: true });
  writeFileSync(join(trusted, "tls-ca-bundle.pem"), rig.tls.cert);
  return [
    `mount -t overlay pod -o lowerdir=${etcOf(rig)}:/etc /etc`,
    "mount -t tmpfs pod /run",
    `mkdir -p ${account}`,
    `printf multicluster-engine > ${account}/namespace`,
    'exec "$0"',
  ].join(" && ");
}

/** PostgreSQL will not run as root. */
async function startDatabase(rig: Rig) {
  const asNobody = (program: string) => ["--map-user=65534", named("SLIPWAY_TEST_POSTGRES_BIN", program)];
  const data = ["-D", join(rig.dir, "postgres")];
  execFileSync("unshare", [...asNobody("initdb"), ...data, "--username=assisted", "--auth=trust", "--no-sync"]);
  rig.start("postgres", "unshare", [...asNobody("postgres"), ...data, "-h", "127.0.0.1", "-k", rig.dir, "-F"]);
  await rig.untilListening(5432);
}

/** A versioned `baremetal` operator turns on the converged flow, in which Metal3 boots the discovery image. */
function describeHub(rig: Rig) {
  const namespace = (name: string) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  const versions = [{ name: "operator", version: "4.20.8" }];
  return rig.put(
    namespace("multicluster-engine"),
    namespace("openshift-machine-api"),
    { apiVersion: config, kind: ClusterOperator.kind, metadata: { name: "baremetal" }, status: { versions } },
    secretOf("metal3-image-customization-config", "openshift-machine-api", {
      IRONIC_BASE_URL: "https://ironic.example.com",
      IRONIC_AGENT_IMAGE: "registry.example.com/ironic-agent:4.20.8",
    }),
    // The hub's API server is also each cluster's, so it has what a joining host needs.
    {
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: "root-ca", namespace: "kube-system" },
      data: { "ca.crt": rig.tls.cert },
    },
    {
      apiVersion: `${rbac}/v1`,
      kind: "ClusterRoleBinding",
      metadata: { name: "joining-nodes" },
      roleRef: { apiGroup: rbac, kind: "ClusterRole", name: "system:node-bootstrapper" },
      subjects: [{ apiGroup: rbac, kind: "Group", name: "system:authenticated" }],
    },
  );
}

function settings(rig: Rig) {
  const { publicKey, privateKey } = generateKeyPairSync("ec", {
    namedCurve: "prime256v1",
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "sec1", format: "pem" },
  });
  const shipped = (path: string) => readFileSync(source(path), "utf8");
  return {
    PATH: `${playedPrograms}:${process.env.PATH}`,
    ENABLE_KUBE_API: "true",
    DEPLOY_TARGET: "onprem",
    NAMESPACE: "multicluster-engine",
    INSTALL_INVOKER: "assisted-installer-operator",
    ENABLE_DATA_COLLECTION: "false",
    STORAGE: "filesystem",
    WORK_DIR: storageOf(rig),
    FILESYSTEM_USAGE_THRESHOLD: "100",
    // No installer runs, so the ignition files are empty shells.
    DUMMY_IGNITION: "true",
    AUTH_TYPE: "local",
    EC_PUBLIC_KEY_PEM: publicKey,
    EC_PRIVATE_KEY_PEM: privateKey,
    DB_HOST: "127.0.0.1",
    DB_PORT: "5432",
    DB_NAME: "postgres",
    DB_USER: "assisted",
    DB_PASS: "trusted",
    SERVICE_BASE_URL: serviceUrl,
    IMAGE_SERVICE_BASE_URL: "https://images.example.com",
    PUBLIC_CONTAINER_REGISTRIES: "quay.io,registry.example.com",
    OS_IMAGES: shipped("data/default_os_images.json"),
    HW_VALIDATOR_REQUIREMENTS: shipped("internal/controller/controllers/default_controller_hw_requirements.json"),
    CLUSTER_MONITOR_INTERVAL: "2s",
    HOST_MONITOR_INTERVAL: "2s",
    APPROVE_CSRS_REQUEUE_DURATION: "2s",
  };
}

function startHooks(rig: Rig) {
  const path = (resource: string) => `/apis/admission.agentinstall.openshift.io/v1/${resource}`;
  const installs = "agentclusterinstalls.extensions.hive.openshift.io";
  return startAdmissionServer(rig, {
    name: "assisted-admission",
    program: named("SLIPWAY_TEST_ASSISTED_ADMISSION"),
    port: 9447,
    webhooks: [
      webhook("Mutating", path("agentclusterinstallmutators"), installs),
      webhook("Validating", path("agentclusterinstallvalidators"), installs),
      webhook("Validating", path("infraenvvalidators"), "infraenvs.agent-install.openshift.io"),
      webhook("Validating", path("agentvalidators"), "agents.agent-install.openshift.io"),
    ],
  });
}
