// A path by digest under the real hypershift-operator. The digests are made by each run, so it is not recorded.
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { listAt, textAt, valueAt } from "../../../src/base/json.ts";
import { listAll } from "../../../src/kube/api.ts";
import { HostedCluster, NodePool } from "../../../src/kube/kinds.ts";
import { refOf } from "../../../src/kube/object.ts";
import { slipway } from "../../support/cli.ts";
import { commit } from "../../support/files.ts";
import { setFaults } from "../../support/stand-ins.ts";
import { graphText } from "../../upgrades/graphs.ts";
import { lacksOperators, type Rig } from "../rig/rig.ts";
import { begin } from "../rig/scenario.ts";
import { fileOf, hubFile } from "./common.ts";
import { MachineDeployment } from "./kinds.ts";
import { hyperShiftVariables, startHostedRig } from "./operators.ts";
import { releaseRepository } from "./played-registry.ts";

let rig: Rig;

async function digestOf(version: string) {
  const url = `https://${releaseRepository.replace("/", "/v2/")}/manifests/${version}-multi`;
  const [response] = await once(get(url, { ca: rig.tls.cert }), "response");
  return response.resume().headers["docker-content-digest"];
}

describe.skipIf(lacksOperators(...hyperShiftVariables))("a hosted cluster with no update service", () => {
  afterAll(() => rig?.stop());

  it("goes from 4.18 to 4.20 by digest, and its workers are replaced once, and not again for the tag", async () => {
    rig = await startHostedRig();
    const cwd = join(rig.dir, "fleet");
    mkdirSync(cwd);
    const run = async (...args: string[]) => {
      const { code, stdout, stderr } = await slipway(args, { cwd, env: { KUBECONFIG: rig.kubeconfig } });
      expect(code, stdout + stderr).toBe(0);
      return stdout;
    };
    const install = { platform: "KubeVirt", nodePools: { workers: { replicas: 1 } } };
    const edit = { ...hubFile, ...fileOf("east", install, { version: "4.18.5", channel: "eus-4.20" })() };
    await begin({ name: "path", compare: [], steps: [{ name: "build", edit, expect: {} }] }, rig.api, cwd);
    await setFaults(rig.api, "east", "no-updates");
    await run("apply", "--wait", "--timeout=8m");

    const bootFiles = new Set<string | undefined>();
    const look = async () => {
      const [workers] = await listAll(rig.api, MachineDeployment);
      bootFiles.add(textAt(workers, "spec", "template", "spec", "bootstrap", "dataSecretName"));
    };
    await look();
    rig.keepPlaying("look", look, 200);
    const digests = { "4.19.7": await digestOf("4.19.7"), "4.20.8": await digestOf("4.20.8") };
    commit(cwd, { "graphs/eus-4.20-multi.json": graphText((version) => `example.com/release@${digests[version]}`) });
    expect(await run("plan")).toContain("No changes.");

    await run("upgrade", "--to", "4.20");
    commit(cwd);
    await run("apply", "--wait", "--timeout=8m");
    const [[cluster], [pool]] = [await listAll(rig.api, HostedCluster), await listAll(rig.api, NodePool)];
    expect(listAt(cluster, "status", "version", "history").map((entry) => textAt(entry, "image"))).toEqual([
      `${releaseRepository}@${digests["4.20.8"]}`,
      `${releaseRepository}@${digests["4.19.7"]}`,
      `${releaseRepository}:4.18.5-multi`,
    ]);
    expect(textAt(pool, "status", "version")).toBe("4.20.8");
    await look();
    expect(bootFiles.size).toBe(2);
    expect(await run("plan")).toContain("No changes.");

    // Manifests name the same release by its tag.
    const templateOf = async () => valueAt((await listAll(rig.api, MachineDeployment))[0], ["spec", "template"]);
    const template = await templateOf();
    const image = `${releaseRepository}:4.20.8-multi`;
    commit(cwd, fileOf("east", install, { channel: "eus-4.20" })());
    expect(await run("render")).toContain(image);
    for (const object of [cluster, pool]) await rig.api.patch(refOf(object), { spec: { release: { image } } });
    await run("apply", "--wait", "--timeout=8m");
    const [[byTag], [poolByTag]] = [await listAll(rig.api, HostedCluster), await listAll(rig.api, NodePool)];
    expect(textAt(byTag, "status", "version", "desired", "image")).toBe(image);
    expect(JSON.stringify(poolByTag.status)).toContain(`Using release image: ${image}`);
    expect(await templateOf()).toEqual(template);
  });
});
