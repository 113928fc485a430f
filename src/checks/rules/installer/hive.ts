// The install-config of a cluster on a cloud or on vSphere. No CRD covers it.
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { contains, parseCidr, parseIp } from "../../../model/address.ts";
import { releaseArchitecture } from "../../../model/hosted.ts";
import type { CloudPlatform, HiveInstall } from "../../../model/install.ts";
import type { Problem } from "../../rule.ts";
import { isSet, needs, oneOf, within } from "../../views/demands.ts";
import type { InstallView } from "../../views/install.ts";
import { decodeHive } from "../../views/install-config.ts";
import { aws } from "./aws.ts";
import { azure } from "./azure.ts";
import type { CloudChecks } from "./cloud.ts";
import { gcp } from "./gcp.ts";
import { settingProblems } from "./settings.ts";
import { vsphere } from "./vsphere.ts";

const clouds: Readonly<Record<CloudPlatform, CloudChecks>> = { aws, azure, gcp, vsphere };

export function* hiveConfigProblems(view: InstallView<HiveInstall>): Iterable<Problem> {
  const { install } = view;
  const decoded = decodeHive(install);
  const mistyped = [...decoded.config.mistyped, ...decoded.cloud.mistyped];
  if (mistyped.length > 0) return yield* mistyped;
  const [config, cloud, name] = [decoded.config.value, decoded.cloud.value, install.platform.value];
  const checks = clouds[name];
  const mode = config.text("credentialsMode");
  if (checks.credentialsModes.length > 0) yield* oneOf(config, ["credentialsMode"], checks.credentialsModes);
  else if (mode?.value) yield { at: mode, message: `${name} has no credentialsMode`, hint: "remove it" };
  yield* publishProblems(config, name);
  yield* settingProblems(view, config, name);
  yield* networkProblems(view, config.at("networking"), cloud);
  yield* ovnProblems(view, config.at("networking"));
  yield* proxyProblems(view, config.at("proxy"));
  yield* checks.platform(cloud, config);
  yield* checks.machines(cloud.at("defaultMachinePlatform"), cloud, false);
  for (const [index, pool] of [config.at("controlPlane"), ...config.at("compute").items()].entries()) {
    yield* architectureProblems(pool, install);
    yield* checks.machines(pool.at("platform", name), cloud, index > 0);
    for (const [other, at] of pool.at("platform").entries()) {
      if (other === name || at.value === null) continue;
      yield {
        at: keyOf(at),
        message: `these machines are for ${other}, and the cluster is on ${name}`,
        hint: `write ${name}`,
      };
    }
  }
}

function* architectureProblems(pool: Traced, { platform, releaseImage }: HiveInstall): Iterable<Problem> {
  const others = platform.value === "aws" ? [] : ["ppc64le", "s390x"];
  yield* oneOf(pool, ["architecture"], ["amd64", "arm64", ...others]);
  const at = pool.text("architecture");
  const only = releaseImage && releaseArchitecture(releaseImage.value);
  if (!at?.value || !releaseImage || !only || only === at.value) return;
  const related = [{ at: releaseImage, message: "the release" }];
  const message = `these machines are ${at.value}, and the release is only for ${only}`;
  yield { at, message, hint: "use the release whose tag ends in -multi", related };
}

function* publishProblems(config: Traced, cloud: CloudPlatform): Iterable<Problem> {
  const publish = config.text("publish");
  const strategy = config.at("operatorPublishingStrategy");
  const ways = ["External", ...(cloud === "vsphere" ? [] : ["Internal"]), ...(cloud === "azure" ? ["Mixed"] : [])];
  if (publish?.value && !ways.includes(publish.value)) {
    const message = `a cluster on ${cloud} cannot be published as ${publish.value}`;
    yield { at: publish, message, hint: `use one of ${ways.join(", ")}` };
  } else if (publish?.value !== "Mixed") {
    if (strategy.given())
      yield {
        at: keyOf(strategy),
        message: "operatorPublishingStrategy needs publish: Mixed",
        hint: "set that, or remove it",
      };
  } else if (strategy.at("apiserver").value === "Internal" && strategy.at("ingress").value === "Internal") {
    yield { at: publish, message: "a Mixed cluster has nothing external", hint: "use publish: Internal" };
  } else if (!strategy.given()) yield* needs(config, "publish", ["operatorPublishingStrategy"]);
  for (const key of ["apiserver", "ingress"]) yield* oneOf(strategy, [key], ["Internal", "External"]);
}

