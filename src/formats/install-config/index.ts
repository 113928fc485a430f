import { type Finding, hasErrors } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { withoutNulls } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { versionOfImage } from "../../base/version.ts";
import { attempt, type ClusterContext, type ClusterReading } from "../reading.ts";
import { clusterOf, destroyKeys, tolerated } from "../settings.ts";
import { validate } from "../validate.ts";
import { required } from "../values.ts";
import { guestManifests } from "./guest-manifests.ts";
import { hostedInstall } from "./hosted-install.ts";
import { inventories } from "./inventories.ts";
import { mistakes } from "./mistakes.ts";
import { type InstallConfig, installConfigSchema } from "./schema.ts";

/** A hosted cluster on platform Agent, and an inventory for each of its pools. Throws InputError. */
export function readInstallConfig(document: Traced<JsonObject>, context: ClusterContext): ClusterReading {
  const config = pruned(document);
  const invalid = unlessStandalone(validate(installConfigSchema, config));
  const all = hasErrors(invalid)
    ? invalid
    : [...mistakes(config), ...attempt(() => guestManifests(config.get("hypershift"))).findings];
  const findings = tolerated(all, config.value.state === "absent", decidesDestroy);
  const cluster = clusterOf(required(config.get("metadata").get("name")), document, config, context);
  if (hasErrors(all)) return { clusters: [cluster], findings };

  const image = config.get("hypershift").get("clusterImageSet");
  const version = image.derive(versionOfImage(image.value)).given() ?? config.text("version");
  return {
    clusters: [{ ...cluster, version, install: hostedInstall(config) }],
    inventories: inventories(config, cluster),
    findings,
  };
}

/** Without `hypershift` the file is another program's, and its other keys are no mistakes. */
function unlessStandalone(findings: Finding[]): Finding[] {
  const missing = findings.find(({ rule, at }) => rule === "missing-key" && at.path.join() === "hypershift");
  if (!missing) return findings;
  const message =
    "this install-config has no hypershift block, so it is the standalone or agent-based installer's; only hypershift-helm's is read as it is";
  const hint =
    "for a standalone cluster, convert it with slipway import, which gives it install.engine: assisted on bare metal or hive on a cloud";
  return [{ ...missing, message, hint }];
}

/** Slipway's own keys keep a null, which is a mistake there: `protected:` alone must not read as unprotected. */
function pruned(document: Traced<JsonObject>): Traced<InstallConfig> {
  const own = Object.entries(document.value).filter(([key]) => key === "labels" || destroyKeys.includes(key));
  const rest = withoutNulls(document.value) as JsonObject;
  return document.with({ ...rest, ...Object.fromEntries(own) } as InstallConfig);
}

/** An unknown top-level key counts too, since it may be a misspelt `protected` or `paused`. */
function decidesDestroy({ at: { path }, rule }: Finding): boolean {
  const isName = path[0] === "metadata" && (path[1] ?? "name") === "name";
  const isInMetadata = path[0] === "metadata" && rule === "unknown-key";
  return isName || isInMetadata || destroyKeys.includes(path[0]) || (rule === "unknown-key" && path.length === 1);
}
