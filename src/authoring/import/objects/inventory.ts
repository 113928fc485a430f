import { groupBy, sortedBy } from "../../../base/collections.ts";
import type { Finding } from "../../../base/finding.ts";
import { isEmpty, type JsonObject, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { markedOwner } from "../../../chain/marks.ts";
import * as upstream from "../../../compile/inventory/upstream.ts";
import { Agent, BareMetalHost, NMStateConfig } from "../../../kube/kinds.ts";
import { isDnsLabel, isDnsSubdomain } from "../../../kube/names.ts";
import { describeRef, type KubeObject, type Labels, refOf } from "../../../kube/object.ts";
import { agentLabelPrefix } from "../../../model/replacement.ts";
import { matchesSelector } from "../../../model/selector.ts";
import { unlessEmpty } from "../imported.ts";
import { authoredMarks, authoredSpec, less } from "./authored.ts";
import { marksLeftOut, unless } from "./conversion.ts";
import type { Draft, Found } from "./found.ts";

/** Who has a host, as far as its objects say. */
export interface Holding {
  readonly inventory: string;
  readonly host: string;
  /** `namespace/name` of a ClusterDeployment. */
  readonly cluster: string;
  readonly role?: string;
  /** No object binds it yet: it only lies beside the cluster. */
  readonly isGuess: boolean;
}

interface Server {
  readonly name: string;
  readonly host?: KubeObject;
  readonly agent?: KubeObject;
  readonly config?: KubeObject;
  readonly mac?: string;
}

/** An InfraEnv's name is unique only in its namespace. */
export function inventoryNames(infraEnvs: readonly KubeObject[]): Map<KubeObject, string> {
  const namesakes = groupBy(infraEnvs, ({ metadata }) => metadata.name);
  return new Map(
    infraEnvs.map((infraEnv) => {
      const { name, namespace } = infraEnv.metadata;
      return [infraEnv, namesakes.get(name)?.length === 1 || name === namespace ? name : `${namespace}-${name}`];
    }),
  );
}

/** Throws InputError. */
export function convertInventory(
  infraEnv: KubeObject,
  name: string,
  found: Found,
  hub: string,
): { draft: Draft; holdings: Holding[] } {
  if (!isDnsLabel(name))
    throw found.refusal(
      infraEnv,
      `${name} cannot name an inventory, which needs a DNS label`,
      "keep managing it as you do now",
    );
  const spec = authoredSpec(infraEnv);
  const { namespace } = infraEnv.metadata;
  const selects = mapAt(spec, "nmStateConfigLabelSelector", "matchLabels") as Labels;
  const configs = isEmpty(selects)
    ? []
    : found
        .all(NMStateConfig, namespace)
        .filter(({ metadata }) => matchesSelector({ matchLabels: selects }, metadata.labels ?? {}));
  const { servers, findings } = serversOf(infraEnv, configs, found);
  const hosts = servers.flatMap(({ host }) => host ?? []);
  const isUnverified = (host: KubeObject): boolean =>
    valueAt(host, ["spec", "bmc", "disableCertificateVerification"]) === true;
  const noneVerifies = hosts.length > 1 && hosts.every(isUnverified);
  const owner = markedOwner(infraEnv);
  const settings = {
    hub,
    cluster: owner?.kind === "cluster" ? owner.name : undefined,
    asWritten: true,
    namespace: unless(name, namespace),
    infraEnvName: unless(name, infraEnv.metadata.name),
    pullSecretName: textAt(spec, "pullSecretRef", "name"),
    ntpSources: spec.additionalNTPSources,
    proxy: spec.proxy,
    bmc: noneVerifies ? { verifyCertificate: false } : undefined,
    infraEnv: unlessEmpty(less(spec, "pullSecretRef", "additionalNTPSources", "proxy")),
  };
  const inline = (server: Server): boolean => server.config?.metadata.name === server.name;
  const inlined = new Set(servers.filter(inline).map(({ config }) => config));
  const files: (readonly [string, JsonObject])[] = [
    ["infra-env", settings],
    ...servers.map((server) => {
      const verifyCertificate = server.host && isUnverified(server.host) && !noneVerifies ? false : undefined;
      return [server.name, hostFile(server, verifyCertificate, inline(server))] as const;
    }),
    // One that is named otherwise than its host keeps its name, as a plain object.
    ...configs.flatMap((config) => {
      const { apiVersion, kind, metadata, spec: network } = config;
      const plain = { apiVersion, kind, metadata: { name: metadata.name }, spec: network };
      return inlined.has(config) ? [] : [[`networks/${metadata.name}`, plain] as const];
    }),
  ];
  const unsafe = [...hosts, ...configs].find(
    ({ metadata }) => !isDnsSubdomain(metadata.name) || metadata.name === "infra-env",
  );
  if (unsafe) throw found.refusal(unsafe, `${unsafe.metadata.name} cannot name a host's file`, "rename it");
  return {
    draft: {
      kind: "inventory",
      name,
      files: files.map(([stem, content]) => [`inventory/${name}/${stem}.yaml`, content]),
      sources: [infraEnv, ...hosts, ...configs].map(refOf),
      findings: [
        ...findings,
        ...marksLeftOut(found, infraEnv),
        ...configs.flatMap((config) => marksLeftOut(found, config, undefined, selects)),
      ],
    },
    holdings: servers.flatMap((server) => holdingOf(server, infraEnv, name)),
  };
}

function macsOf(object: KubeObject | undefined, ...path: string[]): string[] {
  return listAt(object, ...path, "interfaces").flatMap((nic) => textAt(nic, "macAddress")?.toLowerCase() || []);
}

function serversOf(
  infraEnv: KubeObject,
  configs: readonly KubeObject[],
  found: Found,
): { servers: Server[]; findings: Finding[] } {
  const byMac = new Map(configs.flatMap((config) => macsOf(config, "spec").map((mac) => [mac, config])));
  const agents = groupBy(
    found.partsOf(infraEnv, Agent),
    ({ metadata }) => metadata.labels?.[upstream.bareMetalHostLabel],
  );
  const withBmc = found.partsOf(infraEnv, BareMetalHost).map((host): Server => {
    const { name } = host.metadata;
    const mac = textAt(host, "spec", "bootMACAddress");
    const config = byMac.get(mac?.toLowerCase() ?? "") ?? configs.find(({ metadata }) => metadata.name === name);
    return { name, host, mac, config, agent: agents.get(name)?.[0] };
  });
  const findings: Finding[] = [];
  const booted = (agents.get(undefined) ?? []).flatMap((agent): Server | [] => {
    const macs = macsOf(agent, "status", "inventory");
    const mac = macs.find((each) => byMac.has(each)) ?? macs[0];
    const hostname = textAt(agent, "spec", "hostname") || textAt(agent, "status", "inventory", "hostname");
    const name = agent.metadata.labels?.[upstream.hostLabel] ?? hostname?.toLowerCase() ?? "";
    // To describe a host is to approve it.
    const isApproved = valueAt(agent, ["spec", "approved"]) === true;
    if (mac && isApproved && isDnsSubdomain(name)) return { name, agent, mac, config: byMac.get(mac) };
    const why = isApproved ? "has reported no hostname and MAC address" : "is not approved";
    findings.push(
      found.remark(
        agent,
        `${describeRef(refOf(agent))} ${why}, so it gets no file`,
        "add a file for it once it should be used",
      ),
    );
    return [];
  });
  const used = new Set([...withBmc, ...booted].map(({ config }) => config));
  const unbooted = configs.flatMap((config): Server | [] =>
    used.has(config)
      ? []
      : { name: config.metadata.name, config, mac: textAt(config, "spec", "interfaces", 0, "macAddress") },
  );
  return { servers: sortedBy([...withBmc, ...booted, ...unbooted], ({ name }) => name), findings };
}

function hostFile(
  { name, host, agent, config, mac }: Server,
  verifyCertificate: false | undefined,
  hasNetwork: boolean,
): JsonObject {
  const nmState = hasNetwork ? config?.spec : undefined;
  if (!host) {
    const labels = agent && authoredMarks(agent, "labels");
    const hostname = textAt(agent, "spec", "hostname") || undefined;
    return { hostname, bootMac: mac, labels: without(labels, (key) => key === upstream.infraEnvLabel), nmState };
  }
  const spec = authoredSpec(host);
  const annotations = authoredMarks(host, "annotations") ?? {};
  const agentLabels = Object.entries(annotations).flatMap(([key, value]) =>
    key.startsWith(agentLabelPrefix) && !key.includes("slipway.dev/")
      ? [[key.slice(agentLabelPrefix.length), value]]
      : [],
  );
  // The cluster that has the host writes its role and its binding.
  const elsewhere = [upstream.hostnameAnnotation, upstream.clusterAnnotation, upstream.roleAnnotation];
  const rest = less(
    spec,
    "bmc",
    "bootMACAddress",
    "rootDeviceHints",
    "automatedCleaningMode",
    spec.online === true && "online",
  );
  return {
    hostname: annotations[upstream.hostnameAnnotation],
    bootMac: mac,
    bmc: {
      address: textAt(spec, "bmc", "address"),
      secretName: textAt(spec, "bmc", "credentialsName") ?? `${name}-bmc-secret`,
      verifyCertificate,
    },
    labels: unlessEmpty(Object.fromEntries(agentLabels) as Labels),
    rootDisk:
      Object.keys(mapAt(spec.rootDeviceHints)).join() === "deviceName"
        ? textAt(spec, "rootDeviceHints", "deviceName")
        : spec.rootDeviceHints,
    nmState,
    bareMetalHost: unlessEmpty({
      metadata: unlessEmpty({
        labels: without(authoredMarks(host, "labels"), (key) => key === upstream.infraEnvLabel),
        annotations: without(annotations, (key) => elsewhere.includes(key) || key.startsWith(agentLabelPrefix)),
      }),
      spec: unlessEmpty({
        ...rest,
        // Metal3's default is not ours, so it is written out, and outlasts `asWritten`.
        automatedCleaningMode: unless("disabled", spec.automatedCleaningMode ?? "metadata"),
      }),
    }),
  };
}

function without(marks: Labels | undefined, isLeftOut: (key: string) => boolean): Labels | undefined {
  return unlessEmpty(Object.fromEntries(Object.entries(marks ?? {}).filter(([key]) => !isLeftOut(key))));
}

function holdingOf({ name, host, agent }: Server, infraEnv: KubeObject, inventory: string): Holding[] {
  const named = (reference: JsonObject): string | undefined =>
    reference.name ? `${textAt(reference, "namespace")}/${textAt(reference, "name")}` : undefined;
  const { annotations = {} } = host?.metadata ?? {};
  const { namespace } = infraEnv.metadata;
  const bound = agent
    ? named(mapAt(agent, "spec", "clusterDeploymentName"))
    : annotations[upstream.clusterAnnotation] || named(mapAt(infraEnv, "spec", "clusterRef"));
  const roles = [textAt(agent, "status", "role"), textAt(agent, "spec", "role"), annotations[upstream.roleAnnotation]];
  const role = roles.find((each) => ["master", "worker", "arbiter"].includes(each ?? ""));
  if (!bound && agent) return [];
  return [{ inventory, host: name, cluster: bound ?? `${namespace}/${namespace}`, role, isGuess: !bound }];
}
