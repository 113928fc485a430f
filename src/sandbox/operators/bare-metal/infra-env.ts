import { digest } from "../../../base/digest.ts";
import { canonicalJson, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { Agent, ClusterDeployment, ConfigMap, InfraEnv, NMStateConfig, Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { incident } from "../incidents.ts";
import { stamp } from "../runtime/conditions.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import { type StandIn, standInNamespace } from "../runtime/stand-in.ts";
import { createIfMissing, isDeleting, labelsOf, setStatus, type Write } from "../runtime/writes.ts";
import { pullSecretKey, secretProblem } from "../secrets.ts";
import { selects } from "../selector.ts";
import {
  agentWithMac,
  bootedAgent,
  hostLabel,
  hostNameOf,
  infraEnvLabel,
  installingStates,
  stateOf,
} from "./agents.ts";
import { nmstateProblem, sshKeyProblem } from "./input-checks.ts";

const configsByLabel: Index = {
  name: "network configs",
  kind: NMStateConfig,
  keys: (config) => Object.entries(labelsOf(config)).map((pair) => pair.join("=")),
};

/** Names the ConfigMap of the servers that someone boots by hand from an InfraEnv's image: host name to MAC. */
export function bootListName(namespace: string | undefined, infraEnv: string): string {
  return `stand-in-boot.${namespace}.${infraEnv}`;
}

export const infraEnvStandIn: StandIn = {
  name: "assisted service (InfraEnv)",
  kind: InfraEnv,
  reconcile(infraEnv, hub) {
    if (isDeleting(infraEnv)) return [];
    const old = mapAt(infraEnv.status);
    const configs = networkConfigsOf(hub, infraEnv);
    const problem = inputProblem(hub, infraEnv, configs);
    if (problem) {
      const conditions = stamp(hub, old, [
        ["ImageCreated", false, "ImageCreationError", `Failed to create image: ${problem}`],
      ]);
      return setStatus(infraEnv, { conditions });
    }
    const isoDownloadURL = `https://images.stand-in.invalid/${imageId(hub, infraEnv, configs)}/minimal.iso`;
    const changed = old.isoDownloadURL !== isoDownloadURL;
    const status = {
      isoDownloadURL,
      createdTime: changed ? timeAfter(hub.now, textAt(old, "createdTime")) : old.createdTime,
      agentLabelSelector: { matchLabels: { [infraEnvLabel]: infraEnv.metadata.name } },
      conditions: stamp(hub, old, [
        ["ImageCreated", true, "InfraEnvAvailable", "InfraEnv is available: Image has been created"],
      ]),
    };
    const reboots = changed && old.isoDownloadURL ? endangered(hub, infraEnv) : [];
    return [...reboots, ...setStatus(infraEnv, status), ...bootByHand(hub, infraEnv)];
  },
};

/** A stand-in can build two images within a second, and they must still differ in age. */
function timeAfter(now: string, previous: string | undefined): string {
  if (previous === undefined || now > previous) return now;
  return new Date(Date.parse(previous) + 1000).toISOString().replace(".000", "");
}

function inputProblem(hub: HubView, infraEnv: KubeObject, configs: readonly KubeObject[]): string | undefined {
  const [name, namespace] = ["name", "namespace"].map((key) => textAt(infraEnv.spec, "clusterRef", key));
  if (name && !hub.confirm(ClusterDeployment, name, namespace)) return `ClusterDeployment "${name}" not found`;
  const ofNetwork = configs.map(({ spec }) => nmstateProblem(mapAt(spec, "config"))).find(Boolean);
  return (
    secretProblem(hub, infraEnv, textAt(infraEnv.spec, "pullSecretRef", "name"), [pullSecretKey]) ??
    sshKeyProblem(textAt(infraEnv.spec, "sshAuthorizedKey")) ??
    (ofNetwork && `failed to validate network yaml: ${ofNetwork}`)
  );
}

/** The selector searches every namespace. */
function networkConfigsOf(hub: HubView, infraEnv: KubeObject): KubeObject[] {
  const selector = valueAt(infraEnv.spec, ["nmStateConfigLabelSelector"]);
  const [label] = Object.entries(mapAt(selector, "matchLabels"));
  const candidates = label ? hub.find(configsByLabel, label.map(String).join("=")) : [];
  return candidates.filter((config) => selects(selector, labelsOf(config)));
}

/** Changes whenever the image would be rebuilt. */
function imageId(hub: HubView, { spec, metadata }: KubeObject, configs: readonly KubeObject[]): string {
  const pullSecret = hub.get(Secret, textAt(spec, "pullSecretRef", "name"), metadata.namespace);
  const networks = configs.map((config) => canonicalJson(config.spec)).sort();
  return digest([canonicalJson(spec), canonicalJson(pullSecret?.data), ...networks].join("\n"), 16);
}

/**
 * A new image reboots nothing by itself. But a service that is busy or restarting at that moment reboots every host
 * that is not yet provisioned, so one that is installing counts as harmed.
 */
function endangered(hub: HubView, { metadata }: KubeObject): Write[] {
  return hub
    .list(Agent, metadata.namespace ?? "")
    .filter((agent) => labelsOf(agent)[infraEnvLabel] === metadata.name && labelsOf(agent)[hostLabel])
    .filter((agent) => installingStates.includes(stateOf(agent)))
    .flatMap((agent) => {
      const what = `host ${hostNameOf(agent)} was rebooted while installing, because the image of InfraEnv ${metadata.name} changed`;
      return createIfMissing(hub, incident("rebooted", agent, what));
    });
}

function bootByHand(hub: HubView, infraEnv: KubeObject): Write[] {
  const { name, namespace } = infraEnv.metadata;
  const servers = mapAt(hub.get(ConfigMap, bootListName(namespace, name), standInNamespace), "data");
  return Object.entries(servers).flatMap(([hostname, mac]): Write[] =>
    typeof mac !== "string" || agentWithMac(hub, namespace, mac)
      ? []
      : [{ do: "create", object: bootedAgent(infraEnv, hostname, mac) }],
  );
}
