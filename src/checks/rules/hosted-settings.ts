// What the HyperShift operator refuses in a HostedCluster or a NodePool that the API server has taken.
import { InputError } from "../../base/errors.ts";
import { isList, textAt } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { joinWords, wordsOf } from "../../base/words.ts";
import { upgradeTypeOf } from "../../compile/engines/hypershift/effects.ts";
import type { KubeObject } from "../../kube/object.ts";
import { contains, overlaps, parseCidr, parseIp } from "../../model/address.ts";
import type { HostedInstall } from "../../model/install.ts";
import { defaultNetworks } from "../../model/network.ts";
import { isPresent } from "../../model/servers.ts";
import { parseYaml } from "../../repo/yaml.ts";
import type { Problem, Rule } from "../rule.ts";
import { duration, isSet, oneOf, required, within } from "../views/demands.ts";
import { embeddedJson } from "../views/go-json.ts";
import type { InstallView } from "../views/install.ts";

type View = InstallView<HostedInstall>;

export interface PublishedService {
  readonly name: string;
  readonly type: unknown;
  readonly strategy: Traced;
}

export function publishedServices({ services }: HostedInstall): PublishedService[] {
  return services.items().map((service) => {
    const strategy = service.at("servicePublishingStrategy");
    return { name: service.text("service")?.value ?? "", type: strategy.at("type").value, strategy };
  });
}

export function hostnameOf({ type, strategy }: PublishedService): Traced<string> | undefined {
  return type === "NodePort" ? undefined : strategy.text(type === "Route" ? "route" : "loadBalancer", "hostname");
}

function* nodePortProblems(
  { install, subnets, network }: View,
  { name, strategy }: PublishedService,
): Iterable<Problem> {
  if (!isSet(strategy.at("nodePort", "address"))) {
    const hint = "set nodePort.address to a name or an address of the hub's nodes";
    yield { at: strategy.at("type"), message: `${name} is a NodePort without an address`, hint };
  }
  if (name !== "APIServer") return;
  const range = install.hostedCluster.text("spec", "configuration", "network", "serviceNodePortRange");
  const [, least, most] = /^(\d+)-(\d+)$/.exec(range?.value || "30000-32767") ?? [];
  if (range && !most)
    yield { at: range, message: `${range.value} is not a range of ports`, hint: "write it as 30000-32767" };
  else if (strategy.at("nodePort", "port").value)
    yield* within(strategy, ["nodePort", "port"], Number(least), Number(most));
  const at = strategy.text("nodePort", "address");
  const ip = at && parseIp(at.value);
  const given = subnets.filter(({ kind }) => kind === "service").map(({ cidr }) => cidr);
  const ranges = network.service.length > 0 ? given : [parseCidr(defaultNetworks(install).service) ?? []].flat();
  if (at && ip && ranges.some((cidr) => contains(cidr, ip)))
    yield { at, message: `${at.value} is in the cluster's service network`, hint: "choose another service network" };
}

export const invalidService: Rule = {
  name: "invalid-service",
  severity: "error",
  why: "HyperShift cannot publish the service in that way, so the control plane never comes up.",
  *hypershift(view) {
    for (const service of publishedServices(view.install)) {
      const { name, type, strategy } = service;
      if (type === "NodePort") yield* nodePortProblems(view, service);
      if (type !== "Route" || name !== "APIServer" || isSet(strategy.at("route", "hostname"))) continue;
      const hint = "set route.hostname, or use type LoadBalancer";
      yield { at: strategy.at("type"), message: "the API is a Route without a host name", hint };
    }
  },
};

/** The ConfigMap of that name, if the cluster's own manifests make it. */
function configMap({ manifests, namespace }: HostedInstall, name: unknown): Traced<KubeObject> | undefined {
  return manifests.filter(isPresent).find(({ object: { value } }) => {
    const { metadata } = value;
    return value.kind === "ConfigMap" && metadata.name === name && metadata.namespace === namespace.value;
  })?.object;
}

function* lacksKey(map: Traced<KubeObject>, key: string, reference: Traced<unknown>): Iterable<Problem> {
  if (map.at("data", key).given()) return;
  const [first] = map.at("data").entries();
  yield {
    at: keyOf(first?.[1] ?? map.at("data")),
    message: `ConfigMap ${map.value.metadata.name} has no key ${key}, which is all that HyperShift reads of it`,
    hint: `name the key ${key}`,
    related: [{ at: reference, message: "it is used here" }],
  };
}

function* jsonPatchProblems(annotations: Traced): Iterable<Problem> {
  const text = annotations.text("hypershift.openshift.io/kubevirt-vm-jsonpatch");
  const patch = text && embeddedJson(text);
  const isWhole = (step: Traced): boolean =>
    Boolean(step.text("op") && step.text("path")) &&
    (step.at("op").value === "remove" || step.at("value").value !== undefined);
  if (!patch || (isList(patch.value) && patch.items().every(isWhole))) return;
  yield {
    at: patch,
    message: "the virtual machines' patch is not a JSON patch",
    hint: "give a list of steps, each with op, path and value",
  };
}

