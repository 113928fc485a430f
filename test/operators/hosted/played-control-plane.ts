// The control-plane operator and the Ignition server, which a release brings with it and a hub runs as pods.
import { type JsonObject, listAt, textAt, valueAt } from "../../../src/base/json.ts";
import { ConfigMap, Secret, Service } from "../../../src/kube/kinds.ts";
import type { KubeObject } from "../../../src/kube/object.ts";
import { type Faults, faultsOf } from "../../../src/sandbox/operators/faults.ts";
import { addressOf, servesAnnotation } from "../../../src/sandbox/operators/kubernetes/load-balancer.ts";
import * as releases from "../../../src/sandbox/operators/releases.ts";
import { type Condition, stamp } from "../../../src/sandbox/operators/runtime/conditions.ts";
import type { HubView } from "../../../src/sandbox/operators/runtime/hub-view.ts";
import type { StandIn } from "../../../src/sandbox/operators/runtime/stand-in.ts";
import {
  annotationsOf,
  createIfMissing,
  isDeleting,
  objectOf,
  patch,
  setStatus,
} from "../../../src/sandbox/operators/runtime/writes.ts";
import { adminKubeconfig, encodeData, secretOf, secretText } from "../../../src/sandbox/operators/secrets.ts";
import { Deployment, HostedControlPlane, MachineDeployment, MachineSet, Route } from "./kinds.ts";
import { playedVersions } from "./played-registry.ts";

export const coreConfigLabel = "hypershift.openshift.io/core-ignition-config";

/** It obeys the faults `stall`, `no-workers`, `unhealthy`, `not-upgradeable`, `upgrade-stall` and `upgrade-fail`. */
export const playedControlPlane: StandIn = {
  name: "played control-plane operator",
  kind: HostedControlPlane,
  reconcile(plane, hub) {
    if (isDeleting(plane)) return [];
    const { name, namespace } = plane.metadata;
    const faults = faultsOf(hub, name);
    const api = objectOf(Service, "kube-apiserver", namespace, {
      metadata: { labels: { app: "kube-apiserver" }, annotations: { [servesAnnotation]: name } },
      spec: { type: "LoadBalancer", allocateLoadBalancerNodePorts: false, ports: [{ port: 6443 }] },
    });
    const host = addressOf(hub.get(Service, "kube-apiserver", namespace));
    if (!host) return createIfMissing(hub, api);
    if (faults.has("stall")) {
      const waiting = ["EtcdWaitingForQuorum", "Waiting for etcd to reach quorum"] as const;
      return setStatus(plane, {
        ready: false,
        conditions: stamp(hub, plane.status, [["Available", false, ...waiting]]),
      });
    }
    return [
      ...secrets(plane).flatMap((secret) => createIfMissing(hub, secret)),
      ...ignitionServer(hub, plane),
      ...coreConfigs(hub, plane),
      ...setStatus(plane, runningStatus(hub, plane, host, faults)),
    ];
  },
};

function secrets({ metadata: { name, namespace } }: KubeObject) {
  return [
    secretOf("admin-kubeconfig", namespace, {
      kubeconfig: adminKubeconfig(name).replace(/api\.\S+\.invalid/, "127.0.0.1"),
    }),
    secretOf("kubeadmin-password", namespace, { password: "played" }),
    secretOf("ignition-server-ca-cert", namespace, { "tls.crt": "played" }),
  ];
}

function ignitionServer(hub: HubView, { metadata: { namespace } }: KubeObject) {
  const labels = { app: "ignition-server" };
  const template = { metadata: { labels }, spec: { containers: [{ name: "server", image: "played" }] } };
  const running = hub.get(Deployment, "ignition-server", namespace);
  return [
    ...createIfMissing(hub, objectOf(Route, "ignition-server", namespace, { spec: {} })),
    ...createIfMissing(
      hub,
      objectOf(Deployment, "ignition-server", namespace, { spec: { selector: { matchLabels: labels }, template } }),
    ),
    ...(running && !valueAt(running.status, ["conditions"])
      ? setStatus(running, { conditions: [{ type: "Available", status: "True" }] })
      : []),
  ];
}

