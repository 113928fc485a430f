import { textAt } from "../../base/json.ts";
import { joinWords } from "../../base/words.ts";
import { runQuery } from "../../chain/match.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Needs } from "../setup/needs.ts";
import type { Survey } from "../setup/survey.ts";

export interface Verdict {
  /** `unknown` cannot be judged: it may not be read, or it depends on something else that failed. */
  readonly result: "passed" | "failed" | "unknown";
  readonly message: string;
  readonly fix?: string;
}

export interface Examination {
  readonly fleet: Fleet;
  readonly hub: string | undefined;
  readonly needs: Needs;
  readonly survey: Survey;
}

/** One line of the report. */
export interface Check {
  readonly name: string;
  /** Which one, where a name has several lines. */
  readonly subject?: string;
  /** Without a verdict, the line is left out. */
  readonly judge: () => Promise<Verdict | undefined>;
}

export const renderFix = "apply the output of `slipway hub render`";

export function passed(message: string): Verdict {
  return { result: "passed", message };
}

export function failed(message: string, fix = renderFix): Verdict {
  return { result: "failed", message, fix };
}

export function unknown(message: string, fix?: string): Verdict {
  return { result: "unknown", message, fix };
}

export function checkIf(needed: boolean, name: string, judge: Check["judge"]): Check[] {
  return needed ? [{ name, judge }] : [];
}

/** Why the condition does not hold, in the operator's words. Undefined when it holds. */
export function unmet(object: KubeObject, type: string): string | undefined {
  const condition = runQuery(object, ["status", "conditions", { type }]);
  if (textAt(condition, "status") === "True") return undefined;
  return textAt(condition, "message") || textAt(condition, "reason") || `it has not reported ${type}`;
}

/** `a, b, c and 4 more`. */
export function someOf(words: Iterable<string>, most = 3): string {
  const all = [...new Set(words)];
  return joinWords(all.length > most + 1 ? [...all.slice(0, most), `${all.length - most} more`] : all);
}