/** HyperShift's own certificate is for the API's published name, and one of the user's may not be. */
function* certificateProblems(install: HostedInstall): Iterable<Problem> {
  const waivers = ["skip-kas-conflict-san-validation", "disable-pki-reconciliation"];
  if (waivers.some((name) => install.hostedCluster.text("metadata", "annotations", `hypershift.openshift.io/${name}`)))
    return;
  const api = publishedServices(install).find(({ name }) => name === "APIServer");
  const own = api && (api.type === "NodePort" ? api.strategy.text("nodePort", "address") : hostnameOf(api));
  const certificates = install.hostedCluster.at(
    "spec",
    "configuration",
    "apiServer",
    "servingCerts",
    "namedCertificates",
  );
  for (const at of certificates.items().flatMap((certificate) => certificate.at("names").items())) {
    if (!own || ![own.value, own.value.replace(/^[^.]+/, "*")].includes(at.text()?.value ?? "")) continue;
    const hint = "give the certificate another name of the API, and set that as kubeAPIServerDNSName";
    const related = [{ at: own, message: "the API is published under this name" }];
    yield { at, message: `a named certificate is for ${own.value}, as HyperShift's own is`, hint, related };
  }
}

export const invalidHostedCluster: Rule = {
  name: "invalid-hosted-cluster",
  severity: "error",
  why: "HyperShift refuses the HostedCluster, or reports an invalid configuration and rolls out no control plane.",
  *hypershift({ install, subnets }) {
    const spec = install.hostedCluster.at("spec");
    yield* certificateProblems(install);
    yield* unitProblems(spec, "etcd", "managed", "storage", "persistentVolume", "size");
    const id = spec.text("clusterID");
    if (id?.value && !/^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(id.value))
      yield { at: id, message: "clusterID is not a UUID", hint: "leave it out, and HyperShift makes one" };
    const address = spec.text("networking", "apiServer", "advertiseAddress");
    const primary = subnets.find(({ kind }) => kind === "cluster")?.cidr.family ?? subnets[0]?.cidr.family ?? 4;
    if (address && parseIp(address.value)?.family !== primary)
      yield {
        at: address,
        message: `advertiseAddress is not an IPv${primary} address`,
        hint: "give one of the cluster's first family",
      };
    const ovn = spec.at("operatorConfiguration", "clusterNetworkOperator", "ovnKubernetesConfig", "ipv4");
    const [join, transit] = ["internalJoinSubnet", "internalTransitSwitchSubnet"].map((key) =>
      parseCidr(ovn.text(key)?.value ?? ""),
    );
    if (join && transit && overlaps(join, transit))
      yield {
        at: ovn.at("internalTransitSwitchSubnet"),
        message: "the join and transit subnets overlap",
        hint: "give each its own range",
      };
    for (const name of [
      spec.at("additionalTrustBundle", "name"),
      spec.at("configuration", "proxy", "trustedCA", "name"),
    ]) {
      const map = configMap(install, name.value);
      if (map) yield* lacksKey(map, "ca-bundle.crt", name);
    }
    if (install.platform.value === "KubeVirt")
      yield* jsonPatchProblems(install.hostedCluster.at("metadata", "annotations"));
  },
};

/** By a pool's field: the key that HyperShift reads of each ConfigMap, and the kinds that it takes there. */
const poolConfigs = [
  [
    "config",
    "config",
    wordsOf(
      "MachineConfig KubeletConfig ContainerRuntimeConfig ImageContentSourcePolicy ImageDigestMirrorSet ClusterImagePolicy",
    ),
  ],
  ["tuningConfig", "tuning", ["Tuned", "PerformanceProfile"]],
] as const;

function* payloadProblems(text: Traced<string>, kinds: readonly string[]): Iterable<Problem> {
  if (text.value.includes("{{")) return;
  const at = keyOf(text);
  try {
    const documents = parseYaml({ path: at.file.path, text: text.value });
    const other = documents.find(
      ({ value }) => !textAt(value, "apiVersion") || !kinds.includes(textAt(value, "kind") ?? ""),
    );
    const hint = `give a whole ${joinWords(kinds, "or")}, with its apiVersion`;
    if (other)
      yield {
        at,
        message: `a pool cannot be configured with ${other.text("kind")?.value ?? "this"} as it is written`,
        hint,
      };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { at, message: "a pool's configuration is not valid YAML", hint: "correct the text under this key" };
  }
}

