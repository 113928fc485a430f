import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { InputError, UserError } from "../../base/errors.ts";
import { wholeFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { readClusterInstance } from "../../formats/cluster-instance/index.ts";
import { documentsAt, locate } from "../../formats/cluster-instance/source.ts";
import { formatOf } from "../../formats/cluster-sources.ts";
import { day2Of } from "../../formats/fleet-file/day2.ts";
import { readInstallConfig } from "../../formats/install-config/index.ts";
import type { ClusterContext, ClusterReading } from "../../formats/reading.ts";
import { problem } from "../../formats/rules.ts";
import { convertSiteConfig, isSiteConfig } from "../../formats/site-config/convert.ts";
import { extraManifests } from "../../formats/site-config/extra-manifests.ts";
import { without } from "../../formats/values.ts";
import { type Tree, workingTree } from "../../repo/tree.ts";
import { onlyMap } from "../../repo/yaml.ts";

export interface ImportSource {
  readonly location: string;
  /** Its path in the repository, when it is one of the repository's own clusters. */
  readonly inFleet?: string;
}

/** A ClusterInstance in a folder under fleet/ stands for that whole folder, as it does when the fleet is read. */
export function locateSource(given: string, directory: string): ImportSource {
  const location = locate(given, directory);
  if (!existsSync(directory)) return { location };
  const path = relative(
    realpathSync(directory),
    join(realpathSync(dirname(resolve(location))), basename(resolve(location))),
  );
  const parts = path.split(sep);
  if (parts[0] !== "fleet") return { location };
  if (parts.length === 1) throw new UserError("import one file or folder of fleet/ at a time");
  if (parts.length === 2 || statSync(location).isDirectory()) return { location, inFleet: parts.join("/") };
  const isPartOfFolder = formatOf(documentsAt(location)) === "cluster-instance";
  return isPartOfFolder ? { location: dirname(location), inFleet: parts.slice(0, -1).join("/") } : { location };
}

/** The imported files read the layers themselves, so nothing of a layer is copied into them. */
const withoutLayers: ClusterContext = { day2: (_name, own) => day2Of(without(own), { installs: false }) };

/** Throws InputError. */
export function readSourceClusters(location: string): ClusterReading {
  const documents = documentsAt(location);
  if (documents.some(isSiteConfig)) return readSiteConfigs(location, documents);
  const format = formatOf(documents);
  if (format === "cluster-instance") return readClusterInstance(documents, withoutLayers);
  const file = documents[0]?.place.file ?? { path: location, text: "" };
  const document = onlyMap(file, documents);
  if (format === "install-config" && (document.text("kind")?.value ?? "InstallConfig") === "InstallConfig") {
    return readInstallConfig(document, withoutLayers);
  }
  const message = "this is not an install-config, a ClusterInstance or a SiteConfig";
  throw new InputError([
    problem("invalid-value", wholeFile(file), message, "a fleet file needs no import: put it in fleet/"),
  ]);
}

function readSiteConfigs(location: string, documents: readonly Traced[]): ClusterReading {
  const conversions = documents.filter(isSiteConfig).map(convertSiteConfig);
  const base = statSync(location).isDirectory() ? location : dirname(location);
  const open = (folder: string): Tree | undefined =>
    statSync(resolve(base, folder), { throwIfNoEntry: false })?.isDirectory()
      ? workingTree(resolve(base, folder))
      : undefined;
  const clusters = conversions.flatMap((conversion) => conversion.clusters);
  const extras = clusters.map(({ source }) => extraManifests(source, open));
  const converted = [
    ...clusters.map(({ instance }) => instance),
    ...documents.filter((document) => !isSiteConfig(document)),
    ...extras.map(({ configMap }) => configMap),
  ];
  const reading = readClusterInstance(converted, withoutLayers);
  const leftBehind = [...conversions, ...extras].flatMap((part) => part.leftBehind);
  return { ...reading, findings: [...leftBehind, ...(reading.findings ?? [])] };
}