/** What every worker is configured with: FIPS, the SSH key and, if there are any, the mirrors. */
function coreConfigs(hub: HubView, plane: KubeObject) {
  const { namespace } = plane.metadata;
  const key = secretText(hub.get(Secret, textAt(plane.spec, "sshKey", "name"), namespace), "id_rsa.pub");
  const mirrors = listAt(plane.spec, "imageContentSources");
  const machineConfig = (spec: JsonObject) => ({
    apiVersion: "machineconfiguration.openshift.io/v1",
    kind: "MachineConfig",
    spec,
  });
  const configs = {
    fips: machineConfig({ fips: valueAt(plane.spec, ["fips"]) }),
    "worker-ssh": machineConfig({ config: { passwd: { users: [{ name: "core", sshAuthorizedKeys: [key] }] } } }),
    ...(mirrors.length > 0 && {
      mirrors: {
        apiVersion: "config.openshift.io/v1",
        kind: "ImageDigestMirrorSet",
        spec: { imageDigestMirrors: mirrors },
      },
    }),
  };
  return Object.entries(configs).flatMap(([name, config]) => {
    const body = { metadata: { labels: { [coreConfigLabel]: "true" } }, data: { config: JSON.stringify(config) } };
    const existing = hub.get(ConfigMap, `ignition-config-${name}`, namespace);
    return existing
      ? patch(existing, body)
      : createIfMissing(hub, objectOf(ConfigMap, `ignition-config-${name}`, namespace, body));
  });
}

/** Nothing on a hub shows the workers of a None cluster, so they count as booted. */
function hasWorkers(hub: HubView, plane: KubeObject, faults: Faults) {
  const sets = [MachineDeployment, MachineSet].flatMap((kind) => hub.list(kind, plane.metadata.namespace ?? ""));
  const isNone = textAt(plane.spec, "platform", "type") === "None";
  return !faults.has("no-workers") && (isNone || sets.some((set) => valueAt(set.status, ["availableReplicas"])));
}

function nextHistory(hub: HubView, plane: KubeObject, faults: Faults) {
  const history = listAt(plane.status, "versionStatus", "history") as releases.History;
  const image = textAt(plane.spec, "releaseImage") ?? "";
  const version = playedVersions.get(image.split("@")[1] ?? "") ?? releases.releaseIn(image).version;
  if (history[0]?.image !== image) return releases.startRelease(hub, history, { version, image });
  const mayFinish = history.length < 2 || releases.upgradeMayFinish(hub, history, faults);
  const finishes = history[0].state === "Partial" && mayFinish && hasWorkers(hub, plane, faults);
  return finishes ? releases.completeRelease(hub, history) : history;
}

function runningStatus(hub: HubView, plane: KubeObject, host: string, faults: Faults): JsonObject {
  const history = nextHistory(hub, plane, faults);
  const { version, image, state } = history[0]!;
  const installed = releases.runningVersion(history) !== undefined;
  const fine = (type: string, status = true, reason = "AsExpected"): Condition => [type, status, reason, ""];
  const fromGuest = (type: string, status: boolean) => fine(type, status, "FromClusterVersion");
  const failing = (): Condition => {
    const type = "ClusterVersionFailing";
    if (!installed) return [type, true, "ClusterOperatorsNotAvailable", "Cluster operator ingress is not available"];
    const fails = state === "Partial" && faults.has("upgrade-fail");
    return fails ? [type, true, "ClusterOperatorDegraded", releases.upgradeFailure] : fromGuest(type, false);
  };
  const conditions: Condition[] = [
    ...(faults.has("unhealthy")
      ? ([
          ["Available", false, "ComponentsNotAvailable", "Waiting for components to be available: kube-apiserver"],
          ["Degraded", true, "UnavailableReplicas", "kube-apiserver deployment has 3 unavailable replicas"],
        ] as const)
      : [fine("Available"), fine("Degraded", false)]),
    fine("InfrastructureReady"),
    failing(),
    fromGuest("ClusterVersionAvailable", installed),
    fromGuest("ClusterVersionProgressing", state === "Partial"),
    faults.has("not-upgradeable")
      ? ["ClusterVersionUpgradeable", false, "AdminAckRequired", releases.notUpgradeable]
      : fromGuest("ClusterVersionUpgradeable", true),
  ];
  const offers = releases.offeredUpdates(plane, version, textAt(plane.spec, "channel"), faults);
  return {
    ready: true,
    initialized: true,
    kubeConfig: { name: "admin-kubeconfig", key: "kubeconfig" },
    kubeadminPassword: { name: "kubeadmin-password" },
    controlPlaneEndpoint: { host, port: 6443 },
    conditions: stamp(hub, plane.status, conditions),
    versionStatus: { desired: { version, image }, history, observedGeneration: 1, availableUpdates: offers.slice(-3) },
  };
}

/** It makes each pool's Ignition file, and a worker fetches it at once. */
export const playedIgnitionServer: StandIn = {
  name: "played Ignition server",
  kind: Secret,
  concerns: (secret) => "hypershift.openshift.io/ignition-config" in annotationsOf(secret),
  reconcile: (token) =>
    patch(token, {
      metadata: { annotations: { "hypershift.openshift.io/ignition-reached": "True" } },
      data: encodeData({ reason: "AsExpected", message: "Payload generated successfully" }),
    }),
};
