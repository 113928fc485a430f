// Every object that a fleet renders, against the hub's own CRDs.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatPath, type Path } from "../base/json.ts";
import type { Chain } from "../chain/chain.ts";
import { type ExportedObject, exportObjects } from "../chain/export.ts";
import { describeOwner } from "../chain/marks.ts";
import { compileCluster, compileShared } from "../engines/compile.ts";

import type { Violation } from "./crd/index.ts";
import type { Problem, Rule, Validate } from "./rule.ts";

/** The CRDs of `--crds`, else of the repository's `crds/`, if it has one. Only then is CEL loaded. */
export async function openCrds(repository: string, flag?: string): Promise<Validate | undefined> {
  const folder = flag ?? join(repository, "crds");
  if (flag === undefined && !existsSync(folder)) return undefined;
  const { loadCrds, validateObject } = await import("./crd/index.ts");
  const crds = loadCrds(folder);
  return (object) => validateObject(crds, object);
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, index) => path[index] === key);
}

/** Offline, a value that only the hub knows is empty, and an ACM template is still text. */
function isUnknowable({ object, remarks, desired }: ExportedObject, { path }: Violation): boolean {
  const hubSide = [...remarks.secretPaths, ...[...remarks.missing, ...remarks.generated].map((each) => each.path)];
  if (hubSide.some((prefix) => startsWith(path, prefix))) return true;
  return desired.templated === true && (JSON.stringify(object.at(...path).value) ?? "").includes("{{");
}

function* chainProblems(chain: Chain, validate: Validate): Iterable<Problem> {
  for (const exported of exportObjects(chain)) {
    const { object } = exported;
    for (const violation of validate(object.value)) {
      if (isUnknowable(exported, violation)) continue;
      yield {
        owner: describeOwner(chain.owner),
        at: object.at(...violation.path),
        message: `${[object.value.kind, formatPath(violation.path)].join(" ").trim()}: ${violation.message}`,
        hint: "correct the value; if the hub has been upgraded, refresh its CRDs with `slipway hub crds`",
      };
    }
  }
}

export const schemaViolation: Rule = {
  name: "schema-violation",
  severity: "error",
  why: "The hub's API server refuses the object, by its CRD's schema or CEL rules.",
  coarse: true,
  *objects({ fleet, clusters }, validate) {
    for (const chain of compileShared(fleet, undefined)) yield* chainProblems(chain, validate);
    // One at a time, as a chain is large.
    for (const cluster of clusters) yield* chainProblems(compileCluster(cluster, fleet), validate);
  },
};
