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
