import { failedWith, type KubeApi } from "../../../src/kube/api.ts";
import type { KubeObject } from "../../../src/kube/object.ts";

/** A CRD for the kind Probe, whose spec has these properties. */
export function probeCrd(properties: object) {
  const openAPIV3Schema = { type: "object", properties: { spec: { type: "object", properties } } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "probes.example.com" },
    spec: {
      group: "example.com",
      names: { kind: "Probe", plural: "probes" },
      scope: "Cluster",
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
}

export function probe(spec: object, metadata = {}) {
  return { apiVersion: "example.com/v1", kind: "Probe", metadata: { name: "probe", ...metadata }, spec };
}

/** What the server says to a dry run of the write that would create the object; undefined when it accepts. */
export async function serverRefusal(api: KubeApi, object: KubeObject, write: "apply" | "create" = "apply") {
  try {
    await api[write](object, { dryRun: true });
    return undefined;
  } catch (error) {
    if (failedWith(error, "invalid")) return error.message;
    throw error;
  }
}
