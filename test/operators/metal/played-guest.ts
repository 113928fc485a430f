// A hosted cluster's API server, which the assisted service asks whether a host has joined. The hub's own answers.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { mapAt } from "../../../src/base/json.ts";
import { Secret } from "../../../src/kube/kinds.ts";
import { parseYamlMap } from "../../../src/repo/yaml.ts";
import type { StandIn } from "../../../src/sandbox/operators/runtime/stand-in.ts";
import { patch } from "../../../src/sandbox/operators/runtime/writes.ts";
import { encodeData } from "../../../src/sandbox/operators/secrets.ts";
import type { Rig } from "../rig/rig.ts";
import { etcOf } from "./assisted-service.ts";

const address = "127.0.0.2";

/** Call it before the service starts. It gives the part that makes the control plane's Secrets fit for the service. */
export function playGuestApi(rig: Rig, namespace: string): StandIn {
  mkdirSync(etcOf(rig), { recursive: true });
  writeFileSync(join(etcOf(rig), "hosts"), `127.0.0.1 localhost\n${address} kube-apiserver.${namespace}.svc\n`);
  const hubPort = Number(new URL(rig.api.server).port);
  const forward = createServer((client) => pipeline(client, connect(hubPort, "127.0.0.1"), client, () => {}));
  forward.listen({ host: address, port: 6443, signal: rig.signal });

  const config = parseYamlMap({ path: rig.kubeconfig, text: readFileSync(rig.kubeconfig, "utf8") }).value;
  const hub = mapAt(config, "clusters", 0);
  // The service goes by the Service's name whatever this says, and nothing else is to take the hub for the guest.
  const cluster = { ...mapAt(hub, "cluster"), server: "https://127.0.0.1:1", "tls-server-name": "127.0.0.1" };
  const kubeconfig = JSON.stringify({ ...config, clusters: [{ ...hub, cluster }] });
  const data = new Map([
    ["admin-kubeconfig", encodeData({ kubeconfig })],
    ["ignition-server-ca-cert", encodeData({ "tls.crt": rig.tls.cert })],
  ]);
  return {
    name: "played guest credentials",
    kind: Secret,
    concerns: ({ metadata }) => metadata.namespace === namespace && data.has(metadata.name),
    reconcile: (secret) => patch(secret, { data: data.get(secret.metadata.name) }),
  };
}
