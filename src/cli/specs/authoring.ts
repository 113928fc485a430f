import type { CommandSpec } from "../spec.ts";

export const authoringCommands: readonly CommandSpec[] = [
  {
    name: "init",
    operands: "[dir]",
    summary: "Write a starter repository, with CI jobs and editor set-up",
    description:
      "Writes a hub file, one cluster, the platform layers, commented examples of every engine, JSON Schemas for " +
      "editors, and GitHub and GitLab jobs that check and plan each pull request. It never overwrites a file, " +
      "and adds no hub or cluster to a repository that already has one.",
    formats: ["text", "json"],
    examples: ["slipway init my-fleet", "slipway init"],
    load: () => import("../commands/init.ts"),
  },
  {
    name: "upgrade",
    operands: "[cluster...]",
    summary: "Edit clusters' files to a newer release",
    description:
      "Sets the version, and on a minor upgrade the channel, of the named or selected clusters, or else of all. " +
      "No other byte changes, and the hub is not contacted: commit and apply the edit as usual. " +
      "If any cluster would be downgraded or would skip a minor, no file is changed.",
    formats: ["text", "json"],
    options: [
      { flags: "--to <version>", help: "the release, such as 4.21.2", required: true },
      { flags: "-l, --selector <labels>", help: "only clusters with these labels, as in kubectl" },
    ],
    examples: ["slipway upgrade east --to 4.20.12", "slipway upgrade --selector 'tier in (dev,test)' --to 4.21.2"],
    load: () => import("../commands/upgrade.ts"),
  },
];
