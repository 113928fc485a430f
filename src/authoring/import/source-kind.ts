// What `import` and each kind of source give each other. `kinds.ts` lists the kinds.
import type { Finding } from "../../base/finding.ts";
import type { Traced } from "../../base/traced.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Tree } from "../../repo/tree.ts";
import type { NewFile } from "./write.ts";

/** The file or the tree that the user named, less what earlier kinds have taken. */
export interface Source {
  /** Reaches above what was named, as kustomizations do. Every path here, and in the documents' places, is in it. */
  readonly tree: Tree;
  /** Where the tree is on disk. */
  readonly root: string;
  /** The path of what was named; empty for the root. */
  readonly named: string;
  readonly isFile: boolean;
  /** Files of any type, at any depth. */
  readonly paths: readonly string[];
  /** Of the YAML and JSON files that parse, as written: no kustomization is applied. A List gives its items. */
  readonly documents: readonly Traced[];
  /** For a kind that reads a folder again: an earlier kind has this document. */
  readonly hasGone?: (document: Traced) => boolean;
  readonly options: SourceOptions;
}

/** What a source needs and does not hold. */
export interface SourceOptions {
  /** A folder that stands for the `source-crs` of ZTP's container. */
  readonly sourceCrs?: string;
  /** The OpenShift version for an install-config of the standard installer. */
  readonly release?: string;
}

/** The repository that is written to. */
export interface Destination {
  readonly directory: string;
  /** Unset when the directory is new. */
  readonly fleet?: Fleet;
  /** The hub that the source names, or else that of `--hub`, or else the only one. Throws UserError. */
  hubFor(written?: Traced<string>): string;
}

/** One thing that is counted at the end, such as a cluster or an element. */
export interface Counted {
  /** A singular noun: cluster, inventory, element, or an object's kind. */
  readonly kind: string;
  readonly name: string;
  /** Of one that came over, the parts that did not. Of one that is left behind, why. */
  readonly findings: readonly Finding[];
}

/** It is written whole or not at all. Several may give the same file, if its text is the same. */
export interface Arrival extends Counted {
  readonly files: readonly NewFile[];
  /** In the private folder. */
  readonly secretFiles?: readonly NewFile[];
  /** The hub that its files name, which gets a file if it has none. */
  readonly hub?: string;
}

export interface Harvest {
  readonly arrivals: readonly Arrival[];
  readonly leftBehind?: readonly Counted[];
  /** Those that belong to no one thing. */
  readonly findings?: readonly Finding[];
  /** Files, whole folders and single documents that are accounted for. What no kind takes is listed as left behind. */
  readonly taken: readonly (string | Traced)[];
}

/** Finds what is its own in a source. One thing's InputError belongs in `leftBehind`, so that the rest comes over. */
export type SourceKind = (source: Source, destination: Destination) => Harvest;
