import type { CommandSpec } from "../spec.ts";
import { listening } from "./options.ts";

export const deliveryCommands: readonly CommandSpec[] = [
  {
    name: "rollout status",
    operands: "[rollout...]",
    summary: "Show which clusters are done, running, waiting and failed, and why",
    formats: ["text", "json"],
    examples: ["slipway rollout status", "slipway rollout status production --format json"],
    load: () => import("../commands/rollout-status.ts"),
  },
  {
    name: "rollout pause",
    operands: "<rollout>",
    summary: "Let no further cluster of a rollout start",
    description:
      "Lets no further cluster of a rollout start, until it is resumed. What is under way goes on. The name _default stands for the clusters that no rollout file has.",
    formats: ["text", "json"],
    examples: ["slipway rollout pause production"],
    load: async () => (await import("../commands/rollout-order.ts")).pause,
  },
  {
    name: "rollout resume",
    operands: "<rollout>",
    summary: "Let a paused rollout go on",
    formats: ["text", "json"],
    examples: ["slipway rollout resume production"],
    load: async () => (await import("../commands/rollout-order.ts")).resume,
  },
  {
    name: "rollout promote",
    operands: "<rollout>",
    summary: "Approve the changes that a rollout's clusters wait for",
    description:
      "Approves the changes that a rollout's clusters wait for now, where it has approval: manual, or where a canary cannot take them. A failed canary still stops it until that canary is repaired or paused.",
    formats: ["text", "json"],
    examples: ["slipway rollout promote production"],
    load: async () => (await import("../commands/rollout-order.ts")).promote,
  },
  {
    name: "rollout export",
    operands: "<rollout>",
    summary: "Print a rollout as objects for TALM, and the batches that it will make",
    formats: ["yaml", "json"],
    options: [
      {
        flags: "--upstream <url>",
        help: "the update service that TALM and the clusters ask",
        default: "https://api.openshift.com/api/upgrades_info/v1/graph",
      },
      { flags: "--seed-image <image>", help: "print an ImageBasedGroupUpgrade from this seed image" },
    ],
    examples: ["slipway rollout export edge | oc apply --server-side -f -"],
    load: () => import("../commands/rollout-export.ts"),
  },
  {
    name: "controller",
    summary: "Follow a Git repository and keep the hub as it says",
    description:
      "Follows a Git repository and keeps the hub as it says, until stopped. It listens for probes, metrics and webhooks. It reads SLIPWAY_GIT_USERNAME and SLIPWAY_GIT_PASSWORD for a private repository, and SLIPWAY_WEBHOOK_SECRET for webhooks.",
    options: [
      { flags: "--repo <url>", help: "the Git repository", required: true },
      { flags: "--branch <name>", help: "the branch to follow (default: the repository's own)" },
      { flags: "--path <dir>", help: "the fleet's folder within the repository", default: "." },
      { flags: "--interval <duration>", help: "how often to fetch", default: "30s" },
      {
        flags: "--max-destroys <count>",
        help: "destroy none if more clusters than this would be destroyed or reinstalled within --destroy-window",
        default: "3",
      },
      { flags: "--destroy-window <duration>", help: "the time over which destroys are counted", default: "1h" },
      { flags: "--lease-duration <duration>", help: "how long a silent leader keeps the Lease", default: "15s" },
      ...listening,
    ],
    examples: ["slipway controller --repo https://git.example.com/platform/fleet.git"],
    load: () => import("../commands/controller.ts"),
  },
];
