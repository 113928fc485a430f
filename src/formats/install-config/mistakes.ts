// The mistakes that leave no trace in the model, so that no check could find them later.

import type { Finding } from "../../base/finding.ts";
import { canonicalJson } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { versionOfImage } from "../../base/version.ts";
import { didYouMean, joinWords } from "../../base/words.ts";
import { caution, problem } from "../rules.ts";
import { ethernetInterfaces, hostEntries, loginOf, macOf, poolOf } from "./inventories.ts";
import type { HostEntry, InstallConfig } from "./schema.ts";

type Config = Traced<InstallConfig>;

export function mistakes(config: Config): Finding[] {
  const hosts = hostEntries(config).filter(({ value }) => value.state !== "absent");
  return [
    ...secretsAndRelease(config),
    ...pools(config),
    ...hosts.flatMap((host) => [...role(config, host), ...hostKeys(config, host), ...macs(host)]),
    ...overruled(config),
    ...withoutEffect(config),
  ];
}

function* secretsAndRelease(config: Config): Iterable<Finding> {
  const { pullSecret, credential, version, hypershift } = config.value;
  if (pullSecret === undefined && !credential) {
    const hint = "give it, or name a hub Secret that has it with credential: {namespace, name}";
    yield problem("missing-key", config.at("pullSecret").place, "pullSecret is missing", hint);
  }
  const tagged = versionOfImage(hypershift.clusterImageSet);
  if (version && tagged && version !== tagged) {
    const hint = "remove it: it is needed only for an image that is named by its digest";
    yield problem("invalid-value", config.at("version").place, `version is not clusterImageSet's ${tagged}`, hint);
  }
}

function poolHint({ value }: Config, name = ""): string {
  const names = value.compute?.map((pool) => pool.name) ?? [];
  const question = didYouMean(name, names);
  if (question) return question;
  return names.length > 0 ? `name ${joinWords(names, "or")}` : "add the pool to compute";
}

function* pools(config: Config): Iterable<Finding> {
  const names = new Set<string>();
  for (const name of config
    .get("compute")
    .items()
    .map((pool) => pool.get("name"))) {
    if (names.has(name.value))
      yield problem("duplicate-name", name.place, `two pools are named ${name.value}`, "rename one");
    names.add(name.value);
  }
  const configured = new Set<string>();
  for (const entry of config.get("hypershift").get("nodePoolConfigs").items().reverse()) {
    const { value: name, place } = entry.get("name");
    if (!names.has(name)) {
      yield caution(
        "no-effect",
        place,
        `no compute pool is named ${name}, so these settings reach none`,
        poolHint(config, name),
      );
    } else if (configured.has(name)) {
      yield caution("no-effect", place, `a later entry for the pool ${name} replaces this one`, "merge the two");
    }
    configured.add(name);
  }
}

function* role(config: Config, host: Traced<HostEntry>): Iterable<Finding> {
  if (poolOf(config.value, host.value) !== undefined) return;
  const { name, role } = host.value;
  const { place } = host.at("role");
  if (role === undefined) yield problem("missing-key", place, `host ${name} has no role`, poolHint(config));
  else {
    const message = `role ${role} names no compute pool, so ${name} would get no discovery image and never boot`;
    const hint = role === "master" ? "remove this host: the control plane runs on the hub" : poolHint(config, role);
    yield problem("invalid-value", place, message, hint);
  }
}

function* hostKeys(config: Config, host: Traced<HostEntry>): Iterable<Finding> {
  const { name, bmc } = host.value;
  for (const key of ["bmc", "bootMACAddress"] as const) {
    if (host.value[key] === undefined) yield problem("missing-key", host.place, `host ${name} has no ${key}`, "add it");
  }
  if (bmc && !loginOf(config, host)) {
    const hint =
      "give both username and password, or neither and a hub Secret that has them: credential: {namespace, name}";
    yield problem("missing-key", keyOf(host.at("bmc")), `the BMC of host ${name} has no complete login`, hint);
  }
}

function* macs(host: Traced<HostEntry>): Iterable<Finding> {
  const nics = ethernetInterfaces(host);
  if (host.value.networkConfig && nics.length === 0) {
    const hint = "list the host's ports with type: ethernet and mac-address, or remove networkConfig to use DHCP";
    yield problem("missing-key", keyOf(host.at("networkConfig")), "networkConfig has no ethernet interface", hint);
  }
  for (const nic of nics) {
    const name = nic.at("name");
    const mac = macOf(nic);
    const older = nic.text("macAddress");
    if (!mac) {
      const hint = "add mac-address: it is how the host finds its own network settings";
      yield problem(
        "missing-key",
        name.place,
        `the ethernet interface ${nic.text("name")?.value} has no MAC address`,
        hint,
      );
    } else if (older && older.value.toLowerCase() !== mac.value.toLowerCase()) {
      yield problem("invalid-value", older.place, "macAddress and mac-address differ", "keep only mac-address");
    }
  }
}

function* overruled(config: Config): Iterable<Finding> {
  const { imageContentSources: older, imageDigestSources: newer } = config.value;
  const pairs = (list: NonNullable<typeof older>): string =>
    list
      .map(({ source, mirrors }) => canonicalJson({ source, mirrors }))
      .sort()
      .join();
  if (older && newer && pairs(older) !== pairs(newer)) {
    const message = "imageDigestSources differs from imageContentSources, and only the latter is used";
    yield caution("no-effect", keyOf(config.at("imageDigestSources")), message, "merge them into one of the two");
  }
  const baremetal = config.get("platform").get("baremetal");
  for (const key of ["apiVIP", "ingressVIP"] as const) {
    const single = baremetal.text(key);
    const listed = baremetal.value[`${key}s`];
    if (single?.value && listed?.length && !listed.includes(single.value)) {
      yield caution("no-effect", single.place, `${key} is not among ${key}s, which alone is used`, `keep only ${key}s`);
    }
  }
}

/** Settings that the chart ignores too, though the file reads as if they held. */
function* withoutEffect(config: Config): Iterable<Finding> {
  const { proxy, hypershift } = config.value;
  if ((proxy?.httpProxy || proxy?.httpsProxy) && !hypershift.clusterConfiguration?.proxy) {
    const hint = "for the installed nodes, repeat it as hypershift.clusterConfiguration.proxy";
    yield caution("no-effect", keyOf(config.at("proxy")), "proxy reaches only the discovery image", hint);
  }
}
