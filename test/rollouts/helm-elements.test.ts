import { describe, expect, test } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { elementChains } from "../../src/compile/day2/index.ts";
import { ConfigMap, PlacementBinding, Policy } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { fleetOf } from "../gate/fleet-on-hub.ts";
import { imported } from "../support/clusters.ts";
import { lacksProgram } from "../support/needs.ts";
import { pacedHub } from "./paced-hub.ts";

const chart = (word: string, name = "{{ .Release.Name }}") => ({
  "stack/banner/Chart.yaml": "{ apiVersion: v2, name: banner, version: 1.0.0 }",
  "stack/banner/templates/all.yaml": `apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata: { name: "${name}" }
spec: { remediationAction: enforce, says: "${word} {{ .Values.stack.banner.colour }}" }
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: { name: "{{ .Release.Name }}" }
spec:
  predicates:
    - requiredClusterSelector: { labelSelector: { matchExpressions: [{{ toJson .Values.selector.matchExpressions.name }}] } }
---
apiVersion: policy.open-cluster-management.io/v1
kind: PlacementBinding
metadata: { name: "{{ .Release.Name }}" }
placementRef: { kind: Placement, name: "{{ .Release.Name }}" }
subjects: [{ kind: Policy, name: "${name}" }]
`,
});
const colour = (value: string, path = "values.yaml") => ({
  [path]: `stack: { banner: { enabled: true, colour: ${value} } }`,
});
const all = ["a", "b", "z"];
const clusters = (changes = {}, names = all) =>
  Object.fromEntries(names.map((name) => [`fleet/${name}.yaml`, imported(changes)]));
const rollout = { "rollouts/all.yaml": "clusters: [a]\ncanaries: [b]\n" };
const start = { ...clusters(), ...chart("one"), ...colour("red") };
const said = ({ hub }) => all.map((name) => hub.read(Policy, `banner-${name}`, "pstack").spec.says);

describe.skipIf(lacksProgram("helm"))("a Helm element", () => {
  test("changes on the canary first, and on the others once that complies", async () => {
    const site = await pacedHub({ ...start, ...rollout });
    site.fault("b", "noncompliant");
    site.edit(chart("two"));
    await site.settle();
    await site.restart();
    await site.settle();
    expect(said(site)).toEqual(["one red", "two red", "two red"]);
    site.fault("b");
    await site.settle();
    expect([said(site), site.progress().state]).toEqual([["two red", "two red", "two red"], "complete"]);
  });

  test("stays as it is for a paused canary, which holds back a shared change and no other", async () => {
    const site = await pacedHub({ ...start, ...rollout });
    site.edit({ ...clusters({ paused: true }, ["b"]), ...colour("green", "values/clusters/a.yaml") });
    await site.settle();
    expect(said(site)).toEqual(["one green", "one red", "one red"]);
    site.edit({ "values/clusters/a.yaml": null, ...colour("blue") });
    await site.settle();
    expect(said(site)).toEqual(["one green", "one red", "one blue"]);
    expect(site.decision("banner", "element")).toMatchObject({ phase: "pending", settled: true });
  });

  test("is switched off in each cluster's turn", async () => {
    const site = await pacedHub({ ...start, "rollouts/all.yaml": `${rollout["rollouts/all.yaml"]}soak: 1h\n` });
    const bound = () => site.hub.all(PlacementBinding).map(({ metadata }) => metadata.name);
    site.edit({ "values.yaml": "stack: { banner: { enabled: false } }" });
    await site.settle();
    expect(bound()).toEqual(["banner-a"]);
    await site.tick(3_600_000);
    await site.settle();
    expect(bound()).toEqual([]);
  });

  test("shows the harm of a switch-off that prunes, also while that waits for its turn", async () => {
    const template = "policy-templates: [{ objectDefinition: { spec: { pruneObjectBehavior: DeleteAll } } }], says:";
    const path = "stack/banner/templates/all.yaml";
    const pruning = { ...start, [path]: start[path].replace("says:", template) };
    const off = { "values.yaml": "stack: { banner: { enabled: false } }" };
    const harms = (files) =>
      planBetween({ before: fleetOf(files), after: fleetOf({ ...files, ...off }) }).map(({ harm }) => harm);
    expect([harms(pruning), harms(start)]).toEqual([["unknown"], ["none"]]);
    const site = await pacedHub({ ...pruning, "rollouts/all.yaml": `${rollout["rollouts/all.yaml"]}soak: 1h\n` });
    site.edit(off);
    await site.settle();
    expect(site.decision("banner", "element")).toMatchObject({ phase: "pending", harm: "unknown" });
  });

  test("takes no turn while a mistake blocks it, and goes on once that is mended", async () => {
    const site = await pacedHub({ ...start, ...rollout });
    site.edit({ ...chart("two"), ...colour("4.20", "values/clusters/z.yaml") });
    await site.settle();
    await site.tick(24 * 3_600_000);
    await site.settle();
    expect([site.decision("banner", "element").phase, site.progress().state]).toEqual(["blocked", "complete"]);
    site.edit({ "values/clusters/z.yaml": null });
    await site.settle();
    expect(said(site)).toEqual(["two red", "two red", "two red"]);
  });

  test("does not get past a canary that fails, by being broken for a while", async () => {
    const site = await pacedHub({ ...start, ...rollout });
    site.fault("b", "noncompliant");
    for (const word of ["two", "{{ oops", "two"]) {
      site.edit(chart(word));
      await site.settle();
    }
    expect(said(site)).toEqual(["one red", "two red", "two red"]);
  });

  test("needs no turn when a rollout first covers what already runs", async () => {
    const site = await pacedHub(start);
    site.fault("b", "noncompliant");
    site.edit(rollout);
    await site.settle();
    const noted = () => site.hub.store.get(ref(ConfigMap, "releases-a", "slipway-system")) !== undefined;
    expect([site.progress().state, noted()]).toEqual(["complete", true]);
    site.edit({ "rollouts/all.yaml": null });
    await site.settle();
    expect(noted()).toBe(false);
  });

  test("is not exported as manifests, which would bypass the rollout", () => {
    const exported = (files) => renderManifests(elementChains(fleetOf({ ...start, ...files }), "central")[0]!);
    expect(() => exported(rollout)).toThrow("would bypass rollout all");
    expect(exported({}).objects.filter(({ kind }) => kind === Policy.kind)).toHaveLength(3);
  });

  test("refuses a change to a Policy that all its releases share", async () => {
    const site = await pacedHub({ ...start, ...chart("one", "common") });
    site.edit({ ...rollout, ...chart("two", "common") });
    await site.settle();
    expect(site.decision("banner", "element").message).toContain("rollout all cannot pace it");
    expect(site.hub.read(Policy, "common", "pstack").spec.says).toBe("one red");
  });
});
