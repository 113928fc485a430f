// The timeline of an install by the real assisted service. Its events are not on the hub, so no recording holds them.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { listAll } from "../../../src/kube/api.ts";
import { AgentClusterInstall } from "../../../src/kube/kinds.ts";
import { slipway, startSlipway } from "../../support/cli.ts";
import { lacksOperators, type Rig } from "../rig/rig.ts";
import { begin } from "../rig/scenario.ts";
import { scenarios } from "./assisted.scenarios.ts";
import { metalVariables, standInsBesideMetal, startMetalOperators, startMetalRig } from "./operators.ts";

describe.skipIf(lacksOperators(...metalVariables))("the real assisted service and Metal3", () => {
  let rig: Rig;
  afterAll(() => rig?.stop());

  it("logs follows an install, and its bundle holds no token", async () => {
    rig = await startMetalRig();
    await startMetalOperators(rig);
    await rig.runStandIns(standInsBesideMetal);
    const cwd = join(rig.dir, "logs");
    mkdirSync(cwd);
    await begin(scenarios[0], rig.api, cwd);
    const options = { cwd, env: { KUBECONFIG: rig.kubeconfig } };
    const following = startSlipway(["logs", "lab", "--follow"], options);
    const applied = await slipway(["apply", "--wait", "--timeout=10m"], options);
    following.child.kill();
    const followed = await following.finished;
    console.log(followed.stdout + followed.stderr);
    expect(applied.code, applied.stdout + applied.stderr).toBe(0);
    expect(followed.stdout).toMatch(/ assisted +Agent\/r1-u01 /);

    const file = join(rig.dir, "bundle.json");
    const { entries, gaps } = JSON.parse(
      (await slipway(["logs", "lab", "--format=json", "--bundle", file], options)).stdout,
    );
    expect(gaps).toEqual([]);
    expect(entries.map(({ source, object }) => `${source} ${object}`)).toEqual(
      expect.arrayContaining([
        "assisted AgentClusterInstall/lab",
        "assisted Agent/r1-u01",
        "host Agent/r1-u01",
        "host BareMetalHost/r1-u01",
        "event BareMetalHost/r1-u01",
      ]),
    );
    const token = /api_key=eyJ/;
    expect(JSON.stringify(await listAll(rig.api, AgentClusterInstall))).toMatch(token);
    expect(readFileSync(file, "utf8") + followed.stdout).not.toMatch(/eyJ[\w-]+\.eyJ/);
  });
});
