// An `element.yaml`: generators and hub objects that are taken as written, as a ZTP kustomization lists them.
import { posix } from "node:path";
import * as z from "zod";
import { InputError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import type { Element, Generator } from "../../model/element.ts";
import type { Tree } from "../../repo/tree.ts";
import { parseYaml, parseYamlMap } from "../../repo/yaml.ts";
import { problem } from "../rules.ts";
import { validated } from "../validate.ts";
import { type Folder, treeFolder, withSourceCrs } from "./folders.ts";
import { captureSourceCrs, captureSources, generatorKind } from "./sources.ts";

const paths = z.array(z.string()).nullish();
const schema = z.strictObject({ generators: paths, resources: paths, allAtOnce: z.boolean().nullish() });

/** Throws InputError. */
export function readPlain(tree: Tree, file: SourceFile): NonNullable<Element["plain"]> {
  const base = posix.dirname(file.path);
  const listed = validated(schema, parseYamlMap(file));
  const documentsOf = (path: Traced<string>): Traced<JsonObject>[] => {
    const full = posix.join(base, path.value);
    if (!full.startsWith(`${base}/`) || !tree.has(full)) {
      const hint = "name a file in this element's folder";
      throw new InputError([problem("unreadable-file", path.place, `there is no file ${path.value} in ${base}`, hint)]);
    }
    const documents = parseYaml(tree.read(full));
    if (documents.length > 0) return documents.map((document) => document.map() ?? refuse(document, "an object"));
    throw new InputError([problem("empty-file", path.place, `${full} is empty`, "restore it, or remove this entry")]);
  };
  const folder = withSourceCrs(treeFolder(tree, base), treeFolder(tree, posix.dirname(base)));
  return {
    generators: listed
      .get("generators")
      .items()
      .flatMap(documentsOf)
      .map((document) => readGenerator(document, folder)),
    resources: listed.get("resources").items().flatMap(documentsOf),
    allAtOnce: listed.value.allAtOnce ?? false,
  };
}

/** Throws InputError. */
export function readGenerator(written: Traced, folder: Folder): Generator {
  const kind = generatorKind(written) ?? refuse(written.at("kind"), "a PolicyGenerator or a PolicyGenTemplate");
  const { file, document = 0 } = written.place;
  const sourceCr = (name: string): SourceFile | undefined => {
    const found = folder.find(`source-crs/${name}`);
    return found && !found.outside && !found.names ? folder.read(`source-crs/${name}`) : undefined;
  };
  const sources =
    kind === "PolicyGenerator" ? captureSources(file, document, folder) : captureSourceCrs(file, document, sourceCr);
  return { kind, file, document, sources };
}

function refuse({ place }: Traced, what: string): never {
  throw new InputError([problem("invalid-value", place, `this is not ${what}`, "correct it, or take it off the list")]);
}
