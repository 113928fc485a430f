import { allRules } from "../../src/checks/catalogue.ts";
import { code, page, prose, table } from "./markdown.ts";

export function rulesPage(): string {
  return page(
    "Rules",
    "Every finding names one of these. [Checking a repository](../check.md) says how to allow one.",
    table(
      ["Rule", "Severity", "Why it matters"],
      allRules.map(({ name, severity, why }) => [code(name), severity, prose(why)]),
    ),
  );
}
