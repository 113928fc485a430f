import { posix } from "node:path";
import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import { wholeFile } from "../../base/place.ts";
import { Traced } from "../../base/traced.ts";
import type { Element } from "../../model/element.ts";
import type { Broken } from "../../model/fleet.ts";
import type { Tree } from "../../repo/tree.ts";
import { parseYamlMap } from "../../repo/yaml.ts";
import { attempt, type Reading } from "../reading.ts";
import { problem } from "../rules.ts";
import { readChart } from "./charts.ts";
import { treeFolder } from "./folders.ts";
import { readPlain } from "./plain.ts";
import { captureSources } from "./sources.ts";

/** It goes in a label's name, after `element.`. */
const elementName = /^[a-z\d]([-a-z\d]{0,48}[a-z\d])?$/;

/** The files that make a folder of `stack/` an element. Other folders are left alone. */
export function elementRoots(tree: Tree): string[] {
  const paths = tree.list("stack");
  const named = (pattern: RegExp): string[] => paths.filter((path) => pattern.test(path));
  const roots = named(/^stack\/[^/]+\/(Chart\.yaml|policy-generator\.ya?ml)$/);
  // Beside one of those, an element.yaml is only a manifest with that name.
  const taken = new Set(roots.map((path) => posix.dirname(path)));
  return [...roots, ...named(/^stack\/[^/]+\/element\.ya?ml$/).filter((path) => !taken.has(posix.dirname(path)))];
}

export function readElements(tree: Tree): Reading<Element> {
  const elements: Element[] = [];
  const broken: Broken[] = [];
  for (const [name, [path = "", twin]] of groupBy(elementRoots(tree), (root) => root.split("/")[1] ?? "")) {
    const { value, findings } = attempt(() =>
      path.endsWith("Chart.yaml") ? chart(tree, name, path) : readElement(tree, name, path, twin),
    );
    if (value) elements.push(value);
    else broken.push({ kind: "element", name, file: { path, text: "" }, findings });
  }
  return { items: elements, broken, findings: [] };
}

function chart(tree: Tree, name: string, path: string): Element {
  const file = attempt(() => tree.read(path)).value ?? { path, text: "" };
  return { name: Traced.from(name, wholeFile(file)), file, chart: readChart(tree, name) };
}

function readElement(tree: Tree, name: string, path: string, twin: string | undefined): Element {
  const file = tree.read(path);
  const at = wholeFile(file);
  if (twin) throw new InputError([problem("duplicate-name", at, `${twin} is there too`, "keep one of them")]);
  if (!elementName.test(name)) {
    const hint = "rename the folder: at most 50 lower-case letters, digits and dashes";
    throw new InputError([problem("invalid-name", at, `"${name}" cannot name an element`, hint)]);
  }
  if (/\/element\.ya?ml$/.test(path)) return { name: Traced.from(name, at), file, plain: readPlain(tree, file) };
  const document = parseYamlMap(file).place.document ?? 0;
  const sources = captureSources(file, document, treeFolder(tree, `stack/${name}`));
  return { name: Traced.from(name, at), file, generator: { document, sources } };
}
