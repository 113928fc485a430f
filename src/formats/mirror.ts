// A hub's mirror, with the release signatures that oc-mirror wrote and that are kept under signatures/.
import * as z from "zod";
import { groupBy, uniqueBy } from "../base/collections.ts";
import { InputError } from "../base/errors.ts";
import type { Traced } from "../base/traced.ts";
import type { Hub } from "../model/hub.ts";
import { catalogRegistry, catalogs, type Mirror } from "../model/mirror.ts";
import type { Tree } from "../repo/tree.ts";
import { parseYaml } from "../repo/yaml.ts";
import type { MirrorValues } from "./fleet-file/mirror-schema.ts";
import { problem } from "./rules.ts";

/** From a hub's file that has passed its schema. Throws InputError. */
export function readMirror(file: Traced<unknown>, tree: Tree): Pick<Hub, "mirror" | "hadMirror"> {
  const values = file.map("mirror") as Traced<MirrorValues> | undefined;
  if (!values) return {};
  return values.value.state === "absent" ? { hadMirror: true } : { mirror: mirrorOf(values, tree) };
}

function mirrorOf(values: Traced<MirrorValues>, tree: Tree): Mirror {
  const registry = values.get("registry");
  const ca = values.text("ca");
  const names = catalogs.flatMap((catalog) => {
    const name = values.text("catalogSources", catalog);
    return name ? [[catalog, name] as const] : [];
  });
  const sources = [registry.derive(catalogRegistry), ...values.get("sources").items()];
  return {
    registry,
    ca: ca?.with(`${ca.value.trim()}\n`),
    caConfigMap: values.text("caConfigMap") ?? registry.derive("slipway-mirror-ca"),
    catalogSources: new Map(names),
    updateService: values.text("updateService"),
    sources: uniqueBy(sources, ({ value }) => value),
    signatures: readSignatures(tree),
  };
}

function readSignatures(tree: Tree): Mirror["signatures"] {
  const paths = tree.list("signatures").filter((path) => /\.(ya?ml|json)$/i.test(path));
  tree.prefetch(paths);
  const found = paths.flatMap((path) => parseYaml(tree.read(path))).flatMap(signaturesIn);
  const distinct = uniqueBy(found, ({ digest, signature }) => digest + signature.value);
  return new Map(
    [...groupBy(distinct, ({ digest }) => digest)].map(([digest, all]) => [digest, all.map((one) => one.signature)]),
  );
}

const hint = "keep in signatures/ only copies of oc-mirror's working-dir/cluster-resources/signature-configmap.yaml";
const base64 = z.base64().min(1);

function signaturesIn(document: Traced): { digest: string; signature: Traced<string> }[] {
  const entries = document.at("binaryData").entries();
  if (document.text("kind")?.value !== "ConfigMap" || entries.length === 0)
    throw new InputError([problem("invalid-value", document.place, "this is no ConfigMap of signatures", hint)]);
  return entries.map(([key, entry]) => {
    const hex = /^sha256-([0-9a-f]{64})(-|$)/.exec(key)?.[1];
    const signature = entry.text();
    if (!hex || !signature || !base64.safeParse(signature.value).success)
      throw new InputError([problem("invalid-value", entry.place, "this is no signature of a release's digest", hint)]);
    return { digest: `sha256:${hex}`, signature };
  });
}
