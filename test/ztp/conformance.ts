import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadAll } from "js-yaml";
import type { KubeObject } from "../../src/kube/object.ts";
import { sharedPath } from "../support/needs.ts";

export function casesOf(suite: string) {
  const folder = sharedPath("conformance", suite);
  return existsSync(folder) ? readdirSync(folder).filter((name) => name !== "README.md") : [];
}

export function caseText(suite: string, name: string, file: string) {
  return readFileSync(sharedPath("conformance", suite, name, file), "utf8");
}

export function objectsIn(yaml: string) {
  return loadAll(yaml).filter(Boolean) as KubeObject[];
}

export function byIdentity(objects: readonly KubeObject[]) {
  return Object.fromEntries(
    objects.map((object) => [`${object.kind} ${object.metadata.namespace ?? ""}/${object.metadata.name}`, object]),
  );
}
