import { expect, it } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { KubeError, type KubeFailure, type WriteOptions } from "../../src/kube/api.ts";
import { Namespace } from "../../src/kube/kinds.ts";
import { describeRef, type KubeObject, refOf } from "../../src/kube/object.ts";
import { planOf } from "../../src/reports/plan.ts";
import { withDryRun } from "../../src/runtime/dry-run.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { decideOn } from "../day2/converge.ts";
import { viewOf } from "../safety/memory-apply.ts";
import { compileFleet } from "../support/chains.ts";
import { cloud, hubFile } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

type Said = string | ((object: KubeObject) => string);

/** Plans a new cluster, in a new namespace, on a hub that fails every write of one kind. */
async function planned(kind: string, failure: KubeFailure, said: Said, changes = {}) {
  const text = cloud(changes);
  const fleet = readFleet({ directory: folderWith({ ...hubFile, "fleet/dev.yaml": text }) });
  const hub = new MemoryHub();
  await supplyHub(hub, fleet);
  const revision = hub.store.revision;
  const write = async (object: KubeObject, options?: WriteOptions) => {
    const { namespace } = object.metadata;
    if (namespace && namespace !== "default" && !hub.read(Namespace, namespace))
      throw new KubeError("not-found", `on the hub, namespaces "${namespace}" not found`);
    if (object.kind !== kind)
      return hub.apply({ ...object, metadata: { ...object.metadata, namespace: namespace && "credentials" } }, options);
    const reason = typeof said === "string" ? said : said(object);
    throw new KubeError(failure, `the hub refused ${describeRef(refOf(object))}: ${reason}`);
  };
  const chain = compileFleet(fleet, "central")[0]!;
  const [decision] = await withDryRun(viewOf(hub, { apply: write, create: write }), [decideOn(hub, chain)]);
  expect(hub.store.revision).toBe(revision);
  return { ...planOf(decision!, chain), lines: text.split("\n") };
}

const denied = 'admission webhook "hive" denied the request:';

it("refuses what the hub rejects, at the user's line, although its namespace is not there yet", async () => {
  const { refusals, writes, lines } = await planned(
    "ClusterDeployment",
    "invalid",
    `${denied} spec.platform.aws.region: Invalid value`,
  );
  expect(writes).toEqual([]);
  expect(refusals).toMatchObject([
    { file: "fleet/dev.yaml", message: expect.stringContaining("ClusterDeployment dev/dev") },
  ]);
  expect(lines[refusals[0]!.line! - 1]).toContain("region: us-east-1");
});

it("masks a secret that the hub echoes", async () => {
  const secrets: string[] = [];
  const { refusals } = await planned("Secret", "invalid", ({ data }) => {
    const pull = data?.[".dockerconfigjson"];
    if (pull) secrets.push(atob(pull));
    return `${denied} ${pull && atob(pull)}`;
  });
  expect(secrets).toHaveLength(1);
  expect(refusals.map(({ message }) => message).join()).toContain("denied");
  expect(refusals.map(({ message }) => message).join()).not.toContain(secrets[0]);
});

it.each<[string, KubeFailure, string]>([
  ["a user who may only read", "forbidden", "may not patch"],
  ["a conflict", "conflict", "already exists"],
  ["a webhook that is down", "unavailable", "connection refused"],
  ["a webhook with side effects", "invalid", 'admission webhook "hive" does not support dry run'],
  ["an object that an earlier write creates", "invalid", `${denied} secret "dev-pull-secret" not found`],
])("only notes %s", async (_what, failure, said) => {
  const { refusals, writes, notes } = await planned("ClusterDeployment", failure, said);
  expect(refusals).toEqual([]);
  expect(writes.map(({ kind }) => kind)).toContain("ClusterDeployment");
  expect(notes.filter((note) => /judge/.test(note))).toHaveLength(1);
});

it("refuses a kind that the hub lacks, unless the plan brings a CRD", async () => {
  const widget = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "one" } };
  const crd = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
  };
  const refusalsWith = async (...manifests: object[]) =>
    (await planned("Widget", "no-kind", "no kind", { install: { manifests } })).refusals;
  expect(await refusalsWith(widget)).toHaveLength(1);
  expect(await refusalsWith(crd, widget)).toEqual([]);
});

it("holds a later creation to its schema, but not to its webhook", async () => {
  expect((await planned("ManifestWork", "invalid", "spec.deleteOption: Unsupported value")).refusals).toHaveLength(1);
  expect((await planned("ManifestWork", "invalid", `${denied} not now`)).refusals).toEqual([]);
});
