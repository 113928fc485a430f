// The example elements' hub templates, run by ACM's own resolver (stolostron/go-template-utils, built by hand).

import { join } from "node:path";
import { load } from "js-yaml";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { mapAt, textAt } from "../../src/base/json.ts";
import { exportObjects } from "../../src/chain/export.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ManagedCluster } from "../../src/kube/kinds.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { compileFleet } from "../support/chains.ts";
import { start } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksHandBuilt } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { element, repositoryWith, stack } from "./repository.ts";

const read = (key: string) => `fromConfigMap "" (printf "stack-%s" .ManagedClusterName) "${key}"`;
const wrappedData = ["object-templates", 0, "objectDefinition", "data"];
const files = {
  ...element(
    "ntp",
    {},
    { servers: `{{hub ${read("ntp.servers")} | toLiteral hub}}`, port: `{{hub ${read("ntp.port")} | toInt hub}}` },
  ),
  "values.yaml": stack({ monitoring: { enabled: true }, nmstate: { enabled: true } }),
  "values/clusters/east.yaml": stack({
    monitoring: { config: { retention: "48h" } },
    nmstate: { config: { catalog: "mirror" } },
    ntp: { enabled: true, config: { servers: ["a.example.com", "b.example.com"], port: 123 } },
  }),
};

describe.skipIf(lacksHandBuilt("SLIPWAY_TEST_TEMPLATE_RESOLVER"))(
  "ACM's template resolver",
  { timeout: 60_000 },
  () => {
    let hub: TestSandbox;
    const objects = compileFleet(readFleet({ directory: repositoryWith(files) }), "dc1").flatMap((chain) =>
      exportObjects(chain).map(({ object }) => object.value),
    );

    beforeAll(async () => {
      hub = await startSandbox({ kinds: [ManagedCluster], operators: false });
      for (const object of objects.filter(({ apiVersion }) => apiVersion === "v1")) await hub.api.apply(object);
      for (const name of ["east", "west"])
        await hub.api.apply({ apiVersion: ManagedCluster.apiVersion, kind: "ManagedCluster", metadata: { name } });
    }, 120_000);
    afterAll(() => hub?.stop());

    async function firstTemplate(policy: string, cluster: string) {
      const object = objects.find(({ kind, metadata }) => kind === "Policy" && metadata.name === policy)!;
      const file = join(folderWith({ "policy.yaml": emitYaml(object) }), "policy.yaml");
      const args = [`--hub-kubeconfig=${hub.kubeconfig}`, `--cluster-name=${cluster}`, file];
      const { code, stdout, stderr } = await start(process.env.SLIPWAY_TEST_TEMPLATE_RESOLVER ?? "", args, {
        env: { KUBECONFIG: hub.kubeconfig },
      }).finished;
      expect(code, stderr).toBe(0);
      return mapAt(load(stdout), "spec", "policy-templates", 0, "objectDefinition", "spec");
    }

    it.each([
      ["east", "48h", "mirror"],
      ["west", "15d", "redhat-operators"],
    ])("gives %s its own settings, or the defaults", async (cluster, retention, source) => {
      const monitoring = await firstTemplate("monitoring-retention", cluster);
      expect(load(textAt(monitoring, ...wrappedData, "config.yaml") ?? "")).toEqual({
        prometheusK8s: { retention },
      });
      expect(textAt(await firstTemplate("nmstate-operator", cluster), "subscription", "source")).toBe(source);
    });

    it("gives a list and a number back with their types", async () => {
      const data = mapAt(await firstTemplate("ntp", "east"), ...wrappedData);
      expect(data).toEqual({ servers: ["a.example.com", "b.example.com"], port: 123 });
    });
  },
);
