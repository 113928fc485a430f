import { sortedBy } from "../../../base/collections.ts";
import { type JsonObject, jsonEqual, listAt, mapAt, textAt } from "../../../base/json.ts";
import { versionOfImage } from "../../../base/version.ts";
import { withValueAt } from "../../../chain/fields.ts";
import { exclusions } from "../../../compile/inventory/pool-selector.ts";
import { ManagedCluster, NodePool } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { unlessEmpty } from "../imported.ts";
import { authoredMetadata, authoredSpec, less } from "./authored.ts";
import { type Conversion, marksLeftOut, releaseKeys, unless } from "./conversion.ts";
import type { Found } from "./found.ts";

const usualServices = Object.entries({
  APIServer: "LoadBalancer",
  Ignition: "Route",
  Konnectivity: "Route",
  OAuthServer: "Route",
}).map(([service, type]) => ({ service, servicePublishingStrategy: { type } }));

/** Throws InputError. */
export function convertHosted(root: KubeObject, found: Found): Conversion {
  const { name, namespace } = root.metadata;
  const spec = authoredSpec(root);
  const platform = textAt(spec, "platform", "type") ?? "";
  if (!["KubeVirt", "Agent", "None"].includes(platform)) {
    const message = `Slipway builds hosted clusters on KubeVirt, Agent and None, and ${name} is on ${platform || "no platform"}`;
    throw found.refusal(root, message, "keep managing its HostedCluster as you do now", ["spec", "platform"]);
  }
  refuseOtherName(root, found);
  const image = textAt(spec, "release", "image") ?? "";
  const desired = mapAt(root, "status", "version", "desired");
  const version = versionOfImage(image) ?? (desired.image === image ? textAt(desired, "version") : undefined);
  const pullSecret = textAt(spec, "pullSecret", "name");
  const sshKey = textAt(spec, "sshKey", "name") || null;
  const baseDomain = textAt(spec, "dns", "baseDomain") || undefined;
  const rest = less(
    spec,
    ..."release channel pullSecret sshKey dns.baseDomain platform.type platform.agent.agentNamespace".split(" "),
    jsonEqual(spec.services, usualServices) && "services",
    !baseDomain &&
      mapAt(spec, "platform", "kubevirt").baseDomainPassthrough === true &&
      "platform.kubevirt.baseDomainPassthrough",
  );
  const pools = sortedBy(found.partsOf(root, NodePool), ({ metadata }) => metadata.name);
  return {
    family: `hosted-${platform.toLowerCase()}`,
    version,
    channel: textAt(spec, "channel") || undefined,
    install: {
      platform,
      namespace: unless("clusters", namespace),
      baseDomain,
      agentNamespace: textAt(spec, "platform", "agent", "agentNamespace"),
      ...releaseKeys(image, version),
      secretNames: unlessEmpty({
        pullSecret: unless(`${name}-pull-secret`, pullSecret),
        sshKey: unless<string | null>(`${name}-ssh-key`, sshKey),
      }),
      hostedCluster: unlessEmpty({ metadata: authoredMetadata(root), spec: unlessEmpty(rest) }),
      nodePools: unlessEmpty(poolEntries(pools, name, image)),
    },
    parts: pools,
    findings: pools.flatMap((pool) => marksLeftOut(found, pool)),
  };
}

/** Slipway would register the cluster a second time, under its own name. */
function refuseOtherName(root: KubeObject, found: Found): void {
  const { name, annotations } = root.metadata;
  const infraId = textAt(root, "spec", "infraID");
  const known =
    annotations?.["cluster.open-cluster-management.io/managedcluster-name"] ||
    (infraId && !found.get(ManagedCluster, name) && found.get(ManagedCluster, infraId) ? infraId : name);
  if (known === name) return;
  const message = `the hub knows ${name} as ManagedCluster ${known}, and Slipway gives a cluster one name`;
  throw found.refusal(root, message, "keep managing its HostedCluster as you do now");
}

function poolEntries(pools: readonly KubeObject[], cluster: string, image: string): JsonObject {
  const names = new Set(pools.map(({ metadata }) => metadata.name));
  const entries = pools.map((pool) => {
    const { name } = pool.metadata;
    const short = name === cluster ? "workers" : name.startsWith(`${cluster}-`) && name.slice(cluster.length + 1);
    const isFree = short && !names.has(short) && (name !== cluster || !names.has(`${cluster}-workers`));
    const key = isFree ? short : name;
    const spec = withoutExclusions(authoredSpec(pool));
    const own = textAt(spec, "release", "image") ?? image;
    const platform = less(
      mapAt(spec.platform),
      "type",
      ...["kubevirt", "agent"].map((block) => jsonEqual(mapAt(spec.platform)[block], {}) && block),
    );
    return [
      key,
      {
        objectName: unless(`${cluster}-${key}`, name),
        releaseImage: unless(image, own),
        replicas: spec.replicas,
        ...less(spec, "clusterName", "release"),
        platform: unlessEmpty(platform),
      },
    ];
  });
  return Object.fromEntries(entries) as JsonObject;
}

/** Slipway keeps these by itself, in a pool that has them. */
function withoutExclusions(spec: JsonObject): JsonObject {
  const path = ["platform", "agent", "agentLabelSelector", "matchExpressions"];
  const expressions = listAt(spec, ...path);
  if (!jsonEqual(expressions.slice(-exclusions.length), exclusions)) return spec;
  const own = expressions.slice(0, -exclusions.length);
  return own.length > 0 ? withValueAt(spec, [path], own) : less(spec, path.join("."));
}
