// Settings that upstream takes as plain strings, and parses only later.

import { isMap } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { closest } from "../../base/words.ts";
import { parseCidr, parseIp } from "../../model/address.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { isDomainName, parseJson } from "../views/syntax.ts";

const installerFlags = [
  ...["--append-karg", "--delete-karg", "-n", "--copy-network", "--network-dir"],
  ...["--save-partlabel", "--save-partindex", "--image-url", "--image-file"],
];

function installerArgsFault(args: unknown): Omit<Problem, "at"> | undefined {
  if (!Array.isArray(args) || !args.every((arg) => typeof arg === "string")) {
    return { message: "is not a JSON list of strings", hint: `write it as '["--append-karg", "nosmt"]'` };
  }
  const unknown = args.find((arg) => arg.startsWith("-") && !installerFlags.includes(arg));
  if (unknown === undefined) return undefined;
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

function* jsonProblems(settings: Traced<unknown>): Iterable<Problem> {
  for (const key of ["installConfigOverrides", "ignitionConfigOverride", "installerArgs"]) {
    const text = settings.text(key);
    const fault = text?.value ? jsonFault(key, text.value) : undefined;
    if (text && fault) yield { at: keyOf(text), message: `${key} ${fault.message}`, hint: fault.hint };
  }
}

export const invalidOverride: Rule = {
  name: "invalid-override",
  severity: "error",
  why: "The CRD takes any text here, and then a webhook or the assisted service refuses it.",
  *siteconfig({ install }) {
    yield* jsonProblems(install.spec);
    for (const node of install.nodes.filter(isPresent)) yield* jsonProblems(node.spec);
  },
  inventory: ({ infraEnv }) => jsonProblems(infraEnv),
};

function isProxyUrl(text: string, schemes: RegExp): boolean {
  return schemes.test(text) && !/\s/.test(text) && URL.canParse(text);
}

function isNoProxyEntry(entry: string): boolean {
  const name = entry.replace(/^\./, "");
  const asDomain = name.toLowerCase().replaceAll("_", "x").replace(/\.$/, "");
  return entry === "*" || (parseIp(name) ?? parseCidr(name)) !== undefined || isDomainName(asDomain);
}

// A proxy's URL can hold a password, so no message quotes it.
function* proxyProblems(proxy: Traced<unknown> | undefined): Iterable<Problem> {
  if (!proxy) return;
  const urls = [
    { key: "httpProxy", schemes: /^http:\/\//, wanted: "http://" },
    { key: "httpsProxy", schemes: /^https?:\/\//, wanted: "http:// or https://" },
  ];
  for (const { key, schemes, wanted } of urls) {
    const url = proxy.text(key);
    if (!url?.value || isProxyUrl(url.value, schemes)) continue;
    const hint = "write it as http://proxy.example.com:3128";
    yield { at: url, message: `${key} is not a URL that starts with ${wanted}`, hint };
  }
  const noProxy = proxy.text("noProxy");
  const bad = (noProxy?.value ? noProxy.value.split(",") : []).find((entry) => !isNoProxyEntry(entry));
  if (!noProxy || bad === undefined) return;
  const hint = "separate addresses, CIDRs and names with commas alone; .example.com covers its subdomains";
  yield { at: noProxy, message: `noProxy entry ${JSON.stringify(bad)} is not an address, a CIDR or a domain`, hint };
}

export const invalidProxy: Rule = {
  name: "invalid-proxy",
  severity: "error",
  why: "The spec never syncs, so no discovery image is built and no install starts.",
  install: ({ network }) => proxyProblems(network.proxy),
  inventory: ({ infraEnv }) => proxyProblems(infraEnv.map("proxy")),
};
