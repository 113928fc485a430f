import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { exportObjects } from "../../src/chain/export.ts";
import { elementFindings } from "../../src/compile/day2/findings.ts";
import { elementChains } from "../../src/compile/day2/index.ts";
import { Memo } from "../../src/formats/memo.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ManagedCluster } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { commit, type Files, folderWith, git, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { lacksProgram } from "../support/needs.ts";
import { converge } from "./converge.ts";
import { stack } from "./repository.ts";

const library: Files = {
  "library/Chart.yaml": "{ apiVersion: v2, name: library, version: 1.0.0, type: library }",
  "library/templates/_render.tpl": `{{- define "render" }}
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  name: config-{{ .Release.Name }}
  annotations: { says: "{{ .Values.stack.timeSync.config.server }} {{ .Values.version }}" }
spec: { disabled: no, remediationAction: inform, policy-templates: [] }
---
apiVersion: policy.open-cluster-management.io/v1
kind: PlacementBinding
metadata: { name: {{ .Release.Name }}, namespace: {{ .Values.policyNamespace }} }
placementRef: { name: {{ first .Values.selector.matchExpressions.name.values }} }
{{- end }}`,
};
const chartFile = (repository: string) =>
  JSON.stringify({
    apiVersion: "v2",
    name: "time-sync",
    version: "1.0.0",
    dependencies: [{ name: "library", version: "1.0.0", repository }],
  });
const remote = { "stack/time-sync/Chart.yaml": chartFile("https://charts.invalid") };
const on = (server?: string) => stack({ timeSync: { enabled: true, config: { server } } });

function repository(files: Files = {}) {
  return folderWith({
    ...library,
    "stack/time-sync/Chart.yaml": chartFile("file://../../library"),
    "stack/time-sync/values.yaml": stack({ timeSync: { enabled: false, config: { server: "standard" } } }),
    "stack/time-sync/templates/all.yaml": '{{ include "render" . }}',
    "fleet/hubs/dc1.yaml": "revision: HEAD\n",
    "fleet/east.yaml": "revision: HEAD\nversion: 4.20.8\nvalueFiles: [prod.yaml]\n",
    "fleet/west.yaml": "revision: HEAD\n",
    "values/prod.yaml": on("prod"),
    ...files,
  });
}

const chainIn = (directory: string) => elementChains(readFleet({ directory }), "dc1")[0]!;
const objectsIn = (directory: string) => exportObjects(chainIn(directory)).map(({ object }) => object.value);
const said = (directory: string) =>
  Object.fromEntries(
    objectsIn(directory)
      .filter(({ kind }) => kind === "Policy")
      .map(({ metadata }) => [metadata.name, metadata.annotations?.says?.trim()]),
  );
const messagesIn = (directory: string) =>
  elementFindings(readFleet({ directory })).map(({ finding }) => finding.message);

it("asks nothing of a chart that no cluster switches on", () => {
  const directory = repository({ ...remote, "stack/time-sync/templates/all.yaml": "{{ x", "values/prod.yaml": "{}" });
  expect([objectsIn(directory), messagesIn(directory)]).toEqual([[], []]);
});

it("says that a chart needs the network, or helm", () => {
  expect(messagesIn(repository(remote))).toEqual([expect.stringContaining("needs the network to fetch library")]);
  const directory = repository();
  vi.stubEnv("PATH", directory);
  const messages = messagesIn(directory);
  vi.unstubAllEnvs();
  expect(messages).toEqual([expect.stringContaining("helm is not on PATH")]);
});

it("renders again only for the cluster whose layers have changed", () => {
  const directory = repository({ "values/clusters/west.yaml": on("a") });
  const memo = new Memo();
  const before = readFleet({ directory }, memo).releases;
  writeFiles(directory, { "values/clusters/west.yaml": on("b") });
  expect(readFleet({ directory }, memo).releases.map((release) => before.includes(release))).toEqual([true, false]);
});

describe.skipIf(lacksProgram("helm"))("with helm", () => {
  it("renders a release for each cluster and hub from its own layers, without its version", () => {
    const directory = repository({ "values/clusters/dc1.yaml": on() });
    expect(said(directory)).toEqual({ "config-time-sync-dc1": "standard", "config-time-sync-east": "prod" });
    expect(objectsIn(directory).slice(-4)).toMatchObject([
      { placementRef: { name: "local-cluster" } },
      { metadata: { namespace: "pstack" }, spec: { disabled: false } },
      { placementRef: { name: "east" } },
      { metadata: { namespace: "pstack" } },
    ]);
  });

  it("reads a pinned cluster's chart at its pin, with the packed dependency that Git ignores", () => {
    const directory = repository({ ...remote, ".gitignore": "charts/\n", "values/clusters/west.yaml": on() });
    execFileSync("helm", [
      "package",
      join(directory, "library"),
      "--destination",
      join(directory, "stack/time-sync/charts"),
    ]);
    commit(directory, { "values/clusters/east.yaml": on() });
    git(directory, "tag", "v1");
    commit(directory, {
      "fleet/west.yaml": "revision: v1\n",
      "values/prod.yaml": "{}",
      "stack/time-sync/values.yaml": stack({ timeSync: { config: { server: "new" } } }),
    });
    expect(said(directory)).toEqual({ "config-time-sync-east": "new", "config-time-sync-west": "standard" });
  });

  it("unbinds a cluster for enabled: false, and not for a lost layer", async () => {
    const directory = repository();
    const hub = new MemoryHub();
    await converge(hub, chainIn(directory));
    writeFiles(directory, { "values/prod.yaml": "{}" });
    expect(await converge(hub, chainIn(directory))).toEqual([]);
    writeFiles(directory, { "values/prod.yaml": stack({ timeSync: { enabled: false } }) });
    expect(await converge(hub, chainIn(directory))).toEqual(["delete PlacementBinding pstack/time-sync-east"]);
  });

  it("leaves a cluster bound until its destroy, which may be refused, has detached it", async () => {
    const directory = repository();
    const hub = new MemoryHub();
    const east = ref(ManagedCluster, "east");
    hub.store.create({ apiVersion: east.apiVersion, kind: east.kind, metadata: { name: "east" } });
    await converge(hub, chainIn(directory));
    writeFiles(directory, { "fleet/east.yaml": "revision: HEAD\nhub: dc1\nstate: absent\n" });
    expect(await converge(hub, chainIn(directory))).toEqual([]);
    hub.store.delete(east);
    expect(await converge(hub, chainIn(directory))).toEqual(["delete PlacementBinding pstack/time-sync-east"]);
  });

  it("refuses a setting that helm would turn from 4.20 into 4.2", () => {
    const directory = repository({ "values/prod.yaml": "stack: {timeSync: {enabled: true, config: {server: 4.20}}}" });
    expect([objectsIn(directory), messagesIn(directory)]).toEqual([[], ["YAML reads 4.20 as the number 4.2"]]);
  });

  it.each([
    ['{{ fail "no zones" }}', "no zones"],
    ["{ apiVersion: v1, kind: Pod, metadata: { name: a } }", "cannot put this Pod on the hub"],
  ])("stops the element for %s", (text, message) => {
    const directory = repository({ "stack/time-sync/templates/all.yaml": text });
    expect([objectsIn(directory), messagesIn(directory)]).toEqual([[], [expect.stringContaining(message)]]);
  });
});
