// A timeline with its objects, for a support case.
import manifest from "../../package.json" with { type: "json" };
import { isList, isMap, type Json, type JsonObject, mapItems, mapValues } from "../base/json.ts";
import { hidden } from "../base/secrets/text.ts";
import type { KubeObject } from "../kube/object.ts";
import type { ClusterLog } from "./entry.ts";
import type { Mask } from "./masking.ts";
import { labelOf } from "./statuses.ts";
import type { Reading } from "./timeline.ts";

export const bundleKind = "SlipwayBundle";

export interface Bundle extends ClusterLog {
  readonly kind: typeof bundleKind;
  readonly slipway: string;
  readonly savedAt: string;
  readonly objects: readonly Json[];
  readonly installerLogs: readonly { readonly object: string; readonly lines: readonly string[] }[];
}

/** Hive's metadata holds a vSphere login, a ManifestWork's feedback any value of the cluster, and the rest are copies. */
const unsaved = /^(metadataJSON|jsonRaw|installLog|kubectl\.kubernetes\.io\/last-applied-configuration)$/;
/** The assisted service signs its URLs, in the query or in the path. */
const signature = /(?<=[?&](?:api_key|image_token)=|\/by(?:apikey|token)\/)[^&/\s"]+/g;

export function bundleOf({ log, objects, installerLogs, mask }: Reading): Bundle {
  const withheld =
    "specs are left out, because the cluster's file or a Secret that it refers to cannot be read, so secrets in them could not be told";
  return {
    kind: bundleKind,
    slipway: manifest.version,
    savedAt: new Date().toISOString(),
    ...log,
    gaps: mask.isComplete ? log.gaps : [...log.gaps, withheld],
    objects: objects.map((object) => masked(mask.value(mask.isComplete ? object : statusOnly(object)), mask)),
    installerLogs: installerLogs.map(({ object, text }) => ({ object: labelOf(object), lines: text.split("\n") })),
  };
}

function statusOnly({ apiVersion, kind, metadata, status }: KubeObject): JsonObject {
  return { apiVersion, kind, metadata: { ...metadata, annotations: undefined }, status };
}

/** A status quotes errors, which are searched as messages are. */
function masked(value: Json, mask: Mask): Json {
  if (typeof value === "string") return mask.text(value.replace(signature, hidden));
  if (isList(value)) return mapItems(value, (item) => masked(item, mask)) as Json;
  if (!isMap(value)) return value;
  return mapValues(value, (inner, key) =>
    inner === undefined || unsaved.test(key) ? undefined : masked(inner, mask),
  ) as Json;
}
