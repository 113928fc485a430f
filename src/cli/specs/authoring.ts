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
      "With an update graph it finds the shortest path of recommended updates, and writes its stops as via. " +
      "No other byte changes, and the hub is not contacted: commit and apply the edit as usual. " +
      "If any cluster would be downgraded or has no path, no file is changed.",
    formats: ["text", "json"],
    options: [
      {
        flags: "--to <version>",
        help: "a release such as 4.21.2; with a graph, also a minor or latest",
        required: true,
      },
      { flags: "-l, --selector <labels>", help: "only clusters with these labels, as in kubectl" },
    ],
    examples: ["slipway upgrade east --to 4.20.12", "slipway upgrade --selector 'tier in (dev,test)' --to 4.21.2"],
    load: () => import("../commands/upgrade.ts"),
  },
  {
    name: "graph update",
    operands: "[channel...]",
    summary: "Fetch the update graphs that the fleet needs into graphs/",
    description:
      "Writes the update service's reply for each channel and architecture of the fleet, or for the named channels, " +
      "to graphs/<channel>-<arch>.json. It honours HTTPS_PROXY, NO_PROXY and the system's certificate authorities. " +
      "If any graph cannot be fetched, no file is changed.",
    formats: ["text", "json"],
    options: [{ flags: "--upstream <url>", help: "the graph URL of another update service than Red Hat's" }],
    examples: ["slipway graph update", "slipway graph update eus-4.20"],
    load: () => import("../commands/graph-update.ts"),
  },
];