export const invalidPoolConfig: Rule = {
  name: "invalid-pool-config",
  severity: "error",
  why: "HyperShift cannot make the pool's Ignition from it, or ignores it, so nodes are missing or lack the configuration.",
  *hypershift({ install, pools }) {
    for (const [field, key, kinds] of poolConfigs) {
      for (const reference of pools.flatMap(({ spec }) => spec.at(field).items())) {
        const map = configMap(install, reference.at("name").value);
        const text = map?.text("data", key);
        if (map) yield* text ? payloadProblems(text, kinds) : lacksKey(map, key, reference);
      }
    }
  },
};

/** A size that is meant in gigabytes, and written as bytes or thousandths of a byte. */
function* unitProblems(block: Traced, ...path: string[]): Iterable<Problem> {
  const at = block.at(...path);
  const text = typeof at.value === "object" ? "" : String(at.value ?? "");
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([A-Za-z]*)$/.exec(text) ?? [];
  const isUnit = /^([KMGTPE]i|[kMGTPE])$/.test(unit ?? "") && !text.includes(" ");
  if (amount === undefined || isUnit || (unit === "" && Number(amount) >= 2 ** 20)) return;
  const fault = unit === "" ? `is ${amount} bytes` : "does not have one of Kubernetes' units for bytes";
  yield {
    at,
    message: `${path.at(-1)} ${text} ${fault}`,
    hint: `write ${amount}${/^m/i.test(unit ?? "") || Number(amount) >= 1024 ? "Mi" : "Gi"}`,
  };
}

function* kubeVirtProblems(machines: Traced, isOnHub: boolean): Iterable<Problem> {
  yield* unitProblems(machines, "compute", "memory");
  yield* unitProblems(machines, "rootVolume", "persistent", "size");
  const volume = machines.at("rootVolume");
  if (volume.given() && !volume.at("persistent").given() && (volume.at("type").value ?? "Persistent") === "Persistent")
    yield { at: keyOf(volume), message: "rootVolume has no persistent block", hint: "add persistent: {size: 32Gi}" };
  const networks = machines.at("additionalNetworks");
  for (const at of networks.items().flatMap((network) => network.text("name") ?? [])) {
    // On another cluster the machines are in a namespace of the user's, which can hold the network.
    if ((isOnHub ? /^[^/\s]+\/[^/\s]+$/ : /^([^/\s]+\/)?[^/\s]+$/).test(at.value)) continue;
    const hint = "name the NetworkAttachmentDefinition's namespace too, or it is looked for in the control plane's";
    yield { at, message: `network ${at.value} is not written as namespace/name`, hint };
  }
  const attached = machines.at("attachDefaultNetwork");
  if (attached.value === false && !isSet(networks))
    yield {
      at: attached,
      message: "the machines would have no network",
      hint: "list additionalNetworks, or remove this",
    };
  for (const device of machines.at("hostDevices").items()) yield* within(device, ["count"], 1);
}

/** The CRD's default for `replace` is all or nothing. */
function* managementProblems(management: Traced, upgradeType: string): Iterable<Problem> {
  const [replace, inPlace] = [management.at("replace"), management.at("inPlace")];
  if (upgradeType !== "Replace") return;
  if (inPlace.given())
    yield { at: keyOf(inPlace), message: "inPlace is set for a pool whose nodes are replaced", hint: "remove it" };
  if (!replace.given()) return;
  yield* required(replace, ["strategy"], "replace");
  yield* oneOf(replace, ["strategy"], ["RollingUpdate", "OnDelete"]);
  if (replace.at("strategy").value === "RollingUpdate" && !replace.at("rollingUpdate").given()) {
    const hint = "add rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, or leave replace out";
    yield { at: replace.at("strategy"), message: "strategy RollingUpdate needs rollingUpdate", hint };
  }
}

export const invalidNodePool: Rule = {
  name: "invalid-node-pool",
  severity: "error",
  why: "HyperShift refuses the NodePool, or makes machines that never start or join.",
  *hypershift({ install, pools }) {
    const platform = install.platform.value;
    const isOnHub = !install.hostedCluster.map("spec", "platform", "kubevirt", "credentials");
    for (const pool of pools) {
      const { spec } = pool;
      yield* managementProblems(spec.at("management"), upgradeTypeOf(pool, install));
      for (const key of ["nodeDrainTimeout", "nodeVolumeDetachTimeout"]) yield* duration(spec, key);
      yield* oneOf(spec, ["platform", "type"], [platform]);
      if (platform === "KubeVirt") yield* kubeVirtProblems(spec.at("platform", "kubevirt"), isOnHub);
      for (const taint of spec.at("taints").items()) {
        yield* required(taint, ["key", "effect"], "a taint");
        yield* oneOf(taint, ["effect"], ["NoSchedule", "PreferNoSchedule", "NoExecute"]);
      }
    }
  },
};
