import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import { diskFolder } from "../../formats/element/folders.ts";
import { captureSources } from "../../formats/element/sources.ts";
import { generate } from "./generate.ts";

/** What upstream's kustomize plugin makes of one document when it runs in `baseDirectory`. Throws InputError. */
export function expandPolicyGenerator(
  file: SourceFile,
  document: number,
  baseDirectory: string,
): { objects: JsonObject[]; warnings: Finding[] } {
  const { objects, warnings } = generate({
    file,
    document,
    sources: captureSources(file, document, diskFolder(baseDirectory)),
  });
  return { objects: objects.map(({ value }) => value), warnings: [...warnings] };
}
