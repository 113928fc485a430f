// Whom a file speaks for.
import type { SourceFile } from "../base/place.ts";

/** `file` is no layer and no hub's file, but is `own` or lies beside it in the owner's folder. */
export function isOwnFile(file: SourceFile, own: SourceFile): boolean {
  return file.path === own.path || !/^(values(\/|\.ya?ml$)|fleet\/hubs\/)/.test(file.path);
}

/** The layer is read for this one cluster, and without being listed. */
export function isLayerOf(path: string, cluster: string): boolean {
  return path.replace(/\.ya?ml$/, "") === `values/clusters/${cluster}`;
}