function* networkProblems(view: InstallView<HiveInstall>, networking: Traced, cloud: Traced): Iterable<Problem> {
  const name = view.install.platform.value;
  const mtu = networking.at("clusterNetworkMTU");
  if (mtu.value && name !== "aws")
    yield { at: keyOf(mtu), message: "clusterNetworkMTU is only for AWS", hint: "remove it" };
  else if (mtu.value) yield* within(networking, ["clusterNetworkMTU"], 1000, 8901);
  const takesIpv6 = name === "vsphere" || cloud.text("ipFamily")?.value.startsWith("DualStack");
  // Families that differ have a rule of their own.
  const hasIpv6Pods = view.subnets.some(({ kind, cidr }) => kind === "cluster" && cidr.family === 6);
  const families = new Set<number>();
  for (const { kind, text: at, cidr } of view.subnets) {
    if (kind !== "service") continue;
    const shortest = cidr.family === 4 ? 12 : 108;
    if (cidr.prefix < shortest)
      yield {
        at,
        message: `service network ${at.value} is too large`,
        hint: `use a /${shortest} or a smaller network`,
      };
    if (families.has(cidr.family))
      yield { at, message: `${at.value} is a second service network of its family`, hint: "keep one" };
    if (cidr.family === 6 && hasIpv6Pods && !takesIpv6) {
      const hint =
        name === "gcp" ? "use IPv4 networks" : "use IPv4 networks, or both families with the platform's ipFamily";
      yield { at, message: `the installer takes no IPv6 network on ${name}`, hint };
    }
    families.add(cidr.family);
  }
}

function* ovnProblems({ network }: InstallView, networking: Traced): Iterable<Problem> {
  const type = networking.text("networkType") ?? network.networkType;
  for (const key of ["clusterNetworkMTU", "ovnKubernetesConfig"].filter((each) => networking.at(each).value)) {
    if (!type?.value || /^(OVNKubernetes|OpenShiftSDN)$/i.test(type.value)) continue;
    const related = [{ at: type, message: "the network type" }];
    yield { at: keyOf(networking.at(key)), message: `${key} is only for OVNKubernetes`, hint: "remove it", related };
  }
  const at = networking.text("ovnKubernetesConfig", "ipv4", "internalJoinSubnet");
  const cidr = at && parseCidr(at.value);
  if (at?.value && (!cidr || cidr.address !== cidr.first))
    yield { at, message: "internalJoinSubnet is not a network", hint: "write it as 100.65.0.0/16" };
}

function* proxyProblems({ subnets }: InstallView, proxy: Traced): Iterable<Problem> {
  const urls = ["httpProxy", "httpsProxy"].flatMap((key) => proxy.text(key) ?? []).filter(isSet);
  if (proxy.given() && urls.length === 0)
    yield {
      at: proxy.at("noProxy"),
      message: "proxy has neither httpProxy nor httpsProxy",
      hint: "set one, or remove proxy",
    };
  for (const at of urls) {
    const ip = URL.canParse(at.value) ? parseIp(new URL(at.value).hostname.replace(/^\[|\]$/g, "")) : undefined;
    const holder = ip && subnets.find(({ kind, cidr }) => kind !== "machine" && contains(cidr, ip));
    if (!holder) continue;
    const related = [{ at: holder.text, message: "the network" }];
    yield {
      at,
      message: `the proxy's address is in the ${holder.kind} network`,
      hint: "choose another range",
      related,
    };
  }
  const at = proxy.text("noProxy");
  const bad =
    at?.value === "*" ? undefined : at?.value.split(",").find((entry) => /[*_A-Z]/.test(entry) && !entry.includes(":"));
  if (at && bad !== undefined)
    yield {
      at,
      message: `the installer refuses the noProxy entry ${bad}`,
      hint: "use lower case, no _, and * only by itself",
    };
}
