// Metal3, and the part of the assisted service that ties a BareMetalHost to its Agent.

import { type JsonObject, textAt, valueAt } from "../../../base/json.ts";
import { BareMetalHost, InfraEnv, PreprovisioningImage, Secret } from "../../../kube/kinds.ts";
import { describeRef, type KubeObject, refOf } from "../../../kube/object.ts";
import { restoreOf } from "../../../kube/velero.ts";
import { incident } from "../incidents.ts";
import { isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  annotationsOf,
  createIfMissing,
  hasFinalizer,
  isDeleting,
  labelsOf,
  objectOf,
  ownedBy,
  patch,
  patchExactly,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import {
  agentWithMac,
  bootedAgent,
  hostLabel,
  infraEnvLabel,
  installedStates,
  installingStates,
  rebooted,
  stateOf,
} from "./agents.ts";
import { deleteHost, removeAgentAnnotation } from "./host-deletion.ts";
import {
  bmcProblem,
  detachedAnnotation,
  hostFinalizer,
  hostStateOf,
  hostStatus,
  isDetached,
  isPoweredOn,
  rebootAnnotation,
  rememberRefusal,
  restingStates,
  wantsPower,
} from "./host-status.ts";

export const bmac = "bmac.agent-install.openshift.io";

const runningStates = ["provisioned", "externally provisioned"];

const macOf = (host: KubeObject): string => textAt(host.spec, "bootMACAddress")?.toLowerCase() ?? "";

const byMac: Index = { name: "host MACs", kind: BareMetalHost, keys: (host) => [macOf(host) || undefined] };

export const hostStandIn: StandIn = {
  name: "Metal3 (BareMetalHost)",
  kind: BareMetalHost,
  reconcile(host, hub) {
    const { name, namespace } = host.metadata;
    const agent = labelsOf(host)[infraEnvLabel] ? agentWithMac(hub, namespace, macOf(host)) : undefined;
    if (isDeleting(host)) return deleteHost(hub, host, agent);
    if (!hasFinalizer(host, hostFinalizer)) return addFinalizer(host, hostFinalizer);
    if (!textAt(host.spec, "bmc", "address")) return setStatus(host, hostStatus(hub, host, "unmanaged", false));
    const remembering = rememberRefusal(hub, host);
    if (remembering.length > 0) return remembering;
    const was = hostStateOf(host);
    const isLeftAlone = isDetached(host) && restingStates.includes(was);
    const error = isLeftAlone ? undefined : bmcProblem(hub, host);
    if (error) return setStatus(host, hostStatus(hub, host, was || "registering", isPoweredOn(host), error));
    const infraEnv = hub.get(InfraEnv, labelsOf(host)[infraEnvLabel], namespace);
    const mismatch = infraEnv && !agent ? architectureProblem(host, infraEnv) : undefined;
    const image = isTrue(infraEnv, "ImageCreated") && !isDeleting(infraEnv) && !mismatch ? infraEnv : undefined;
    const isStuck = mismatch !== undefined && was === "inspecting";
    const state = isStuck || (isLeftAlone && !agent) ? was : nextState(host, agent, image !== undefined);
    const poweredOn = isLeftAlone || mismatch ? isPoweredOn(host) : powerIn(state, host);
    const boots = image && !agent && was === "provisioning";
    return [
      ...harmDone(hub, host, state, agent).flatMap((record) => createIfMissing(hub, record)),
      ...setStatus(host, hostStatus(hub, host, state, poweredOn)),
      ...ownCredentials(hub, host),
      ...(agent && state === "provisioning" && rebootAnnotation in annotationsOf(host) ? rebooted(agent) : []),
      ...(isLeftAlone && state === was ? delayDeletion(host, agent) : markHost(host, state, agent)),
      ...(boots ? [{ do: "create" as const, object: bootedAgent(image, name, macOf(host)) }] : []),
      ...(agent ? configureAgent(host, agent) : []),
      ...reportImage(hub, host, mismatch),
    ];
  },
};

/** A free host rests at `provisioning`: it is `provisioned` only once it is installed. */
function nextState(host: KubeObject, agent: KubeObject | undefined, hasImage: boolean): string {
  const state = hostStateOf(host);
  if (state === "" || state === "unmanaged") return "registering";
  if (valueAt(host.spec, ["externallyProvisioned"]) === true) return "externally provisioned";
  if (state === "registering" && annotationsOf(host)["inspect.metal3.io"] !== "disabled") return "inspecting";
  if (state === "registering" || state === "inspecting") return "available";
  if (agent) return installedStates.includes(stateOf(agent)) ? "provisioned" : "provisioning";
  return state === "available" && hasImage ? "provisioning" : state;
}

function powerIn(state: string, host: KubeObject): boolean {
  return restingStates.includes(state) ? wantsPower(host) : state !== "registering";
}

function harmDone(hub: HubView, host: KubeObject, state: string, agent: KubeObject | undefined): KubeObject[] {
  const was = hostStateOf(host);
  if (runningStates.includes(was)) {
    const goesOff = isPoweredOn(host) && !isDetached(host) && valueAt(host.spec, ["online"]) !== true;
    return goesOff ? [incident("powered-off", host, "its server was running a node, and was powered off")] : [];
  }
  if (annotationsOf(host)[rebootAnnotation] !== undefined && installingStates.includes(stateOf(agent)))
    return [incident("rebooted", host, "it was rebooted while installing")];
  if (was === "" && restoreOf(host) !== undefined && installedStates.includes(stateOf(agent)))
    return [incident("overwritten", host, "it was restored without its status, and booted over its running node")];
  if (was !== "registering" || state === was) return [];
  // A running host is detached, so Metal3 does not notice that it is given the same server again.
  return hub
    .find(byMac, macOf(host))
    .filter((other) => runningStates.includes(hostStateOf(other)) && other.metadata.uid !== host.metadata.uid)
    .map((other) => incident("overwritten", host, `it took over the running server of ${describeRef(refOf(other))}`));
}

/** Without an architecture of its own, a host asks for an image of the hub's. */
function architectureProblem(host: KubeObject, infraEnv: KubeObject): string | undefined {
  const asked = textAt(host.spec, "architecture") ?? "x86_64";
  const offered = textAt(infraEnv.spec, "cpuArchitecture") ?? "x86_64";
  if (asked === offered.replace("arm64", "aarch64")) return undefined;
  return `PreprovisioningImage CPU architecture (${asked}) does not match InfraEnv CPU architecture (${offered})`;
}

/** The host itself reports no error while it waits for an image that it cannot have. */
function reportImage(hub: HubView, host: KubeObject, problem: string | undefined): Write[] {
  const { name, namespace } = host.metadata;
  const image = hub.get(PreprovisioningImage, name, namespace);
  if (!problem) return remove(image);
  const spec = { architecture: textAt(host.spec, "architecture") ?? "x86_64" };
  if (!image)
    return createIfMissing(
      hub,
      objectOf(PreprovisioningImage, name, namespace, { metadata: { ...ownedBy(host), labels: labelsOf(host) }, spec }),
    );
  const conditions = stamp(hub, image.status, [
    ["Ready", false, "InfraEnvArchMismatch", problem],
    ["Error", true, "InfraEnvArchMismatch", problem],
  ]);
  return setStatus(image, { conditions });
}

/** The BMC Secret goes with the last host that uses it. */
function ownCredentials(hub: HubView, host: KubeObject): Write[] {
  const secret = hub.get(Secret, textAt(host.spec, "bmc", "credentialsName"), host.metadata.namespace);
  if (!secret) return [];
  return patchExactly(secret, {
    metadata: { ...ownedBy(host, secret), labels: { "environment.metal3.io": "baremetal" } },
  });
}

/** The service has Metal3 wait for it, once a host's deletion is to drain its node. */
function delayDeletion(host: KubeObject, agent: KubeObject | undefined): Write[] {
  const annotations = { [detachedAnnotation]: '{"deleteAction":"delay"}' };
  return agent && removeAgentAnnotation in annotationsOf(host) ? patch(host, { metadata: { annotations } }) : [];
}

/** Metal3 takes the reboot annotation off once the server has gone down. */
function markHost(host: KubeObject, state: string, agent: KubeObject | undefined): Write[] {
  const hasRebooted = !restingStates.includes(state) || !isPoweredOn(host);
  const isAssisted = state === "provisioning" || (state === "provisioned" && agent !== undefined);
  const annotations = {
    [rebootAnnotation]: hasRebooted ? null : undefined,
    [detachedAnnotation]: !isAssisted ? undefined : state === "provisioned" ? "assisted-service-controller" : null,
  };
  return patch(host, {
    metadata: { annotations },
    spec: isAssisted ? { customDeploy: { method: "start_assisted_install" } } : undefined,
  });
}

function configureAgent(host: KubeObject, agent: KubeObject): Write[] {
  const annotations = annotationsOf(host);
  const under = (prefix: string): JsonObject =>
    Object.fromEntries(
      Object.entries(annotations).flatMap(([key, value]) =>
        key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
      ),
    );
  const reference = annotations[`${bmac}/cluster-reference`];
  const [namespace, name] = reference?.split("/") ?? [];
  return patch(agent, {
    metadata: { labels: { ...under(`${bmac}.agent-label.`), [hostLabel]: host.metadata.name.slice(0, 63) } },
    spec: {
      approved: true,
      hostname: annotations[`${bmac}/hostname`],
      role: annotations[`${bmac}/role`],
      machineConfigPool: annotations[`${bmac}/machine-config-pool`],
      nodeLabels: under(`${bmac}.node-label.`),
      // An empty reference unbinds the Agent, and a missing one leaves it alone.
      clusterDeploymentName: reference === undefined ? undefined : name ? { namespace, name } : null,
    },
  });
}
