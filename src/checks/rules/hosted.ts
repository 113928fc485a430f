// A hosted cluster's own settings, and its node pools.

import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { count } from "../../base/words.ts";
import { parseIp } from "../../model/address.ts";
import { architectureOf, releaseArchitecture } from "../../model/hosted.ts";
import type { NodePool } from "../../model/install.ts";
import { isPresent } from "../../model/servers.ts";
import type { Rule } from "../rule.ts";
import { isEmbedded } from "../views/fleet.ts";

export const consoleNeedsIngress: Rule = {
  name: "console-needs-ingress",
  severity: "error",
  why: "The hub refuses a HostedCluster that has a console and no ingress to serve it.",
  *hypershift({ install }) {
    const disabled = install.hostedCluster.at("spec", "capabilities", "disabled").items();
    const ingress = disabled.find(({ value }) => value === "Ingress");
    if (!ingress || disabled.some(({ value }) => value === "Console")) return;
    yield { at: ingress, message: "Ingress is disabled, and Console is not", hint: "disable both, or neither" };
  },
};

export const invalidServiceHostname: Rule = {
  name: "invalid-service-hostname",
  severity: "error",
  why: "HyperShift needs a DNS name of its own for each published service, and rolls out nothing without.",
  *hypershift({ install }) {
    const seen = new Map<string, Traced<string>>();
    for (const service of install.services.items()) {
      const strategy = service.at("servicePublishingStrategy");
      const hostname = strategy.text(strategy.at("type").value === "Route" ? "route" : "loadBalancer", "hostname");
      if (!hostname?.value) continue;
      const first = seen.get(hostname.value);
      seen.set(hostname.value, hostname);
      if (parseIp(hostname.value)) {
        yield { at: hostname, message: `${hostname.value} is an IP address`, hint: "give a DNS name for that address" };
      } else if (first) {
        const related = [{ at: first, message: "first used here" }];
        yield { at: hostname, message: `two services are published as ${hostname.value}`, hint: "rename one", related };
      }
    }
  },
};

export const invalidPoolSize: Rule = {
  name: "invalid-pool-size",
  severity: "error",
  why: "The hub refuses a NodePool unless it has either a number of replicas or a range to scale in.",
  *install({ pools, cluster }) {
    for (const { name, spec } of pools) {
      const replicas = spec.at("replicas").given();
      const scaling = spec.at("autoScaling").given();
      const min = spec.at("autoScaling", "min");
      const max = spec.at("autoScaling", "max");
      if (replicas && scaling) {
        // One is often a layer's, which other clusters need.
        const [own, other] = scaling.place.file.path === cluster.file.path ? [scaling, replicas] : [replicas, scaling];
        yield {
          at: keyOf(own),
          message: `pool ${name.value} has both replicas and autoScaling`,
          hint: "keep one; `replicas: null` or `autoScaling: null` cancels a layer's",
          related: [{ at: keyOf(other), message: "the other is set here" }],
        };
      } else if (replicas && !(Number.isInteger(replicas.value) && Number(replicas.value) >= 0)) {
        yield { at: replicas, message: `replicas of pool ${name.value} is not a whole number`, hint: "give 0 or more" };
      } else if (typeof min.value === "number" && typeof max.value === "number" && min.value > max.value) {
        const message = `pool ${name.value} scales from ${min.value} to ${max.value}`;
        yield { at: min, message, hint: "make min no larger than max" };
      }
    }
  },
};

export const poolWithoutReplicas: Rule = {
  name: "pool-without-replicas",
  severity: "warning",
  why: "A pool with no size has no nodes, and a cluster without workers never finishes installing.",
  *hypershift({ install, pools }) {
    if (install.platform.value === "None") return;
    for (const { name, spec } of pools) {
      if (spec.at("replicas").given() || spec.at("autoScaling").given()) continue;
      const hint = "set replicas or autoScaling; `replicas: 0` says that it is meant";
      yield { at: name, message: `pool ${name.value} has no replicas`, hint };
    }
  },
};

/** The fewest or the most nodes that a pool asks for. */
export function poolSize({ spec }: Pick<NodePool, "spec">, end: "min" | "max"): Traced<number> | undefined {
  const size = spec.at("replicas").given() ?? spec.at("autoScaling", end);
  return typeof size.value === "number" ? size.with(size.value) : undefined;
}

export const notEnoughHosts: Rule = {
  name: "not-enough-hosts",
  severity: "error",
  why: "The pool reports NoSuitableAgents and stays short, so the cluster never becomes ready.",
  *install({ pools, inventories }) {
    if (!inventories.some(isEmbedded)) return;
    for (const pool of pools) {
      const own = inventories.filter(({ infraEnvName }) => infraEnvName === pool.name.value);
      const size = poolSize(pool, "min");
      const hosts = own.flatMap((inventory) => inventory.hosts).filter(isPresent).length;
      if (!size || size.value <= hosts) continue;
      yield {
        at: size,
        message: `pool ${pool.name.value} asks for ${count(size.value, "node")} and has ${count(hosts, "host")}`,
        hint: `list more hosts with role ${pool.name.value}, or lower the replicas`,
      };
    }
  },
};

const architecturesOn = {
  KubeVirt: ["amd64", "s390x"],
  Agent: ["amd64", "arm64", "ppc64le"],
  None: ["amd64", "arm64"],
};

export const unsupportedPoolArchitecture: Rule = {
  name: "unsupported-pool-architecture",
  severity: "error",
  why: "HyperShift makes no machines for a pool whose architecture the platform or the release does not have.",
  *hypershift({ install, pools }) {
    const supported = architecturesOn[install.platform.value];
    for (const pool of pools) {
      const arch = architectureOf(pool, install) ?? pool.name.derive("amd64");
      const what = `pool ${pool.name.value} is ${arch.value}`;
      const other = [install.releaseImage, pool.releaseImage].find(
        (image) => image && (releaseArchitecture(image.value) ?? arch.value) !== arch.value,
      );
      if (!supported.includes(arch.value)) {
        const message = `${what}, which platform ${install.platform.value} does not run`;
        yield { at: arch, message, hint: `use ${supported.join(" or ")}` };
      } else if (other) {
        yield {
          at: arch,
          message: `${what}, and the release is only for ${releaseArchitecture(other.value)}`,
          hint: "use the release whose tag ends in -multi",
          related: [{ at: other, message: "the release" }],
        };
      }
    }
  },
};
