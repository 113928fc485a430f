import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";

/** One folder of `stack/`: Day-2 configuration that clusters switch on. */
export interface Element {
  /** Its folder's name. */
  readonly name: Traced<string>;
  /** Its `policy-generator.yaml`, or a Helm chart's `Chart.yaml`. */
  readonly file: SourceFile;
  /** Unset for a Helm chart, which belongs to PolicyStack and is left alone. */
  readonly generator?: { readonly document: number; readonly sources: Sources };
}

export type GeneratorKind = "PolicyGenerator" | "PolicyGenTemplate";

/** What the paths in a PolicyGenerator hold, by the path as it is written. A missing path has no entry. */
export type Sources = ReadonlyMap<string, Source>;

export interface Source {
  readonly is: "file" | "directory" | "kustomization";
  /** For a kustomization, what kustomize printed. */
  readonly files: readonly SourceFile[];
  /** It is not strictly below the base directory. */
  readonly outside: boolean;
  readonly failure?: { readonly message: string; readonly hint: string };
}

/** `userMonitoring` for `user-monitoring`. Under `stack`, either names that element. */
export function camelCased(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
