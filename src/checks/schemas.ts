// Every object that a fleet renders, against the hub's own CRDs.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { formatPath, isWithin } from "../base/json.ts";
import { LastResults } from "../base/remember.ts";
import type { Chain } from "../chain/chain.ts";
import { type ExportedObject, exportObjects } from "../chain/export.ts";
import { describeOwner } from "../chain/marks.ts";
import { compileCluster, compileDay2 } from "../engines/compile.ts";
import { inputsOf, inputsOfInventory } from "../engines/inputs.ts";
import { inventoryChain, sharedInventories } from "../engines/inventory/index.ts";
import type { Violation } from "./crd/index.ts";
import type { Problem, Rule, Validate } from "./rule.ts";

let lastOpened: { readonly stamp: string; readonly validate: Validate } | undefined;

/**
 * The CRDs of `--crds`, else of the repository's `crds/`, if it has one. Only then is CEL loaded.
 * While the folder is untouched it gives the same function, so that unchanged clusters are not validated again.
 */
export async function openCrds(repository: string, flag?: string): Promise<Validate | undefined> {
  const folder = flag ?? join(repository, "crds");
  if (flag === undefined && !existsSync(folder)) return undefined;
  const { loadCrds, validateObject } = await import("./crd/index.ts");
  const crds = loadCrds(folder);
  const stamp = stampOf(folder);
  if (lastOpened?.stamp !== stamp) lastOpened = { stamp, validate: (object) => validateObject(crds, object) };
  return lastOpened.validate;
}

function stampOf(folder: string): string {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => resolve(folder, name));
  const stamps = paths.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return [path, stats?.ino, stats?.size, stats?.ctimeMs];
  });
  return stamps.join("\0");
}

/** Offline, a value that only the hub knows is empty, and an ACM template is still text. */
function isUnknowable({ object, remarks, desired }: ExportedObject, { path }: Violation): boolean {
  const hubSide = [...remarks.secretPaths, ...[...remarks.missing, ...remarks.generated].map((each) => each.path)];
  if (hubSide.some((prefix) => isWithin(path, prefix))) return true;
  return desired.templated === true && (JSON.stringify(object.at(...path).value) ?? "").includes("{{");
}

function* chainProblems(chain: Chain, validate: Validate): Iterable<Problem> {
  for (const exported of exportObjects(chain)) {
    const { object } = exported;
    for (const violation of validate(object.value)) {
      if (isUnknowable(exported, violation)) continue;
      yield {
        owner: describeOwner(chain.owner),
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
  *objects({ fleet, clusters }, validate) {
    // One at a time, as a chain is large.
    const problemsOf = (subject: object, inputs: unknown[], compile: () => Chain): readonly Problem[] =>
      validated.of(subject, [validate, inputs], () => [...chainProblems(compile(), validate)]);
    for (const one of sharedInventories(fleet, undefined))
      yield* problemsOf(one, inputsOfInventory(one, fleet), () => inventoryChain(one, fleet, undefined));
    for (const chain of compileDay2(fleet, undefined)) yield* chainProblems(chain, validate);
    for (const one of clusters) yield* problemsOf(one, inputsOf(one, fleet), () => compileCluster(one, fleet));
  },
};
