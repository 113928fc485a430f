import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import type { JsonObject } from "../base/json.ts";
import { wholeFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import { releaseImageOf } from "../formats/cluster-instance/bundle.ts";
import { isClusterInstance } from "../formats/cluster-instance/document.ts";
import { documentsAt, locate } from "../formats/cluster-instance/source.ts";
import { captureSourceCrs, generatorKind } from "../formats/element/sources.ts";
import { problem } from "../formats/rules.ts";
import { readSourceFile } from "../repo/tree.ts";
import { expandClusterInstance } from "./cluster-instance/index.ts";
import { generateFromTemplate } from "./policy-gen-template/generate.ts";
import { expandPolicyGenerator } from "./policy-generator/index.ts";

export interface Expansion {
  readonly objects: readonly JsonObject[];
  readonly warnings: readonly Finding[];
}

export interface ExpandOptions {
  /** What a PolicyGenerator's paths are relative to. */
  readonly directory: string;
  /** In place of a ClusterImageSet among the files. */
  readonly releaseImage?: string;
  /** Stands for the `source-crs` of ZTP's container. */
  readonly sourceCrs?: string;
}

/** Expands each ClusterInstance, PolicyGenerator and PolicyGenTemplate in these files or folders. Throws InputError. */
export function expandFiles(locations: readonly string[], options: ExpandOptions): Expansion {
  const documents = locations.flatMap((location) => documentsAt(locate(location, options.directory)));
  const expansions = documents.flatMap((document) => expandDocument(document, documents, options) ?? []);
  if (expansions.length === 0) throw new InputError([nothingToExpand(locations[0] ?? "", documents[0])]);
  return {
    objects: expansions.flatMap(({ objects }) => objects),
    warnings: expansions.flatMap(({ warnings }) => warnings),
  };
}

function expandDocument(document: Traced, all: readonly Traced[], options: ExpandOptions): Expansion | undefined {
  const kind = generatorKind(document);
  if (kind === "PolicyGenTemplate") return expandTemplate(document, options);
  if (kind === "PolicyGenerator") {
    return expandPolicyGenerator(document.place.file, document.place.document ?? 0, options.directory);
  }
  if (!isClusterInstance(document)) return undefined;
  const releaseImage = options.releaseImage ?? releaseImageOf({ instance: document, companions: all })?.value;
  return { objects: expandClusterInstance(document, releaseImage), warnings: [] };
}

function expandTemplate({ place }: Traced, { directory, sourceCrs }: ExpandOptions): Expansion {
  const { file, document = 0 } = place;
  const places = [join(directory, "source-crs"), join(dirname(file.path), "source-crs"), sourceCrs];
  const sources = captureSourceCrs(file, document, (name) => {
    const path = places.flatMap((folder) => (folder ? join(folder, name) : [])).find((each) => existsSync(each));
    return path === undefined ? undefined : readSourceFile(path);
  });
  const { objects, warnings } = generateFromTemplate({ file, document, sources });
  return { objects: objects.map(({ value }) => value), warnings };
}

function nothingToExpand(location: string, first: Traced | undefined): Finding {
  const hint =
    first?.text("kind")?.value === "SiteConfig"
      ? "convert it first, with slipway import --as cluster-instance"
      : "for the objects of a fleet file or an install-config, use slipway render";
  const at = first?.at("kind").place ?? wholeFile({ path: location, text: "" });
  return problem("invalid-value", at, "there is no ClusterInstance, PolicyGenerator or PolicyGenTemplate here", hint);
}
