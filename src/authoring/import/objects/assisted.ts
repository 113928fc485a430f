import { type JsonObject, jsonEqual, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { joinWords } from "../../../base/words.ts";
import { AgentClusterInstall } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { unlessEmpty } from "../imported.ts";
import { authoredMarks, authoredMetadata, authoredSpec, isLive, less } from "./authored.ts";
import { type Conversion, marksLeftOut } from "./conversion.ts";
import type { Found } from "./found.ts";
import type { Holding } from "./inventory.ts";

/** `holdings` are the hosts that name this cluster, or lie beside it. Throws InputError. */
export function convertAssisted(
  root: KubeObject,
  found: Found,
  holdings: readonly Holding[],
  running: string | undefined,
): Conversion {
  const { name } = root.metadata;
  const deployment = authoredSpec(root);
  const keep = "keep managing its objects as you do now";
  const [kind, named] = ["kind", "name"].map((key) => textAt(deployment, "clusterInstallRef", key));
  const at = ["spec", "clusterInstallRef"];
  if (kind !== AgentClusterInstall.kind) {
    throw found.refusal(root, `Slipway uses a ${kind} only through a ClusterInstance`, keep, at);
  }
  if (named !== name) {
    const hint = "if the cluster is not built yet, give both its name";
    throw found.refusal(
      root,
      `the AgentClusterInstall is named ${named}, and Slipway names it as the cluster, ${name}`,
      hint,
      at,
    );
  }
  const install = found.get(AgentClusterInstall, name, name);
  if (!install)
    throw found.refusal(
      root,
      `there is no AgentClusterInstall ${name}/${name}`,
      "import it together with the cluster",
      at,
    );

  const bound = holdings.filter(({ isGuess }) => !isGuess);
  const hosts = bound.length > 0 || isLive(root) ? bound : holdings;
  const [inventory, ...others] = new Set(hosts.map((host) => host.inventory));
  if (inventory === undefined) {
    const hint = "import it together with its InfraEnv, and the BareMetalHosts, NMStateConfigs or Agents of its hosts";
    throw found.refusal(install, `no host of an inventory is bound to ${name}, and its file must name them`, hint);
  }
  if (others.length > 0) {
    throw found.refusal(
      install,
      `the hosts of ${name} are in ${joinWords([inventory, ...others])}, and a cluster takes them from one inventory`,
      keep,
    );
  }

  const spec = authoredSpec(install);
  const { entries, guessed } = withRoles(hosts, Number(valueAt(spec, ["provisionRequirements", "controlPlaneAgents"])));
  const machines = listAt(spec, "networking", "machineNetwork").map((network) => textAt(network, "cidr") ?? null);
  const shorthands = [
    "apiVIPs",
    "ingressVIPs",
    "proxy",
    ...["machine", "cluster", "service"].map((key) => `networking.${key}Network`),
  ];
  const hasNoSelector = jsonEqual(deployment.platform, { agentBareMetal: { agentSelector: {} } });
  const rest = less(
    deployment,
    "baseDomain",
    "clusterInstallRef",
    deployment.clusterName === name && "clusterName",
    hasNoSelector && "platform",
  );
  const guess = `nothing gives the role of ${joinWords(guessed)}, so the first hosts became the control plane`;
  return {
    family: "assisted",
    version: running,
    install: {
      engine: "assisted",
      baseDomain: deployment.baseDomain,
      assisted: {
        inventory,
        hosts: entries,
        apiVIPs: spec.apiVIPs,
        ingressVIPs: spec.ingressVIPs,
        machineNetwork: unlessEmpty(machines),
        clusterNetwork: mapAt(spec.networking).clusterNetwork,
        serviceNetwork: mapAt(spec.networking).serviceNetwork,
        proxy: spec.proxy,
        annotations: authoredMarks(install, "annotations"),
        agentClusterInstall: less(spec, "clusterDeploymentRef", ...shorthands),
        clusterDeployment: unlessEmpty({ metadata: authoredMetadata(root), spec: unlessEmpty(rest) }),
      },
    },
    parts: [install],
    inventory,
    findings: [
      ...marksLeftOut(found, install, ["labels"]),
      ...(guessed.length > 0
        ? [found.remark(install, guess, `check install.assisted.hosts in fleet/${name}.yaml`)]
        : []),
    ],
  };
}

/** Where every host must be a master, nothing is guessed. */
function withRoles(hosts: readonly Holding[], masters: number): { entries: JsonObject; guessed: string[] } {
  const open = hosts.filter(({ role }) => !role);
  const lacking = Math.max(0, masters - hosts.filter(({ role }) => role === "master").length);
  const entries = hosts.map((each) => [
    each.host,
    { role: each.role ?? (open.indexOf(each) < lacking ? "master" : "worker") },
  ]);
  const isCertain = lacking === 0 || lacking >= open.length;
  return { entries: Object.fromEntries(entries) as JsonObject, guessed: isCertain ? [] : open.map(({ host }) => host) };
}
