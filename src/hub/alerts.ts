// What has the hub's Prometheus scrape the controller, and alert on what it finds.
import { systemNamespace } from "../chain/marks.ts";
import { assemble } from "../chain/stamp.ts";
import { Service } from "../kube/kinds.ts";
import { type KindRef, type KubeObject, ref, refOf } from "../kube/object.ts";
import { type AttentionReason, attentionReasons } from "../reports/attention.ts";
import type { SetupStep } from "./setup/step.ts";
import type { Survey } from "./setup/survey.ts";

export const ServiceMonitor: KindRef = { apiVersion: "monitoring.coreos.com/v1", kind: "ServiceMonitor" };
export const PrometheusRule: KindRef = { ...ServiceMonitor, kind: "PrometheusRule" };

type Severity = "critical" | "warning" | "info";

interface Alert {
  readonly alert: string;
  readonly severity: Severity;
  readonly expr: string;
  readonly for?: string;
  readonly summary: string;
  readonly description: string;
}

const status = '"slipway status {{ $labels.kind }}/{{ $labels.name }}" says why, and what to do.';
const subject = "{{ $labels.kind }} {{ $labels.name }}";
const log = `Read "oc logs deployment/slipway -n ${systemNamespace}".`;

/** Without the pod's labels, and over a while, so that a new leader neither ends an alert nor starts it again. */
function lately(series: string, ...labels: string[]): string {
  return `max by (${labels.join(", ")}) (max_over_time(${series}[3m]))`;
}

const ofAttention = {
  failed: { alert: "SlipwayFailed", severity: "critical", summary: `${subject} has failed ({{ $labels.reason }})` },
  stuck: { alert: "SlipwayStuck", severity: "warning", for: "5m", summary: `${subject} is stuck` },
  degraded: { alert: "SlipwayDegraded", severity: "warning", for: "15m", summary: `${subject} is degraded` },
  // The controller passes through these on its way to a write.
  held: { alert: "SlipwayChangeHeld", severity: "warning", for: "15m", summary: `A change to ${subject} is held` },
  abandoned: { alert: "SlipwayAbandoned", severity: "info", for: "15m", summary: `${subject} runs without a file` },
} satisfies Record<string, Omit<Alert, "expr" | "description">>;

const alertFor: Readonly<Record<AttentionReason, keyof typeof ofAttention>> = {
  "failed-canary": "failed",
  "host-error": "failed",
  "failing-upgrade": "failed",
  failed: "failed",
  held: "held",
  blocked: "held",
  "pending-harm": "held",
  degraded: "degraded",
  stuck: "stuck",
  abandoned: "abandoned",
};

const alerts: readonly Alert[] = [
  ...Object.entries(ofAttention).map(([key, alert]) => {
    const reasons = attentionReasons.filter((reason) => alertFor[reason] === key).join("|");
    return {
      ...alert,
      expr: lately(`slipway_attention_seconds{reason=~"${reasons}"}`, "kind", "name", "reason"),
      description: `It has been so for {{ $value | humanizeDuration }}. ${status}`,
    };
  }),
  {
    alert: "SlipwayMoreNeedAttention",
    severity: "warning",
    expr: "max by (reason) (slipway_attention) - count by (reason) (slipway_attention_seconds) > 0",
    for: "15m",
    summary: "{{ $value }} more need attention ({{ $labels.reason }}) than alerts can name",
    description: '"slipway status" lists them all.',
  },
  {
    alert: "SlipwayRolloutStopped",
    severity: "warning",
    expr: `${lately("slipway_rollout_stopped", "rollout")} == 1`,
    summary: "Rollout {{ $labels.rollout }} has stopped",
    description: '"slipway rollout status {{ $labels.rollout }}" says why.',
  },
  {
    alert: "SlipwayBackupOld",
    severity: "warning",
    expr: `${lately("slipway_backup_overdue", "kind", "name")} == 1`,
    for: "15m",
    summary: `${subject} has missed a backup`,
    description: '"slipway status" gives the age of the last good one, and "slipway hub doctor" checks the setup.',
  },
  {
    alert: "SlipwayGitLost",
    severity: "warning",
    expr: "time() - min(slipway_git_last_success_timestamp_seconds) > 600",
    for: "5m",
    summary: "The controller cannot fetch or read the repository, so no commit is applied",
    description: log,
  },
  {
    alert: "SlipwayHubLost",
    severity: "critical",
    // A leader can keep its Lease while all else is refused.
    expr: "max(slipway_hub_up) == 0 or sum(increase(slipway_hub_failures_total[3m])) > 0",
    for: "10m",
    summary: "The controller cannot work on the hub",
    description: log,
  },
  {
    alert: "SlipwayControllerDown",
    severity: "critical",
    expr: "absent(slipway_leader)",
    for: "10m",
    summary: "No controller answers, so nothing is applied and no other alert of Slipway's can fire",
    description: `Read "oc get pods -n ${systemNamespace}".`,
  },
];

function alertObjects({ metadata: { name, labels } }: KubeObject): KubeObject[] {
  const rules = alerts.map(({ severity, summary, description, ...rule }) => ({
    ...rule,
    labels: { severity },
    annotations: { summary, description },
  }));
  return [
    assemble(ref(ServiceMonitor, name, systemNamespace), {
      spec: { selector: { matchLabels: labels }, endpoints: [{ port: "http", path: "/metrics", interval: "30s" }] },
    }),
    assemble(ref(PrometheusRule, name, systemNamespace), { spec: { groups: [{ name, rules }] } }),
  ];
}

/** For the Service among the controller's objects. Without a hub to ask, they are given: every OpenShift has their kinds. */
export function alertSteps(controller: readonly KubeObject[], survey?: Survey): Promise<SetupStep[]> {
  const services = controller.filter(({ kind }) => kind === Service.kind);
  const steps = services.flatMap(alertObjects).map(async (object): Promise<SetupStep> => {
    if (survey && (await survey.lacks(refOf(object))))
      return { note: `The hub has no kind ${object.kind}, so the one for the controller's alerts is left out.` };
    return { note: "For alerts, on a hub that has this kind.", object, ifServed: true };
  });
  return Promise.all(steps);
}
