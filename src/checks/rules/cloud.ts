// What the installer refuses of an install-config, and what Hive refuses of a cluster on a cloud or on vSphere.
import { mapAt, valueAt } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { machinesOf, ownSubnets, subnetsFitZones } from "../../compile/engines/hive/machines.ts";
import { parseCidr } from "../../model/address.ts";
import type { HiveInstall, MachinePool } from "../../model/install.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { column, duration, notBoth, oneOf, required, within } from "../views/demands.ts";
import { inSetting } from "../views/go-json.ts";
import { type InstallView, overridesText } from "../views/install.ts";
import { decodeOverrides } from "../views/install-config.ts";
import { hiveConfigProblems } from "./installer/hive.ts";
import { settingProblems } from "./installer/settings.ts";

const longestName = 54;

const reservedOnAzure = new Set(
  `access azure bing bizspark biztalk cortana directx dotnet dynamics excel exchange forefront groove hololens hyperv
  kinect lync msdn o365 office office365 onedrive onenote outlook powerpoint sharepoint skype visio visualstudio
  xbox`.split(/\s+/),
);

function nameFault(name: string, cloud: string): string | undefined {
  if (name.length > longestName) return `is longer than ${longestName} characters`;
  if ((cloud === "gcp" || cloud === "azure") && /^\d/.test(name)) return "starts with a digit";
  if (cloud === "gcp" && /^goog|g[o0]{2}gle/.test(name)) return "is too like Google's own";
  const isReserved = reservedOnAzure.has(name) || /^login|microsoft|windows/.test(name);
  return cloud === "azure" && isReserved ? "holds a word that Azure reserves" : undefined;
}

function* computeProblems({ installConfig, platform }: HiveInstall): Iterable<Problem> {
  const seen = new Set<unknown>();
  const mixesArchitectures = platform.value === "aws" || platform.value === "gcp";
  const masters = installConfig.text("controlPlane", "architecture");
  for (const entry of installConfig.at("compute").items()) {
    const name = entry.text("name");
    const architecture = entry.text("architecture");
    if (!name) yield { at: entry, message: "a compute entry has no name", hint: "add name: worker" };
    else if (name.value !== "worker" && !(name.value === "edge" && platform.value === "aws")) {
      const message = `the installer has no compute pool ${name.value}: it knows worker, and on AWS edge`;
      yield { at: name, message, hint: "add other pools under install.hive.machinePools" };
    } else if (seen.has(name.value)) {
      yield { at: name, message: `compute lists ${name.value} twice`, hint: "merge the two entries" };
    } else if (!mixesArchitectures && (architecture?.value || "amd64") !== (masters?.value || "amd64")) {
      const message = `on ${platform.value}, workers must have the control plane's architecture`;
      yield { at: architecture ?? name, message, hint: "give both the same architecture" };
    }
    seen.add(name?.value);
  }
}

function* controlPlaneProblems({ installConfig, platform }: HiveInstall): Iterable<Problem> {
  const replicas = installConfig.at("controlPlane", "replicas");
  if (replicas.value === 0 || replicas.value === 2) {
    const message = `the installer cannot make a control plane of ${replicas.value} nodes on ${platform.value}`;
    yield { at: replicas, message, hint: "use 3, or 1 for a single node" };
  }
  for (const at of [installConfig.at("arbiter"), installConfig.at("controlPlane", "fencing")]) {
    if (!at.given()) continue;
    yield { at, message: `${platform.value} has neither arbiters nor fencing`, hint: "remove it, and use 3 nodes" };
  }
}

