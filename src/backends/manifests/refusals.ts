// Whoever applies an export sees no hub and no earlier commit, so what could then do harm is not exported.
import { UserError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { formatPath, valueAt } from "../../base/json.ts";
import type { Place } from "../../base/place.ts";
import type { Chain } from "../../chain/chain.ts";
import { destroyingFields } from "../../chain/destroying-fields.ts";
import { textOf } from "../../chain/evaluate.ts";
import { type ExportedObject, offline } from "../../chain/export.ts";
import { lackedConsents } from "../../chain/harm.ts";
import { describeOwner, protectedAnnotation } from "../../chain/marks.ts";
import { describeRef } from "../../kube/object.ts";
import { isOwnFile } from "../../model/layers.ts";
import { positionOf } from "../../repo/position.ts";

/** Samples and templates have these, and an export is also a way to read what they give. */
const ofSamples = new Set(["placeholder", "invalid-pull-secret", "unsupported-release"]);

/** An export cannot tell a new cluster from a running one, so any other error of `check` stops it. */
export function stopsExport({ rule }: Finding): boolean {
  return !ofSamples.has(rule);
}

/** Throws a UserError for the first promise that these objects would break. */
export function refuseHarm(chain: Chain, objects: readonly ExportedObject[], consented: boolean): void {
  const owner = describeOwner(chain.owner);
  const refuse = (message: string, at?: Place): never => {
    throw new UserError(`${owner}: ${message}${at ? ` (${at.file.path}:${positionOf(at).line})` : ""}`);
  };
  if (chain.upgrade?.rollout) {
    throw new UserError(
      `${owner} is in rollout ${chain.upgrade.rollout}, which manifests would bypass; use "slipway apply", the controller or --as policies`,
    );
  }
  const bypassed = chain.unpaced?.rollout ?? chain.followsClusters?.rollout;
  if (bypassed) refuse(`what it enforces would bypass rollout ${bypassed}; use "slipway apply" or the controller`);
  if (chain.upgrade?.walkedAt)
    refuse(
      'manifests cannot walk a path; use "slipway apply" or the controller, or remove via and hops',
      chain.upgrade.walkedAt,
    );
  if (chain.sleep?.schedule)
    refuse(
      "manifests have no clock to keep a schedule; use the controller, or write hibernate: true or false",
      chain.sleep.schedule.place,
    );
  const replacement = chain.steps.map((step) => (step.step === "await" ? step.replacement : undefined)).find(Boolean);
  if (replacement)
    refuse(
      'manifests cannot wait for one server to join before another goes; use "slipway apply" or the controller, and delete this once the old server has gone',
      replacement,
    );
  const stop = chain.steps[0].stops.find(
    ({ when, phase }) => phase === "blocked" && when.is === "all" && when.of.length === 0,
  );
  if (stop) refuse([stop.message, stop.hint].flatMap((part) => textOf(part, offline) ?? []).join("; "));
  const isProtected = objects.some(
    ({ body }) => valueAt(body, ["metadata", "annotations", protectedAnnotation]) === "true",
  );
  const fields = destroyingFields(chain);
  const flags = lackedConsents(fields).map((flag) => `--${flag} ${chain.owner.name}`);
  for (const { path, object, does, at } of fields) {
    const what = `${formatPath(path.slice(0, 4))} of ${describeRef(object.ref)} can ${does}`;
    if (isProtected) refuse(`it is protected, and ${what}; take that out, or first apply protected: false`, at);
    if (at && !isOwnFile(at.file, chain.origin.file))
      refuse(`${what}, which a layer may not ask for; take it out of the layer`, at);
    if (!consented) refuse(`${what}; take it out, or give ${flags.join(" ")}`, at);
  }
  for (const { desired, body } of objects) {
    const { ref, role, templated } = desired;
    if (templated) refuse(`${describeRef(ref)} holds an ACM template, which only --as policies can run`);
    if (desired.hasReferences)
      refuse(`${describeRef(ref)} reads a Secret with $(secret:…), which takes "slipway apply" or --as policies`);
    // A pool on the None platform has no machines to remove.
    const hasMachines = valueAt(body, ["spec", "platform", "type"]) !== "None";
    if (
      role?.is === "pool" &&
      hasMachines &&
      (valueAt(body, role.replicas) ?? valueAt(body, role.autoscaling)) === undefined
    )
      refuse(
        `pool ${role.name} has no size, and applying it so would remove all its workers; give it replicas or ${role.autoscaling.at(-1)}`,
        desired.body.place,
      );
  }
}
