// Ways out of a rollout.

import { unpacedRule } from "../../chain/turn.ts";
import { isLayerOf, isOwnFile } from "../../model/layers.ts";
import { rolloutOf } from "../../model/membership.ts";
import type { Rule } from "../rule.ts";
import type { FleetChange, Kept } from "../views/change.ts";
import { comparisonsOf } from "../views/comparisons.ts";
import { stillPresent } from "./changes.ts";

function leavers(change: FleetChange): (Kept & { readonly rollout: string })[] {
  return stillPresent(change).flatMap((kept) => {
    const name = kept.now.name.value;
    const rollout = rolloutOf(change.before, name);
    const wasSound = change.before.rollouts.some((each) => each.name.value === rollout && !each.broken);
    return rollout !== undefined && wasSound && rolloutOf(change.after, name) === undefined
      ? [{ ...kept, rollout }]
      : [];
  });
}

const why =
  "Outside its rollout a cluster has no canary, no window and no limit, so whatever it was waiting for starts at once.";

export const leftRollout: Rule = {
  name: "left-rollout",
  severity: "error",
  why,
  *change(change) {
    const leaving = leavers(change);
    if (leaving.length === 0) return;
    const disrupted = comparisonsOf(change).filter(
      ({ decision }) =>
        decision.upgradeTo !== undefined || decision.impacts.some(({ harm }) => harm === "restarts-nodes"),
    );
    const owners = new Set(disrupted.map(({ owner }) => owner));
    for (const { owner, now, rollout } of leaving.filter((kept) => owners.has(kept.owner))) {
      const message = `${owner} leaves rollout ${rollout} in the same change that upgrades it or restarts its nodes`;
      yield {
        owner,
        at: now.version ?? now.name,
        message,
        hint: "keep it in the rollout, or take it out in a change of its own first",
      };
    }
  },
};

/** Only the hub knows whether it still waits for an earlier change, so this does not stop `apply` by itself. */
export const leftRolloutByLayer: Rule = {
  ...leftRollout,
  advisory: true,
  *change(change) {
    for (const { owner, old, now, rollout } of leavers(change)) {
      const labels = [...now.labels.entries(), ...old.labels.entries()];
      const changed = labels.find(([key]) => old.labels.value[key] !== now.labels.value[key]);
      const at = changed?.[1].place;
      if (!at || isOwnFile(at.file, now.file) || isLayerOf(at.file.path, now.name.value)) continue;
      yield {
        owner,
        at,
        message: `this label takes ${owner} out of rollout ${rollout}`,
        hint: "restore the label, or change the rollout's selector with it",
      };
    }
  },
};

export const unpacedChange: Rule = {
  name: unpacedRule,
  severity: "error",
  why: "The Policy is one object for all its clusters, so the change would bypass their rollout. Apply refuses it.",
  binding: true,
  change: (change) =>
    comparisonsOf(change).flatMap(({ owner, after, decision }) =>
      decision.refusals
        .filter(({ rule }) => rule === unpacedRule)
        .map(({ at = after.origin, message, hint = "" }) => ({ owner, at, message, hint })),
    ),
};
