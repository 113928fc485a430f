import type { JsonObject } from "../../base/json.ts";
import type { Manifest } from "../../model/install.ts";
import { ifAbsent, unlessEmpty } from "./imported.ts";

/** For `install.manifests`, where `{{` would otherwise start a template. */
export function manifestEntries(manifests: readonly Manifest[]): JsonObject[] | undefined {
  return unlessEmpty(
    manifests.map((manifest) => ({
      state: ifAbsent(manifest),
      templated: !manifest.templated && JSON.stringify(manifest.object.value).includes("{{") ? false : undefined,
      ...manifest.object.value,
    })),
  );
}
