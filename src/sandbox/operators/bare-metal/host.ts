// Metal3, and the part of the assisted service that ties a BareMetalHost to its Agent.
import { type JsonObject, textAt, valueAt } from "../../../base/json.ts";
import { BareMetalHost, InfraEnv, Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { uuidFrom } from "../invented.ts";
import { isTrue } from "../runtime/conditions.ts";
import type { HubView, StandIn } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  annotationsOf,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  labelsOf,
  ownedBy,
  patch,
  patchExactly,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { loginKeys, secretProblem } from "../secrets.ts";
import { agentWithMac, bootedAgent, hostLabel, infraEnvLabel, installedStates, stateOf } from "./agents.ts";

export const bmac = "bmac.agent-install.openshift.io";
const finalizer = "baremetalhost.metal3.io";
const detachedAnnotation = "baremetalhost.metal3.io/detached";

export const hostStandIn: StandIn = {
  name: "Metal3 (BareMetalHost)",
  kind: BareMetalHost,
  reconcile(host, hub) {
    const { name, namespace } = host.metadata;
    const mac = textAt(host.spec, "bootMACAddress") ?? "";
    const agent = labelsOf(host)[infraEnvLabel] ? agentWithMac(hub, namespace, mac) : undefined;
    if (isDeleting(host)) return retire(hub, host, agent);
    if (!hasFinalizer(host, finalizer)) return addFinalizer(host, finalizer);
    if (!textAt(host.spec, "bmc", "address")) return setStatus(host, statusOf(host, "unmanaged"));
    const error = hostStateOf(host) === "provisioned" ? undefined : bmcProblem(hub, host);
    if (error) return setStatus(host, statusOf(host, hostStateOf(host) || "registering", error));
    const infraEnv = hub.get(InfraEnv, labelsOf(host)[infraEnvLabel], namespace);
    const image = isTrue(infraEnv, "ImageCreated") && !isDeleting(infraEnv) ? infraEnv : undefined;
    const state = nextState(host, agent, image !== undefined);
    const boots = image && !agent && hostStateOf(host) === "provisioning";
    return [
      ...setStatus(host, statusOf(host, state)),
      ...ownCredentials(hub, host),
      ...markHost(host, state),
      ...(boots ? [{ do: "create" as const, object: bootedAgent(image, name, mac) }] : []),
      ...(agent ? configureAgent(host, agent) : []),
    ];
  },
};

export function hostStateOf(host: KubeObject | undefined): string {
  return textAt(host, "status", "provisioning", "state") ?? "";
}

function bmcProblem(hub: HubView, host: KubeObject): string | undefined {
  if (faultsOf(hub, host.metadata.name).has("bmc-error")) {
    return `Failed to get power state: Redfish connection to ${textAt(host.spec, "bmc", "address")} failed: HTTP 401 Unauthorized`;
  }
  const problem = secretProblem(hub, host, textAt(host.spec, "bmc", "credentialsName"), loginKeys);
  return problem && `BMC credentials: ${problem}`;
}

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

function statusOf(host: KubeObject, state: string, error?: string): JsonObject {
  const healthy = state === "provisioned" ? "detached" : state === "unmanaged" ? "discovered" : "OK";
  return {
    provisioning: { ID: textAt(host.status, "provisioning", "ID") ?? uuidFrom(host.metadata.name), state },
    operationalStatus: error ? "error" : healthy,
    errorType: error && "registration error",
    errorMessage: error ?? "",
    errorCount: error ? 1 : 0,
    provisioningFailCount: 0,
    poweredOn: state.includes("provision"),
  };
}

/** The BMC Secret goes with the last host that uses it. */
function ownCredentials(hub: HubView, host: KubeObject): Write[] {
  const secret = hub.get(Secret, textAt(host.spec, "bmc", "credentialsName"), host.metadata.namespace);
  if (!secret) return [];
  return patchExactly(secret, {
    metadata: { ...ownedBy(host, secret), labels: { "environment.metal3.io": "baremetal" } },
  });
}

function markHost(host: KubeObject, state: string): Write[] {
  if (state !== "provisioning" && state !== "provisioned") return [];
  return patch(host, {
    metadata: { annotations: { [detachedAnnotation]: state === "provisioned" ? "assisted-service-controller" : null } },
    spec: { customDeploy: { method: "start_assisted_install" } },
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

function retire(hub: HubView, host: KubeObject, agent: KubeObject | undefined): Write[] {
  if (faultsOf(hub, host.metadata.name).has("destroy-stall")) return setStatus(host, statusOf(host, "deprovisioning"));
  if (!agent || annotationsOf(host)[`${bmac}/remove-agent-and-node-on-delete`] === undefined)
    return dropFinalizer(host, finalizer);
  // The disk is wiped through the BMC before the Agent goes.
  const error = bmcProblem(hub, host);
  return error ? setStatus(host, statusOf(host, "deprovisioning", error)) : remove(agent);
}
