import type { CommandSpec } from "../spec.ts";
import { offline } from "./options.ts";

export const troubleshootingCommands: readonly CommandSpec[] = [
  {
    name: "logs",
    operands: "<cluster>",
    summary: "Show one timeline of what has happened to a cluster on the hub",
    description:
      "Shows one timeline from what the hub has: Events, changes of conditions, each host's progress, the assisted service's events and the log of Hive's install pod. Secrets are masked.",
    formats: ["text", "json"],
    options: [
      { flags: "--follow", help: "keep adding to it until interrupted" },
      { flags: "--bundle <file>", help: "also save it with the cluster's objects as JSON, for a support case" },
    ],
    examples: ["slipway logs east --follow", "slipway logs east --bundle east.json"],
    load: () => import("../commands/logs.ts"),
  },
  {
    name: "history",
    operands: "<cluster>",
    summary: "Show who changed a cluster and when, and whether the hub has each change",
    description:
      "Lists the commits that changed a cluster, through its file, its layers, its inventory or its elements. With a hub, it says whether each has arrived there.",
    formats: ["text", "json"],
    options: [{ flags: "--limit <count>", help: "the most changes to show, the newest first", default: "20" }, offline],
    examples: ["slipway history east", "slipway history east --offline --limit 100"],
    load: () => import("../commands/history.ts"),
  },
];
