import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mapConcurrently } from "../../base/collections.ts";
import { UserError } from "../../base/errors.ts";
import { canonicalJson } from "../../base/json.ts";
import type { KubeApi } from "../../kube/api.ts";
import { compactCrd, crdName } from "../../kube/crds.ts";
import { CustomResourceDefinition, knownKinds } from "../../kube/kinds.ts";
import { type KubeObject, ref } from "../../kube/object.ts";

export interface SavedCrd {
  readonly name: string;
  /** `missing` is a kind that the hub lacks, and `removed` one that it had when the folder was last written. */
  readonly change: "created" | "updated" | "unchanged" | "removed" | "missing";
}

/** Writes one JSON file for each kind of ours that the hub has. Other files in the folder are left alone. */
export async function saveCrds(api: KubeApi, directory: string): Promise<SavedCrd[]> {
  const names = knownKinds()
    .filter((kind) => kind.operator)
    .map(crdName)
    .sort();
  // All are read before any is written, so that a failure leaves the folder as it was.
  const crds = await mapConcurrently(names, 8, async (name) => {
    const crd = await api.get(ref(CustomResourceDefinition, name));
    return crd && compactCrd(crd);
  });
  if (!crds.some(Boolean)) {
    throw new UserError(`${api.server} has none of the CRDs of a hub; check that the kubeconfig names the hub`);
  }
  mkdirSync(directory, { recursive: true });
  return names.map((name, index) => ({ name, change: save(join(directory, `${name}.json`), crds[index]) }));
}

function save(file: string, crd: KubeObject | undefined): SavedCrd["change"] {
  const old = existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : undefined;
  if (!crd) {
    rmSync(file, { force: true });
    return old === undefined ? "missing" : "removed";
  }
  // Sorted and one value to a line, so that an upgrade of the hub makes a diff that can be read.
  const text = `${JSON.stringify(JSON.parse(canonicalJson(crd)), null, "\t")}\n`;
  if (text === old) return "unchanged";
  writeFileSync(`${file}.partial`, text);
  renameSync(`${file}.partial`, file);
  return old === undefined ? "created" : "updated";
}
