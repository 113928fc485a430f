// What the assisted service's table of features does not let go together, and the settings that only it parses.
import { gzipSync } from "node:zlib";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { minorIndex } from "../../base/version.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { isSet, notBoth, oneOf, required } from "../views/demands.ts";
import { embeddedJson } from "../views/go-json.ts";
import { type InstallView, overridesOf, overridesText, shapeOf } from "../views/install.ts";
import { trustBundleProblems } from "./installer/settings.ts";

interface Feature {
  readonly name: string;
  /** Where the file asks for it; undefined if it does not. */
  readonly at: (view: InstallView) => Traced<unknown> | undefined;
}

const settingThatIs = (setting: Traced | undefined, value: unknown): Traced | undefined =>
  setting?.value === value ? setting : undefined;

const platform = (type: string): Feature => ({
  name: `platform ${type}`,
  at: ({ network }) => settingThatIs(network.vipSettings.at("platformType"), type),
});
const [bareMetal, none, external] = [platform("BareMetal"), platform("None"), platform("External")];
const [vSphere, nutanix] = [platform("VSphere"), platform("Nutanix")];

const networking = (name: string, isUsers: boolean): Feature => ({
  name,
  at: ({ network }) => settingThatIs(network.settings.at("userManagedNetworking"), isUsers),
});
const userNetworking = networking("user-managed networking", true);
const clusterNetworking = networking("cluster-managed networking", false);

const ownBalancer: Feature = {
  name: "a user-managed load balancer",
  at: ({ network }) => settingThatIs(network.vipSettings.at("loadBalancer", "type"), "UserManaged"),
};
const singleNode: Feature = {
  name: "a single node",
  at: (view) => (shapeOf(view) === "single" ? view.masters[0]?.hostname : undefined),
};
const arbiter: Feature = {
  name: "an arbiter",
  at: ({ servers }) => servers.find(({ role }) => role?.value === "arbiter")?.role,
};
const fencing: Feature = {
  name: "two nodes with fencing",
  at: ({ install, masters }) =>
    masters.length === 2 && overridesOf(install).includes('"fencing"') ? overridesText(install) : undefined,
};
const largeControlPlane: Feature = {
  name: "more than three control-plane nodes",
  at: ({ masters }) => masters[3]?.hostname,
};
const arm: Feature = {
  name: "aarch64 control-plane nodes",
  at({ nodes = [], instanceSpec }) {
    const master = nodes.filter(isPresent).find(({ spec }) => (spec.value.role ?? "master") === "master");
    return settingThatIs(master?.spec.at("cpuArchitecture").given() ?? instanceSpec?.at("cpuArchitecture"), "aarch64");
  },
};

function machineNetworks({ subnets }: InstallView): InstallView["subnets"] {
  const machine = subnets.filter(({ kind }) => kind === "machine");
  return new Set(machine.map(({ cidr }) => cidr.family)).size === 2 ? machine : [];
}
const dualStack: Feature = { name: "dual-stack networks", at: (view) => machineNetworks(view).at(-1)?.text };
const ipv6First: Feature = {
  name: "dual-stack networks with IPv6 first",
  at: (view) => machineNetworks(view).find(({ cidr }, index) => index === 0 && cidr.family === 6)?.text,
};

/** A feature, what it cannot go with, and the release from which it can. With no others, it needs that release. */
const conflicts: readonly (readonly [Feature, readonly Feature[], from?: string])[] = [
  [userNetworking, [bareMetal, nutanix]],
  [clusterNetworking, [none, external]],
  [ownBalancer, [none, external, nutanix, userNetworking, singleNode, dualStack]],
  [ownBalancer, [], "4.16"],
  [arbiter, [vSphere, nutanix, external]],
  [arbiter, [none], "4.22"],
  [fencing, [vSphere, nutanix, external]],
  [fencing, [], "4.20"],
  [largeControlPlane, [vSphere, nutanix, arm]],
  [arm, [nutanix]],
  [ipv6First, [vSphere, nutanix, external]],
  [ipv6First, [singleNode], "4.19"],
];

