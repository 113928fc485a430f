// An install that Hive runs itself, on a cloud or on vSphere.
import { load } from "js-yaml";
import { digest } from "../../../base/digest.ts";
import { type Json, listAt, textAt, valueAt } from "../../../base/json.ts";
import { ClusterImageSet, MachinePool, Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import type { Faults } from "../faults.ts";
import { releaseIn, releaseInImageSet } from "../releases.ts";
import { type Condition, copyCondition, isTrue, reasonOf } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { patch, type Write } from "../runtime/writes.ts";
import { cloudKeys, pullSecretKey, secretProblem, secretText } from "../secrets.ts";
import { publishAdminSecrets } from "./admin-secrets.ts";
import { cloudOf, isInstalled, poollessAnnotation } from "./deployment.ts";

export interface Progress {
  readonly conditions: readonly Condition[];
  readonly version?: string;
  readonly restarts?: number;
  readonly clusterMetadata?: Json;
  readonly writes?: readonly Write[];
}

export const provisioned: Condition = ["Provisioned", true, "Provisioned", "Cluster is provisioned"];
const provisioning: Condition = ["Provisioned", false, "Provisioning", "Cluster provision created"];
const requirementsMet: Condition = [
  "RequirementsMet",
  true,
  "AllRequirementsMet",
  "All pre-provision requirements met",
];
const notStopped: Condition = ["ProvisionStopped", false, "ProvisionNotStopped", "Provision is not stopped"];
const launched: readonly Condition[] = [
  ["AuthenticationFailure", false, "PlatformAuthSuccess", "Platform credentials passed authentication check"],
  ["InstallImagesNotResolved", false, "ImagesResolved", "The installer's images are resolved"],
  ["InstallLaunchError", false, "InstallLaunchSuccessful", "Successfully launched install pod"],
  requirementsMet,
];
const succeeded: readonly Condition[] = [
  ...launched,
  notStopped,
  ["ProvisionFailed", false, "ProvisionSucceeded", "Provision succeeded"],
  provisioned,
];
const installConfigKey = "install-config.yaml";

export function provision(hub: HubView, deployment: KubeObject, faults: Faults): Progress {
  const version = versionOf(hub, deployment);
  if (isInstalled(deployment) || isTrue(deployment, "Provisioned")) return { conditions: succeeded, version };
  const { name, namespace } = deployment.metadata;
  const started = valueAt(deployment.spec, ["clusterMetadata"]) !== undefined;
  if (!started) {
    const unmet = unmetRequirement(hub, deployment, version);
    if (unmet) return { conditions: [unmet, ["Provisioned", "Unknown", "Initialized", "Condition Initialized"]] };
    const hasPool = hub.confirm(MachinePool, `${name}-worker`, namespace);
    const writes = [
      ...(hasPool ? [] : patch(deployment, { metadata: { annotations: { [poollessAnnotation]: "true" } } })),
      ...publishAdminSecrets(hub, deployment, `${name}-0-${digest(name, 5)}`),
    ];
    return { conditions: [requirementsMet, notStopped, provisioning], version, writes };
  }
  return attempt(deployment, faults);
}

function attempt(deployment: KubeObject, faults: Faults): Progress {
  const limit = Number(valueAt(deployment.spec, ["installAttemptsLimit"]) ?? Number.POSITIVE_INFINITY);
  const used = Number(valueAt(deployment.status, ["installRestarts"]) ?? 0);
  const hasStopped = isTrue(deployment, "ProvisionStopped");
  const failure = hasStopped ? undefined : failureOf(deployment, faults, used);
  // A lasting fault uses up every attempt that there is.
  const lasts = Number.isFinite(limit) && !faults.has("fail-once");
  const restarts = failure ? Math.max(used, lasts ? limit : 1) : used || undefined;
  const lastFailure = failure ?? copyCondition(deployment, "ProvisionFailed", "ProvisionFailed");
  // Once it has stopped, a higher limit changes nothing.
  if (hasStopped || (restarts ?? 0) >= limit) {
    const conditions: Condition[] = [
      ...launched,
      lastFailure,
      ["ProvisionStopped", true, "InstallAttemptsLimitReached", "Install attempts limit reached"],
      [
        "Provisioned",
        false,
        "ProvisionStopped",
        "Provisioning failed terminally (see the ProvisionStopped condition for details)",
      ],
    ];
    return { conditions, restarts };
  }
  const waits = failure || faults.has("stall") || reasonOf(deployment, "Provisioned") !== "Provisioning";
  return {
    conditions: waits ? [...launched, notStopped, lastFailure, provisioning] : succeeded,
    restarts,
  };
}

function failureOf(deployment: KubeObject, faults: Faults, attempt: number): Condition | undefined {
  if (faults.has("fail") || (faults.has("fail-once") && attempt === 0))
    return [
      "ProvisionFailed",
      true,
      "KubeAPIWaitTimeout",
      "Timeout waiting for the Kubernetes API to begin responding",
    ];
  if (!faults.has("quota")) return undefined;
  return cloudOf(deployment) === "gcp"
    ? ["ProvisionFailed", true, "GCPComputeQuotaExceeded", "GCP CPUs quota exceeded"]
    : [
        "ProvisionFailed",
        true,
        "VcpuLimitExceeded",
        "The install requires more vCPU capacity than your current vCPU limit",
      ];
}

function versionOf(hub: HubView, { spec }: KubeObject): string | undefined {
  const image = textAt(spec, "provisioning", "releaseImage");
  if (image) return releaseIn(image).version;
  const imageSet = hub.confirm(ClusterImageSet, textAt(spec, "provisioning", "imageSetRef", "name"));
  return imageSet && releaseInImageSet(imageSet).version;
}

export function credentialsProblem(hub: HubView, deployment: KubeObject): string | undefined {
  const cloud = cloudOf(deployment);
  const named = (key: string): string | undefined => textAt(deployment.spec, "platform", cloud, key, "name");
  return (
    secretProblem(hub, deployment, named("credentialsSecretRef"), cloudKeys[cloud] ?? []) ??
    (cloud === "vsphere" ? secretProblem(hub, deployment, named("certificatesSecretRef"), [".cacert"]) : undefined)
  );
}

function unmetRequirement(hub: HubView, deployment: KubeObject, version: string | undefined): Condition | undefined {
  const credentials = credentialsProblem(hub, deployment);
  if (credentials) return ["AuthenticationFailure", true, "PlatformAuthError", credentials];
  if (!version) return ["RequirementsMet", false, "ClusterImageSetNotFound", "The ClusterImageSet was not found"];
  const pull = secretProblem(hub, deployment, textAt(deployment.spec, "pullSecretRef", "name"), [pullSecretKey]);
  if (pull) return ["InstallLaunchError", true, "PullSecretNotFound", pull];
  const config = installConfigProblem(hub, deployment);
  return config ? ["RequirementsMet", false, "InstallConfigValidationFailed", config] : undefined;
}

function installConfigProblem(hub: HubView, deployment: KubeObject): string | undefined {
  const name = textAt(deployment.spec, "provisioning", "installConfigSecretRef", "name");
  const missing = secretProblem(hub, deployment, name, [installConfigKey]);
  if (missing) return missing;
  const cloud = cloudOf(deployment);
  const text = secretText(hub.get(Secret, name, deployment.metadata.namespace), installConfigKey);
  const platform = valueAt(parse(text), ["platform", cloud]);
  if (!platform) return `install config did not contain a readable ${cloud} platform`;
  if (textAt(platform, "region") !== textAt(deployment.spec, "platform", cloud, "region")) {
    return "install config region does not match cluster deployment region";
  }
  const hasLogin = listAt(platform, "vcenters").every(
    (vcenter) => textAt(vcenter, "user") && textAt(vcenter, "password"),
  );
  return hasLogin ? undefined : "install config does not contain username/password for vSphere platform";
}

/** The parser's own message could quote a secret. */
function parse(text: string): unknown {
  try {
    return load(text);
  } catch {
    return undefined;
  }
}
