import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { joinWords, wordsOf } from "../../../base/words.ts";
import type { Problem } from "../../rule.ts";
import { atMost, column, distinct, isSet, needs, oneOf, within } from "../../views/demands.ts";
import { type CloudChecks, needsOwnCredentials, zonesInRegion } from "./cloud.ts";

function hasSubnets(cloud: Traced): boolean {
  return isSet(cloud.at("subnets")) || isSet(cloud.at("vpc", "subnets"));
}

function* needsSubnets(block: Traced, key: string, cloud: Traced): Iterable<Problem> {
  if (!isSet(block.at(key)) || hasSubnets(cloud)) return;
  yield { at: keyOf(block.at(key)), message: `${key} needs a VPC of your own`, hint: "list its vpc.subnets too" };
}

const tagText = /^[\w+-@\p{Z}]+$/u;

function* tagProblems(cloud: Traced): Iterable<Problem> {
  yield* atMost(cloud, "userTags", 25);
  for (const [key, at] of cloud.at("userTags").entries()) {
    const value = typeof at.value === "object" ? "" : String(at.value);
    if (/^name$/i.test(key) || /^([^/]*\.)?(kubernetes|openshift)\.io\//.test(key)) {
      yield { at: keyOf(at), message: `the installer keeps the tag ${key} for itself`, hint: "use another key" };
    } else if (!tagText.test(key) || !tagText.test(value) || key.length > 128 || value.length > 256) {
      const hint = "use letters, digits, spaces and _.:/=+-@, up to 128 in a key and 256 in a value";
      yield { at, message: `tag ${key} is empty, too long, or has a character that AWS refuses`, hint };
    }
  }
}

const neededRoles = wordsOf("ClusterNode BootstrapNode IngressControllerLB ControlPlaneInternalLB");
const externalRole = "ControlPlaneExternalLB";

function* subnetProblems(subnets: Traced, isPrivate: boolean): Iterable<Problem> {
  yield* distinct(column(subnets, "id"), "subnet");
  const given = column(subnets, "roles").flatMap((roles) => column(roles, "type").map(({ value }) => value));
  if (given.length === 0) return;
  for (const at of subnets.items()) {
    const roles = column(at.at("roles"), "type").map(({ value }) => value);
    const refuse = (message: string, hint: string): Problem => ({ at, message, hint });
    for (const role of at.at("roles").items())
      yield* oneOf(role, ["type"], [...neededRoles, ...(isPrivate ? [] : [externalRole]), "EdgeNode"]);
    yield* distinct(column(at.at("roles"), "type"), "role");
    if (roles.length === 0) yield refuse("a subnet has no roles, and others have", "give roles to all, or to none");
    if (roles.includes("EdgeNode") && roles.length > 1) yield refuse("an edge subnet has another role", "keep one");
    if (roles.includes(externalRole) && roles.includes("ControlPlaneInternalLB"))
      yield refuse("one subnet is for both load balancers of the control plane", "give each a subnet");
  }
  const missing = [...neededRoles, ...(isPrivate ? [] : [externalRole])].filter((role) => !given.includes(role));
  if (missing.length > 0)
    yield {
      at: keyOf(subnets),
      message: `no subnet has the role ${joinWords(missing, "or")}`,
      hint: "give each role a subnet",
    };
}

function* volumeProblems(volume: Traced): Iterable<Problem> {
  const type = volume.text("type")?.value.toLowerCase();
  if (!type) return;
  yield* oneOf(volume.with({ type }), ["type"], wordsOf("gp3 gp2 io1 io2 st1 sc1 standard"));
  yield* within(volume, ["size"], 0);
  yield* within(volume, ["iops"], 0);
  const iops = Number(volume.at("iops").value ?? 0);
  const unsupported = [
    ...(iops && !/^(io[12]|gp3)$/.test(type) ? ["iops"] : []),
    ...(type === "gp3" ? [] : ["throughput"]),
  ];
  for (const key of unsupported.filter((each) => isSet(volume.at(each))))
    yield { at: keyOf(volume.at(key)), message: `a ${type} volume takes no ${key}`, hint: "remove it, or use gp3" };
  // AWS gives at most 1 MiB/s for every 4 IOPS.
  if (type === "gp3") yield* within(volume, ["throughput"], 125, Math.min(2000, Math.floor((iops || 3000) / 4)));
}

export const aws: CloudChecks = {
  credentialsModes: ["Mint", "Passthrough", "Manual"],
  *platform(cloud, config) {
    yield* needsSubnets(cloud, "hostedZone", cloud);
    yield* needs(cloud, "hostedZoneRole", ["hostedZone"]);
    yield* needsOwnCredentials(cloud, "hostedZoneRole", config);
    yield* oneOf(cloud, ["ipFamily"], ["IPv4", "DualStackIPv4Primary", "DualStackIPv6Primary"]);
    yield* tagProblems(cloud);
    yield* distinct(cloud.at("subnets").items(), "subnet");
    if (isSet(cloud.at("subnets")) && isSet(cloud.at("vpc", "subnets")))
      yield {
        at: keyOf(cloud.at("subnets")),
        message: "subnets and vpc.subnets are both set",
        hint: "keep vpc.subnets",
      };
    yield* subnetProblems(cloud.at("vpc", "subnets"), config.at("publish").value === "Internal");
    yield* distinct(column(cloud.at("serviceEndpoints"), "name"), "service endpoint");
    for (const at of column(cloud.at("serviceEndpoints"), "url")) {
      if (/^(https:\/\/)?[^/?\s]+\/?$/.test(at.text()?.value ?? "")) continue;
      yield { at, message: "a service endpoint is not an https URL without a path", hint: "write https://host" };
    }
  },
  *machines(machines, cloud) {
    yield* zonesInRegion(machines, cloud);
    yield* volumeProblems(machines.at("rootVolume"));
    yield* oneOf(machines, ["metadataService", "authentication"], ["Required", "Optional"]);
    yield* oneOf(
      machines,
      ["cpuOptions", "confidentialCompute"],
      ["Disabled", "AMDEncryptedVirtualizationNestedPaging"],
    );
    yield* needsSubnets(machines, "additionalSecurityGroupIDs", cloud);
    yield* atMost(machines, "additionalSecurityGroupIDs", 10);
  },
};
