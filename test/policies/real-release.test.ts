// A worker's release takes the Policies of both its cluster and its inventory.
import { afterAll, describe, expect, it } from "vitest";
import { textAt } from "../../src/base/json.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { listAll } from "../../src/kube/api.ts";
import { Agent, BareMetalHost } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { assistedCluster, hostFile, hubFile, infraEnv } from "../hosts/repository.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { type Acm, lacksAcm, startAcm } from "./acm.ts";
import { renderedPolicies } from "./fleet.ts";

describe.skipIf(lacksAcm())("under the real policy controllers", { timeout: 900_000 }, () => {
  let hub: TestSandbox;
  let acm: Acm;
  afterAll(async () => {
    await acm?.stop();
    await hub?.stop();
  });

  it("a released worker's BareMetalHost is deleted, and the host is then free", async () => {
    hub = await startSandbox({ crds: "real" });
    acm = await startAcm(hub);
    const directory = folderWith({
      ...hubFile,
      "inventory/dc1/infra-env.yaml": infraEnv,
      "inventory/dc1/h1.yaml": hostFile(1),
      "inventory/dc1/h2.yaml": hostFile(2),
    });
    const clusters = async () =>
      (await listAll(hub.api, Agent))
        .map((agent) => textAt(agent.spec, "clusterDeploymentName", "name") ?? "free")
        .sort();
    async function reach(worker: object, wanted: string[]) {
      writeFiles(directory, { "fleet/c.yaml": assistedCluster({ h1: "master", h2: worker }) });
      await supplyHub(hub.api, readFleet({ directory }));
      await acm.sync(await renderedPolicies(directory));
      const patience = { timeout: 300_000, interval: 1000 };
      await expect.poll(clusters, patience).toEqual(wanted);
      await expect.poll(() => acm.verdict("present-lifecycle-c"), patience).toBe("Compliant");
      return (await hub.api.get(ref(BareMetalHost, "h2", "dc1")))?.metadata;
    }
    const before = await reach({ role: "worker" }, ["c", "c"]);
    const after = await reach({ state: "absent" }, ["c", "free"]);
    expect(after?.uid).not.toBe(before?.uid);
    expect(JSON.stringify(after?.annotations)).not.toMatch(/released|remove-agent-and-node/);
  });
});
