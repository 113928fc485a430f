import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkFleet } from "../../src/checks/check.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { openCrds } from "../../src/checks/schemas.ts";
import { readRevisions } from "../../src/checks/since.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { commit, folderWith } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { pullSecret } from "../support/sites.ts";

const skip = lacksShared();
const crds = skip ? undefined : await openCrds(".", sharedPath("crds"));
const mistakes = sharedPath("conformance/mistakes");
const cases = skip ? [] : readdirSync(mistakes).filter((name) => name !== "README.md");

function diagnosticsOf(source: string) {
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

describe.skipIf(skip)("the conformance cases, with upstream's CRDs", () => {
  test.each(cases)("%s", (name) => {
    const expected = JSON.parse(readFileSync(join(mistakes, name, "expect.json"), "utf8"));
    const found = diagnosticsOf(join(mistakes, name)).filter(({ rule, severity }) =>
      expected.clean ? severity === "error" : rule !== "inline-secret",
    );
    const isFair = ({ file, line }) =>
      [expected, ...(expected.also ?? [])].some((end) => end.file === file && end.lines.includes(line));
    const verdicts = found.map((each) => ({ severity: each.severity, fair: isFair(each) }));
    expect(verdicts, JSON.stringify(found)).toEqual(
      expected.clean ? [] : [{ severity: expected.severity, fair: true }],
    );
  });

  test("PolicyStack's example fleet has no error", () => {
    expect(diagnosticsOf(sharedPath("conformance/fleet")).filter(({ severity }) => severity === "error")).toEqual([]);
  });

  test("the article's install-config may be built, once it has a current release and a pull secret", () => {
    const article = readFileSync(
      sharedPath("conformance/install-config/background-example/install-config.yaml"),
      "utf8",
    );
    const rulesAgainst = (text: string) => {
      const fleet = readFleet({ directory: folderWith({ "fleet/example.yaml": text }) });
      return [...errorsByOwner(fleet, { crds }).values()].flat().map(({ rule }) => rule);
    };
    expect(rulesAgainst(article)).toEqual(["invalid-pull-secret", "unsupported-release"]);
    expect(rulesAgainst(article.replace("4.12.2", "4.20.8").replace('{"auths":{}}', pullSecret))).toEqual([]);
  });
});
