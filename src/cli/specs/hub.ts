import type { CommandSpec } from "../spec.ts";

const runners = ["argo-cd", "controller"];

export const hubCommands: readonly CommandSpec[] = [
  {
    name: "hub size",
    summary: "Work out how many hosted control planes fit on a hub",
    description:
      "Counts by pods, CPU and memory, with one node down. The nodes come from --nodes, else from the hub that " +
      "--kubeconfig or --context names, else from the hub's file, else from the current context. The other " +
      "flags replace one figure of those.",
    formats: ["text", "json"],
    options: [
      { flags: "--nodes <count>", help: "how many nodes run hosted control planes" },
      { flags: "--max-pods <count>", help: "the pod limit of one node (with --nodes: 500)" },
      { flags: "--used-pods <count>", help: "pods in use on them all, apart from control planes (with --nodes: 320)" },
      { flags: "--cpus <count>", help: "the CPUs of one node" },
      { flags: "--memory <quantity>", help: "the memory of one node, such as 256Gi; a bare number is GiB" },
      { flags: "--nodes-down <count>", help: "how many nodes may be down", default: "1" },
      { flags: "--qps <rate>", help: "also allow for this many API requests a second to each cluster" },
      { flags: "--control-plane-pods <count>", help: "the pods of one control plane", default: "78" },
    ],
    examples: ["slipway hub size", "slipway hub size --nodes 3 --max-pods 500 --used-pods 320"],
    load: () => import("../commands/hub-size.ts"),
  },
  {
    name: "hub doctor",
    summary: "Check that the hub has what this repository's clusters need",
    description:
      "Shows each need as passed, failed or unknown, with its fix. It changes nothing. Exits with 1 if any failed.",
    formats: ["text", "json"],
    options: [{ flags: "--runner <runner>", help: "also check what this runner needs", choices: runners }],
    examples: ["slipway hub doctor", "slipway hub doctor --runner argo-cd --format json"],
    load: () => import("../commands/hub-doctor.ts"),
  },
  {
    name: "hub render",
    summary: "Print what the repository needs of a hub, or what runs it from Git",
    description:
      "Prints operator subscriptions, component switches, host inventory settings, MetalLB and its pool, the pod " +
      "limit, node labels and the backup, in that order. With a hub in reach, it leaves out what is there. A change to an " +
      "existing object is a command in a comment; --format sh prints a script that runs every step.",
    formats: ["yaml", "sh", "json"],
    options: [
      { flags: "--offline", help: "read no hub, and print everything" },
      { flags: "--restore", help: "for a lost hub's replacement: print a Restore in place of the BackupSchedule" },
      { flags: "--passive", help: "for a standby hub: print a Restore that follows the active hub's backups" },
      { flags: "--runner <runner>", help: "print this runner in place of the prerequisites", choices: runners },
      {
        flags: "--as <form>",
        help: "what Argo CD syncs: the Policies that its plugin renders (default), or the manifests in --path",
        choices: ["policies", "manifests"],
      },
      { flags: "--page <host>", help: "print the page in their place, behind OpenShift's login at this host name" },
      { flags: "--proxy-image <image>", help: "for --page: the image of OpenShift's OAuth proxy" },
      {
        flags: "--repo <url>",
        help: "the Git repository that the runner or the page follows (default: this clone's origin)",
      },
      { flags: "--branch <name>", help: "the branch that it follows (default: the repository's own)" },
      { flags: "--path <dir>", help: "the fleet's folder within the repository (default: as in this clone)" },
      { flags: "--image <image>", help: "Slipway's image, built from its Containerfile" },
    ],
    examples: [
      "slipway hub render --format sh | sh",
      "slipway hub render --offline > hub.yaml",
      "slipway hub render --runner controller --image registry.example.com/slipway:1 | oc apply --server-side -f -",
      "slipway hub render --page fleet.apps.hub.example.com --image registry.example.com/slipway:1 > page.yaml",
    ],
    load: () => import("../commands/hub-render.ts"),
  },
  {
    name: "hub confirm",
    summary: "Confirm that a new hub is the right one for this repository",
    description:
      "A hub that holds nothing of the repository gets no write until a person confirms it once. This records " +
      "that on the hub and builds nothing itself. A controller that runs there then begins.",
    formats: ["text", "json"],
    examples: ["slipway hub confirm --context hub-east"],
    load: () => import("../commands/hub-confirm.ts"),
  },
  {
    name: "hub crds",
    summary: "Save the hub's CRDs, so that check can hold every object to them offline",
    description:
      "Writes one JSON file for each kind that Slipway knows and the hub has, to crds/ in the repository or to " +
      "--crds. Commit them, and run this again after the hub's operators are upgraded.",
    formats: ["text", "json"],
    examples: ["slipway hub crds", "slipway hub crds --context hub-east --crds crds-east"],
    load: () => import("../commands/hub-crds.ts"),
  },
];