function* podNetworkProblems({ network }: InstallView): Iterable<Problem> {
  if (!["OVNKubernetes", "OpenShiftSDN"].includes(network.networkType?.value ?? "OVNKubernetes")) return;
  let firstOfIpv4: unknown;
  for (const { cidr, hostPrefix } of network.cluster) {
    const family = parseCidr(cidr.value)?.family;
    if (family === 4) firstOfIpv4 ??= hostPrefix?.value;
    if (!hostPrefix?.given()) {
      const hint = `add hostPrefix: ${family === 6 ? 64 : 23}`;
      yield { at: cidr, message: `cluster network ${cidr.value} has no hostPrefix`, hint };
    } else if (family === 6 && hostPrefix.value !== 64) {
      yield { at: hostPrefix, message: "the hostPrefix of an IPv6 network must be 64", hint: "use 64" };
    } else if (family === 4 && hostPrefix.value !== firstOfIpv4) {
      yield { at: hostPrefix, message: "the IPv4 cluster networks differ in hostPrefix", hint: "give all the same" };
    }
  }
}

export const installerRefusal: Rule = {
  name: "installer-refusal",
  severity: "error",
  why: "The hub accepts the cluster, and the installer then refuses its install-config in every attempt.",
  *hive(view) {
    const { install, cluster } = view;
    const fault = nameFault(cluster.name.value, install.platform.value);
    if (fault) {
      const message = `cluster name ${cluster.name.value} ${fault}, which the installer refuses on ${install.platform.value}`;
      yield { at: cluster.name, message, hint: "rename the cluster" };
    }
    yield* controlPlaneProblems(install);
    yield* computeProblems(install);
    yield* podNetworkProblems(view);
    // As written, the install-config is a Secret on the hub.
    if (!install.asWritten) yield* hiveConfigProblems(view);
  },
  *install(view) {
    const overrides = overridesText(view.install);
    if (view.installer !== "assisted" || !overrides) return;
    const platform = view.network.vipSettings.text("platformType")?.value.toLowerCase();
    const byDefault = view.masters.length === 1 || view.network.userManaged ? "none" : "baremetal";
    const problems = settingProblems(view, decodeOverrides(overrides).value, platform || byDefault);
    yield* inSetting("installConfigOverrides", problems);
  },
};

function* sizeProblems({ name, spec }: MachinePool): Iterable<Problem> {
  const scaling = spec.at("autoscaling").given();
  const min = spec.at("autoscaling", "minReplicas");
  const max = valueAt(scaling?.value, ["maxReplicas"]);
  if (scaling && spec.at("replicas").given()) {
    const hint = "keep one; `replicas: null` or `autoscaling: null` cancels a layer's";
    const related = [{ at: spec.at("replicas"), message: "replicas is set here" }];
    yield { at: scaling, message: `pool ${name.value} has both replicas and autoscaling`, hint, related };
  } else if (scaling && (typeof min.value !== "number" || typeof max !== "number")) {
    yield { at: scaling, message: `pool ${name.value} lacks a bound`, hint: "give minReplicas and maxReplicas" };
  } else if (Number(min.value) > Number(max)) {
    const message = `pool ${name.value} scales from ${Number(min.value)} to ${Number(max)}`;
    yield { at: min, message, hint: "make minReplicas no larger than maxReplicas" };
  }
}

function* machineValueProblems(machines: Traced, cloud: string): Iterable<Problem> {
  for (const at of [machines.at("type"), machines.at("rootVolume", "type"), ...machines.at("zones").items()])
    if (at.value === "")
      yield { at, message: "a pool's type or zone is empty", hint: "name one, or leave the key out" };
  for (const key of ["size", "iops"]) yield* within(machines, ["rootVolume", key], 0);
  for (const key of ["cpus", "coresPerSocket", "memoryMB"]) yield* within(machines, [key], 1);
  if (cloud !== "gcp") yield* within(machines, ["osDisk", "diskSizeGB"], 1);
}

