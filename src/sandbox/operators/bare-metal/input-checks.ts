// What the assisted service, and NMState inside it, refuse in an InfraEnv or an AgentClusterInstall.
import { type Json, type JsonObject, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";

const familyOf = (address: Json | undefined): string => (textAt(address)?.includes(":") ? "ipv6" : "ipv4");

/** Every line must be a key. */
export function sshKeyProblem(keys: string | undefined): string | undefined {
  const isValid = !keys || keys.split("\n").every((line) => /^\s*(ssh|ecdsa)-\S+ AAAA/.test(line));
  return isValid ? undefined : "SSH key is not valid";
}

export function nmstateProblem(config: JsonObject): string | undefined {
  const devices = listAt(config, "interfaces");
  const isOn = (device: Json, family: string): boolean => valueAt(device, [family, "enabled"]) === true;
  const families = listAt(config, "dns-resolver", "config", "server").map(familyOf);
  if (families.filter((family, index) => index > 0 && family !== families[index - 1]).length > 1)
    return "Placing IPv4/IPv6 nameserver in the middle of IPv6/IPv4 nameservers is not supported yet";
  if (families.some((family) => !devices.some((device) => isOn(device, family))))
    return "Failed to find suitable interface for DNS server";
  if (devices.some((device) => isOn(device, "ipv6") && Number(valueAt(device, ["mtu"])) < 1280))
    return "MTU should be >= 1280 when IPv6 is enabled";
  const options = devices.flatMap((device) => Object.keys(mapAt(device, "link-aggregation", "options")));
  const misspelt = options.find((option) => option.includes("-") && option !== "balance-slb");
  return misspelt && `unknown field \`${misspelt}\``;
}

export function clusterProblem(spec: JsonObject, releaseImage: string): string | undefined {
  const masters = Number(valueAt(spec, ["provisionRequirements", "controlPlaneAgents"]));
  if (masters > 3 && /-(multi|aarch64|ppc64le|s390x)$/.test(releaseImage))
    return "cannot use Non-standard HA OCP Control Plane because it's not compatible with the release's architecture";
  return sshKeyProblem(textAt(spec, "sshPublicKey")?.trim()) ?? networkProblem(mapAt(spec, "networking"));
}

function familiesIn(networking: JsonObject, key: string): string[] {
  return [...new Set(listAt(networking, key).map((entry) => familyOf(textAt(entry, "cidr") ?? entry)))];
}

/** The service takes such a cluster, and then never finds it ready. */
export function familyProblem(networking: JsonObject): string | undefined {
  const stacks = ["machine", "cluster", "service"].map((kind) => familiesIn(networking, `${kind}Network`).join());
  return new Set(stacks.filter(Boolean)).size > 1 ? "Address families of networks are not the same." : undefined;
}

function networkProblem(networking: JsonObject): string | undefined {
  const sizes = ["machine", "service", "cluster"].map((kind) => ({
    kind,
    size: familiesIn(networking, `${kind}Network`).length,
  }));
  const single = sizes.some(({ size }) => size > 1) && sizes.find(({ size }) => size === 1);
  if (single) return `Expected 2 ${single.kind} networks, found 1`;
  const isOvn = (textAt(networking, "networkType") ?? "OVNKubernetes") === "OVNKubernetes";
  const lacksPrefix = listAt(networking, "clusterNetwork").some((entry) => !valueAt(entry, ["hostPrefix"]));
  return isOvn && lacksPrefix ? "Host prefix, now 0, must be a positive integer" : undefined;
}
