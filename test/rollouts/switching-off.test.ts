import { load } from "js-yaml";
import { expect, test } from "vitest";
import { ConfigMap, ManagedCluster } from "../../src/kube/kinds.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { element, stack } from "../day2/repository.ts";
import { fleetOf } from "../gate/fleet-on-hub.ts";
import { example } from "../mirror/fleets.ts";
import { imported } from "../support/clusters.ts";
import { pacedHub } from "./paced-hub.ts";

const switched = (enabled: boolean) => stack({ banner: { enabled } });

test.each([
  ["a shared layer", "DeleteAll", "values.yaml", [2, 0]],
  ["a shared layer", "None", "values.yaml", [0, 0]],
  ["the layer of a cluster behind the canary", "DeleteAll", "values/clusters/a.yaml", [0, 2]],
])("%s switches off an element that prunes %s", async (_where, pruneObjectBehavior, layer, atFirst) => {
  const site = await pacedHub({
    "fleet/a.yaml": imported(),
    // A canary needs no version.
    "fleet/b.yaml": "labels: {}",
    "rollouts/all.yaml": "clusters: [a]\ncanaries: [b]\nsoak: 5m\n",
    "values.yaml": switched(true),
    ...element("banner", { policyDefaults: { remediationAction: "enforce", pruneObjectBehavior } }),
  });
  const pass = async () => {
    await site.tick(6 * 60_000);
    await site.settle();
  };
  const labels = (name: string) =>
    Object.keys(site.hub.read(ManagedCluster, name).metadata.labels).filter((key) => key.endsWith(".banner")).length;
  await pass();
  await pass();
  site.edit({ [layer]: switched(false) });
  await site.settle();
  expect([labels("a"), labels("b")]).toEqual(atFirst);
  await pass();
  expect(labels("a")).toBe(0);
});

const pruning = (pruneObjectBehavior = "DeleteAll") =>
  element("banner", { policyDefaults: { remediationAction: "enforce", pruneObjectBehavior } });
const pair = { "fleet/a.yaml": imported(), "fleet/b.yaml": imported(), "values.yaml": switched(true) };
const rollout = (more = "") => ({ "rollouts/all.yaml": `clusters: [a]\ncanaries: [b]\n${more}` });
const generator = "stack/banner/policy-generator.yaml";

test.each([
  ["deleted", { [generator]: null, "stack/banner/settings.yaml": null }],
  ["broken", { [generator]: "policies: [" }],
])("an element that prunes leaves in turn even if its folder is %s", async (_how, edit) => {
  const site = await pacedHub({ ...pair, ...pruning(), ...rollout() });
  site.edit({ ...edit, ...rollout("soak: 5m\n"), "values.yaml": switched(false) });
  await site.settle();
  const isOn = (name) => "slipway.dev/element.banner" in site.hub.read(ManagedCluster, name).metadata.labels;
  expect([isOn("a"), isOn("b"), site.decision("a").harm]).toEqual([true, false, "unknown"]);
  await site.tick(6 * 60_000);
  await site.settle();
  expect(isOn("a")).toBe(false);
});

test("one cluster's layer can switch an element off and drop its settings, without a canary", async () => {
  const own = (banner) => ({ "values/clusters/a.yaml": stack({ banner }) });
  const site = await pacedHub({
    ...{ ...pair, ...pruning("None"), ...element("motd"), ...rollout() },
    "values.yaml": stack({ motd: { enabled: true, config: { text: "hello" } } }),
    ...own({ enabled: true, config: { colour: "red" } }),
  });
  site.edit(own({ enabled: false }));
  await site.settle();
  expect(site.hub.read(ConfigMap, "stack-a", "pstack").data).toEqual({ "motd.text": "hello" });
  expect(site.progress().state).toBe("complete");
});

test("a canary that does not comply does not pass while its element is broken", async () => {
  const site = await pacedHub({ ...pair, ...pruning(), ...rollout() });
  const enforced = () => site.hub.read(ManagedCluster, "a").metadata.labels["slipway.dev/enforce.banner"];
  const before = enforced();
  site.fault("b", "noncompliant");
  for (const edit of [pruning("None"), { [generator]: "policies: [" }, pruning("None")]) {
    site.edit(edit);
    await site.settle();
  }
  expect(enforced()).toBe(before);
});

test.each([
  ["DeleteIfCreated", "unknown"],
  ["None", "none"],
])("switching off an element that prunes %s has the harm %s, for every engine", (behavior, harm) => {
  const files = { ...example("fleet"), ...pruning(behavior) };
  const [before, after] = [true, false].map((enabled) => {
    const values = load(files["values.yaml"]);
    return fleetOf({
      ...files,
      "values.yaml": JSON.stringify({ ...values, stack: { ...values.stack, banner: { enabled } } }),
    });
  });
  const plans = planBetween({ before, after });
  expect(plans.map(({ name }) => name)).toEqual(after.clusters.map(({ name }) => name.value));
  expect(new Set(plans.map((plan) => plan.harm))).toEqual(new Set([harm]));
});
