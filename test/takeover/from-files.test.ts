import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load, loadAll } from "js-yaml";
import { expect, onTestFinished, test, vi } from "vitest";
import { importClusters } from "../../src/authoring/import/index.ts";
import { exportObjects } from "../../src/chain/export.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { compilationsOf } from "../../src/compile/compile.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { describeRef, type KubeObject, refOf } from "../../src/kube/object.ts";
import { emitDocuments, emitYaml } from "../../src/repo/emit.ts";
import { randomFrom } from "../histories/random.ts";
import { type Files, folderWith } from "../support/files.ts";
import { adoptAll, hubWith } from "./round-trip.ts";
import { consoleCloud, consoleHosted, hcp, lateBound, legacyZtp, type Shape, shapes } from "./shapes.ts";

const objectsOf = (shape: Shape, index = 1): KubeObject[] =>
  JSON.parse(JSON.stringify(shape(index, randomFrom(index + 1))));
const titleOf = (object) => describeRef(refOf(object));
const kustomization = (content: object) =>
  emitYaml({ apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization", ...content });

function imported(files: Files, named = "") {
  const directory = folderWith();
  const result = importClusters({ source: join(folderWith({ ".git/HEAD": "", ...files }), named), directory });
  const fleet = readFleet({ directory });
  const objects = compilationsOf(fleet, "hub").flatMap(({ chain }) =>
    exportObjects(chain()).map(({ object }) => object.value),
  );
  const text = (path: string) => readFileSync(join(directory, path), "utf8");
  return {
    ...result,
    directory,
    text,
    said: result.findings.map(({ message }) => message),
    errors: [...errorsByOwner(fleet, {}).values()].flat().map(({ message }) => message),
    rendered: Object.fromEntries(objects.map((object) => [titleOf(object), object])),
  };
}

test.each(Object.entries({ hcp, consoleHosted, consoleCloud, legacyZtp, lateBound }))(
  "a file of %s renders the objects that it held, and its Secrets stay out of Git",
  (_, shape) => {
    const objects = objectsOf(shape);
    const { rendered, said, errors, files, secretFiles, text } = imported(
      { "all.yaml": emitDocuments(objects) },
      "all.yaml",
    );
    expect([said, errors]).toEqual([[], []]);
    for (const object of objects.filter(({ spec }) => spec)) {
      const { installed: _installed, ...spec } = object.spec as Record<string, unknown>;
      const written = JSON.parse(
        JSON.stringify(spec, (key, value) => (value === "" || (key === "sshKey" && !value.name) ? undefined : value)),
      );
      if (written.dns && !written.dns.baseDomain) delete written.dns;
      expect(rendered[titleOf(object)]?.spec, titleOf(object)).toMatchObject(written);
    }
    const secrets = (all) =>
      all
        .filter(({ kind }) => kind === "Secret")
        .map(titleOf)
        .sort();
    expect(secrets(secretFiles.flatMap((path) => loadAll(text(path))))).toEqual(secrets(objects));
    expect(files.map(text).join()).not.toMatch(/kind: Secret|made-up/);
  },
);

test("a List that kubectl printed is adopted without a change", async () => {
  const hub = hubWith(Object.values(shapes).flatMap((shape, index) => objectsOf(shape, index + 1)));
  const items = [...hub.store.objects.values()].filter(({ apiVersion }) =>
    /hypershift|hive|siteconfig|agent-install|metal3|^cluster\.open/.test(apiVersion),
  );
  const { clusters, directory, leftBehind, files, text } = imported(
    { "dump.yaml": emitYaml({ apiVersion: "v1", kind: "List", items }) },
    "dump.yaml",
  );
  expect(
    leftBehind.filter(({ kind }) => kind !== "PreprovisioningImage").map(({ kind, name }) => `${kind} ${name}`),
  ).toEqual([]);
  expect(clusters).toHaveLength(Object.keys(shapes).length);
  expect(files.map(text).join()).not.toMatch(/uid:|status:|resourceVersion:|clusterID|infraID/);
  await adoptAll(hub, directory);
});

const withoutSecrets = (objects: KubeObject[]) => objects.filter(({ kind }) => kind !== "Secret");
const sealed = {
  apiVersion: "bitnami.com/v1alpha1",
  kind: "SealedSecret",
  metadata: { name: "hcp-1-pull-secret" },
  spec: { encryptedData: { ".dockerconfigjson": "AgBy" } },
};
const external = {
  apiVersion: "external-secrets.io/v1",
  kind: "ExternalSecret",
  metadata: { name: "from-vault", namespace: "cloud-2" },
  spec: {
    secretStoreRef: { name: "vault" },
    target: { name: "cloud-2-aws-creds", template: { data: { key: "{{ .key }}" } } },
  },
};

test("a tree comes over at once, with what makes its Secrets, and the rest is counted", () => {
  const unplaced = withoutSecrets(objectsOf(hcp))
    .slice(1)
    .map((object) => ({ ...object, metadata: { ...object.metadata, namespace: undefined } }));
  const { clusters, leftBehind, rendered, text, secretFiles } = imported({
    "kustomization.yaml": kustomization({ resources: ["hosted", "cloud/all.yaml", "cloud/secret.yaml", "app.yaml"] }),
    "hosted/kustomization.yaml": kustomization({ namespace: "tenants", resources: ["all.yaml", "sealed.yaml"] }),
    "hosted/all.yaml": emitDocuments(unplaced),
    "hosted/sealed.yaml": emitDocuments([sealed]),
    "hosted/retired.yaml": emitDocuments(objectsOf(hcp, 9).filter(({ kind }) => kind === "HostedCluster")),
    "cloud/all.yaml": emitDocuments(withoutSecrets(objectsOf(consoleCloud, 2))),
    "cloud/secret.yaml": emitDocuments([external]),
    "app.yaml": emitYaml({
      apiVersion: "argoproj.io/v1alpha1",
      kind: "Application",
      metadata: { name: "clusters", namespace: "gitops" },
    }),
    "chart/broken.yaml": "a: {{ b }\n",
    ".github/workflow.yaml": "on: push\n",
  });
  expect([clusters, secretFiles]).toEqual([["cloud-2", "hcp-1"], []]);
  expect(leftBehind.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "file chart/broken.yaml",
    "Application clusters",
    "HostedCluster hcp-9",
  ]);
  expect(rendered["SealedSecret tenants/hcp-1-pull-secret"]?.spec).toEqual(sealed.spec);
  expect(rendered["ExternalSecret cloud-2/from-vault"]?.spec).toEqual(external.spec);
  expect(load(text("fleet/hcp-1.yaml"))).toMatchObject({ install: { namespace: "tenants" } });
});

test("an overlay may reach above the folder that is named", () => {
  const { clusters } = imported(
    {
      "base/kustomization.yaml": kustomization({ resources: ["all.yaml"] }),
      "base/all.yaml": emitDocuments(objectsOf(hcp)),
      "overlays/east/kustomization.yaml": kustomization({ resources: ["../../base"] }),
    },
    "overlays/east",
  );
  expect(clusters).toEqual(["hcp-1"]);
});

test("a kustomization with patches is never taken without them", () => {
  const patch = emitYaml([{ op: "replace", path: "/spec/replicas", value: 7 }]);
  const files = {
    "kustomization.yaml": kustomization({
      resources: ["all.yaml"],
      patches: [{ target: { kind: "NodePool", name: "hcp-1" }, patch }],
    }),
    "all.yaml": emitDocuments(objectsOf(hcp)),
  };
  expect(imported(files).rendered["NodePool clusters/hcp-1"]).toMatchObject({ spec: { replicas: 7 } });
  vi.stubEnv("PATH", folderWith());
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(() => imported(files)).toThrow("none of kustomize, kubectl and oc is on PATH");
});

test.each<[string, (objects: KubeObject[]) => KubeObject[], RegExp]>([
  [
    "no hosts",
    (objects) => objects.filter(({ kind }) => !["InfraEnv", "BareMetalHost", "NMStateConfig"].includes(kind)),
    /no host of an inventory is bound to legacy-1/,
  ],
  [
    "no AgentClusterInstall",
    (objects) => objects.filter(({ kind }) => kind === "ClusterDeployment"),
    /there is no AgentClusterInstall/,
  ],
  [
    "a spec that is text",
    (objects) =>
      objects.filter(({ kind }) => kind === "ClusterDeployment").map((object) => ({ ...object, spec: "none" })),
    /is on no platform/,
  ],
])("a cluster with %s is refused with the reason", (_, change, message) => {
  expect(() => imported({ "all.yaml": emitDocuments(change(objectsOf(legacyZtp))) }, "all.yaml")).toThrow(message);
});

test("an assisted cluster takes the name of its namespace, and keeps its DNS name", () => {
  const text = emitDocuments(objectsOf(legacyZtp))
    .replaceAll("namespace: legacy-1", "namespace: edge")
    .replaceAll("kind: Namespace\nmetadata:\n  name: legacy-1", "kind: Namespace\nmetadata:\n  name: edge");
  const { clusters, said, rendered, errors } = imported({ "all.yaml": text }, "all.yaml");
  expect([clusters, errors]).toEqual([["edge"], []]);
  expect(said).toEqual([expect.stringContaining("are both named edge in the files")]);
  expect(rendered["ClusterDeployment edge/edge"]).toMatchObject({ spec: { clusterName: "legacy-1" } });
  expect(rendered["InfraEnv edge/legacy-1"]).toMatchObject({ spec: { clusterRef: { name: "edge" } } });
});

test("labels and annotations with nothing under them are none", () => {
  const text = emitDocuments(objectsOf(shapes.imported).map((object) => ({ ...object, metadata: { name: "a" } })));
  expect(imported({ "a.yaml": text.replace("  name: a\n", "$&  labels:\n  annotations:\n") }).clusters).toEqual(["a"]);
});
