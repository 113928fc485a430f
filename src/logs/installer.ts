// What openshift-install wrote, in Hive's pods or, once they are gone, in the ClusterProvision.
import { listAt, textAt, valueAt } from "../base/json.ts";
import { Pod } from "../kube/kinds.ts";
import { type KubeObject, refOf } from "../kube/object.ts";
import type { LogEntry } from "./entry.ts";
import type { HubReader } from "./hub-reader.ts";
import { ClusterProvision } from "./related.ts";
import { type Found, labelOf } from "./statuses.ts";

export interface InstallerLog {
  readonly object: KubeObject;
  /** Not masked yet. */
  readonly text: string;
}

const tailLines = 10_000;
const provisionLabel = "hive.openshift.io/cluster-provision";

/** `sinceTime` spares the lines of pods that an earlier reading had. */
export async function installerLogs(
  hub: HubReader,
  objects: readonly KubeObject[],
  sinceTime?: string,
): Promise<InstallerLog[]> {
  const ofPods = await Promise.all(
    objects.filter(({ kind }) => kind === Pod.kind).map((pod) => logOf(hub, pod, sinceTime)),
  );
  const read = ofPods.flat();
  const covered = new Set(read.map(({ object }) => object.metadata.labels?.[provisionLabel]));
  const kept = objects
    .filter(({ kind, metadata }) => kind === ClusterProvision.kind && !covered.has(metadata.name))
    .map((object) => ({ object, text: textAt(object, "spec", "installLog") ?? "" }));
  return [...read, ...kept.filter(({ text }) => text)];
}

async function logOf(hub: HubReader, pod: KubeObject, sinceTime: string | undefined): Promise<InstallerLog[]> {
  // Init containers only copy programs, so they have something to say only when they fail.
  const failed = listAt(pod, "status", "initContainerStatuses").filter((status) =>
    valueAt(status, ["state", "terminated", "exitCode"]),
  );
  const hasStarted = failed.length === 0 && textAt(pod, "status", "phase") !== "Pending";
  const texts = await Promise.all(
    (hasStarted ? listAt(pod, "spec", "containers") : failed).map((container) =>
      hub.attempt(hub.api.log(refOf(pod), { container: textAt(container, "name") ?? "", tailLines, sinceTime })),
    ),
  );
  const text = texts.join("");
  return text || (sinceTime && texts.includes("")) ? [{ object: pod, text }] : [];
}

const levels: Readonly<Record<string, LogEntry["level"]>> = { warning: "warning", error: "error", fatal: "error" };
/** The kubelet's time, and then logrus's fields, any of which may be missing. */
const line = /^(?:(\d{4}-\S+) )?(?:time="([^"]+)" )?(?:level=(\w+) )?(?:msg=(?:"((?:[^"\\]|\\.)*)")?)?(.*)$/s;

/** Without the thousands of debug lines, which a bundle keeps. */
export function installerEntries({ object, text }: InstallerLog): Found[] {
  // The copy in a ClusterProvision has no times, and is written as the attempt ends.
  const changes = listAt(object, "status", "conditions").flatMap((each) => textAt(each, "lastTransitionTime") ?? []);
  const ended = changes.sort().at(-1) ?? object.metadata.creationTimestamp;
  return text.split("\n").flatMap((written): Found | [] => {
    const [, received, stated, level = "", quoted = "", rest = ""] = line.exec(written) ?? [];
    const message = (quoted.replace(/\\(["\\])/g, "$1") + rest).trim();
    if (level === "debug" || level === "trace" || message === "") return [];
    const time = received ?? stated ?? ended;
    return { time, source: "installer", level: levels[level] ?? "info", object: labelOf(object), message };
  });
}
