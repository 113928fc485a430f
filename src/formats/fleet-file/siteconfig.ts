import { type JsonObject, mapAt, textAt } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import { clusterTypeFor } from "../../model/cluster-type.ts";
import type { SiteConfigInstall, SiteNode } from "../../model/install.ts";
import { hubKey, hubLogin } from "../../model/secret.ts";
import { stockTemplates } from "../cluster-instance/templates.ts";
import { credentialOf, differsByHost } from "../credential.ts";
import { orDefault, required, without } from "../values.ts";
import {
  cidrEntries,
  commonOf,
  type InstallSource,
  namedEntries,
  ownCredential,
  releaseImageOf,
  stateOf,
} from "./install.ts";
import { flatSiteKeys, type InstallValues } from "./install-schema.ts";

type Site = Traced<NonNullable<InstallValues["siteconfig"]>>;

export function siteConfigInstall(source: InstallSource): SiteConfigInstall {
  const { name, install } = source;
  const site = required(install.get("siteconfig"));
  const verbatim = install.value.asWritten === true || site.value.verbatim === true;
  const later = !verbatim && isLaterDialect(site);
  const nodes = namedEntries(site.at("nodes"), verbatim ? "written" : "sorted").map(([hostName, entry]) =>
    siteNode(name, site, { later, verbatim, asWritten: install.value.asWritten === true }, hostName, entry),
  );
  const generated = compose(site, {
    clusterName: name,
    baseDomain: install.at("baseDomain"),
    templateRefs: templateRefs(site, "cluster"),
    ...(!verbatim && {
      clusterImageSetNameRef: `lifecycle-${name.value}`,
      pullSecretRef: { name: `${name.value}-pull-secret` },
    }),
  });
  const replaced = verbatim ? ["nodes"] : ["nodes", "sshPublicKey", "suppressedManifests"];
  const given = overlay(flatSpec(site, later ? nodes : undefined), without(site.at("clusterInstance"), ...replaced));
  const spec = verbatim ? overlay(generated, given) : overlay(given, generated);
  const credential = ownCredential(source);
  const stock = stockTemplates(spec.text("templateRefs", 0, "name")?.value ?? "", "cluster");
  return {
    engine: "siteconfig",
    ...commonOf(source),
    templates: spec.at("templateRefs").derive(stock ?? "custom"),
    metadata: overlay(name.derive({ name: name.value, namespace: name.value }), site.map("metadata")),
    spec,
    nodes,
    releaseImage: verbatim ? undefined : releaseImageOf(source, releaseArchitecture(site, nodes, later)),
    pullSecret: credential && hubKey(credential, "pullSecret"),
    sshKey: credential && !verbatim ? hubKey(credential, "ssh-publickey") : undefined,
    bmcLogin:
      site.value.bmcCredential && !install.value.asWritten && !differsByHost(site.at("bmcCredential"))
        ? hubLogin(credentialOf(site.at("bmcCredential"), { cluster: name.value }))
        : undefined,
    allAddons: !verbatim,
  };
}

/** The assisted service installs four or five control-plane nodes only from a release of one architecture. */
function releaseArchitecture(site: Site, nodes: readonly SiteNode[], later: boolean): string {
  const present = nodes.filter(({ state }) => state.value === "present");
  const ofCluster = textAt(site.value, "clusterInstance", "cpuArchitecture") ?? "x86_64";
  const written = present.map(({ hostName }) => textAt(site.value, "nodes", hostName.value, "cpuArchitecture"));
  const [only = "x86_64", ...others] = new Set(written.map((architecture) => architecture ?? ofCluster));
  const masters = present.filter(({ spec }) => (spec.value.role ?? "master") === "master");
  return others.length === 0 && (later || masters.length > 3) ? only : "multi";
}

const laterNodeKeys = [
  "role",
  "bmcAddress",
  "bootMACAddress",
  "rootDeviceHints",
  "network",
  "remove",
  "state",
  "replacedBy",
  "bmcCredential",
];

/** PolicyStack's dialects give different objects, and only the keys in use tell them apart. */
function isLaterDialect({ value }: Site): boolean {
  if (Object.keys(flatSiteKeys).some((key) => Object.hasOwn(value, key))) return true;
  const nodeKeys = Object.values(value.nodes ?? {}).flatMap((node) => Object.keys(node));
  return value.clusterInstance === undefined && nodeKeys.every((key) => laterNodeKeys.includes(key));
}

function templateRefs(site: Site, level: "cluster" | "node"): unknown[] {
  const templates = orDefault(site.get("templates"), "ai");
  return [
    {
      name: templates.derive(`${templates.value}-${level}-templates-v1`),
      namespace: orDefault(site.get("templateNamespace"), "open-cluster-management"),
    },
  ];
}

function flatSpec(site: Site, nodes: readonly SiteNode[] | undefined): Traced<JsonObject> {
  const extraManifests = site.get("extraManifests").given();
  return compose(site, {
    clusterType: nodes && site.at("nodes").derive(clusterTypeOf(nodes)),
    machineNetwork: cidrEntries(site.at("machineNetwork")),
    clusterNetwork: site.at("clusterNetwork"),
    serviceNetwork: cidrEntries(site.at("serviceNetwork")),
    apiVIPs: site.at("apiVIPs"),
    ingressVIPs: site.at("ingressVIPs"),
    proxy: site.at("proxy"),
    additionalNTPSources: site.at("ntpSources"),
    extraManifestsRefs: extraManifests?.items().map((name) => ({ name })),
    installConfigOverrides: site.value.fips ? site.at("fips").derive('{"fips":true}') : undefined,
    cpuPartitioningMode: site.value.cpuPartitioning ? site.at("cpuPartitioning").derive("AllNodes") : undefined,
  });
}

function clusterTypeOf(nodes: readonly SiteNode[]): string {
  const roles = nodes.filter(({ state }) => state.value === "present").map(({ spec }) => spec.value.role ?? "master");
  return clusterTypeFor(roles);
}

function siteNode(
  cluster: Traced<string>,
  site: Site,
  { later, verbatim, asWritten }: Readonly<Record<"later" | "verbatim" | "asWritten", boolean>>,
  hostName: Traced<string>,
  entry: Traced,
): SiteNode {
  const network = entry.at("network");
  const interfaces = namedEntries(network.at("interfaces")).map(([name, macAddress]) => ({ name, macAddress }));
  const shared = site.at("bmcCredential");
  const own = asWritten
    ? undefined
    : (entry.at("bmcCredential").given() ?? (differsByHost(shared) ? shared : undefined));
  const generated = compose(hostName, {
    hostName,
    bmcCredentialsName: { name: `${cluster.value}${own ? `-${hostName.value}` : ""}-bmc` },
    templateRefs: templateRefs(site, "node"),
    cpuArchitecture:
      later && site.value.templates === "ibi" && entry.at("cpuArchitecture").value === undefined ? "x86_64" : undefined,
    nodeNetwork:
      Object.keys(mapAt(network.value)).length > 0
        ? { config: network.at("config"), interfaces: interfaces.length > 0 ? interfaces : undefined }
        : undefined,
  });
  const given = without(entry, "state", "remove", "replacedBy", "network", "bmcCredential");
  return {
    hostName,
    state: stateOf(entry),
    replacedBy: entry.text("replacedBy"),
    spec: verbatim ? overlay(generated, given) : overlay(given, generated),
    bmcLogin: own && hubLogin(credentialOf(own, { cluster: cluster.value, host: hostName.value })),
  };
}
