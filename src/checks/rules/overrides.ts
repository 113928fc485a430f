// Settings that upstream takes as plain strings, and parses only later.

import { isMap } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import { compose, type Traced } from "../../base/traced.ts";
import { closest } from "../../base/words.ts";
import { isDnsName } from "../../kube/names.ts";
import { parseCidr, parseIp } from "../../model/address.ts";
import type { SiteConfigInstall } from "../../model/install.ts";
import type { Inventory } from "../../model/inventory.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { distinct } from "../views/demands.ts";
import { embeddedJson, inSetting } from "../views/go-json.ts";
import { refusedByIgnition } from "../views/ignition.ts";
import { overridesText } from "../views/install.ts";
import { decodeOverrides } from "../views/install-config.ts";
import { parseJson } from "../views/syntax.ts";

const installerFlags = [
  ...["--append-karg", "--delete-karg", "-n", "--copy-network", "--network-dir"],
  ...["--save-partlabel", "--save-partindex", "--image-url", "--image-file"],
];

const installerValue = /^[\w@!#$%*()+-="'{}[\]]+$/;

function installerArgsFault(args: unknown): Omit<Problem, "at"> | undefined {
  if (!Array.isArray(args) || !args.every((arg) => typeof arg === "string")) {
    return { message: "is not a JSON list of strings", hint: `write it as '["--append-karg", "nosmt"]'` };
  }
  const unknown = args.find((arg) => arg.startsWith("-") && !installerFlags.includes(arg));
  if (unknown === undefined) {
    if (args.every((arg) => arg.startsWith("-") || installerValue.test(arg))) return undefined;
    const hint = 'give each kernel argument its own "--append-karg", without spaces or any of & > ? \\ ^ ` | ~';
    return { message: "has a value that is empty, or has a character that the assisted service refuses", hint };
  }
  const flag = unknown.split(/[= ]/)[0] ?? "";
  const hint = `use ${closest(flag, installerFlags) ?? installerFlags.join(", ")}, with its value as the next item`;
  return { message: `has ${flag} in a form that the assisted service does not pass on`, hint };
}

function jsonFault(key: string, text: string): Omit<Problem, "at"> | undefined {
  const parsed = parseJson(text);
  if (parsed === undefined) {
    return { message: "is not JSON", hint: "look for a trailing comma, single quotes or a missing brace" };
  }
  if (key === "installerArgs") return installerArgsFault(parsed);
  return isMap(parsed) ? undefined : { message: "is not a JSON object", hint: "write it between { and }" };
}

type Setting = "installConfigOverrides" | "ignitionConfigOverride" | "installerArgs";

export interface Override {
  readonly key: Setting;
  readonly text: Traced<string>;
}

function overridesIn(settings: Traced<unknown>): Override[] {
  return (["installConfigOverrides", "ignitionConfigOverride", "installerArgs"] as const).flatMap((key) => {
    const text = settings.text(key);
    return text?.value ? [{ key, text }] : [];
  });
}

export function siteOverrides({ spec, nodes }: SiteConfigInstall): Override[] {
  return [spec, ...nodes.filter(isPresent).map((node) => node.spec)].flatMap(overridesIn);
}

export function inventoryOverrides({ infraEnv, hosts }: Inventory): Override[] {
  const annotated = hosts.filter(isPresent).flatMap(({ bareMetalHost }) => {
    const annotation = (name: string): Traced<string> | undefined =>
      bareMetalHost.text("metadata", "annotations", `bmac.agent-install.openshift.io/${name}`);
    const settings = {
      ignitionConfigOverride: annotation("ignition-config-overrides"),
      installerArgs: annotation("installer-args"),
    };
    return overridesIn(compose(bareMetalHost, settings));
  });
  return [...overridesIn(infraEnv), ...annotated];
}

/** `read` are the settings that the assisted service is known to get. */
function* overrideProblems(overrides: readonly Override[], read: readonly Setting[]): Iterable<Problem> {
  for (const { key, text } of overrides) {
    const fault = jsonFault(key, text.value);
    if (fault) yield { at: keyOf(text), message: `${key} ${fault.message}`, hint: fault.hint };
    if (fault || !read.includes(key)) continue;
    if (key === "ignitionConfigOverride") yield* inSetting(key, refusedByIgnition(embeddedJson(text)));
    if (key !== "installConfigOverrides") continue;
    const { unknown, mistyped } = decodeOverrides(text);
    yield* inSetting(key, [...unknown, ...mistyped]);
  }
}

const readByTemplates: Readonly<Record<SiteConfigInstall["templates"]["value"], readonly Setting[]>> = {
  ai: ["installConfigOverrides", "ignitionConfigOverride"],
  hcp: ["ignitionConfigOverride"],
  ibi: [],
  custom: [],
};

export const invalidOverride: Rule = {
  name: "invalid-override",
  severity: "error",
  why: "The CRD takes any text here, and then a webhook or the assisted service refuses it.",
  siteconfig: ({ install }) => overrideProblems(siteOverrides(install), readByTemplates[install.templates.value]),
  assisted({ install }) {
    const text = overridesText(install);
    return text ? overrideProblems([{ key: "installConfigOverrides", text }], ["installConfigOverrides"]) : [];
  },
  inventory: (inventory) => overrideProblems(inventoryOverrides(inventory), ["ignitionConfigOverride"]),
};

function isProxyUrl(text: string, schemes: RegExp): boolean {
  return (
    schemes.test(text) && /^\w+:\/\/([^\s/]*@)?(\[[^\]]+]|[^\s/:@]+)(:\d+)?([/?]\S*)?$/.test(text) && URL.canParse(text)
  );
}

