// The entries of a ClusterInstance's `spec.nodes`: which may come and go, and how a worker is taken out.
import { compose, type Traced } from "../../../base/traced.ts";
import {
  absent,
  all,
  any,
  equal,
  exists,
  field,
  hasCondition,
  hold,
  isSet,
  keepOthers,
  matches,
  merge,
  not,
  observed,
  omit,
  remove,
  when,
} from "../../../chain/build.ts";
import type { Note, Removal, Step, Stop } from "../../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../../chain/language.ts";
import { BareMetalHost, InfraEnv, NMStateConfig } from "../../../kube/kinds.ts";
import { ref } from "../../../kube/object.ts";
import type { SiteNode } from "../../../model/install.ts";
import { drainTimeoutAnnotation, removeAgentAnnotation } from "../../inventory/upstream.ts";
import { mendedOverrides } from "./apostrophes.ts";
import { keptOn } from "./image-based.ts";
import { ownedByLabel, type Site } from "./site.ts";
import { twinOfNode } from "./twins.ts";

/** A node that merely vanished from Git stays in the list. */
export function nodeList(site: Site): Traced<Template> {
  const { install, present, leaving } = site;
  const entries = [...present.map((node) => entryOf(site, node)), ...leaving.map((node) => leavingEntry(site, node))];
  const named = install.nodes.map(({ hostName }) => hostName.value);
  return compose(
    install.spec,
    present.map(({ spec }) => spec),
  ).with<Template>(keepOthers(entries, "hostName", named));
}

/** What the CRD fills in for a node. */
export const nodeDefaults = { role: "master", automatedCleaningMode: "disabled", bootMode: "UEFI", ironicInspect: "" };

/** The list is written whole, so an entry stays as it is only if it repeats the defaults that it has. */
function defaultsOnHub({ root }: Site, { hostName, spec }: SiteNode): TemplateObject {
  const unwritten = Object.entries(nodeDefaults).filter(([key]) => spec.value[key] === undefined);
  const has = (key: string, value: string): Condition =>
    matches(root, { spec: { nodes: [{ hostName: hostName.value, [key]: value }] } });
  return Object.fromEntries(unwritten.map(([key, value]) => [key, when(has(key, value), value)]));
}

function entryOf(site: Site, node: SiteNode): Template {
  const { install, present, workers } = site;
  const entry = {
    ...node.spec.value,
    ...(install.asWritten
      ? defaultsOnHub(site, node)
      : mendedOverrides(node.spec.value, install, (key) => site.liveEntry(node, key))),
    ...keptOn(site, node),
  };
  if (!workers.includes(node)) return entry;
  // Only the entry waits, since the write that frees its server may be to this same list.
  const twin = twinOfNode(site, node);
  const joining = hold(not(twin.when), entry, twin.because, omit);
  if (install.templates.value !== "ai" || present.length - workers.length !== 1) return joining;
  // The install starts only with exactly one host bound, so its workers come afterwards.
  const mayJoin = any(site.isProvisioned, site.isListed(node));
  return hold(mayJoin, joining, "workers join once the single node is installed", omit);
}

export function nodeStops(site: Site): Stop[] {
  const joining = site.present.filter((node) => !site.workers.includes(node));
  return [
    ...joining.map(
      (node): Stop => ({
        // Without a ClusterInstance it is being adopted, and its hosts are those that it already has.
        when: all(site.isDeployed, not(site.isListed(node)), any(exists(site.root), absent(site.host(node)))),
        phase: "blocked",
        message: `node ${node.hostName.value} is not part of the installed control plane, to which none can be added`,
        hint: "restore its name, or give it role: worker",
        at: node.hostName,
      }),
    ),
    ...site.present.map((node) => twinStop(site, node)),
    ...site.leaving.flatMap((node) => leavingStops(site, node)),
  ];
}

function twinStop(site: Site, node: SiteNode): Stop {
  const twin = twinOfNode(site, node);
  const canWait = site.workers.includes(node) ? all(site.isProvisioned, not(site.isListed(node))) : any();
  return { when: all(not(canWait), twin.when), phase: "blocked", message: twin.because, at: node.hostName };
}

function leavingStops(site: Site, node: SiteNode): Stop[] {
  const name = node.hostName.value;
  const ofControlPlane: Stop = {
    when: all(site.isListed(node), not(equal(site.liveEntry(node, "role"), "worker"))),
    phase: "blocked",
    message: `node ${name} is part of the control plane, and only a worker can be removed`,
    at: node.state,
  };
  const hostUnknown: Stop = {
    when: isSet(site.liveEntry(node, "hostRef")),
    phase: "blocked",
    message: `node ${name} cannot be drained without its hostRef`,
    hint: "keep its hostRef until it is gone",
    at: node.state,
  };
  return node.spec.value.hostRef === undefined ? [ofControlPlane, hostUnknown] : [ofControlPlane];
}

function leavingEntry(site: Site, node: SiteNode): Template {
  if (!node.replacedBy) return takenOut(site, node);
  const reason = `node ${node.hostName.value} stays until ${node.replacedBy.value} has joined`;
  return hold(not(site.isKept(node)), takenOut(site, node), reason, site.liveEntry(node));
}

/**
 * Three writes, each waiting on the hub: have the host drained when it is deleted; delete it; drop the entry.
 * Dropping the entry first would leave the node running with nothing left to remove it by.
 */
function takenOut(site: Site, node: SiteNode): Template {
  const { root } = site;
  const entry = site.liveEntry(node);
  const host = site.host(node);
  // The service would try for ever to drain a node that never came to be.
  const orders = { [removeAgentAnnotation]: "true", [drainTimeoutAnnotation]: when(site.neverJoined(node), "1s") };
  const annotated = merge(entry, { extraAnnotations: { [BareMetalHost.kind]: orders } });
  const pruneManifests = [BareMetalHost, InfraEnv, NMStateConfig].map(({ apiVersion, kind }) => ({ apiVersion, kind }));
  const willDrain = any(absent(host), isSet(field(host, "metadata", "annotations", removeAgentAnnotation)));
  const pruning = isSet(site.liveEntry(node, "pruneManifests", { kind: BareMetalHost.kind }));
  // A BMC Secret goes with its last host, and SiteConfig then does nothing while an entry still names it.
  const hasStopped = any(
    observed(root, "status", "observedGeneration"),
    hasCondition(root, "ClusterInstanceValidated", "False"),
  );
  return when(
    all(isSet(entry), not(all(pruning, absent(host), hasStopped))),
    when(any(willDrain, pruning), merge(annotated, { pruneManifests }), annotated),
  );
}

/** What SiteConfig had not yet pruned when a worker's entry was dropped. */
export function removeLeftovers(site: Site): Step[] {
  const { root } = site;
  const rendered = { [ownedByLabel]: `${root.namespace}_${root.name}` };
  const targets = site.leaving.flatMap((node) => {
    const host = site.host(node);
    return [InfraEnv, NMStateConfig].map(
      (kind): Removal => ({
        delete: { ...ref(kind, host.name, host.namespace), where: { metadata: { labels: rendered } } },
        onlyIf: all(not(site.isListed(node)), absent(host)),
        effect: { harm: "none", does: `tidy up after node ${node.hostName.value}` },
        askedAt: node.state,
      }),
    );
  });
  return targets.length > 0 ? [remove("leftovers", targets)] : [];
}

export function removalNotes(site: Site): Note[] {
  return site.leaving.map((node) => ({
    when: site.isListed(node),
    say: `Node ${node.hostName.value} is drained; its disks are then wiped, and its server is powered off.`,
  }));
}
