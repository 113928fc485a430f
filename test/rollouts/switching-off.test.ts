import { expect, test } from "vitest";
import { ManagedCluster } from "../../src/kube/kinds.ts";
import { element, stack } from "../day2/repository.ts";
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
