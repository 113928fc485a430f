// What `expand` and `render` refuse, and no other rule reports.
import type { JsonObject } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import { compose, Traced } from "../../base/traced.ts";
import type { Chain } from "../../chain/chain.ts";
import { textOf } from "../../chain/evaluate.ts";
import { offline } from "../../chain/export.ts";
import { ambiguousOverrides, withoutApostrophes } from "../../compile/engines/siteconfig/apostrophes.ts";
import { attempt } from "../../formats/reading.ts";
import { pastedValues } from "../../generators/cluster-instance/index.ts";
import type { SiteConfigInstall } from "../../model/install.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";

export const unrenderableValue: Rule = {
  name: "unrenderable-value",
  severity: "error",
  why: "SiteConfig fails to render the ClusterInstance, and its webhook then refuses every correction.",
  *siteconfig({ install }) {
    const mended = (level: Traced<JsonObject>): Traced<JsonObject> =>
      level.with({ ...level.value, ...withoutApostrophes(level.value, install) });
    const nodes = install.nodes.filter(isPresent).map(({ spec }) => mended(spec));
    const spec = compose(install.spec, { ...Object.fromEntries(mended(install.spec).entries()), nodes });
    for (const [level, owner] of [["cluster", spec] as const, ...nodes.map((node) => ["node", node] as const)]) {
      const refs = owner.at("templateRefs");
      if (refs.given() && refs.items().length === 0)
        yield {
          at: refs,
          message: `the ${level}-level templateRefs is empty`,
          hint: `name ai-${level}-templates-v1, or your own`,
        };
    }
    for (const paste of pastedValues(spec)) {
      for (const { at, message, hint } of attempt(paste).findings) yield { at: { ...at, onKey: true }, message, hint };
    }
  },
};

/** Overrides can stand on the cluster and on each of its nodes. */
function levelsOf({ spec, nodes }: SiteConfigInstall): Traced<JsonObject>[] {
  return [spec, ...nodes.filter(isPresent).map((node) => node.spec)];
}

export const unescapedApostrophe: Rule = {
  name: "unescaped-apostrophe",
  severity: "error",
  why: "SiteConfig cannot render the file as it is written, and expand refuses it. Only apply and render escape the value.",
  advisory: true,
  *siteconfig({ install }) {
    // A fleet file reaches the hub only through Slipway.
    if (install.spec.place.path[0] !== "spec") return;
    for (const level of levelsOf(install)) {
      for (const key of Object.keys(withoutApostrophes(level.value, install))) {
        const hint = key === "installConfigOverrides" ? "write it as ''" : "write it as \\u0027";
        yield {
          at: keyOf(level.at(key)),
          message: `${key} has a ' character, which breaks the operator's templates`,
          hint,
        };
      }
    }
  },
};

export const ambiguousApostrophes: Rule = {
  name: "ambiguous-apostrophes",
  severity: "error",
  why: "SiteConfig's templates read two apostrophes in a row as one, so a script or a setting could lose half of them.",
  *siteconfig({ install }) {
    if (install.asWritten) return;
    const isUpstreams = install.spec.place.path[0] === "spec";
    for (const level of levelsOf(install)) {
      for (const key of ambiguousOverrides(level.value, install)) {
        // There a pair is the only form that the operator always takes.
        if (isUpstreams && key === "installConfigOverrides") continue;
        yield {
          at: keyOf(level.at(key)),
          message: `${key} has '' in it, which the operator's templates read as one '`,
          hint: "write \\u0027 for each apostrophe that the cluster is to get: once for one, and twice for two",
        };
      }
    }
  },
};

/** A stop without a condition holds whatever the hub has, so `render` refuses it too. */
function standingStops({ steps: [guard], origin }: Chain): Problem[] {
  return guard.stops
    .filter(({ when, phase }) => phase === "blocked" && when.is === "all" && when.of.length === 0)
    .map(({ at = origin, message, hint }) => ({
      at,
      message: textOf(message, offline) ?? "",
      hint: textOf(hint, offline) ?? "",
      related: at instanceof Traced ? [{ at: at.at("metadata", "name"), message: "its name" }] : [],
    }));
}

export const clashingManifest: Rule = {
  name: "clashing-manifest",
  severity: "error",
  why: "One object cannot be written in two ways, so apply and render refuse the cluster.",
  // The chain's own stop refuses it, so the gate need not compile every chain a second time.
  advisory: true,
  chain: ({ cluster, chain }) =>
    cluster && isPresent(cluster) && cluster.install?.manifests.length ? standingStops(chain()) : [],
};
