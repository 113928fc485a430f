// Every fault of the sandbox, where it can strike, and what ends it.
import type { AttentionReason } from "../../src/reports/attention.ts";
import type { Fault } from "../../src/sandbox/operators/faults.ts";
import { firstHost, lastHost, laterHost } from "./engines.ts";

export interface Case {
  on: string[];
  during: "build" | "life" | "growth" | "upgrade" | "minor upgrade" | "gitops" | "element" | "destroy";
  /** The cluster by default. */
  of?: string;
  argument?: string;
  /** From the first moment. Null is for what looks like an ordinary wait until it has lasted. */
  attention: AttentionReason | null;
  /**
   * The fault stands for something outside the hub, such as a quota. It is lifted only when the step says this.
   * Without it the fault stays on, and the step's edits and commands alone must do.
   */
  cure?: RegExp;
  /** It passes by itself, so it is looked at as soon as the status says this. */
  passing?: RegExp;
}

const virtual = ["kubevirt"];
const hosted = [...virtual, "none", "agent pool"];
const agents = ["agent pool", "install-config"];
const installed = ["siteconfig", "ClusterInstance", "assisted"];
const standalone = ["hive", "siteconfig", "image-based", "assisted"];
/** For what happens inside a running cluster, where the engines' variants do not differ. */
const every = ["kubevirt", "hive", "siteconfig", "assisted", "imported"];

const logs = /run "slipway logs east", and mend what it names/i;
const operators = /"oc get clusteroperators" in the cluster, and mend/;
const nodes = /"oc get nodes" in the cluster, and mend/;
const room = /Make room on the hub/;
const quota = /Raise that quota/;
const theHost = /Mend what the message names on the host/;
const theConsole = /Open the server's console, and mend/;
const pods = /"oc get pods,pvc -n clusters-east", and mend/;
const finalizer = /operator whose finalizer it waits for, and mend/;

export const cases: Record<Fault, Case[]> = {
  stall: [
    { on: ["hive", ...installed], during: "build", attention: null, cure: logs },
    { on: ["image-based"], during: "build", attention: null, cure: theConsole },
    { on: hosted, during: "build", attention: null, cure: pods },
    { on: installed, during: "build", of: lastHost, attention: null, cure: logs },
    { on: agents, during: "build", of: lastHost, attention: null, cure: /mend the machine that is not running/ },
    { on: ["siteconfig", "assisted"], during: "growth", of: laterHost, attention: null, cure: logs },
  ],
  fail: [
    { on: ["hive", ...installed], during: "build", attention: "failed", cure: logs },
    { on: ["image-based"], during: "build", attention: "failed", cure: theConsole },
    { on: [...virtual, "none", "install-config"], during: "build", argument: "172.30.0.0/16", attention: "failed" },
    { on: [...installed, ...agents], during: "build", of: lastHost, attention: "host-error", cure: theHost },
    { on: ["siteconfig", "assisted"], during: "growth", of: laterHost, attention: "host-error", cure: theHost },
  ],
  "fail-once": [{ on: ["hive"], during: "build", attention: null, passing: /Timeout waiting/ }],
  quota: [
    { on: ["hive"], during: "build", attention: "failed", cure: quota },
    { on: ["hive"], during: "growth", attention: "failed", cure: quota },
    { on: virtual, during: "build", attention: "failed", cure: room },
    { on: virtual, during: "growth", attention: "failed", cure: room },
  ],
  "no-address": [{ on: virtual, during: "build", attention: null, cure: /load balancer a free address/ }],
  "no-workers": [
    { on: virtual, during: "build", attention: "failed", cure: room },
    { on: ["none"], during: "build", attention: null, cure: /Boot each worker from "slipway get ignition east/ },
  ],
  "import-fail": [{ on: every, during: "build", attention: "failed", cure: /resolve and reach the cluster's API/ }],
  unhealthy: [
    { on: hosted, during: "life", attention: "degraded", cure: pods },
    { on: [...standalone, "imported"], during: "life", attention: "degraded", cure: /Check that the cluster is up/ },
  ],
  "no-updates": [{ on: every, during: "upgrade", attention: "held" }],
  "not-upgradeable": [{ on: every, during: "minor upgrade", argument: "ack-4.20-api-removals", attention: "held" }],
  "upgrade-stall": [{ on: every, during: "upgrade", attention: null, cure: operators }],
  "upgrade-slow": [{ on: every, during: "upgrade", argument: "30m", attention: null }],
  "upgrade-fail": [{ on: every, during: "upgrade", attention: "failing-upgrade", cure: operators }],
  "pool-upgrade-fail": [
    {
      on: [...standalone, "imported", "kubevirt in place", "agent pool"],
      during: "upgrade",
      attention: "failing-upgrade",
      cure: nodes,
    },
    { on: virtual, during: "upgrade", attention: null, cure: nodes },
  ],
  "virt-down": [
    { on: virtual, during: "build", of: "local-cluster", attention: "failed", cure: /mend OpenShift Virtualization/ },
    { on: virtual, during: "life", of: "local-cluster", attention: "failed", cure: /mend OpenShift Virtualization/ },
  ],
  "no-image": [
    {
      on: hosted,
      during: "build",
      of: "local-cluster",
      argument: "4.20.8",
      attention: "failed",
      cure: /Put the release in/,
    },
    {
      on: hosted,
      during: "upgrade",
      of: "local-cluster",
      argument: "4.20.9",
      attention: "failing-upgrade",
      cure: /Put the release in/,
    },
  ],
  "app-degraded": [
    { on: every, during: "gitops", attention: "degraded", cure: /root -n openshift-gitops" in the cluster, and mend/ },
  ],
  noncompliant: [{ on: every, during: "element", attention: null, cure: /mend what is not compliant/ }],
  "no-propagator": [
    { on: every, during: "element", of: "local-cluster", attention: null, cure: /start the hub's Policy propagator/ },
  ],
  "destroy-stall": [
    { on: ["hive"], during: "destroy", attention: null, cure: /job\/east-uninstall", and mend/ },
    { on: [...hosted, "siteconfig", "image-based", "assisted"], during: "destroy", attention: null, cure: finalizer },
    {
      on: ["siteconfig", "image-based", "install-config"],
      during: "destroy",
      of: firstHost,
      attention: null,
      cure: finalizer,
    },
  ],
  "bmc-error": [
    { on: [...installed, ...agents], during: "build", of: lastHost, attention: "host-error" },
    { on: ["image-based"], during: "build", of: firstHost, attention: "host-error" },
    { on: ["image-based"], during: "life", of: firstHost, attention: "host-error" },
    { on: ["siteconfig"], during: "growth", of: laterHost, attention: "host-error" },
    { on: ["assisted"], during: "life", of: laterHost, attention: "host-error" },
  ],
  validation: [
    {
      on: [...installed, ...agents],
      during: "build",
      of: lastHost,
      attention: "host-error",
      cure: /failing validation names/,
    },
  ],
  disconnected: [
    {
      on: [...installed, ...agents],
      during: "build",
      of: lastHost,
      attention: "host-error",
      cure: /host is on and reaches the hub/,
    },
  ],
  "prepare-fail": [
    { on: installed, during: "build", attention: "failed", cure: logs },
    { on: installed, during: "build", of: lastHost, attention: "host-error", cure: /Let the host reach the registry/ },
  ],
};
