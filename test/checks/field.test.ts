// Mistakes that people really made, written after their public reports.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openCrds } from "../../src/checks/schemas.ts";
import { start } from "../support/cli.ts";
import { lacksProgram, lacksShared, sharedPath } from "../support/needs.ts";
import { pathWithSlipway } from "../support/shell.ts";
import { expectVerdict } from "./expectation.ts";

const skip = lacksShared();
const crds = skip ? undefined : await openCrds(".", sharedPath("crds"));
const field = sharedPath("conformance/field");
const casesWith = (file: string) =>
  skip ? [] : readdirSync(field).filter((name) => existsSync(join(field, name, file)));

/** Disks that are installed in the clear stay so, which a warning would not prevent. */
const stricter = { "clusterinstance-disk-encryption-ignored": { severity: "error" } };

describe.skipIf(skip)("what check finds", () => {
  test.each(casesWith("expect.json"))("%s", (name) => expectVerdict(join(field, name), crds, stricter[name]));
});

describe.skipIf(skip || lacksProgram("kubectl") || lacksProgram("python3"))("what the commands do", () => {
  test.each(casesWith("cmd"))("%s", async (name) => {
    const env = { PATH: pathWithSlipway(), CRDS: sharedPath("crds"), NODE_EXTRA_CA_CERTS: undefined };
    const { code, stdout, stderr } = await start("bash", [join(field, name, "cmd")], { env }).finished;
    expect(code, [readFileSync(join(field, name, "expected"), "utf8"), stdout, stderr].join("\n")).toBe(0);
  });
});
