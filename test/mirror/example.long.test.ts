import { expect, it, onTestFinished } from "vitest";
import { ConfigMap } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { slipway, start } from "../support/cli.ts";
import { commit, folderWith } from "../support/files.ts";
import { findProgram, lacksProgram, lacksShared } from "../support/needs.ts";
import { startSandbox } from "../support/sandbox.ts";
import { setFaults } from "../support/stand-ins.ts";
import { example } from "./fleets.ts";

it.skipIf(lacksShared() || lacksProgram("kubectl"))(
  "the disconnected example goes from 4.18 to 4.20 with one edit",
  { timeout: 600_000 },
  async () => {
    const cwd = folderWith(example("disconnected"));
    commit(cwd);
    const sandbox = await startSandbox({ crds: "real", repository: cwd });
    onTestFinished(() => sandbox.stop());
    for (const name of ["core", "apps"]) await setFaults(sandbox.api, name, "no-updates");
    const run = async (...args: string[]) => {
      const { code, stdout, stderr } = await slipway(args, { cwd, env: { KUBECONFIG: sandbox.kubeconfig } });
      expect(code, `${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
      return stdout + stderr;
    };

    const script = () => slipway(["hub", "render", "--format", "sh", "--kubeconfig", sandbox.kubeconfig], { cwd });
    const env = { KUBECONFIG: sandbox.kubeconfig, KUBECACHEDIR: folderWith(), OC: findProgram("kubectl"), TRIES: "1" };
    const prepared = await start("sh", [], { input: (await script()).stdout, env }).finished;
    expect(prepared.code, prepared.stderr).toBe(0);
    expect((await script()).stdout).not.toContain("step()");

    await run("render", "--as", "policies");
    await run("apply", "--wait", "--timeout", "2m");
    await run("upgrade", "--to", "4.20");
    expect(await run("check", "--since", "HEAD")).not.toMatch(/warning\[/);
    commit(cwd);
    await run("apply", "--wait", "--timeout", "3m");

    const { data } = await sandbox.api.get(ref(ConfigMap, "stand-in-guest", "core"));
    const { history, workers } = JSON.parse(data.state);
    expect(history.map(({ version }) => version)).toEqual(["4.20.8", "4.19.21", "4.18.30"]);
    expect(workers).toMatchObject({ updated: true, restarts: 1 });
    expect(await run("status")).toMatch(/apps .*ready .*4\.20\.8/);
  },
);
