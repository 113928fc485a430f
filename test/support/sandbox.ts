// A real API server for a test file: `beforeAll(async () => { hub = await startSandbox() })`, `afterAll(() => hub.stop())`.
import { Agent, request } from "undici";
import { readFleet } from "../../src/formats/read-fleet.ts";
import * as kinds from "../../src/kube/kinds.ts";
import type { KindRef } from "../../src/kube/object.ts";
import { startSandbox as start } from "../../src/sandbox/sandbox.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { writeKubeconfig } from "./kubeconfig.ts";
import { sharedPath } from "./needs.ts";

export interface TestSandboxOptions {
  /** Schemaless by default. Real ones come from ../shared, so skip with `lacksShared()`. */
  crds?: "real" | "schemaless";
  /** Only these kinds, which starts much sooner. By default, all but Argo CD's three huge ones. */
  kinds?: readonly KindRef[];
  /** Whether the stand-in operators run: true by default, as on the command line. */
  operators?: boolean;
  /** The repository whose credentials and hosts are supplied, unless `empty`. */
  repository?: string;
  empty?: boolean;
}

export type TestSandbox = Awaited<ReturnType<typeof startSandbox>>;

const huge: KindRef[] = [kinds.Application, kinds.ApplicationSet, kinds.ArgoCD];

export async function startSandbox(options: TestSandboxOptions = {}) {
  const real = options.crds === "real";
  /** What the stand-in operators have logged. */
  const log: string[] = [];
  const sandbox = await start({
    crds: real ? sharedPath("crds") : undefined,
    kinds: options.kinds ?? kinds.knownKinds().filter((kind) => kind.operator && !(real && huge.includes(kind))),
    operators: options.operators,
    operatorLog: (line) => log.push(line),
  });
  const { api, controlPlane, dir } = sandbox;
  if (options.repository && !options.empty) await supplyHub(api, readFleet({ directory: options.repository }));
  const { server, certificate, token } = controlPlane;
  const cluster = { server, "certificate-authority-data": Buffer.from(certificate).toString("base64") };

  /** A request that KubeApi cannot make, as the administrator. */
  async function raw(method: string, path: string, body?: object) {
    const dispatcher = new Agent({ connect: { ca: certificate } });
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const response = await request(server + path, { method, headers, body: JSON.stringify(body), dispatcher });
    const text = await response.body.text();
    await dispatcher.close();
    return { status: response.statusCode, text };
  }

  /** A kubeconfig with a real token of this ServiceAccount, which is created if missing. Its roles are up to the test. */
  async function kubeconfigForServiceAccount(namespace: string, name: string) {
    const fieldManager = "test";
    await api.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } }, { fieldManager });
    await api.apply({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name, namespace } }, { fieldManager });
    const { text } = await raw("POST", `/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`, { spec: {} });
    return writeKubeconfig(dir, cluster, { token: JSON.parse(text).status.token });
  }

  /** A kubeconfig for a user who may do, across the hub, only what these RBAC rules allow. */
  async function kubeconfigForUser(
    name: string,
    rules: { apiGroups: string[]; resources: string[]; verbs: string[] }[] = [],
  ) {
    const apiGroup = "rbac.authorization.k8s.io";
    const shared = { apiVersion: `${apiGroup}/v1`, metadata: { name: `test-${name}` } };
    const roleRef = { apiGroup, kind: "ClusterRole", name: shared.metadata.name };
    await api.apply({ ...shared, kind: "ClusterRole", rules });
    await api.apply({ ...shared, kind: "ClusterRoleBinding", roleRef, subjects: [{ apiGroup, kind: "User", name }] });
    return writeKubeconfig(dir, cluster, { token, as: name });
  }

  /** Kills the API server, runs `meanwhile`, and starts it again on the same port with the same data. */
  async function restartApiServer(meanwhile?: () => unknown) {
    await controlPlane.stopApiServer();
    await meanwhile?.();
    await controlPlane.startApiServer();
  }

  const logins = { kubeconfigForServiceAccount, kubeconfigForUser };
  return { ...sandbox, ...logins, server, certificate, token, cluster, log, raw, restartApiServer };
}
