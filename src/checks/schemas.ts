// Every object that a fleet renders, against the hub's own CRDs.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatPath, isWithin, type Path } from "../base/json.ts";
import { LastResults } from "../base/remember.ts";
import type { Chain } from "../chain/chain.ts";
import { type ExportedObject, exportObjects } from "../chain/export.ts";
import type { Violation } from "./crd/index.ts";
import type { Problem, Rule, Validator } from "./rule.ts";

let lastOpened: { readonly stamp: string; readonly validator: Validator } | undefined;

export function crdFolder(repository: string, flag?: string): string {
  return flag ?? join(repository, "crds");
}

/**
 * The CRDs of `--crds`, else of the repository's `crds/`, if it has one. Only then is CEL loaded.
 * While the folder is untouched it gives the same object, so that unchanged clusters are not validated again.
 */
export async function openCrds(repository: string, flag?: string): Promise<Validator | undefined> {
  const folder = crdFolder(repository, flag);
  if (flag === undefined && !existsSync(folder)) return undefined;
  const { loadCrds, validateObject } = await import("./crd/index.ts");
  const crds = loadCrds(folder);
  const stamp = crds.stamp();
  const validator: Validator = {
    validate: (object) => validateObject(crds, object),
  };
  if (lastOpened?.stamp !== stamp) lastOpened = { stamp, validator };
  return lastOpened.validator;
}

/** Offline, a value that only the hub knows is empty. */
function hubSidePaths({ remarks }: ExportedObject): Path[] {
  return [...remarks.secretPaths, ...[...remarks.missing, ...remarks.generated].map(({ path }) => path)];
}

function isUnknowable(exported: ExportedObject, { path }: Violation): boolean {
  if (hubSidePaths(exported).some((outer) => isWithin(path, outer))) return true;
  // An ACM template is still text.
  return (
    exported.desired.templated === true && (JSON.stringify(exported.object.at(...path).value) ?? "").includes("{{")
  );
}

function* chainProblems(chain: Chain, { validate }: Validator): Iterable<Problem> {
  for (const exported of chain.state === "present" ? exportObjects(chain) : []) {
    const { object } = exported;
    for (const violation of validate(object.value)) {
      if (isUnknowable(exported, violation)) continue;
      yield {
        at: object.at(...violation.path).place,
        message: `${[object.value.kind, formatPath(violation.path)].join(" ").trim()}: ${violation.message}`,
        hint: "correct the value; if the hub has been upgraded, refresh its CRDs with `slipway hub crds`",
      };
    }
  }
}

const validated = new LastResults<object, readonly Problem[]>();

export const schemaViolation: Rule = {
  name: "schema-violation",
  severity: "error",
  why: "The hub's API server refuses the object, by its CRD's schema or CEL rules.",
  coarse: true,
  objects({ inputs, chain }, crds) {
    const problems = (): Problem[] => [...chainProblems(chain(), crds)];
    const [subject, ...others] = inputs?.() ?? [];
    return subject ? validated.of(subject, [crds, others], problems) : problems();
  },
};