export const unsupportedCombination: Rule = {
  name: "unsupported-combination",
  severity: "error",
  why: "The assisted service does not support the two together, so the spec never syncs and no install starts.",
  *install(view) {
    const { installer, installedVersion: version } = view;
    for (const [feature, others, from] of installer === "assisted" ? conflicts : []) {
      const at = feature.at(view);
      if (!at || (from && (version === undefined || minorIndex(version) >= minorIndex(from)))) continue;
      if (others.length === 0)
        yield { at, message: `${feature.name} needs OpenShift ${from}`, hint: `install ${from} or later` };
      for (const other of others) {
        const there = other.at(view);
        if (!there) continue;
        const message = `${feature.name} cannot go with ${other.name}${from ? ` before ${from}` : ""}`;
        yield { at, message, hint: "give up one of the two", related: [{ at: there, message: other.name }] };
      }
    }
  },
};

function* tangProblems(encryption: Traced): Iterable<Problem> {
  if (encryption.at("mode").value !== "tang") return;
  const text = encryption.text("tangServers");
  const servers = text ? embeddedJson(text).items() : [];
  const isWhole = (server: Traced): boolean => {
    const fields = new Map(server.entries().map(([key, value]) => [key.toLowerCase(), value.text()?.value ?? ""]));
    return URL.canParse(fields.get("url") ?? "") && Boolean(fields.get("thumbprint"));
  };
  if (servers.length > 0 && servers.every(isWhole)) return;
  const hint = `write tangServers as '[{"url": "http://tang.example.com:7500", "thumbprint": "…"}]'`;
  yield {
    at: keyOf(encryption.at("tangServers")),
    message: "mode tang needs servers, each with a URL and a thumbprint",
    hint,
  };
}

function* keyProblems(keys: Traced<string> | undefined): Iterable<Problem> {
  if (!keys || !/^\s*#|(^|\n)\s*sk-/.test(keys.value)) return;
  const message = "the assisted service takes neither a security key's SSH key nor a comment line";
  yield { at: keyOf(keys), message, hint: "list only RSA, ECDSA and Ed25519 keys" };
}

/** The image keeps 256 KiB for its whole Ignition, compressed. */
function* sizeProblems(override: Traced<string> | undefined): Iterable<Problem> {
  const room = 256 * 1024;
  if (!override || override.value.length < room || gzipSync(override.value).length < room) return;
  const hint = "give large files an http source, and not a data URL";
  yield { at: keyOf(override), message: "ignitionConfigOverride does not fit in the discovery image", hint };
}

export const assistedRefusal: Rule = {
  name: "assisted-refusal",
  severity: "error",
  why: "The CRD takes it, and then the assisted service refuses the spec, so no image is built or no install starts.",
  *assisted({ install: { agentClusterInstall: spec } }) {
    yield* tangProblems(spec.at("diskEncryption"));
    if (spec.at("platformType").value === "External")
      yield* required(spec.at("external"), ["platformName"], "external");
    const url = spec.text("ignitionEndpoint", "url");
    if (url && !/^https?:/i.test(url.value))
      yield { at: url, message: "the Ignition endpoint's URL has no scheme", hint: "start it with https://" };
  },
  *siteconfig({ install: { spec, templates } }) {
    if (templates.value !== "ai" && templates.value !== "hcp") return;
    yield* keyProblems(spec.text("sshPublicKey"));
    yield* sizeProblems(spec.text("ignitionConfigOverride"));
  },
  *inventory({ infraEnv }) {
    yield* keyProblems(infraEnv.text("sshAuthorizedKey"));
    yield* sizeProblems(infraEnv.text("ignitionConfigOverride"));
    yield* trustBundleProblems(infraEnv);
    yield* notBoth(infraEnv, "additionalNTPSources", "ntpSources");
    yield* notBoth(infraEnv, "clusterRef", "osImageVersion");
    for (const argument of infraEnv.at("kernelArguments").items()) {
      yield* oneOf(argument, ["operation"], ["append"]);
      if (!isSet(argument.at("value")) || !isSet(argument.at("operation")))
        yield {
          at: argument,
          message: "a kernel argument is not whole",
          hint: "write {operation: append, value: nosmt}",
        };
    }
  },
};
