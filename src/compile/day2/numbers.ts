// Upstream's generators, kustomize and Helm would each rewrite 4.20 as 4.2.
import type { Finding } from "../../base/finding.ts";
import type { Path } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import { oncePer } from "../../base/remember.ts";
import { typedSchema } from "../../generators/policy-generator/scalars.ts";
import { camelCased, type Element, generatorsOf, type Release } from "../../model/element.ts";
import { limits } from "../../repo/limits.ts";
import { type Outline, outlineOf } from "../../repo/outline.ts";
import { isFileMode } from "../../repo/scalars.ts";
import { isSecretPath } from "../../repo/secrets.ts";

export function alteredNumbers(element: Element): Finding[] {
  const findings = generatorsOf(element).flatMap(({ file, sources }) => {
    const manifests = [...sources.values()].flatMap(({ files, inputs = [] }) => [...inputs, ...files]);
    // A generator's own text fields are taken as written.
    const inPatches = alteredIn(file).filter(
      ({ at: { path } }) => path.includes("patches") || path[1] === "sourceFiles",
    );
    return [...inPatches, ...manifests.flatMap(alteredIn)];
  });
  return [...new Set(findings)].slice(0, limits.findingsPerFile);
}

/** Helm reads the layers for itself, and not as Slipway does. */
export function alteredValues({ element, inputs }: Release): Finding[] {
  const own = inputs?.chart.files.get("values.yaml");
  const defaults = own ? [{ path: `stack/${element}/values.yaml`, text: own.toString() }] : [];
  return [...defaults, ...(inputs?.layers ?? [])]
    .flatMap(alteredIn)
    .filter(({ at: { path } }) => path[0] === "stack" && (path[1] === element || path[1] === camelCased(element)));
}

const alteredIn = oncePer((file: SourceFile): Finding[] => {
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
});
