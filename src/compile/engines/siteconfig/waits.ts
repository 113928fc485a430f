// What a ClusterInstance's chain waits for, and how it tells why.
import {
  absent,
  all,
  any,
  awaiting,
  conditionCause,
  createdAt,
  field,
  firstOf,
  hasCondition,
  isSet,
  not,
  observed,
  text,
  when,
} from "../../../chain/build.ts";
import type { Await, Cause, KnownConditions } from "../../../chain/chain.ts";
import type { Condition, Selection } from "../../../chain/language.ts";
import { InfraEnv, PreprovisioningImage } from "../../../kube/kinds.ts";
import { type KindRef } from "../../../kube/object.ts";
import type { SiteNode } from "../../../model/install.ts";
import { causesOf, known, ofAgent, ofInfraEnv, ofPreprovisioningImage } from "../../inventory/conditions.ts";
import { whyStillGoing } from "../../inventory/departure.ts";
import { installCauses, ofAgentClusterInstall, specIsRefused } from "../assisted/conditions.ts";
import { isStuck, ofClusterInstance, ofImageClusterInstall, whyStuck } from "./conditions.ts";
import { awaitReinstall, reinstallProgress } from "./reinstall.ts";
import type { Site } from "./site.ts";

export function knownConditions(site: Site): KnownConditions[] {
  return [
    known(site.root, ofClusterInstance),
    ...(site.mayUse("ai") ? [known(site.assisted, ofAgentClusterInstall)] : []),
    ...(site.mayUse("ibi") ? [known(site.imageBased, ofImageClusterInstall)] : []),
  ];
}

export function awaitInstalled(site: Site): Await {
  const { root, imageBased } = site;
  const timedOut = site.mayUse("ibi") ? [hasCondition(imageBased, "Failed")] : [];
  return awaiting("installed", "the hosts to be installed", site.isInstalled, {
    failedIf: any(hasCondition(root, "Provisioned", "False", "Failed"), ...timedOut),
    causes: () => {
      const ofHosts = hostCauses(site, site.present);
      return [
        ...whyStuck(root),
        ...(site.reinstall ? [reinstallProgress(root)] : []),
        ...(site.mayUse("ai") ? installCauses(site.assisted, ofHosts) : ofHosts),
        ...(site.mayUse("ibi") ? causesOf(imageBased, ofImageClusterInstall) : []),
        conditionCause(root, "Provisioned", "False"),
      ];
    },
    since: [createdAt(root), ...(site.reinstall ? [field(root, "status", "reinstall", "requestStartTime")] : [])],
  });
}

function hostCauses(site: Site, nodes: readonly SiteNode[]): Cause[] {
  const errors = nodes.map((node) => ({ object: site.host(node), query: ["status", "errorMessage"] }));
  if (site.install.templates.value === "ibi") return errors;
  const every = ({ apiVersion, kind }: KindRef): Selection => ({ apiVersion, kind, namespace: site.name });
  return [
    ...errors,
    ...nodes.flatMap((node) => causesOf(site.agent(node), ofAgent)),
    ...causesOf(every(InfraEnv), ofInfraEnv),
    ...causesOf(every(PreprovisioningImage), ofPreprovisioningImage),
  ];
}

/** The waits of a cluster that is provisioned, which it stays whatever becomes of a later change. */
export function laterWaits(site: Site): Await[] {
  const { root, assisted, reinstall } = site;
  const refused = site.mayUse("ai") ? [specIsRefused(assisted)] : [];
  const generation = ["status", "observedGeneration"];
  return [
    awaiting("rendered", "the hub to apply the ClusterInstance", not(any(isStuck(root), ...refused)), {
      causes: () => [...whyStuck(root), ...refused.map(() => conditionCause(assisted, "SpecSynced", "False"))],
    }),
    ...(reinstall ? [awaitReinstall(root, reinstall.value)] : []),
    ...awaitWorkers(site),
    awaiting(
      "observed",
      "SiteConfig to take in the latest change",
      all(isSet(field(root, ...generation)), observed(root, ...generation)),
      { phase: "pending" },
    ),
  ];
}

function awaitWorkers(site: Site): Await[] {
  const { workers, leaving } = site;
  const joined = site.install.templates.value === "ai" ? workers.map((node) => hasJoined(site, node)) : [];
  const gone = leaving.map((node) => not(site.isListed(node)));
  if (joined.length + gone.length === 0) return [];
  const failed = workers.map((node) => hasCondition(site.agent(node), "Installed", "False", "InstallationFailed"));
  return [
    awaiting("workers", "the workers to match the file", all(...joined, ...gone), {
      phase: "building",
      failedIf: any(...failed),
      causes: () => [
        ...leaving.flatMap((node) => whyStillGoing(site.host(node))),
        ...hostCauses(site, workers),
        ...[...workers, ...leaving].map((node) => progress(site, node)),
      ],
      replacement: leaving.find(({ replacedBy }) => replacedBy)?.replacedBy?.place,
      since: workers.map((node) => createdAt(site.host(node))),
    }),
  ];
}

function progress(site: Site, node: SiteNode): Cause {
  const name = node.hostName.value;
  if (site.leaving.includes(node)) {
    const kept = `${name} stays until ${node.replacedBy?.value} has joined`;
    return { when: site.isListed(node), say: when(site.isKept(node), kept, `${name} is being drained and removed`) };
  }
  const stage = firstOf(
    field(site.agent(node), "status", "progress", "currentStage"),
    field(site.host(node), "status", "provisioning", "state"),
    "starting",
  );
  return { when: not(hasJoined(site, node)), say: text(`${name}: `, stage) };
}

function hasJoined(site: Site, node: SiteNode): Condition {
  return any(site.isNode(node), all(absent(site.agent(node)), absent(site.host(node))));
}
