import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { openCrds } from "../../src/checks/schemas.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { folderWith } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { pullSecret } from "../support/sites.ts";
import { diagnosticsOf, expectVerdict } from "./expectation.ts";

const skip = lacksShared();
const crds = skip ? undefined : await openCrds(".", sharedPath("crds"));
const mistakes = sharedPath("conformance/mistakes");
const cases = skip ? [] : readdirSync(mistakes).filter((name) => name !== "README.md");

describe.skipIf(skip)("the conformance cases, with upstream's CRDs", () => {
  test.each(cases)("%s", (name) => {
    expectVerdict(join(mistakes, name), crds);
  });

  test("PolicyStack's example fleet has no error", () => {
    expect(diagnosticsOf(sharedPath("conformance/fleet"), crds).filter(({ severity }) => severity === "error")).toEqual(
      [],
    );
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
