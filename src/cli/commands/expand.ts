import { randomUUID } from "node:crypto";
import { expandFiles } from "../../generators/index.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { toDiagnostic } from "../../repo/excerpt.ts";
import { printFindings } from "../output/refusals.ts";
import type { CommandHandler } from "../spec.ts";
import { print } from "../terminal.ts";

export const run: CommandHandler = async (invocation) => {
  const { objects, warnings } = expandFiles(invocation.operands, {
    directory: invocation.text("directory") ?? ".",
    releaseImage: invocation.text("releaseImage"),
    sourceCrs: invocation.text("sourceCrs"),
  });
  if (invocation.format === "json") print(exactJson({ objects, diagnostics: warnings.map(toDiagnostic) }));
  else {
    printFindings(warnings);
    print(emitDocuments(objects));
  }
  return 0;
};

/** A manifest may hold integers that only a bigint keeps exactly, and Node 20 cannot write those as JSON. */
function exactJson(value: unknown): string {
  const mark = randomUUID();
  const text = JSON.stringify(value, (_key, part: unknown) => (typeof part === "bigint" ? `${mark}${part}` : part), 2);
  return text.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1");
}
