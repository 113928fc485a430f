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
import { treeFolder } from "./folders.ts";
import { captureSources } from "./sources.ts";

/** It goes in a label's name, after `element.`. */
const elementName = /^[a-z\d]([-a-z\d]{0,48}[a-z\d])?$/;

/** The folders of `stack/` that hold a PolicyGenerator or a Helm chart. Others are left alone. */
export function readElements(tree: Tree): Reading<Element> {
  const roots = tree.list("stack").filter((path) => /^stack\/[^/]+\/(Chart\.yaml|policy-generator\.ya?ml)$/.test(path));
  const elements: Element[] = [];
  const broken: Broken[] = [];
  for (const [name, [path = "", twin]] of groupBy(roots, (root) => root.split("/")[1] ?? "")) {
    const { value, findings } = attempt(() =>
      path.endsWith("Chart.yaml") ? chart(name, path) : readElement(tree, name, path, twin),
    );
    if (value) elements.push(value);
    else broken.push({ kind: "element", name, file: { path, text: "" }, findings });
  }
  return { items: elements, broken, findings: [] };
}

function chart(name: string, path: string): Element {
  const file = { path, text: "" };
  return { name: Traced.from(name, wholeFile(file)), file };
}

function readElement(tree: Tree, name: string, path: string, twin: string | undefined): Element {
  const file = tree.read(path);
  const at = wholeFile(file);
  if (twin) throw new InputError([problem("duplicate-name", at, `${twin} is there too`, "keep one of them")]);
  if (!elementName.test(name)) {
    const hint = "rename the folder: at most 50 lower-case letters, digits and dashes";
    throw new InputError([problem("invalid-name", at, `"${name}" cannot name an element`, hint)]);
  }
  const document = parseYamlMap(file).place.document ?? 0;
  const sources = captureSources(file, document, treeFolder(tree, `stack/${name}`));
  return { name: Traced.from(name, at), file, generator: { document, sources } };
}
