import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { wordsOf } from "../../../base/words.ts";
import type { Problem } from "../../rule.ts";
import { atMost, column, distinct, isSet, needs, oneOf, required, within } from "../../views/demands.ts";
import type { CloudChecks } from "./cloud.ts";

const cloudNames = wordsOf("AzurePublicCloud AzureUSGovernmentCloud AzureChinaCloud AzureGermanCloud AzureStackCloud");
/** `NatGateway` is the name that installers before 4.20 have. */
const outboundTypes = wordsOf("Loadbalancer UserDefinedRouting NATGatewaySingleZone NATGatewayMultiZone NatGateway");

function* networkProblems(cloud: Traced): Iterable<Problem> {
  const subnets = cloud.at("subnets");
  const roles = column(subnets, "role").map(({ value }) => value);
  const lacking = Object.entries({ computeSubnet: "node", controlPlaneSubnet: "control-plane" })
    .filter(([, role]) => !roles.includes(role))
    .map(([key]) => key);
  yield* needs(cloud, "virtualNetwork", ["networkResourceGroupName", ...lacking]);
  for (const key of ["subnets", "computeSubnet", "controlPlaneSubnet"]) yield* needs(cloud, key, ["virtualNetwork"]);
  yield* distinct(column(subnets, "name"), "subnet");
  for (const subnet of subnets.items()) yield* oneOf(subnet, ["role"], ["node", "control-plane"]);
  yield* oneOf(cloud, ["outboundType"], outboundTypes);
  if (cloud.at("outboundType").value === "UserDefinedRouting") yield* needs(cloud, "outboundType", ["virtualNetwork"]);
}

function* tagProblems(cloud: Traced): Iterable<Problem> {
  yield* atMost(cloud, "userTags", 10);
  const tags = cloud.at("userTags").entries();
  yield* distinct(
    tags.map(([key, at]) => at.with(key.toLowerCase())),
    "tag",
  );
  for (const [key, at] of tags) {
    const value = typeof at.value === "object" ? "" : String(at.value);
    if (/^(name$|kubernetes\.io|openshift\.io|microsoft|azure|windows)/i.test(key)) {
      yield { at: keyOf(at), message: `the tag ${key} is reserved`, hint: "use another key" };
    } else if (!/^[a-z]([\w.-]{0,126}\w)?$/i.test(key) || !/^[\w+-@]{1,256}$/.test(value)) {
      const hint = "start a key with a letter; use letters, digits and _.- in it, and also =+@ in a value";
      yield { at, message: `tag ${key} is empty, too long, or has a character that the installer refuses`, hint };
    }
  }
}

const encryptionSet = {
  subscriptionId: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,
  resourceGroup: /^[\w().-]{0,89}[\w()-]$/,
  name: /^[\w-]{1,80}$/,
};

function* encryptionSetProblems(set: Traced): Iterable<Problem> {
  for (const [key, pattern] of set.given() ? Object.entries(encryptionSet) : []) {
    if (pattern.test(set.text(key)?.value ?? "")) continue;
    yield {
      at: set.at(key),
      message: `the disk encryption set has no valid ${key}`,
      hint: "copy it from the set's ID",
    };
  }
}

export const azure: CloudChecks = {
  credentialsModes: ["Passthrough", "Manual"],
  *platform(cloud) {
    yield* oneOf(cloud, ["cloudName"], cloudNames);
    yield* oneOf(cloud, ["ipFamily"], ["IPv4", "DualStackIPv4Primary", "DualStackIPv6Primary"]);
    yield* networkProblems(cloud);
    yield* tagProblems(cloud);
    const isStack = cloud.at("cloudName").value === "AzureStackCloud";
    if (isStack) yield* needs(cloud, "cloudName", ["armEndpoint"]);
    for (const key of isStack ? [] : ["armEndpoint", "clusterOSImage"].filter((each) => isSet(cloud.at(each))))
      yield { at: keyOf(cloud.at(key)), message: `${key} is only for Azure Stack`, hint: "remove it" };
  },
  *machines(machines, _cloud, isWorker) {
    yield* within(machines, ["osDisk", "diskSizeGB"], 0);
    yield* oneOf(
      machines,
      ["osDisk", "diskType"],
      ["Premium_LRS", "StandardSSD_LRS", ...(isWorker ? ["Standard_LRS"] : [])],
    );
    yield* oneOf(machines, ["ultraSSDCapability"], ["Enabled", "Disabled"]);
    yield* oneOf(machines, ["vmNetworkingType"], ["Accelerated", "Basic"]);
    yield* oneOf(machines, ["bootDiagnostics", "type"], ["Disabled", "Managed", "UserManaged"]);
    yield* encryptionSetProblems(machines.at("osDisk", "diskEncryptionSet"));
    if (isSet(machines.at("osImage")))
      yield* required(machines.at("osImage"), ["publisher", "offer", "sku", "version"], "osImage");
  },
};
