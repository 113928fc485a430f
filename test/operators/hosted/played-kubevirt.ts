// All that the operator asks of OpenShift Virtualization: its version.
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { Service } from "../../../src/kube/kinds.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import type { Rig } from "../rig/rig.ts";

const group = "subresources.kubevirt.io";
const resources = [{ name: "version", singularName: "", namespaced: false, kind: "Version", verbs: [] }];

/** The hub's fault `virt-down` makes it answer 503. */
export async function playKubeVirt(rig: Rig) {
  const server = createServer(rig.tls, ({ url = "" }, response) => {
    const send = (body: object) => response.setHeader("content-type", "application/json").end(JSON.stringify(body));
    const path = url.split("?")[0];
    if (path === `/apis/${group}/v1`)
      return void send({ apiVersion: "v1", kind: "APIResourceList", groupVersion: `${group}/v1`, resources });
    if (path !== `/apis/${group}/v1/version`) return void response.writeHead(404).end();
    rig.faultsOf("local-cluster").then(
      (faults) => (faults.includes("virt-down") ? response.writeHead(503).end() : send({ gitVersion: "v1.6.0" })),
      () => response.destroy(),
    );
  });
  rig.signal.addEventListener("abort", () => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const service = { name: "virt-api", namespace: "hypershift", port: (server.address() as AddressInfo).port };
  await rig.put(
    objectOf(Service, service.name, service.namespace, { spec: { type: "ExternalName", externalName: "localhost" } }),
    objectOf({ apiVersion: "apiregistration.k8s.io/v1", kind: "APIService" }, `v1.${group}`, undefined, {
      spec: {
        group,
        version: "v1",
        service,
        insecureSkipTLSVerify: true,
        groupPriorityMinimum: 1000,
        versionPriority: 15,
      },
    }),
  );
}
