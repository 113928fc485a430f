// The rules are given what the controller's own metrics print, so that neither can drift from the other.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { noWrites } from "../../src/chain/decide.ts";
import type { FleetState } from "../../src/controller/attention-metrics.ts";
import { Metrics } from "../../src/controller/metrics.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { alertSteps, PrometheusRule, ServiceMonitor } from "../../src/hub/alerts.ts";
import { controllerObjects } from "../../src/hub/controller-setup.ts";
import { stepsAsScript } from "../../src/hub/setup/print.ts";
import { Survey } from "../../src/hub/setup/survey.ts";
import { attentionReasons } from "../../src/reports/attention.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { findProgram, lacksProgram } from "../support/needs.ts";

const minute = 60_000;
const cluster = (name: string, phase, more = {}) => ({ ...noWrites({ kind: "cluster", name }, phase, ""), ...more });
const fleetOf = (state: Partial<FleetState>) => ({ decisions: [], rollouts: [], backups: [], ...state });
const many = (amount: number, phase) => Array.from({ length: amount }, (_, index) => cluster(`c${index}`, phase));
const objects = controllerObjects(readFleet({ directory: folderWith() }), { repository: "r", image: "i" });
const [monitor, rule] = (await alertSteps(objects)).map(({ object }) => object);

