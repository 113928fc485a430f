// What runs the fleet from Git: Argo CD with ACM, or Slipway's own controller.
import { isList, isMap, type Json, type JsonObject, mapAt, textAt } from "../../base/json.ts";
import { type KubeObject, refOf } from "../../kube/object.ts";
import type { Fleet } from "../../model/fleet.ts";
import { alertSteps } from "../alerts.ts";
import { argoCdSetup } from "../argo-cd/index.ts";
import { manifestsSetup } from "../argo-cd/manifests.ts";
import { type ControllerSetup, controllerObjects } from "../controller-setup.ts";
import { hubFileOf } from "./hosted.ts";
import type { Runner } from "./needs.ts";
import { subscribe } from "./operators.ts";
import { mergePatch, type SetupStep } from "./step.ts";
import type { Survey } from "./survey.ts";
import { gitOps } from "./upstream.ts";

export interface RunnerSetup extends ControllerSetup {
  /** Argo CD syncs the manifests at `path`, and runs no image of Slipway. */
  readonly asManifests?: boolean;
}

export async function runnerSteps(
  runner: Runner,
  fleet: Fleet,
  setup: RunnerSetup,
  survey?: Survey,
): Promise<SetupStep[]> {
  if (runner === "controller") {
    const controller = controllerObjects(fleet, setup);
    return [...controller.map((object) => ({ object })), ...(await alertSteps(controller, survey))];
  }
  const { hub, image, repository, branch = "HEAD", path = "." } = setup;
  const source = { repository, revision: branch, path };
  const objects = setup.asManifests ? manifestsSetup(fleet, hub, source) : argoCdSetup({ fleet, hub, image, source });
  const steps = objects.map(async ({ object, patch }) => (patch ? addition(object, survey) : { object }));
  return [...(await subscribe(gitOps, survey, hubFileOf(fleet, hub)?.mirror)), ...(await Promise.all(steps))];
}

/** A list is replaced whole, by a patch as by an apply, so the entries that the hub has are written again. */
async function addition(part: KubeObject, survey: Survey | undefined): Promise<SetupStep> {
  const live = await survey?.get(refOf(part));
  const spec = keepingEntries(mapAt(part.spec), mapAt(live?.spec));
  const note = survey
    ? "Part of an existing object. Its lists keep the entries that the hub has."
    : "Part of an existing object. Each list here replaces the one there: add any entries that it already has.";
  return { note, object: { ...part, spec }, patch: mergePatch(refOf(part), { spec }) };
}

function keepingEntries(ours: JsonObject, live: JsonObject): JsonObject {
  const identity = (entry: Json): string => ["name", "group", "kind"].map((key) => textAt(entry, key)).join("/");
  const entries = Object.entries(ours).map(([key, value]) => {
    const theirs = live[key];
    if (isMap(value)) return [key, keepingEntries(value, mapAt(theirs))];
    if (!isList(value) || !isList(theirs)) return [key, value];
    const taken = new Set(value.map(identity));
    return [key, [...theirs.filter((entry) => !taken.has(identity(entry))), ...value]];
  });
  return Object.fromEntries(entries) as JsonObject;
}
