import type { CommandSpec, OptionSpec } from "../spec.ts";
import { allow } from "./options.ts";

const adopt: OptionSpec = {
  flags: "--adopt <cluster>",
  help: "take over a cluster or inventory that another tool built",
  repeatable: true,
};

const adoptAll: OptionSpec = {
  flags: "--adopt-all",
  help: "take over everything in the files that already runs on the hub",
};

const selector: OptionSpec = {
  flags: "-l, --selector <labels>",
  help: "only clusters with these labels, as in kubectl",
};

const newHub: OptionSpec = {
  flags: "--new-hub",
  help: "confirm a hub that holds nothing of this repository; it is needed once, so keep it out of regular jobs",
};

export const lifecycleCommands: readonly CommandSpec[] = [
  {
    name: "explain",
    operands: "<cluster|rule>",
    summary: "Show a cluster's merged values and steps, or describe a rule",
    formats: ["text", "json"],
    examples: ["slipway explain east", "slipway explain duplicate-mac"],
    load: () => import("../commands/explain.ts"),
  },
  {
    name: "render",
    operands: "[cluster...]",
    summary: "Print the hub's objects as manifests or as ACM Policies",
    description:
      "Prints the hub's objects as manifests or as ACM Policies, without contacting the hub. The same files always give the same bytes.",
    options: [
      { flags: "--as <form>", help: "what to render", choices: ["manifests", "policies"], default: "manifests" },
      { flags: "--out <dir>", help: "write one file for each cluster into this folder" },
      {
        flags: "--shard <i/n>",
        help: "render only the i-th of n parts of the hub, for one Argo CD Application (policies only)",
      },
      {
        flags: "--max-destroys <count>",
        help: "destroy none if more of a hub's clusters than this are absent (policies only)",
        default: "3",
      },
      {
        flags: "--destroy <cluster>",
        help: "let this cluster's Policy destroy it, however many are absent; or export a field that destroys, such as pruneManifests",
        repeatable: true,
      },
      { flags: "--reinstall <cluster>", help: "export this cluster's reinstall (manifests only)", repeatable: true },
      { flags: "--mce", help: "leave out what only ACM serves, for a hub with MCE alone (manifests only)" },
      allow,
    ],
    examples: ["slipway render east", "slipway render --as policies --out rendered/"],
    load: () => import("../commands/render.ts"),
  },
  {
    name: "plan",
    operands: "[cluster...]",
    summary: "Say what apply would do",
    description:
      "Says what apply would do, and writes nothing. It compares with the hub, drift included, or offline with an earlier commit. It leads with the harm of each change. --adopt and --adopt-all need the hub. Exits with 1 if any change is refused.",
    formats: ["text", "json", "markdown"],
    options: [
      { flags: "--since <ref>", help: "compare with this Git revision instead of the hub" },
      { flags: "--exit-code", help: "exit 3 when there is something to do" },
      selector,
      adopt,
      adoptAll,
      allow,
      newHub,
    ],
    examples: ["slipway plan", "slipway plan --since origin/main --format markdown"],
    load: () => import("../commands/plan.ts"),
  },
  {
    name: "apply",
    operands: "[cluster...]",
    summary: "Build, change, upgrade and destroy clusters as their files say",
    description:
      "Makes the writes that can be made now, and says what each cluster waits for. With --wait, it carries on until every cluster is ready, gone or stopped. It is safe to interrupt and to run again.",
    formats: ["text", "json"],
    options: [
      { flags: "--wait", help: "carry on until every cluster has finished" },
      { flags: "--timeout <duration>", help: "how long --wait may take", default: "3h" },
      {
        flags: "--destroy <cluster>",
        help: "confirm that a cluster is destroyed, as its file says",
        repeatable: true,
      },
      {
        flags: "--reinstall <cluster>",
        help: "confirm that a cluster is reinstalled, as its file says",
        repeatable: true,
      },
      selector,
      adopt,
      adoptAll,
      allow,
      newHub,
    ],
    examples: [
      "slipway apply --wait",
      "slipway apply lab --destroy lab --wait",
      "slipway apply kiosk --reinstall kiosk --wait",
    ],
    load: () => import("../commands/apply.ts"),
  },
  {
    name: "status",
    operands: "[cluster...]",
    summary: "Show where each cluster stands, and why it waits",
    formats: ["text", "json"],
    options: [
      { flags: "--watch", help: "keep following the hub" },
      { flags: "--unmanaged", help: "list the clusters and inventories that the hub has and the files lack" },
      selector,
    ],
    examples: ["slipway status", "slipway status east --format json", "slipway status --unmanaged"],
    load: () => import("../commands/status.ts"),
  },
  {
    name: "get",
    operands: "<kubeconfig|password|ignition> <cluster>",
    summary: "Print a cluster's kubeconfig, its kubeadmin password or a pool's Ignition file",
    options: [{ flags: "--pool <name>", help: "the pool whose Ignition file to print, when there are several" }],
    examples: [
      "slipway get kubeconfig east > east.kubeconfig",
      "slipway get ignition edge --pool workers > worker.ign",
    ],
    load: () => import("../commands/get.ts"),
  },
];
