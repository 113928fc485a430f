import type { Traced } from "../../base/traced.ts";
import { describeOwner } from "../../chain/marks.ts";
import { isDnsLabel } from "../../kube/names.ts";
import { parseIp } from "../../model/address.ts";
import type { Cluster } from "../../model/cluster.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Problem, Rule } from "../rule.ts";
import { isDomainName } from "../views/syntax.ts";

const labelHint = "use lower-case letters, digits and `-`, with a letter or digit at each end";

/** A name that its file gives is a PolicyStack name, which leaves room for the names of its elements' Policies. */
const fileNameLimit = 30;

function nameLimit({ name, install }: Cluster): { limit: number; reason: string } {
  if (name.place.path.length === 0) return { limit: fileNameLimit, reason: "the names of its Policies" };
  const namespace = traitsOf(install).hosted?.namespace.value;
  if (namespace === undefined) return { limit: 63, reason: "its namespace" };
  return { limit: namespace === name.value ? 31 : 62 - namespace.length, reason: "its control plane's namespace" };
}

function* nameProblems(what: string, name: Traced<string>, limit = 63, reason = "a label"): Iterable<Problem> {
  const { value } = name;
  if (value.length > limit) {
    const message = `${what} ${value} has ${value.length} characters, and ${reason} can hold ${limit}`;
    yield { at: name, message, hint: `shorten it to ${limit} characters` };
  } else if (!isDnsLabel(value)) {
    yield { at: name, message: `${what} ${JSON.stringify(value)} is not a DNS label`, hint: labelHint };
  }
}

export const invalidName: Rule = {
  name: "invalid-name",
  severity: "error",
  why: "Namespaces, Policies and DNS records are named after it, and the hub cannot create them.",
  cluster(cluster) {
    const { limit, reason } = nameLimit(cluster);
    return nameProblems("cluster name", cluster.name, limit, reason);
  },
  *hypershift({ cluster, install, pools }) {
    if (!isDnsLabel(cluster.name.value)) return;
    const room = 62 - cluster.name.value.length;
    if (install.namespace.value !== cluster.name.value && cluster.name.value.length <= fileNameLimit) {
      yield* nameProblems("namespace", install.namespace, room, "the control plane's namespace");
    }
    if (install.agentNamespace) yield* nameProblems("namespace", install.agentNamespace);
    for (const { name, objectName } of pools) {
      yield* nameProblems("pool name", name);
      // Its machines carry the name as a label.
      if (objectName.length > 63 && isDnsLabel(name.value)) yield* nameProblems("NodePool name", name.with(objectName));
    }
  },
  *siteconfig({ install }) {
    const at = install.spec.text("reinstall", "generation");
    if (!at || /^[a-z\d]([a-z\d-]{0,151}[a-z\d])?$/.test(at.value)) return;
    yield { at, message: `${JSON.stringify(at.value)} cannot name a reinstall's generation`, hint: labelHint };
  },
  inventory: ({ cluster, namespace }) => (cluster ? [] : nameProblems("namespace", namespace)),
  *fleet({ fleet }) {
    for (const { name } of fleet.hubs) {
      const owner = describeOwner({ kind: "hub", name: name.value });
      for (const problem of nameProblems("hub name", name, fileNameLimit, "the names of its Policies")) {
        yield { ...problem, owner };
      }
    }
  },
};

export const invalidDomain: Rule = {
  name: "invalid-domain",
  severity: "error",
  why: "The cluster's API and console names are built on it, and it cannot change once the cluster exists.",
  *install({ install, instanceSpec }) {
    const domain = install.baseDomain ?? instanceSpec?.text("baseDomain");
    if (!domain?.value || isDomainName(domain.value.replace(/\.$/, ""))) return;
    const message = `base domain ${JSON.stringify(domain.value)} is not a DNS name`;
    yield { at: domain, message, hint: "write it in lower case, as in dc1.example.com" };
  },
};

export const namespaceMismatch: Rule = {
  name: "namespace-mismatch",
  severity: "error",
  why: "The operator looks for the Secrets in the ClusterInstance's namespace, and renders into the cluster's.",
  *siteconfig({ install }) {
    if (install.templates.value === "custom") return;
    const namespace = install.metadata.get("namespace");
    const name = install.spec.text("clusterName");
    if (!name || namespace.value === name.value) return;
    yield {
      at: namespace,
      message: `namespace ${namespace.value} differs from clusterName ${name.value}`,
      hint: `set the namespace to ${name.value}`,
      related: [{ at: name, message: "the stock templates render into this namespace" }],
    };
  },
};

function hostnameFault(name: string): string | undefined {
  if (name.length > 63) return `has ${name.length} characters, and may have 63`;
  if (/^localhost([46]?)(\.localdomain\1)?$/.test(name)) return "is reserved";
  return name.split(".").every(isDnsLabel) ? undefined : "is not a lower-case DNS name";
}

export const invalidHostname: Rule = {
  name: "invalid-hostname",
  severity: "error",
  why: "The BareMetalHost is refused, or the host boots and then stays insufficient.",
  *server({ name, hostname }) {
    const fault = hostnameFault(hostname.value);
    const hint = "use at most 63 lower-case letters, digits, `-` and `.`";
    if (fault) yield { at: hostname, message: `host name ${JSON.stringify(hostname.value)} ${fault}`, hint };
    if (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(name.value)) {
      yield { at: name, message: "a BareMetalHost may not be named by a UUID", hint: "give the host a name" };
    } else if (name.value !== hostname.value && !name.value.split(".").every(isDnsLabel)) {
      yield { at: name, message: `${JSON.stringify(name.value)} cannot name a BareMetalHost`, hint: labelHint };
    }
  },
};

function* ntpProblems(settings: Traced<unknown>): Iterable<Problem> {
  for (const source of settings.at("additionalNTPSources").items()) {
    const isHost = (text: string): boolean => parseIp(text) !== undefined || isDomainName(text);
    if (typeof source.value !== "string" || source.value.split(",").every(isHost)) continue;
    const message = `NTP source ${JSON.stringify(source.value)} is neither an IP address nor a host name`;
    yield { at: source, message, hint: "give one server for each entry, in lower case and without a scheme or port" };
  }
}

export const invalidNtpSource: Rule = {
  name: "invalid-ntp-source",
  severity: "error",
  why: "The assisted service refuses the InfraEnv, and builds no discovery image.",
  siteconfig: ({ install }) => ntpProblems(install.spec),
  inventory: ({ infraEnv }) => ntpProblems(infraEnv),
};
