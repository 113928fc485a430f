import type { Traced } from "../../base/traced.ts";
import { versionOfImage } from "../../base/version.ts";
import { isClusterInstance } from "./document.ts";

/** A ClusterInstance and the objects that are kept beside it. */
export interface Bundle {
  readonly instance: Traced;
  readonly companions: readonly Traced[];
}

/** With several ClusterInstances, each takes what is in its namespaces, and the ClusterImageSet that it names. */
export function bundlesOf(documents: readonly Traced[]): Bundle[] {
  const instances = documents.filter(isClusterInstance);
  const others = documents.filter((document) => !isClusterInstance(document));
  return instances.map((instance) => ({
    instance,
    companions: instances.length === 1 ? others : others.filter((other) => accompanies(other, instance)),
  }));
}

function accompanies(other: Traced, instance: Traced): boolean {
  if (other.text("kind")?.value === "ClusterImageSet") return isImageSetOf(other, instance);
  const namespace = other.text("metadata", other.text("kind")?.value === "Namespace" ? "name" : "namespace");
  const own = instance.text("metadata", "namespace") ?? instance.text("spec", "clusterName");
  if (namespace?.value === own?.value) return true;
  return instance
    .at("spec", "nodes")
    .items()
    .some(
      (node) =>
        node.text("hostRef", "namespace")?.value === namespace?.value &&
        node.text("bmcCredentialsName", "name")?.value === other.text("metadata", "name")?.value,
    );
}

function isImageSetOf(other: Traced, instance: Traced): boolean {
  return (
    other.text("kind")?.value === "ClusterImageSet" &&
    other.text("metadata", "name")?.value === instance.text("spec", "clusterImageSetNameRef")?.value
  );
}

/** What the ClusterImageSet holds, when it is among the companions. */
export function releaseImageOf({ instance, companions }: Bundle): Traced<string> | undefined {
  return companions.find((other) => isImageSetOf(other, instance))?.text("spec", "releaseImage");
}

export function versionOf(bundle: Bundle): Traced<string> | undefined {
  const image = releaseImageOf(bundle);
  return image?.derive(versionOfImage(image.value)).given();
}
