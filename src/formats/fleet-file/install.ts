// Builds the model of an install from merged values that have passed the schema and the requirements.

import { sortedBy } from "../../base/collections.ts";
import type { JsonObject } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import { compose, Traced } from "../../base/traced.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Install } from "../../model/install.ts";
import type { Credential } from "../../model/secret.ts";
import type { State } from "../../model/state.ts";
import { credentialOf } from "../credential.ts";
import { filled, orDefault, required, without } from "../values.ts";
import type { InstallValues } from "./install-schema.ts";

/** What each engine's builder is given. */
export interface InstallSource {
  readonly name: Traced<string>;
  readonly install: Traced<InstallValues>;
  /** The install block with its nulls. */
  readonly written: Traced;
  readonly version: Traced<string | undefined>;
  readonly channel?: Traced<string>;
  readonly inventoryNamespace: (inventory: string) => string | undefined;
}

export function commonOf({
  install,
}: InstallSource): Pick<Install, "baseDomain" | "manifests" | "asWritten" | "rotate"> {
  const manifests = install
    .get("manifests")
    .items()
    .map((entry) => ({
      state: stateOf(entry),
      object: without(entry, "state", "templated") as Traced<KubeObject>,
      templated: entry.value.templated ?? true,
    }));
  return {
    baseDomain: filled(install.at("baseDomain")),
    manifests,
    asWritten: install.value.asWritten,
    rotate: install.get("rotate").given(),
  };
}

/** As written it has none, whatever a layer gives. */
export function ownCredential({ install, name }: InstallSource): Traced<Credential> | undefined {
  return install.value.asWritten || !install.value.credential
    ? undefined
    : credentialOf(install.get("credential"), { cluster: name.value });
}

export function releaseImageOf(source: InstallSource, architecture = "multi"): Traced<string> {
  const { releaseImage, releaseRepository = "quay.io/openshift-release-dev/ocp-release" } = source.install.value;
  if (releaseImage !== undefined) return withVersion(source, required(source.install.get("releaseImage")));
  return source.version.derive(`${releaseRepository}:${source.version.value}-${architecture}`);
}

export function withVersion({ version }: InstallSource, image: Traced<string>): Traced<string> {
  return image.value.includes("{version}")
    ? version.derive(image.value.replaceAll("{version}", version.value ?? ""))
    : image;
}

export function stateOf(entry: Traced<unknown>): Traced<State> {
  const remove = entry.at("remove");
  return remove.value === true ? remove.derive("absent") : (orDefault(entry.at("state"), "present") as Traced<State>);
}

/** A map's entries by name, each name traced to its key. */
export function namedEntries(map: Traced<unknown>, order: "sorted" | "written" = "sorted"): [Traced<string>, Traced][] {
  const entries = map.at().entries();
  return (order === "sorted" ? sortedBy(entries, ([name]) => name) : entries).map(([name, entry]) => [
    new Traced(name, () => keyOf(entry)),
    entry,
  ]);
}

export function cidrEntries(list: Traced<unknown>): Traced<unknown> | undefined {
  return (
    list.given() &&
    compose(
      list,
      list.items().map((cidr) => ({ cidr })),
    )
  );
}

/** A map without one key deep inside it. */
export function withoutAt(map: Traced<unknown>, [key, ...rest]: readonly string[]): Traced<JsonObject> {
  if (key === undefined || map.at(key, ...rest).value === undefined) return without(map);
  const others = without(map, key);
  return rest.length === 0 ? others : map.with({ ...others.value, [key]: withoutAt(map.at(key), rest).value });
}
