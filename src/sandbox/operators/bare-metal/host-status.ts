// What Metal3 reports of a BareMetalHost, and the power that it keeps the server at.

import { digest } from "../../../base/digest.ts";
import { canonicalJson, type JsonObject, textAt, valueAt } from "../../../base/json.ts";
import { Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { uuidFrom } from "../invented.ts";
import { type Condition, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { standInPrefix } from "../runtime/stand-in.ts";
import { annotationsOf, patch, type Write } from "../runtime/writes.ts";
import { loginKeys, secretProblem } from "../secrets.ts";

export const hostFinalizer = "baremetalhost.metal3.io";
export const detachedAnnotation = "baremetalhost.metal3.io/detached";
export const rebootAnnotation = "reboot.metal3.io";
const refusedLoginAnnotation = `${standInPrefix}refused-login`;

/** In these Metal3 only keeps the power as the spec says, and can be told to leave the host alone. */
export const restingStates = ["available", "provisioned", "externally provisioned"];

export function hostStateOf(host: KubeObject | undefined): string {
  return textAt(host, "status", "provisioning", "state") ?? "";
}

export function isPoweredOn(host: KubeObject | undefined): boolean {
  return valueAt(host, ["status", "poweredOn"]) === true;
}

export function isDetached(host: KubeObject): boolean {
  return annotationsOf(host)[detachedAnnotation] !== undefined;
}

/** A reboot annotation with a suffix keeps the server off for as long as it is there. */
export function wantsPower(host: KubeObject): boolean {
  const rebooting = Object.keys(annotationsOf(host)).some((key) => key.split("/")[0] === rebootAnnotation);
  return valueAt(host.spec, ["online"]) === true && !rebooting;
}

/** With `bmc-error` a BMC refuses the login that it is first given, and takes any other. */
function refusedLogin(hub: HubView, host: KubeObject): string | undefined {
  if (!faultsOf(hub, host.metadata.name).has("bmc-error")) return undefined;
  return annotationsOf(host)[refusedLoginAnnotation] ?? loginOf(hub, host);
}

function loginOf(hub: HubView, { spec, metadata }: KubeObject): string | undefined {
  const secret = hub.get(Secret, textAt(spec, "bmc", "credentialsName"), metadata.namespace);
  return secret && digest(canonicalJson(secret.data), 8);
}

export function rememberRefusal(hub: HubView, host: KubeObject): Write[] {
  return patch(host, { metadata: { annotations: { [refusedLoginAnnotation]: refusedLogin(hub, host) ?? null } } });
}

export function bmcProblem(hub: HubView, host: KubeObject): string | undefined {
  const refused = refusedLogin(hub, host);
  if (refused !== undefined && refused === loginOf(hub, host)) {
    return `Failed to get power state: Redfish connection to ${textAt(host.spec, "bmc", "address")} failed: HTTP 401 Unauthorized`;
  }
  const problem = secretProblem(hub, host, textAt(host.spec, "bmc", "credentialsName"), loginKeys);
  return problem && `BMC credentials: ${problem}`;
}

export function hostStatus(
  hub: HubView,
  host: KubeObject,
  state: string,
  poweredOn: boolean,
  error?: string,
): JsonObject {
  const detached = isDetached(host) && restingStates.includes(state);
  const healthy = detached ? "detached" : state === "unmanaged" ? "discovered" : "OK";
  return {
    provisioning: { ID: textAt(host.status, "provisioning", "ID") ?? uuidFrom(host.metadata.name), state },
    operationalStatus: error ? "error" : healthy,
    errorType: error && "registration error",
    errorMessage: error ?? "",
    errorCount: error ? 1 : 0,
    provisioningFailCount: 0,
    poweredOn,
    conditions: stamp(hub, host.status, hostConditions(state, detached, error !== undefined)),
  };
}

/** They repeat the state, and have no messages. */
function hostConditions(state: string, detached: boolean, failed: boolean): Condition[] {
  const isProvisioned = state.endsWith("provisioned");
  const provisioned = isProvisioned ? "Provisioned" : "NotProvisioned";
  const moves = state !== "unmanaged" && !restingStates.includes(state);
  const stage = state.replace(/(?:^| )(\w)/g, (_, letter: string) => letter.toUpperCase());
  const unmanageable = new Map([
    ["unmanaged", "NotManaged"],
    ["registering", failed ? "RegistrationFailed" : "Registering"],
  ]).get(state);
  return [
    ["Manageable", !unmanageable, unmanageable ?? "Manageable", ""],
    ["AvailableForProvisioning", state === "available", state === "available" ? "Available" : "NotAvailable", ""],
    ["Provisioned", isProvisioned, provisioned, ""],
    ["Ready", isProvisioned && !detached && !failed, failed ? "Error" : detached ? "Detached" : provisioned, ""],
    ["Progressing", moves, moves ? stage : detached ? "Detached" : "NotProgressing", ""],
  ];
}
