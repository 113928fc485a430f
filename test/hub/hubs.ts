import type { JsonObject } from "../../src/base/json.ts";
import { Node } from "../../src/kube/kinds.ts";
import type { KubeObject, Labels } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

export const noHub = { KUBECONFIG: "/nonexistent/kubeconfig" };

/** Hosted clusters c0, c1... on the hub `central`. */
export function hostedFleet(clusters: number, hubFile = "") {
  const cluster = `revision: main
hub: central
version: 4.20.8
install:
  platform: None
  baseDomain: example.com
  credential: {namespace: credentials, name: hosted}
  nodePools: {workers: {}}
`;
  const files = Array.from({ length: clusters }, (_, index) => [`fleet/c${index}.yaml`, cluster]);
  return folderWith({ "fleet/hubs/central.yaml": `revision: main\n${hubFile}\n`, ...Object.fromEntries(files) });
}

export function node(name: string, labels: Labels = {}, spec: JsonObject = {}) {
  const capacity = { cpu: "64", memory: "268435456Ki", pods: "500" };
  return objectOf(Node, name, undefined, { metadata: { labels }, spec, status: { capacity, allocatable: capacity } });
}

/** Answers lists and gets from these objects, statuses included. */
export function hubWith(...objects: KubeObject[]) {
  const hub = new MemoryHub();
  hub.get = async ({ kind, name }) => objects.find((object) => object.kind === kind && object.metadata.name === name);
  hub.list = async function* ({ kind }) {
    yield { items: objects.filter((object) => object.kind === kind), resourceVersion: "1" };
  };
  hub.create = async (review) => ({ ...review, status: { allowed: true } });
  return hub;
}
