import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { phases } from "../../src/chain/decision.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { formatStatus } from "../../src/cli/output/status-table.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { attentionReasons } from "../../src/reports/attention.ts";
import { statusOf, statusReport } from "../../src/reports/status.ts";
import { assess } from "../../src/runtime/job.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { built, fleetOf } from "../gate/fleet-on-hub.ts";
import { pacedHub } from "../rollouts/paced-hub.ts";
import { compileFleet } from "../support/chains.ts";
import { projectRoot } from "../support/cli.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { setFaults } from "../support/stand-ins.ts";

const plain = (_style, text) => text;

/** What `status` would say after an edit that nobody has applied. */
async function unapplied(before: string, after: string) {
  const { hub } = await built({ "fleet/east.yaml": before });
  const [job] = jobsOf(fleetOf({ "fleet/east.yaml": after }), "central");
  return statusOf(assess(job, new ObjectStore(hub.store.objects.values()), { now: "2026-01-01T00:00:00Z" }));
}

describe("an edit that is not applied", () => {
  const pool = (replicas) => hosted({ install: { nodePools: { workers: { replicas } } } });

  it("needs attention if it destroys the cluster, and its step gives the consent", async () => {
    const { attention, next } = await unapplied(hosted(), hosted({ state: "absent" }));
    expect(attention).toEqual({ reason: "pending-harm", since: null });
    expect(next).toMatch(
      /^Run "slipway apply east --destroy east", which will destroy it.* undo the edit at fleet\/east.yaml:\d+\.$/,
    );
  });

  it("needs attention if it removes nodes, and not if it adds them", async () => {
    expect((await unapplied(pool(2), pool(1))).attention?.reason).toBe("pending-harm");
    expect(await unapplied(pool(2), pool(3))).toMatchObject({
      attention: null,
      next: 'Run "slipway apply east", which has 1 write to make.',
    });
  });

  it("has the line and the way out of its refusal", async () => {
    expect(await unapplied(hosted(), hosted({ version: "4.20.1" }))).toMatchObject({
      attention: { reason: "blocked" },
      next: "In fleet/east.yaml:2: set the version to 4.20.8 or later.",
      retries: false,
    });
  });
});

it("marks a failed canary at once, and none of those that wait behind it", async () => {
  const files = (version) => ({ "fleet/a.yaml": hosted({ version }), "fleet/b.yaml": hosted({ version }) });
  const site = await pacedHub({ ...files("4.20.8"), "rollouts/all.yaml": "clusters: [b]\ncanaries: [a]\n" });
  site.fault("a", "upgrade-fail");
  site.edit(files("4.20.9"));
  await site.settle();
  const at = (now) =>
    statusReport([site.decision("a"), site.decision("b")], undefined, [site.progress()], now).clusters;
  for (const now of [Date.now(), Date.now() + 86_400_000])
    expect(at(now)).toMatchObject([
      { phase: "upgrading", attention: { reason: "failed-canary", since: expect.any(String) } },
      { attention: null, next: expect.stringMatching(/^Wait for its turn.* repair it/) },
    ]);
});

it("prints each step that needs a person below the table, and no routine one", async () => {
  const { hub, edited } = await built({ "fleet/fine.yaml": cloud(), "fleet/well.yaml": hosted() });
  await setFaults(hub, "slow", "stall");
  await setFaults(hub, "east", "quota");
  const files = { "fleet/slow.yaml": hosted(), "fleet/east.yaml": cloud() };
  const decisions = await edited(files).apply();
  const report = (...names) =>
    statusReport(
      names.map((name) => decisions[name]),
      undefined,
      [],
      hub.store.now,
    );
  const text = formatStatus(report("fine", "slow", "east"), plain);
  expect(text).toMatch(
    /^east needs attention \(failed, for .*\)\n {2}next: Raise that quota.*installAttemptsLimit to 4 in fleet\/east.yaml:\d+/m,
  );
  expect(text).not.toContain("next: Wait");
  expect(formatStatus(report("slow"), plain)).toContain("next: Wait");
});

it("has a step for every wait of the example fleet that can last", () => {
  const waits = compileFleet(readFleet({ directory: `${projectRoot}/examples/fleet` }), "central")
    .flatMap(({ steps }) => steps)
    .filter((step) => step.step === "await");
  expect(waits.length).toBeGreaterThan(50);
  const lacking = waits.filter((wait) => !wait.next && wait.causes().some((cause) => !cause.next));
  expect([...new Set(lacking.map(({ name }) => name))]).toEqual([]);
});

it("has each phase and each reason in the manual", () => {
  const manual = readFileSync(`${projectRoot}/docs/phases.md`, "utf8");
  const rows = (heading) =>
    [
      ...manual
        .split(`## ${heading}`)[1]
        .split("\n## ")[0]
        .matchAll(/^\| `(.+?)`/gm),
    ].map(([, word]) => word);
  expect(rows("Phases").sort()).toEqual([...phases].sort());
  expect(rows("What needs attention")).toEqual(attentionReasons);
});

it("tells nobody to wait for a cluster that is ready, though its turn is kept in case its workers still restart", async () => {
  const site = await pacedHub({ "fleet/a.yaml": hosted(), "rollouts/all.yaml": "selector: {}\n" });
  // The same release from another registry leaves the workers as they are.
  site.edit({
    "fleet/a.yaml": hosted({
      install: { nodePools: { workers: { releaseImage: "mirror.example.com/release:4.20.8-multi" } } },
    }),
  });
  await site.settle();
  const report = statusReport([site.decision("a")], undefined, [site.progress()]);
  expect(site.progress().clusters).toMatchObject([{ state: "running" }]);
  expect(report.clusters).toMatchObject([{ phase: "ready", next: null }]);
});
