import type { CommandSpec } from "../spec.ts";

export const mirrorCommands: readonly CommandSpec[] = [
  {
    name: "mirror",
    summary: "Print the oc-mirror v2 ImageSetConfiguration for what the repository needs",
    description:
      "Lists each release on each path, for each architecture, and the operators that the hub, its clusters and " +
      "their elements subscribe to. It contacts nothing. Exits with 1 if a file that it needs has errors.",
    formats: ["yaml", "json"],
    options: [
      {
        flags: "--out <dir>",
        help: "write a file for each release and one for the operators, so that no other is taken",
      },
      { flags: "--runner <runner>", help: "also list what this runner needs", choices: ["argo-cd", "controller"] },
    ],
    examples: ["slipway mirror > imageset.yaml", "slipway mirror --out imagesets"],
    load: () => import("../commands/mirror.ts"),
  },
];