function promtool(args: string[], input?: string) {
  const { status, stdout, stderr } = spawnSync(findProgram("promtool"), args, { input, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
}

interface Moment extends Partial<FleetState> {
  pod?: string;
  reachesHub?: boolean;
  reachesGit?: boolean;
  fails?: boolean;
}

/** What Prometheus would hold after a scrape in each minute. With no moment, nothing answers. */
async function scraped(story: (minute: number) => Moment | undefined) {
  const pods = new Map<string, Metrics>();
  const series = new Map<string, string[]>();
  for (let at = 0; at <= 40; at++) {
    const moment = story(at);
    if (!moment) continue;
    const { pod = "a", reachesHub = true, reachesGit = true, fails, ...state } = moment;
    const metrics = pods.get(pod) ?? new Metrics();
    pods.set(pod, metrics);
    if (reachesGit) metrics.lastFetch.set(at * 60);
    if (fails) metrics.hubFailures.inc();
    const text = await metrics.text({ reachesHub, fleet: reachesHub ? fleetOf(state) : undefined }, at * minute);
    for (const [, name, labels, value] of text.matchAll(/^(slipway_\w+)(?:\{(.*)\})? (\S+)$/gm)) {
      const key = `${name}{pod="${pod}",${labels ?? ""}}`;
      series.set(key, (series.get(key) ?? Array(41).fill("stale")).with(at, value));
    }
  }
  return [...series].map(([name, values]) => ({ series: name, values: values.join(" ") }));
}

/** `firing` gives every alert that fires in a minute, by its labels. */
async function expectAlerts(story, firing: Record<number, string[]>, alert_rule_test = []) {
  const promql_expr_test = Object.entries(firing).map(([at, alerts]) => ({
    expr: 'count without (alertstate, severity) (ALERTS{alertstate="firing"})',
    eval_time: `${at}m`,
    exp_samples: alerts.map((alert) => ({ labels: `{alertname=${alert}}`, value: 1 })),
  }));
  const tests = [{ interval: "1m", input_series: await scraped(story), promql_expr_test, alert_rule_test }];
  const folder = folderWith({
    "rules.yaml": JSON.stringify(rule.spec),
    "test.yaml": JSON.stringify({ rule_files: ["rules.yaml"], evaluation_interval: "1m", tests }),
  });
  promtool(["test", "rules", join(folder, "test.yaml")]);
}

const about = (alert: string, name: string, reason: string) =>
  `"Slipway${alert}",kind="cluster",name="${name}",reason="${reason}"`;

describe.skipIf(lacksProgram("promtool"))("with promtool", () => {
  test("the metrics and the rules are well formed", async () => {
    const backups = [{ kind: "hub", name: "central", lastGood: "2030-01-01T00:00:00Z", overdue: false }] as const;
    const rollouts = [{ name: "all", state: "running", clusters: [] }];
    const fleet = fleetOf({ decisions: many(2, "failed"), backups, rollouts });
    promtool(["check", "metrics"], await new Metrics().text({ reachesHub: true, fleet }));
    const folder = folderWith({ "rules.yaml": JSON.stringify(rule.spec) });
    promtool(["check", "rules", "--lint-fatal", join(folder, "rules.yaml")]);
  });

  test("a failure is named at once, lasts through a change of leader, and ends once it is mended", () => {
    const story = (at) =>
      at === 11
        ? undefined
        : { pod: at > 10 ? "b" : "a", decisions: [cluster("east", at >= 5 && at < 20 ? "failed" : "ready")] };
    const failed = [about("Failed", "east", "failed")];
    const exp_labels = { kind: "cluster", name: "east", reason: "failed", severity: "critical" };
    const exp_annotations = {
      summary: "cluster east has failed (failed)",
      description: 'It has been so for 4m 0s. "slipway status cluster/east" says why, and what to do.',
    };
    const worded = { eval_time: "9m", alertname: "SlipwayFailed", exp_alerts: [{ exp_labels, exp_annotations }] };
    return expectAlerts(story, { 4: [], 5: failed, 11: failed, 12: failed, 24: [] }, [worded]);
  });

  test("what is stuck, held, degraded or abandoned fires after a while, and a passing hold does not", () => {
    const decisions = (at) => [
      cluster("slow", "building", { since: new Date(-115 * minute).toISOString() }),
      cluster("refused", "blocked"),
      cluster("passing", at === 2 ? "blocked" : "ready"),
      cluster("sick", "degraded"),
      cluster("unfiled", "abandoned"),
    ];
    const stuck = about("Stuck", "slow", "stuck");
    const others = [
      about("ChangeHeld", "refused", "blocked"),
      about("Degraded", "sick", "degraded"),
      about("Abandoned", "unfiled", "abandoned"),
    ];
    return expectAlerts((at) => ({ decisions: decisions(at) }), { 5: [], 12: [stuck], 18: [stuck, ...others] });
  });

  test("a failed canary, its stopped rollout and a missed backup are each named", () => {
    const canary = { name: "east", canary: true, state: "failed", startedAt: null };
    const rollouts = [
      { name: "edge", state: "stopped", clusters: [canary] },
      { name: "core", state: "running", clusters: [] },
    ];
    const backups = [
      { kind: "hub", name: "central", lastGood: null, overdue: true },
      { kind: "cluster", name: "east", lastGood: "1970-01-01T00:00:01Z", overdue: false },
    ];
    const atOnce = [about("Failed", "east", "failed-canary"), '"SlipwayRolloutStopped",rollout="edge"'];
    return expectAlerts(() => ({ decisions: [cluster("east", "upgrading")], rollouts, backups }), {
      1: atOnce,
      16: [...atOnce, '"SlipwayBackupOld",kind="hub",name="central"'],
    });
  });

  test("clusters that the metrics cannot name are counted", () => {
    const named = many(21, "degraded")
      .map(({ owner }) => owner.name)
      .sort()
      .slice(0, 20);
    return expectAlerts(() => ({ decisions: many(21, "degraded") }), {
      16: [...named.map((name) => about("Degraded", name, "degraded")), '"SlipwayMoreNeedAttention",reason="degraded"'],
    });
  });

  test.each([
    ["SlipwayGitLost", { reachesGit: false }],
    ["SlipwayHubLost", { reachesHub: false }],
    ["SlipwayHubLost", { fails: true }],
    ["SlipwayControllerDown", undefined],
  ])("%s fires for %o, unless it is brief", (alert, trouble) =>
    expectAlerts((at) => (at === 2 || at === 3 || at >= 20 ? trouble : {}), {
      5: [],
      14: [],
      19: [],
      40: [`"${alert}"`],
    }),
  );
});

test("the series are as few for 3,500 clusters in trouble as for 100, and name those that have waited longest", async () => {
  const linesFor = async (amount: number) => {
    const old = cluster("old", "failed", { since: "2020-01-01T00:00:00Z" });
    const backups = many(amount, "ready").map(({ owner }) => ({ ...owner, lastGood: null, overdue: true }));
    const text = await new Metrics().text({
      reachesHub: true,
      fleet: fleetOf({ decisions: [...many(amount, "failed"), old], backups }),
    });
    return text.match(/^slipway_.*/gm);
  };
  const lines = await linesFor(3500);
  expect(lines).toHaveLength((await linesFor(100)).length);
  expect(lines).toContain('slipway_attention{reason="failed"} 3501');
  expect(lines).toContainEqual(expect.stringContaining('name="old"'));
});

test("every reason for attention has an alert, and the monitor finds the controller's Service", () => {
  const reasons = [...JSON.stringify(rule).matchAll(/reason=~\\"([\w|-]+)/g)].flatMap(([, list]) => list.split("|"));
  expect(reasons.sort()).toEqual([...attentionReasons].sort());
  expect(objects.find(({ kind }) => kind === "Service")).toMatchObject({
    metadata: { namespace: monitor.metadata.namespace, labels: monitor.spec.selector.matchLabels },
    spec: { ports: [{ name: monitor.spec.endpoints[0].port }] },
  });
});

test("they are printed for a hub, and applied by the script, only where it has their kinds", async () => {
  const hub = new MemoryHub();
  hub.missingKinds.push(PrometheusRule);
  const steps = await alertSteps(objects, new Survey(hub));
  expect(steps.map(({ object }) => object?.kind)).toEqual([ServiceMonitor.kind, undefined]);

  const folder = folderWith({
    "setup.sh": stepsAsScript(await alertSteps(objects)),
    oc: '#!/bin/sh\ncase "$2" in crd/servicemonitors.*) echo "$2";; crd/*) ;; *) cat;; esac\n',
  });
  const run = spawnSync("sh", ["-c", "chmod +x oc && OC=./oc TRIES=1 sh setup.sh"], { cwd: folder, encoding: "utf8" });
  expect([run.status, JSON.parse(run.stdout).kind]).toEqual([0, ServiceMonitor.kind]);
});
