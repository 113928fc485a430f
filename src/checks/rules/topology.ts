// How many nodes of each role a standalone cluster has.
import { minorIndex } from "../../base/version.ts";
import { count } from "../../base/words.ts";
import type { Problem, Rule } from "../rule.ts";
import { clusterTypeOf, type InstallView, overridesOf } from "../views/install.ts";
import type { ServerView } from "../views/server.ts";

export const imageBasedMultiNode: Rule = {
  name: "image-based-multi-node",
  severity: "error",
  why: "An image-based install builds single-node clusters only.",
  *siteconfig({ install, installer, servers }) {
    const second = servers[1];
    if (installer !== "image" || !second) return;
    yield {
      at: install.templates,
      message: `an image-based install has one node, and this cluster has ${servers.length}`,
      hint: "use the assisted (ai) templates, or keep one node",
      related: [{ at: second.hostname, message: "the second node" }],
    };
  },
};

function arbiterOf({ servers }: InstallView): ServerView | undefined {
  return servers.find(({ role }) => role?.value === "arbiter");
}

function isBefore({ version }: InstallView, minor: string): boolean {
  return version !== undefined && minorIndex(version) < minorIndex(minor);
}

function arbiterProblem(view: InstallView): Problem | undefined {
  const role = arbiterOf(view)?.role;
  const type = clusterTypeOf(view.install);
  if (!role) return undefined;
  if (view.instanceSpec && type?.value !== "HighlyAvailableArbiter") {
    return {
      at: role,
      message: "only a cluster of type HighlyAvailableArbiter may have an arbiter",
      hint: "set clusterType: HighlyAvailableArbiter, or give the node another role",
      related: type ? [{ at: type, message: "the cluster's type" }] : [],
    };
  }
  if (!isBefore(view, "4.19")) return undefined;
  const message = `an arbiter needs OpenShift 4.19, and this cluster is at ${view.version}`;
  return { at: role, message, hint: "install 4.19 or later, or use three control-plane nodes" };
}

export const unexpectedArbiter: Rule = {
  name: "unexpected-arbiter",
  severity: "error",
  why: "The SiteConfig webhook refuses the cluster, or the assisted service never starts it.",
  install: (view) => (view.installer === "image" ? [] : [arbiterProblem(view) ?? []].flat()),
};

/** What the cluster's type demands and its nodes do not give. */
function unmetByType(view: InstallView, type: string): string | undefined {
  const masters = view.masters.length;
  if (type === "SNO") return masters === 1 ? undefined : "one control-plane node";
  if (type === "HostedControlPlane") return masters === 0 ? undefined : "role worker on every node";
  if (type === "HighlyAvailable") return masters === 1 ? "three control-plane nodes" : undefined;
  const met = type !== "HighlyAvailableArbiter" || (masters >= 2 && arbiterOf(view));
  return met ? undefined : "two control-plane nodes and an arbiter";
}

function isInstallable(view: InstallView): boolean {
  const masters = view.masters.length;
  if (masters === 2) return arbiterOf(view) !== undefined || overridesOf(view.install).includes('"fencing"');
  return masters === 1 || masters === 3 || ((masters === 4 || masters === 5) && !isBefore(view, "4.18"));
}

export const controlPlaneCount: Rule = {
  name: "control-plane-count",
  severity: "error",
  why: "The cluster is refused, or its hosts boot and then wait for ever for the right number.",
  *install(view) {
    const { install, installer, masters, servers, cluster } = view;
    if (!view.nodes && !view.claims) return;
    if (installer === "image" ? servers.length > 1 : arbiterProblem(view)) return;
    const type = clusterTypeOf(install);
    const has = count(masters.length, "control-plane node");
    const unmet = type && unmetByType(view, type.value);
    if (type && unmet) {
      const message = `clusterType ${type.value} needs ${unmet}, and the cluster has ${has}`;
      yield { at: type, message, hint: "correct the type or the roles; a node without a role is a master" };
    } else if (installer !== "hosted" && !isInstallable(view)) {
      yield {
        at: (masters[0] ?? servers[0])?.hostname ?? cluster.name,
        message: `the cluster has ${has}`,
        hint: "use 1 or 3, or from 4.18 also 4 or 5, or from 4.19 two and an arbiter",
      };
    }
  },
};
