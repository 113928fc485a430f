// The YAML that kustomize reads for a folder. What it prints no longer shows how a value was written.
import { posix } from "node:path";
import { FAILSAFE_SCHEMA } from "js-yaml";
import { listAt, textAt } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { attempt } from "../reading.ts";
import type { Folder } from "./folders.ts";

/** Each entry is a path, YAML itself, or a map with one of those. What a generator puts in a ConfigMap stays text. */
const lists = [
  "resources",
  "bases",
  "components",
  "generators",
  "transformers",
  "patches",
  "patchesStrategicMerge",
  "patchesJson6902",
];

export function kustomizationInputs(root: string, folder: Folder): SourceFile[] {
  const seen = new Set<string>();
  const follow = (path: string): SourceFile[] => {
    const found = seen.has(path) ? undefined : folder.find(path);
    seen.add(path);
    const name = found?.names?.find((each) => /^(kustomization\.ya?ml|Kustomization)$/.test(each));
    if (!found || (found.names && !name)) return [];
    const file = attempt(() => folder.read(posix.join(path, name ?? ""))).value;
    if (!file || !name) return file ? [file] : [];
    const kustomization = attempt(() => parseYaml(file, { schema: FAILSAFE_SCHEMA })).value?.[0]?.value;
    const listed = lists.flatMap((key) =>
      listAt(kustomization, key).flatMap((entry, index) => {
        const text = textAt(entry) ?? textAt(entry, "path") ?? textAt(entry, "patch") ?? "";
        return /\n|: |":/.test(text)
          ? { path: `${file.path} (${key}[${index}])`, text }
          : follow(posix.join(path, text));
      }),
    );
    return [file, ...listed];
  };
  return follow(root);
}
