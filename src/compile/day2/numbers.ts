// An element's manifests are read as upstream's generator reads them, which would rewrite 4.20 as 4.2.
import type { Finding } from "../../base/finding.ts";
import type { Path } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import { typedSchema } from "../../generators/policy-generator/scalars.ts";
import type { Element } from "../../model/element.ts";
import { limits } from "../../repo/limits.ts";
import { type Outline, outlineOf } from "../../repo/outline.ts";
import { isFileMode } from "../../repo/scalars.ts";
import { isSecretPath } from "../../repo/secrets.ts";

export function alteredNumbers({ file, generator }: Element): Finding[] {
  const manifests = [...(generator?.sources.values() ?? [])].flatMap(({ files }) => files);
  // The generator's own text fields are taken as written.
  const inPatches = alteredIn(file).filter(({ at }) => at.path.includes("patches"));
  return [...inPatches, ...manifests.flatMap(alteredIn)].slice(0, limits.findingsPerFile);
}

function alteredIn(file: SourceFile): Finding[] {
  const seen = new Set<Outline>();
  const search = (node: Outline, path: Path, document: number): Finding[] => {
    if (seen.has(node)) return [];
    seen.add(node);
    const { kind, text = "", children = [] } = node;
    const value = kind === "plain" ? typedSchema.resolveImplicitScalarTag(text).value : undefined;
    if (typeof value !== "number" || String(value) === text || isFileMode(String(path.at(-1)), text))
      return [...children].flatMap(([key, child]) => search(child.value, [...path, key], document));
    const message = isSecretPath(path)
      ? "YAML reads this text as a number"
      : `YAML reads ${text} as the number ${value}`;
    const hint = "put it in quotes if it is text, or write the number in plain decimal digits";
    return [{ rule: "unquoted-value", severity: "error", at: { file, path, document }, message, hint }];
  };
  return outlineOf(file).flatMap((root, document) => search(root, [], document));
}
