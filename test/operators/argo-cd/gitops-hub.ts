// A hub that is set up as docs/argo-cd.md says, with the stand-in operators, and the Git server that it follows.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { assemble } from "../../../src/chain/stamp.ts";
import { readFleet } from "../../../src/formats/read-fleet.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { type KubeObject, ref } from "../../../src/kube/object.ts";
import { startOperators } from "../../../src/sandbox/operators/index.ts";
import { supplyHub } from "../../../src/sandbox/supplies.ts";
import { gitPassword, serveRepository } from "../../controller/rig.ts";
import { slipway } from "../../support/cli.ts";
import type { Files } from "../../support/files.ts";
import { lacksProgram, lacksShared, sharedPath } from "../../support/needs.ts";
import { lacksOperators, named, type Rig, standInsNamed, startRig } from "../rig/rig.ts";
import { waitFor } from "../rig/wait.ts";
import { instance, startArgoCd } from "./argo-cd.ts";
import { kubectl } from "./kubectl.ts";

export function lacksArgoCd(...more: string[]) {
  const variables = ["SLIPWAY_TEST_ARGOCD", "SLIPWAY_TEST_ARGOCD_SOURCE", ...more];
  return lacksOperators(...variables) || lacksProgram("redis-server") || lacksShared();
}

/** For how long a settled Application is watched, in milliseconds. A self-heal starts after two seconds. */
const quiet = 10_000;

export class GitOpsHub {
  private constructor(
    readonly rig: Rig,
    readonly repository: Awaited<ReturnType<typeof serveRepository>>,
    private readonly application: string,
  ) {}

  /** The hub gets the credentials and hosts that `files` need. Nothing syncs until `setUp`. */
  static async start(application: string, files: Files, crds: (string | KubeObject)[] = []) {
    const rig = await startRig({
      upstream: { "argo-cd": named("SLIPWAY_TEST_ARGOCD_SOURCE") },
      crds: [named("SLIPWAY_TEST_ARGOCD_SOURCE", "manifests/crds"), sharedPath("crds"), ...crds],
    });
    await startOperators(rig.api, rig.signal, (line) => rig.log(line), standInsNamed(/^(?!garbage|namespace)/));
    const repository = await serveRepository(files);
    await supplyHub(rig.api, readFleet({ directory: repository.directory }));
    await waitFor("the ArgoCD object", () => rig.api.get(ref(kinds.ArgoCD, instance, instance)));
    return new GitOpsHub(rig, repository, application);
  }

  async slipway(...args: string[]) {
    const result = await slipway(args, { cwd: this.repository.directory, env: { KUBECONFIG: this.rig.kubeconfig } });
    expect(result.code, result.stdout + result.stderr).toBe(0);
    return result;
  }

  async setUp(...flags: string[]) {
    const url = this.repository.url.replace(/\/$/, "");
    const { stdout: setup } = await this.slipway(
      "hub",
      "render",
      "--runner=argo-cd",
      `--repo=${url}`,
      "--branch=main",
      ...flags,
    );
    await kubectl(this.rig, ["apply", "--server-side", "--force-conflicts", "-f", "-"], setup);
    await this.rig.put(
      assemble(ref(kinds.Secret, "fleet", instance), {
        metadata: { labels: { "argocd.argoproj.io/secret-type": "repository" } },
        stringData: { url, username: "git", password: gitPassword },
      }),
    );
    await startArgoCd(this.rig);
  }

  /** Commits, and tells Argo CD as a webhook would. Gives the commit. */
  async push(files: Files = {}) {
    const commit = this.repository.push(files);
    await this.refresh("normal");
    return commit;
  }

  /** Waits until the Application has synced that commit and is healthy, and `holds` does not throw. */
  async reaches(commit: string, holds: () => unknown) {
    await waitFor(`the Application to settle`, async () => {
      this.rig.requireAlive();
      expect(await this.state()).toBe(`${commit} Synced Healthy`);
      await holds();
      return true;
    });
  }

  /** The same, and it must then stay so, without any sync having had to repair what an operator wrote. */
  async settles(commit: string, holds: () => unknown) {
    await this.reaches(commit, holds);
    await this.refresh("hard");
    for (const end = Date.now() + quiet; Date.now() < end; await sleep(250))
      expect(await this.state()).toBe(`${commit} Synced Healthy`);
    const { status } = await this.rig.api.get(ref(kinds.Application, this.application, instance));
    const { operation, syncResult } = status.operationState;
    // Argo CD also heals while an object that it has pruned waits for the garbage collector.
    const healed = operation.sync.autoHealAttemptsCount ? (syncResult.resources ?? []) : [];
    expect(healed.filter((resource) => resource.status !== "Pruned")).toEqual([]);
  }

  /** `COMMIT Synced Healthy`, followed by all that is amiss. */
  async state() {
    const { status = {}, operation } = await this.rig.api.get(ref(kinds.Application, this.application, instance));
    const { sync, health, operationState, conditions = [], resources = [] } = status;
    const amiss = resources
      .filter(
        (one) => (one.status !== "Synced" && !one.requiresPruning) || (one.health?.status ?? "Healthy") !== "Healthy",
      )
      .map((one) => `${one.kind} ${one.name}: ${one.status} ${one.health?.status ?? ""} ${one.health?.message ?? ""}`);
    const isOver = !operation && operationState?.phase === "Succeeded";
    const sayings = [...(isOver ? [] : [operationState ?? {}]), ...conditions].map(
      ({ message }) => message ?? "no sync yet",
    );
    const state = [`${sync?.revision} ${sync?.status} ${health?.status}`, ...sayings, ...amiss].join("\n");
    if (state !== this.lastState) this.rig.log(state);
    this.lastState = state;
    return state;
  }

  private lastState = "";

  private async refresh(how: "normal" | "hard") {
    const application = ref(kinds.Application, this.application, instance);
    const annotation = "argocd.argoproj.io/refresh";
    await this.rig.api.patch(application, { metadata: { annotations: { [annotation]: how } } });
    await waitFor("a refresh", async () => !(await this.rig.api.get(application)).metadata.annotations?.[annotation]);
  }

  /** By cluster, as `slipway status` gives them. */
  async phases() {
    const { stdout } = await slipway(["status", "--format=json"], {
      cwd: this.repository.directory,
      env: { KUBECONFIG: this.rig.kubeconfig },
    });
    return Object.fromEntries(JSON.parse(stdout).clusters.map(({ name, phase }) => [name, phase]));
  }

  async stop() {
    await this.rig.stop();
    this.repository.stop();
  }
}
