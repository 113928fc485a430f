// Whether a hub has what a repository's clusters need, and only that.

import { mapConcurrently } from "../../base/collections.ts";
import { maskText } from "../../chain/mask.ts";
import { failedWith, type KubeApi } from "../../kube/api.ts";
import type { Fleet } from "../../model/fleet.ts";
import { needsOf, type Runner } from "../setup/needs.ts";
import { Survey } from "../setup/survey.ts";
import { credentialChecks, permissionCheck } from "./access.ts";
import { backupChecks } from "./backup.ts";
import { type Check, unknown, type Verdict } from "./check.ts";
import { hostChecks } from "./hosts.ts";
import { managerChecks } from "./manager.ts";
import { mirrorChecks } from "./mirror.ts";
import { nodeChecks } from "./nodes.ts";
import { platformChecks } from "./platform.ts";
import { releaseChecks } from "./releases.ts";
import { secretChecks } from "./secrets.ts";

export interface CheckResult extends Verdict {
  readonly name: string;
  readonly subject?: string;
}

export interface HubReport {
  /** No check failed. */
  readonly passed: boolean;
  readonly checks: readonly CheckResult[];
}

const groups = [
  managerChecks,
  platformChecks,
  nodeChecks,
  releaseChecks,
  mirrorChecks,
  credentialChecks,
  secretChecks,
  hostChecks,
  backupChecks,
];

export interface ExamineOptions {
  readonly hub?: string;
  readonly runner?: Runner;
  /** The login is only for looking, so its right to write is not judged. */
  readonly readOnly?: boolean;
}

export async function examineHub(
  api: KubeApi,
  fleet: Fleet,
  { hub, runner, readOnly }: ExamineOptions = {},
): Promise<HubReport> {
  const examination = { fleet, hub, needs: needsOf(fleet, hub, runner), survey: new Survey(api) };
  const results = await mapConcurrently(
    [...groups.flatMap((group) => group(examination)), ...(readOnly ? [] : [permissionCheck(examination)])],
    16,
    resultOf,
  );
  const checks = results.flat();
  return { passed: checks.every(({ result }) => result !== "failed"), checks };
}

async function resultOf({ name, subject, judge }: Check): Promise<CheckResult[]> {
  const verdict = await judge().catch((error: unknown) => {
    if (failedWith(error, "forbidden")) return unknown(error.message);
    throw error;
  });
  return verdict ? [{ name, subject, ...verdict, message: maskText(verdict.message) }] : [];
}
