import type { CommandSpec } from "../spec.ts";

const runners = ["argo-cd", "controller"];

export const hubCommands: readonly CommandSpec[] = [
  {
    name: "hub render",
    summary: "Print what the repository needs of a hub, or what runs it from Git",
    description:
      "Prints operator subscriptions, component switches, host inventory settings, MetalLB and its pool, the pod " +
      "limit and node labels, in that order. With a hub in reach, it leaves out what is there. A change to an " +
      "existing object is a command in a comment; --format sh prints a script that runs every step.",
    formats: ["yaml", "sh", "json"],
    options: [
      { flags: "--offline", help: "read no hub, and print everything" },
      { flags: "--runner <runner>", help: "print this runner in place of the prerequisites", choices: runners },
      { flags: "--repo <url>", help: "the Git repository that the runner follows (default: this clone's origin)" },
      { flags: "--branch <name>", help: "the branch that it follows (default: the repository's own)" },
      { flags: "--path <dir>", help: "the fleet's folder within the repository (default: as in this clone)" },
      { flags: "--image <image>", help: "Slipway's image, built from its Containerfile" },
    ],
    examples: [
      "slipway hub render --format sh | sh",
      "slipway hub render --offline > hub.yaml",
      "slipway hub render --runner controller --image registry.example.com/slipway:1 | oc apply --server-side -f -",
    ],
    load: () => import("../commands/hub-render.ts"),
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
