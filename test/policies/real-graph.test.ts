// Upstream's policy controllers make one hop by digest, for clusters that have no update service.
import { describe, expect, it, onTestFinished } from "vitest";
import { textAt } from "../../src/base/json.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { listAll } from "../../src/kube/api.ts";
import { ConfigMap, HostedCluster, NodePool } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { cloud, hosted, hubFile } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { startSandbox } from "../support/sandbox.ts";
import { setFaults } from "../support/stand-ins.ts";
import { graphs, payloadOf } from "../upgrades/graphs.ts";
import { lacksAcm, startAcm } from "./acm.ts";
import { renderedPolicies } from "./fleet.ts";

const patience = { timeout: 240_000, interval: 1000 };

function fleetAt(version: string) {
  const settings = { version, channel: "eus-4.20" };
  return folderWith({ ...hubFile, ...graphs, "fleet/east.yaml": hosted(settings), "fleet/west.yaml": cloud(settings) });
}

describe.skipIf(lacksAcm())("a graph under the real policy controllers", () => {
  it("builds by tag, and upgrades by digest", { timeout: 900_000 }, async () => {
    const hub = await startSandbox({ crds: "real" });
    onTestFinished(() => hub.stop());
    const acm = await startAcm(hub);
    onTestFinished(() => acm.stop());
    await supplyHub(hub.api, readFleet({ directory: fleetAt("4.18.5") }));
    const names = ["east", "west"];
    for (const name of names) await setFaults(hub.api, name, "no-updates");
    const images = async () =>
      [...(await listAll(hub.api, HostedCluster)), ...(await listAll(hub.api, NodePool))].map((object) =>
        textAt(object, "spec", "release", "image"),
      );
    const guest = async () => textAt(await hub.api.get(ref(ConfigMap, "stand-in-guest", "west")), "data", "state");
    const settled = async () => {
      for (const name of names)
        await expect.poll(() => acm.verdict(`present-lifecycle-${name}`), patience).toBe("Compliant");
    };

    await acm.sync(await renderedPolicies(fleetAt("4.18.5")));
    await settled();
    expect(await images()).toEqual(Array(2).fill("quay.io/openshift-release-dev/ocp-release:4.18.5-multi"));

    await acm.sync(await renderedPolicies(fleetAt("4.19.7")));
    await expect.poll(images, patience).toEqual(Array(2).fill(payloadOf("4.19.7")));
    await expect.poll(guest, patience).toContain(payloadOf("4.19.7"));
    await settled();
  });
});
