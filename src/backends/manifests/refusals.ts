// Whoever applies an export sees no hub and no earlier commit, so what could then do harm is not exported.
import { UserError } from "../../base/errors.ts";
import { formatPath, valueAt } from "../../base/json.ts";
import type { Place } from "../../base/place.ts";
import type { Chain } from "../../chain/chain.ts";
import { destroyingFields } from "../../chain/destroying-fields.ts";
import { textOf } from "../../chain/evaluate.ts";
import { type ExportedObject, offline } from "../../chain/export.ts";
import { describeOwner } from "../../chain/marks.ts";
import { describeRef } from "../../kube/object.ts";
import { positionOf } from "../../repo/position.ts";

/** Throws a UserError for the first promise that these objects would break. */
export function refuseHarm(chain: Chain, objects: readonly ExportedObject[]): void {
  const owner = describeOwner(chain.owner);
  const refuse = (message: string, at?: Place): never => {
    throw new UserError(`${owner}: ${message}${at ? ` (${at.file.path}:${positionOf(at).line})` : ""}`);
  };
  if (chain.upgrade?.rollout) {
    throw new UserError(
      `${owner} is in rollout ${chain.upgrade.rollout}, which manifests would bypass; use "slipway apply", the controller or --as policies`,
    );
  }
  const stop = chain.steps[0].stops.find(
    ({ when, phase }) => phase === "blocked" && when.is === "all" && when.of.length === 0,
  );
  if (stop) refuse([stop.message, stop.hint].flatMap((part) => textOf(part, offline) ?? []).join("; "));
  for (const { path, object, does, at } of destroyingFields(chain)) {
    const field = `${formatPath(path.slice(0, 4))} of ${describeRef(object.ref)}`;
    refuse(
      `${field} can ${does}, and manifests ask for no consent and heed no protection; take it out, or use "slipway apply"`,
      at,
    );
  }
  for (const { desired, body } of objects) {
    const { ref, role, templated } = desired;
    if (templated) refuse(`${describeRef(ref)} holds an ACM template, which only --as policies can run`);
    if (role?.is === "pool" && (valueAt(body, role.replicas) ?? valueAt(body, role.autoscaling)) === undefined)
      refuse(
        `pool ${role.name} has no size, and applying it so would remove all its workers; give it replicas or ${role.autoscaling.at(-1)}`,
        desired.body.place,
      );
  }
}
