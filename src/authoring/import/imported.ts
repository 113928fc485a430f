import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { systemNamespace } from "../../chain/marks.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Manifest } from "../../model/install.ts";
import type { SecretName } from "../../model/secret.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { type NewFile, privateFolder } from "./write.ts";

/** One cluster's `install` block, and what goes with it. */
export interface Imported {
  readonly install?: JsonObject;
  readonly inventoryFiles: readonly RepositoryFile[];
  /** For the hub, and never for Git. */
  readonly secrets: readonly KubeObject[];
  readonly leftBehind: readonly Finding[];
}

export interface RepositoryFile {
  readonly path: string;
  readonly content: JsonObject;
  /** The name in the source that its path is made of. */
  readonly name: Traced<string>;
}

export function credentialName(name: string): SecretName {
  return { namespace: systemNamespace, name };
}

export function credentialSecret(name: SecretName, texts: Readonly<Record<string, string | undefined>>): KubeObject {
  const data = Object.entries(texts).map(([key, text]) => [key, text && Buffer.from(text).toString("base64")]);
  return { apiVersion: "v1", kind: "Secret", metadata: name, type: "Opaque", data: Object.fromEntries(data) };
}

export function unlessEmpty<T extends object>(value: T | undefined): T | undefined {
  return Object.values(value ?? {}).some((part) => part !== undefined) ? value : undefined;
}

export function ifAbsent({ state }: { readonly state: Traced<string> }): string | undefined {
  return state.value === "absent" ? state.value : undefined;
}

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

export function secretFiles(cluster: string, secrets: readonly KubeObject[]): NewFile[] {
  if (secrets.length === 0) return [];
  const namespaces = [...new Set(secrets.flatMap(({ metadata }) => metadata.namespace ?? []))];
  const objects = [
    ...namespaces.map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } })),
    ...secrets,
  ];
  return [{ path: `${privateFolder}/${cluster}.yaml`, text: emitDocuments(objects) }];
}
