// The assisted service's own events, which are in its database and not on the hub.
import { mapConcurrently, uniqueBy } from "../base/collections.ts";
import { UserError } from "../base/errors.ts";
import { canonicalJson, type Json, textAt } from "../base/json.ts";
import { Agent, AgentClusterInstall } from "../kube/kinds.ts";
import type { KubeObject } from "../kube/object.ts";
import { fetchEvents } from "./assisted-request.ts";
import { eventsUrl, findAssistedService } from "./assisted-service.ts";
import type { LogEntry } from "./entry.ts";
import { HubReader } from "./hub-reader.ts";
import { type Found, labelOf } from "./statuses.ts";

const levels: Readonly<Record<string, LogEntry["level"]>> = { warning: "warning", error: "error", critical: "error" };

function writtenUrl(object: KubeObject): string {
  return textAt(object, "status", "debugInfo", "eventsURL") ?? "";
}

export async function assistedEntries(hub: HubReader, objects: readonly KubeObject[]): Promise<Found[]> {
  const offering = objects.filter(writtenUrl);
  // A cluster's events include those of the hosts that are bound to it.
  const hasCluster = offering.some(({ kind }) => kind === AgentClusterInstall.kind);
  const asked = offering.filter(
    ({ kind, spec }) => !(hasCluster && kind === Agent.kind && textAt(spec, "clusterDeploymentName", "name")),
  );
  if (asked.length === 0) return [];
  // It can do without the settings, so that they cannot be read matters only once something else fails.
  const settings = new HubReader(hub.api);
  const service = await findAssistedService(settings);
  const miss = (why: string): [] => {
    for (const gap of [why, ...settings.gaps]) hub.gaps.add(gap);
    return [];
  };
  const hosts = new Map(objects.filter(({ kind }) => kind === Agent.kind).map((each) => [each.metadata.name, each]));
  const answers = await mapConcurrently(asked, 8, async (object) => {
    const url = eventsUrl(writtenUrl(object), service);
    if (!url) return miss(`the events URL of ${labelOf(object)} is not the hub's assisted service, and was not called`);
    const events = await fetchEvents(url, service).catch((error: unknown) => {
      if (error instanceof UserError) return miss(error.message);
      throw error;
    });
    return events.map((event) => ({ event, object: hosts.get(textAt(event, "host_id") ?? "") ?? object }));
  });
  return uniqueBy(answers.flat(), ({ event }) => canonicalJson(event)).map(({ event, object }) =>
    entryOf(event, object),
  );
}

function entryOf(event: Json, object: KubeObject): Found {
  return {
    time: textAt(event, "event_time"),
    source: "assisted",
    level: levels[textAt(event, "severity") ?? ""] ?? "info",
    object: labelOf(object),
    message: textAt(event, "message") ?? "",
  };
}