function* machineProblems(install: HiveInstall, { name, spec }: MachinePool): Iterable<Problem> {
  const cloud = install.platform.value;
  for (const [other, at] of spec.at("platform").entries()) {
    if (other === cloud) continue;
    yield { at, message: `pool ${name.value} is for ${other}, and the cluster is on ${cloud}`, hint: `write ${cloud}` };
  }
  for (const at of [spec.at("platform"), spec.at("platform", cloud)]) {
    if (!at.given() || at.map()) continue;
    yield {
      at,
      message: `the machines of pool ${name.value} are not a map`,
      hint: `write platform: {${cloud}: {type: …}}`,
    };
  }
  yield* machineValueProblems(spec.at("platform", cloud), cloud);
  for (const taint of spec.at("taints").items()) {
    yield* required(taint, ["key", "effect"], "a taint");
    yield* oneOf(taint, ["effect"], ["NoSchedule", "PreferNoSchedule", "NoExecute"]);
  }
  const machines = machinesOf(install, mapAt(spec.value, "platform", cloud));
  if ((machines.subnets !== undefined || ownSubnets(install).length > 0) && !subnetsFitZones(machines)) {
    const at: Traced<unknown> = spec.at("platform", cloud, "subnets").given() ?? name;
    yield {
      at,
      message: `pool ${name.value} is in a VPC of your own, and does not have a subnet for each zone that it names`,
      hint: "under its platform.aws, list the zones, and one subnet for each, or a public and a private one",
    };
  }
}

export const invalidMachinePool: Rule = {
  name: "invalid-machine-pool",
  severity: "error",
  why: "Hive refuses the MachinePool, or makes machines that never start.",
  *hive({ install }) {
    for (const pool of install.machinePools.filter(isPresent)) {
      if (pool.name.value === "master" || pool.name.value === "w")
        yield { at: pool.name, message: `Hive reserves the pool name ${pool.name.value}`, hint: "rename the pool" };
      yield* sizeProblems(pool);
      yield* machineProblems(install, pool);
    }
  },
};

function* ingressProblems(spec: Traced, domain: string): Iterable<Problem> {
  const ingresses = spec.at("ingress");
  if (ingresses.items().length > 0 && !column(ingresses, "name").some(({ value }) => value === "default"))
    yield { at: keyOf(ingresses), message: "no ingress is named default", hint: "list the default ingress too" };
  const bundles = column(spec.at("certificateBundles"), "name").map(({ value }) => value);
  for (const ingress of ingresses.items()) {
    const name = ingress.text("domain")?.value.toLowerCase() ?? "";
    if (name.startsWith("*") || !name.endsWith(`.${domain}`)) {
      const message = `an ingress domain is a wildcard, or is not under ${domain}`;
      yield { at: ingress.at("domain"), message, hint: `write it as apps.${domain}` };
    }
    const at = ingress.text("servingCertificate");
    if (at?.value && !bundles.includes(at.value))
      yield { at, message: `no certificate bundle is named ${at.value}`, hint: "list it under certificateBundles" };
  }
}

export const invalidClusterDeployment: Rule = {
  name: "invalid-cluster-deployment",
  severity: "error",
  why: "Hive's webhook refuses the ClusterDeployment, after its namespace and Secrets have been made.",
  *hive({ install, cluster }) {
    const spec = install.clusterDeployment.at("spec");
    const name = spec.text("clusterName") ?? cluster.name;
    const domain = spec.text("baseDomain") ?? install.baseDomain;
    yield* ingressProblems(spec, `${name.value}.${domain?.value}`.toLowerCase());
    for (const bundle of spec.at("certificateBundles").items()) {
      yield* required(bundle, ["name"], "a certificate bundle");
      yield* required(bundle.at("certificateSecretRef"), ["name"], "a certificate bundle's certificateSecretRef");
    }
    yield* notBoth(spec.at("provisioning"), "manifestsConfigMapRef", "manifestsSecretRef");
    yield* duration(spec, "hibernateAfter");
    const managed = spec.at("manageDNS");
    if (managed.value === true && install.platform.value === "vsphere")
      yield { at: managed, message: "Hive cannot manage DNS on vsphere", hint: "remove manageDNS" };
    const other = spec.at("clusterInstallRef").given();
    if (other)
      yield { at: keyOf(other), message: "a cluster that Hive installs has no clusterInstallRef", hint: "remove it" };
    for (const [cloud, at] of spec.at("platform").entries()) {
      if (cloud === install.platform.value || at.value === null) continue;
      yield {
        at: keyOf(at),
        message: `the cluster is on ${install.platform.value}, and not on ${cloud}`,
        hint: "remove it",
      };
    }
  },
};