function isNoProxyEntry(entry: string): boolean {
  const name = entry.replace(/^\./, "");
  const asDomain = name.toLowerCase().replaceAll("_", "x").replace(/\.$/, "");
  return entry === "*" || (parseIp(name) ?? parseCidr(name)) !== undefined || isDnsName(asDomain);
}

// A proxy's URL can hold a password, so no message quotes it.
function* proxyProblems(proxy: Traced<unknown> | undefined, isAssisted: boolean): Iterable<Problem> {
  if (!proxy) return;
  const urls = [
    { key: "httpProxy", schemes: /^http:\/\//i, wanted: "http://" },
    { key: "httpsProxy", schemes: /^https?:\/\//i, wanted: "http:// or https://" },
  ];
  for (const { key, schemes, wanted } of urls) {
    const url = proxy.at(key);
    if (!url.value || isProxyUrl(url.text()?.value ?? "", schemes)) continue;
    const hint = "write it as http://proxy.example.com:3128";
    yield { at: url, message: `${key} is not a URL that starts with ${wanted}`, hint };
  }
  const noProxy = proxy.text("noProxy");
  if (!noProxy?.value) return;
  const entries = noProxy.value.split(",");
  // With a * anywhere, the assisted service does not look at the entries.
  if (isAssisted && !entries.includes("*"))
    yield* distinct(
      entries.map((entry) => noProxy.with(entry)),
      "noProxy entry",
    );
  const bad = entries.find((entry) => !isNoProxyEntry(entry));
  if (bad === undefined) return;
  const hint = "separate addresses, CIDRs and names with commas alone; .example.com covers its subdomains";
  yield { at: noProxy, message: `noProxy entry ${JSON.stringify(bad)} is not an address, a CIDR or a domain`, hint };
}

export const invalidProxy: Rule = {
  name: "invalid-proxy",
  severity: "error",
  why: "The spec never syncs, so no discovery image is built and no install starts.",
  install: ({ network, installer, instanceSpec }) =>
    proxyProblems(network.proxy, installer === "assisted" || (installer === "hosted" && instanceSpec !== undefined)),
  inventory: ({ infraEnv }) => proxyProblems(infraEnv.map("proxy"), true),
};
