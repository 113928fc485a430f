import { randomUUID } from "node:crypto";
import { expandFiles } from "../../expand/index.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { formatFinding } from "../../repo/excerpt.ts";
import type { Run } from "../spec.ts";
import { paintFor, print, progress } from "../terminal.ts";

export const run: Run = async (invocation) => {
  const { objects, warnings } = expandFiles(invocation.operands, {
    directory: invocation.text("directory") ?? ".",
    releaseImage: invocation.text("releaseImage"),
  });
  for (const warning of warnings) progress(formatFinding(warning, paintFor(process.stderr)));
  if (invocation.format === "json") print(exactJson({ objects }));
  else print(emitDocuments(objects));
  return 0;
};

/** A manifest may hold integers that only a bigint keeps exactly, and Node 20 cannot write those as JSON. */
function exactJson(value: unknown): string {
  const mark = randomUUID();
  const text = JSON.stringify(value, (_key, part: unknown) => (typeof part === "bigint" ? `${mark}${part}` : part), 2);
  return text.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1");
}
