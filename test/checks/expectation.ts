// Holds `check` to the `expect.json` of a conformance case.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { checkFleet } from "../../src/checks/check.ts";
import { readRevisions } from "../../src/checks/since.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { commit, folderWith } from "../support/files.ts";

export function diagnosticsOf(source: string, crds) {
  if (!existsSync(join(source, "before")))
    return checkFleet(readFleet({ directory: source }), { crds }).map(toDiagnostic);
  const directory = folderWith();
  const copy = (from: string) => {
    for (const part of ["fleet", "values"]) rmSync(join(directory, part), { recursive: true, force: true });
    for (const path of readdirSync(from, { recursive: true }).filter((each) => /^(fleet|values).*\.yaml$/.test(each))) {
      cpSync(join(from, path), join(directory, path));
    }
  };
  copy(join(source, "before"));
  commit(directory);
  copy(source);
  const { before, after } = readRevisions({ directory }, "HEAD");
  return checkFleet(after, { crds, before }).map(toDiagnostic);
}

export function expectVerdict(source: string, crds, instead = {}) {
  const expected = { ...JSON.parse(readFileSync(join(source, "expect.json"), "utf8")), ...instead };
  const found = diagnosticsOf(source, crds).filter(({ rule, severity }) =>
    expected.clean ? severity === "error" : rule !== "inline-secret",
  );
  const isFair = ({ file, line }) =>
    [expected, ...(expected.also ?? [])].some((end) => end.file === file && end.lines.includes(line));
  const verdicts = found.map((each) => ({ severity: each.severity, fair: isFair(each) }));
  expect(verdicts, JSON.stringify(found)).toEqual(expected.clean ? [] : [{ severity: expected.severity, fair: true }]);
}
