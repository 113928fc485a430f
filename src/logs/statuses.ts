// What an object itself tells of its past.
import { type Json, listAt, textAt, valueAt } from "../base/json.ts";
import { reportsFailure } from "../chain/unknown-conditions.ts";
import type { KubeObject } from "../kube/object.ts";
import type { LogEntry } from "./entry.ts";

/** An entry as it is found: its time may be missing, and its text is still the hub's. */
export type Found = Omit<LogEntry, "time"> & { readonly time: string | undefined };

type Said = Pick<Found, "time" | "message"> & Partial<Pick<Found, "source" | "level">>;

/** An Agent's own name is a UUID, which tells nobody which server it is. */
export function labelOf(object: KubeObject): string {
  const host = textAt(object, "spec", "hostname") || textAt(object, "status", "inventory", "hostname");
  return `${object.kind}/${(object.kind === "Agent" && host) || object.metadata.name}`;
}

export function entriesOf(object: KubeObject): Found[] {
  const { creationTimestamp, deletionTimestamp, finalizers = [] } = object.metadata;
  const waitsOn = finalizers.length > 0 ? `, and waits on ${finalizers.join(", ")}` : "";
  const said: Said[] = [
    { time: creationTimestamp, source: "object", message: "created" },
    ...listAt(object, "status", "conditions").flatMap((condition) => ofCondition(condition, object)),
    ...(extrasByKind[object.kind]?.(object) ?? []),
    { time: deletionTimestamp, source: "object", message: `its deletion began${waitsOn}` },
  ];
  return said.map((each) => ({ source: "condition", level: "info", object: labelOf(object), ...each }));
}

function joined(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(": ");
}

function ofCondition(condition: Json, { kind }: KubeObject): Said[] {
  const [type, status, reason, message] = ["type", "status", "reason", "message"].map((key) => textAt(condition, key));
  // Hive sets some twenty of these on each new ClusterDeployment.
  if (status === "Unknown" && reason === "Initialized") return [];
  return [
    {
      time: textAt(condition, "lastTransitionTime"),
      // A host that is in use is neither Ready nor available, and tells of its errors elsewhere.
      level: kind !== "BareMetalHost" && reportsFailure(condition) ? "warning" : "info",
      message: joined(`${type}=${status}${reason ? ` (${reason})` : ""}`, message),
    },
  ];
}

function ofAgent({ status }: KubeObject): Said[] {
  const stage = textAt(status, "progress", "currentStage");
  const percentage = valueAt(status, ["progress", "installationPercentage"]);
  if (!stage) return [];
  return [
    {
      time: textAt(status, "progress", "stageUpdateTime") ?? textAt(status, "progress", "stageStartTime"),
      source: "host",
      level: stage === "Failed" ? "error" : "info",
      message: joined(
        typeof percentage === "number" ? `${stage} (${percentage}% of the install)` : stage,
        textAt(status, "progress", "progressInfo"),
      ),
    },
  ];
}

function ofHost({ status }: KubeObject): Said[] {
  const operations = ["register", "inspect", "provision", "deprovision"].flatMap((operation): Said[] => [
    { time: textAt(status, "operationHistory", operation, "start"), source: "host", message: `${operation} began` },
    { time: textAt(status, "operationHistory", operation, "end"), source: "host", message: `${operation} ended` },
  ]);
  const message = joined(textAt(status, "errorType"), textAt(status, "errorMessage"));
  const error: Said = { time: textAt(status, "lastUpdated"), source: "host", level: "error", message };
  return message ? [...operations, error] : operations;
}

function ofVersions({ status }: KubeObject): Said[] {
  return listAt(status, "version", "history").flatMap((update): Said[] => {
    const version = `version ${textAt(update, "version") || textAt(update, "image")}`;
    const outcome = textAt(update, "state") === "Completed" ? "is complete" : "was left unfinished";
    return [
      { time: textAt(update, "startedTime"), source: "object", message: `${version} began` },
      { time: textAt(update, "completionTime"), source: "object", message: `${version} ${outcome}` },
    ];
  });
}

const extrasByKind: Readonly<Record<string, (object: KubeObject) => Said[]>> = {
  Agent: ofAgent,
  BareMetalHost: ofHost,
  HostedCluster: ofVersions,
};
