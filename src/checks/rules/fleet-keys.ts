// The keys of a fleet file that Slipway reads and does not use, for the file's engine or beside another key.
import { formatPath, isList, isMap, type Json, jsonEqual, type Path } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { wordsOf } from "../../base/words.ts";
import type { HiveInstall, HostedInstall, SiteConfigInstall } from "../../model/install.ts";
import { byEngine } from "../../model/traits.ts";
import type { Problem } from "../rule.ts";
import { isSet } from "../views/demands.ts";
import type { InstallView } from "../views/install.ts";

/** A key under `install`, why it is not used, and what to do if that is not to remove it. */
type Unused = readonly [path: Path, because: string, hint?: string];

const each = (keys: string, because: string, hint?: string): Unused[] =>
  wordsOf(keys).map((key) => [key.split("."), because, hint]);
const only = (condition: unknown, unused: readonly Unused[]): readonly Unused[] => (condition ? unused : []);

function inEntries(values: Traced, path: Path, unused: readonly Unused[]): Unused[] {
  const names = values
    .at(...path)
    .entries()
    .map(([name]) => name);
  return names.flatMap((name) => unused.map(([inner, ...why]): Unused => [[...path, name, ...inner], ...why]));
}

function hosted({ cluster }: InstallView, install: HostedInstall, values: Traced): Unused[] {
  const platform = install.platform.value;
  return [
    ...each("hostedCluster.spec.release", "the release comes from version", "set version or install.releaseImage"),
    ...only(cluster.channel, each("hostedCluster.spec.channel", "the file's own channel is used")),
    ...only(
      values.at("hostedCluster", "spec", "services").given(),
      each("services", "hostedCluster.spec.services is used"),
    ),
    ...inEntries(values, ["nodePools"], each("release", "a pool follows the cluster", "pin it with releaseImage")),
    ...only(platform !== "Agent", each("agentNamespace", "only platform Agent takes hosts from a namespace")),
    ...only(
      platform === "KubeVirt" && values.at("etcdEncryption").value === false,
      each("etcdEncryption", "on KubeVirt, HyperShift always encrypts etcd"),
    ),
    ...only(!install.api, each("metalLbNamespace", "without apiVIPs Slipway makes nothing for MetalLB")),
    ...only(
      !install.ingress && !cluster.gitops,
      each("catalogSource", "without ingressVIPs or gitops no operator is installed"),
    ),
  ];
}

function hive({ cluster }: InstallView, install: HiveInstall, values: Traced): Unused[] {
  const differs = (value: Json | undefined, ...path: Path): boolean =>
    !jsonEqual(install.installConfig.at(...path).value, value);
  return [
    ...only(
      differs(install.baseDomain?.value, "baseDomain"),
      each("hive.installConfig.baseDomain", "install.baseDomain is used"),
    ),
    ...only(
      differs(cluster.name.value, "metadata", "name"),
      each("hive.installConfig.metadata.name", "the file names the cluster"),
    ),
    ...only(differs("v1", "apiVersion"), each("hive.installConfig.apiVersion", "it is always v1")),
    ...only(
      differs({ [install.platform.value]: install.platformSettings.value }, "platform"),
      each("hive.installConfig.platform", "install.hive.platform is used", "move its keys there"),
    ),
    ...each(
      "hive.clusterDeployment.spec.provisioning.releaseImage",
      "the release comes from version",
      "set version or install.releaseImage",
    ),
    ...inEntries(
      values,
      ["hive", "machinePools"],
      each("name clusterDeploymentRef", "the pool's key and the file name them"),
    ),
  ];
}

/** Whether `used` has all that `written` has. */
function holds(used: Json | undefined, written: Json | undefined): boolean {
  if (!isMap(written) || !isMap(used)) return jsonEqual(used, written);
  return Object.entries(written).every(([key, value]) => holds(used[key], value));
}

/** A short key, and the field of upstream's that takes its place when both are given. */
function shadowed(values: Traced, engine: string, block: string, fields: Readonly<Record<string, string>>): Unused[] {
  return Object.entries(fields).flatMap(([key, field]): Unused[] => {
    const [short, long] = [values.at(engine, key).value, values.at(engine, block, ...field.split(".")).value];
    const isLost = long !== undefined && short !== false && !isMap(short) && !(isList(short) && jsonEqual(short, long));
    return isLost ? [[[engine, key], `${block}.${field} is used`, "keep one of the two"]] : [];
  });
}

const same = (keys: string, under = ""): Record<string, string> =>
  Object.fromEntries(wordsOf(keys).map((key) => [key, under + key]));
const networks = "machineNetwork clusterNetwork serviceNetwork";

function siteconfig(install: SiteConfigInstall, values: Traced): Unused[] {
  const replaced = (path: Path, used: Traced<unknown>, skipped: readonly string[]): Unused[] =>
    values
      .at(...path)
      .entries()
      .filter(([key, written]) => !skipped.includes(key) && !holds(used.at(key).value, written.value))
      .map(([key]) => [
        [...path, key],
        "Slipway writes that field itself",
        "remove it, or set verbatim: true and give every field",
      ]);
  return [
    ...each("siteconfig.clusterInstance.nodes", "the nodes are those of siteconfig.nodes", "list them there"),
    ...replaced(["siteconfig", "clusterInstance"], install.spec, ["nodes"]),
    ...install.nodes.flatMap(({ hostName, spec }) =>
      replaced(["siteconfig", "nodes", hostName.value], spec, wordsOf("state remove replacedBy network hostName")),
    ),
    ...shadowed(values, "siteconfig", "clusterInstance", {
      ...same(`apiVIPs ingressVIPs ${networks}`),
      ntpSources: "additionalNTPSources",
      extraManifests: "extraManifestsRefs",
      cpuPartitioning: "cpuPartitioningMode",
    }),
  ];
}

function assisted(values: Traced): Unused[] {
  return shadowed(values, "assisted", "agentClusterInstall", {
    ...same("apiVIPs ingressVIPs"),
    ...same(networks, "networking."),
  });
}

function common({ install, hosted: isHosted }: InstallView, values: Traced): Unused[] {
  const hostedKeys = "platform namespace agentNamespace services hostedCluster nodePools";
  return [
    ...only(!isHosted, each(hostedKeys, `it is for engine hypershift, and the engine is ${install.engine}`)),
    ...(install.releaseImage
      ? only(values.text("releaseImage"), each("releaseRepository", "releaseImage names the whole image"))
      : each("releaseImage releaseRepository", "the cluster names a ClusterImageSet of the hub's")),
  ];
}

/** A layer serves clusters of many kinds, so its keys count only where no cluster could use them. */
export function* unusedKeys(view: InstallView): Iterable<Problem> {
  const { cluster } = view;
  const values = cluster.values.at("install");
  if (!values.given()) return;
  const unused = byEngine(view.install, {
    hypershift: (install) => hosted(view, install, values),
    hive: (install) => hive(view, install, values),
    siteconfig: (install) => siteconfig(install, values),
    assisted: () => assisted(values),
  });
  for (const [path, because, hint = "remove it"] of [...common(view, values), ...unused]) {
    const setting = values.at(...path);
    if (!isSet(setting) || (path.length === 1 && setting.place.file.path !== cluster.file.path)) continue;
    yield { at: keyOf(setting), message: `install.${formatPath(path)} has no effect: ${because}`, hint };
  }
}
