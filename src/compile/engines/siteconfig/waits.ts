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
import type { Next } from "../../../chain/next-step.ts";
import { InfraEnv, PreprovisioningImage } from "../../../kube/kinds.ts";
import { type KindRef } from "../../../kube/object.ts";
import type { SiteNode } from "../../../model/install.ts";
import { advised, buildAgain } from "../../common/remedies.ts";
import {
  causesOf,
  failedImagePull,
  known,
  ofAgent,
  ofInfraEnv,
  ofPreprovisioningImage,
} from "../../inventory/conditions.ts";
import { whyStillGoing } from "../../inventory/departure.ts";
import { bmcNext, imageNext, installingHost, refusedHostSetting } from "../../inventory/remedies.ts";
import { bmcError } from "../../inventory/waits.ts";
import { installCause, installCauses, ofAgentClusterInstall, specIsRefused } from "../assisted/conditions.ts";
import { failedInstall, failedWorker, installing, type Subject } from "../assisted/remedies.ts";
import { isStuck, ofClusterInstance, ofImageClusterInstall, whyStuck } from "./conditions.ts";
import { awaitReinstall, reinstallProgress } from "./reinstall.ts";
import { reinstalling, sourceOf, timedOut } from "./remedies.ts";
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
  const isLate = site.mayUse("ibi") ? [hasCondition(imageBased, "Failed")] : [];
  return awaiting("installed", "the hosts to be installed", site.isInstalled, {
    failedIf: any(hasCondition(root, "Provisioned", "False", "Failed"), ...isLate),
    causes: () => {
      const ofHosts = hostCauses(site, site.present);
      return [
        ...whyStuck(root),
        ...(site.reinstall ? [reinstallProgress(root)] : []),
        ...(site.mayUse("ai") ? installCauses(site.assisted, ofHosts, subjectOf(site)) : ofHosts),
        ...(site.mayUse("ibi") ? causesOf(imageBased, ofImageClusterInstall) : []),
        conditionCause(root, "Provisioned", "False"),
      ];
    },
    next: (seen) => {
      if (site.mayUse("ibi") && seen.holds(hasCondition(imageBased, "Failed"))) return timedOut(site.install)(seen);
      return seen.holds(hasCondition(root, "Provisioned", "False", "Failed"))
        ? failedInstall(seen, site.install)
        : installing(seen);
    },
    // Agents are many and large, so they are read only for a cluster that has a host to install.
    alarms: ({ isReady, holds }) =>
      isReady || (site.workers.length === 0 && holds(site.isInstalled))
        ? site.present.map((node) => bmcError(site.host(node), () => sourceOf(site, node)))
        : [
            ...hostCauses(site, site.present),
            ...(site.mayUse("ai") ? site.present.map((node) => failedImagePull(site.agent(node))) : []),
          ],
    since: [createdAt(root), ...(site.reinstall ? [field(root, "status", "reinstall", "requestStartTime")] : [])],
  });
}

function subjectOf({ install }: Site): Subject {
  return { install, settings: install.spec, isLocked: true };
}

function agentNext(site: Site, node: SiteNode): Record<string, Next> {
  return {
    SpecSynced: refusedHostSetting(sourceOf(site, node)),
    Installed: (seen) =>
      seen.holds(site.isInstalled)
        ? failedWorker(seen, node.hostName.value, node.hostName)
        : failedInstall(seen, site.install, !/part of a cluster/.test(seen.said)),
  };
}

function hostCauses(site: Site, nodes: readonly SiteNode[]): Cause[] {
  const errors = nodes.map((node) => ({
    object: site.host(node),
    query: ["status", "errorMessage"],
    next: bmcNext(site.host(node), () => sourceOf(site, node)),
  }));
  if (site.install.templates.value === "ibi") return errors;
  const every = ({ apiVersion, kind }: KindRef): Selection => ({ apiVersion, kind, namespace: site.name });
  return [
    ...errors,
    ...nodes.flatMap((node) => causesOf(site.agent(node), ofAgent, agentNext(site, node))),
    ...advised(
      imageNext(site.install.spec.place.file.path, site.name, (seen) =>
        seen.holds(site.isInstalled) ? undefined : buildAgain(seen, site.install),
      ),
      ...causesOf(every(InfraEnv), ofInfraEnv),
      ...causesOf(every(PreprovisioningImage), ofPreprovisioningImage),
    ),
  ];
}

/** The waits of a cluster that is provisioned, which it stays whatever becomes of a later change. */
export function laterWaits(site: Site): Await[] {
  const { root, assisted, reinstall } = site;
  const refused = site.mayUse("ai") ? [specIsRefused(assisted)] : [];
  const generation = ["status", "observedGeneration"];
  return [
    awaiting("rendered", "the hub to apply the ClusterInstance", not(any(isStuck(root), ...refused)), {
      causes: () => [...whyStuck(root), ...refused.map(() => installCause(assisted, "SpecSynced", subjectOf(site)))],
    }),
    ...(reinstall ? [{ ...awaitReinstall(root, reinstall.value), next: reinstalling }] : []),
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
      next: installingHost,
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
