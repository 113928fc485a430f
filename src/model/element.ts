import type { JsonObject } from "../base/json.ts";
import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";

/** One folder of `stack/`: Day-2 configuration. It has exactly one of `generator`, `plain` and `chart`. */
export interface Element {
  /** Its folder's name. */
  readonly name: Traced<string>;
  /** Its `policy-generator.yaml`, `element.yaml` or `Chart.yaml`. */
  readonly file: SourceFile;
  /** A PolicyGenerator that clusters switch on. */
  readonly generator?: { readonly document: number; readonly sources: Sources };
  /** Its objects are taken as written, so they have their own namespaces and select their own clusters. */
  readonly plain?: {
    readonly generators: readonly Generator[];
    readonly resources: readonly Traced<JsonObject>[];
    /** What it enforces may change on every cluster at once, although there are rollouts. */
    readonly allAtOnce: boolean;
  };
  /** A Helm chart, which is rendered for each cluster that switches it on. */
  readonly chart?: Chart;
}

export type GeneratorKind = "PolicyGenerator" | "PolicyGenTemplate";

export interface Generator {
  readonly kind: GeneratorKind;
  readonly file: SourceFile;
  readonly document: number;
  readonly sources: Sources;
}

/** What the paths in a generator hold, by the path as it is written. A missing path has no entry. */
export type Sources = ReadonlyMap<string, Source>;

export interface Source {
  readonly is: "file" | "directory" | "kustomization";
  /** For a kustomization, what kustomize printed. */
  readonly files: readonly SourceFile[];
  /** For a kustomization, what kustomize read. */
  readonly inputs?: readonly SourceFile[];
  /** It is not strictly below the base directory. */
  readonly outside: boolean;
  readonly failure?: { readonly message: string; readonly hint: string };
}

export interface Chart {
  /** By their paths in the chart, with its dependencies under `charts/`. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly digest: string;
  /** The entries of `dependencies` in its Chart.yaml. */
  readonly dependencies: readonly Traced[];
  /** By its own values.yaml. */
  readonly isOnByDefault: boolean;
}

/** A Helm element for one cluster, or for a hub as a managed cluster. */
export interface Release {
  readonly element: string;
  /** The cluster's name, or the hub's. */
  readonly target: string;
  /** The ManagedCluster's name. */
  readonly clusterName: string;
  readonly hub?: string;
  /** Its cluster says `state: absent`, which may yet be refused. */
  readonly isAbsent?: boolean;
  /** Its cluster is paused or a dry run, so nothing is written for it. */
  readonly isPaused: boolean;
  /** As they are at the cluster's revision. Unset when the element is switched off, or the cluster is absent. */
  readonly inputs?: { readonly chart: Chart; readonly layers: readonly SourceFile[] };
}

export function generatorsOf({ file, generator, plain }: Element): readonly Generator[] {
  return plain?.generators ?? (generator ? [{ kind: "PolicyGenerator", file, ...generator }] : []);
}

/** `userMonitoring` for `user-monitoring`. Under `stack`, either names that element. */
export function camelCased(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
