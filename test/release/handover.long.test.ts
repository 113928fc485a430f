// The last release builds its example fleet. Today's code then gets that hub and those files.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { isList, isMap } from "../../src/base/json.ts";
import { listAll } from "../../src/kube/api.ts";
import * as k from "../../src/kube/kinds.ts";
import { describeRef, type KubeObject, refOf } from "../../src/kube/object.ts";
import { lacksAcm, startAcm } from "../policies/acm.ts";
import { slipwayScript, start } from "../support/cli.ts";
import { commit, folderWith } from "../support/files.ts";
import { lacksShared } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { incidents } from "../support/stand-ins.ts";
import { buildCommand, checkOutLastRelease, lacksLastRelease } from "./checkout.ts";

/** What a cluster is made of. A change to the spec or the data of one of these is a change to the cluster. */
const clusterKinds = [
  k.HostedCluster,
  k.NodePool,
  k.ClusterDeployment,
  k.MachinePool,
  k.ClusterInstance,
  k.AgentClusterInstall,
  k.ImageClusterInstall,
  k.ClusterImageSet,
  k.InfraEnv,
  k.NMStateConfig,
  k.BareMetalHost,
  k.Agent,
  k.ManagedCluster,
  k.Secret,
];

/** What changes when a node restarts: its pool's configuration, its server's power and boot, and its version. */
function signsOfRestart({ metadata: { annotations = {} }, status = {} }: KubeObject) {
  const notes = Object.entries(annotations).filter(([key]) => /nodePool|reboot\.metal3|booted/.test(key));
  const { poweredOn, provisioning, isoDownloadURL, version, inventory } = status as Record<string, unknown>;
  return { notes, poweredOn, provisioning, isoDownloadURL, version, inventory };
}

async function clustersOn({ api }: TestSandbox) {
  const objects = (await Promise.all(clusterKinds.map((kind) => listAll(api, kind)))).flat();
  const factsOf = (object: KubeObject) => {
    const { metadata, spec, data } = object;
    return { uid: metadata.uid, spec, data, ...signsOfRestart(object) };
  };
  return Object.fromEntries(objects.map((object) => [describeRef(refOf(object)), factsOf(object)]));
}

/** These hold the user's or upstream's data. */
const free = ["objects", "object", "patch", "labels", "value", "from", "to"];

function keysOf(value: unknown, at = ""): string[] {
  if (isList(value)) return value.flatMap((item) => keysOf(item, `${at}[]`));
  if (!isMap(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    `${at}.${key}`,
    ...(free.includes(key) ? [] : keysOf(inner, `${at}.${key}`)),
  ]);
}

describe.skipIf(lacksShared() || lacksLastRelease())("a hub and files that the last release left", () => {
  let root: string;
  let released: string;
  beforeAll(async () => {
    root = checkOutLastRelease();
    released = await buildCommand(root);
  });

  async function builtByLastRelease() {
    const repository = folderWith();
    cpSync(join(root, "examples/fleet"), repository, { recursive: true });
    commit(repository);
    const hub = await startSandbox({ crds: "real", repository });
    onTestFinished(() => hub.stop());
    const command =
      (script: string) =>
      (...args: string[]) =>
        start(process.execPath, [script, ...args], { cwd: repository, env: { KUBECONFIG: hub.kubeconfig } }).finished;
    const [earlier, now] = [command(released), command(slipwayScript)];
    const built = await earlier("apply", "--wait", "--timeout=4m");
    expect(built.code, built.stdout + built.stderr).toBe(0);
    const before = await clustersOn(hub);
    // The one exception. Without it, the next change or a restore powers the image-based server off.
    const after = structuredClone(before);
    after["ClusterInstance kiosk/kiosk"].spec!["nodes"][0].suppressedManifests = [k.BareMetalHost.kind];
    const expectUntouched = async (by = now) => {
      expect(await clustersOn(hub)).toEqual(by === now ? after : before);
      expect(await incidents(hub.api)).toEqual([]);
    };
    return { hub, repository, earlier, now, expectUntouched };
  }

  test("are taken over by apply, and the commands keep their exit codes and keys", { timeout: 600_000 }, async () => {
    const { repository, earlier, now, expectUntouched } = await builtByLastRelease();
    const { clusters, others } = JSON.parse((await now("plan", "--format=json")).stdout);
    expect([...clusters, ...others].filter(({ harm, refusals }) => harm !== "none" || refusals.length > 0)).toEqual([]);
    const applied = await now("apply", "--wait", "--timeout=4m");
    expect(applied.code, applied.stdout + applied.stderr).toBe(0);
    await expectUntouched();
    expect((await now("plan", "--exit-code")).code).toBe(0);

    await now("upgrade", "dev", "--to=4.20.12");
    commit(repository, { "rollouts/all.yaml": "clusters: [dev]\n" });
    const reports = [
      "check --since=HEAD~",
      "explain dev",
      "explain duplicate-mac",
      "plan --exit-code",
      "plan --since=HEAD~",
      "status",
      "upgrade dev --to=4.20.12",
      "hosts list",
      "dns",
      "dhcp",
      "hub size",
      "hub doctor",
      "hub render --offline",
      "rollout status",
      "apply aws-east",
    ];
    for (const words of reports) {
      const [old, current] = [
        await earlier(...words.split(" "), "--format=json"),
        await now(...words.split(" "), "--format=json"),
      ];
      const kept = new Set(keysOf(JSON.parse(current.stdout)));
      const lost = keysOf(JSON.parse(old.stdout)).filter((key) => !kept.has(key));
      expect.soft({ code: current.code, lost: [...new Set(lost)] }, words).toEqual({ code: old.code, lost: [] });
    }
  });

  test.skipIf(lacksAcm())(
    "are taken over by Policies, in place of that release's",
    { timeout: 1_800_000 },
    async () => {
      const { hub, earlier, now, expectUntouched } = await builtByLastRelease();
      const acm = await startAcm(hub);
      onTestFinished(() => acm.stop());
      for (const slipway of [earlier, now]) {
        const objects = loadAll((await slipway("render", "--as=policies")).stdout) as KubeObject[];
        const policies = objects.filter(({ kind }) => kind === k.Policy.kind);
        expect(policies.length).toBeGreaterThan(10);
        await acm.sync(objects);
        for (const {
          metadata: { name },
        } of policies)
          await expect
            .poll(() => acm.verdict(name), { timeout: 600_000, interval: 2000, message: name })
            .toBe("Compliant");
        await expectUntouched(slipway);
      }
    },
  );
});
