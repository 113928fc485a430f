import type { CommandSpec } from "../spec.ts";
import { listening, offline } from "./options.ts";

export const serveCommands: readonly CommandSpec[] = [
  {
    name: "serve",
    summary: "Show the fleet on a live, read-only page",
    description:
      "Shows the fleet on a live, read-only page, and prints its URL. It follows edits to the repository and changes on the hub. Without a hub it shows the repository alone. It has no login of its own. With --repo it reads SLIPWAY_GIT_USERNAME and SLIPWAY_GIT_PASSWORD for a private repository.",
    options: [
      ...listening,
      { flags: "--allow-host <name>", help: "also answer to this host name, such as a proxy's", repeatable: true },
      { flags: "--repo <url>", help: "follow this Git repository, as the controller does, in place of a folder" },
      { flags: "--branch <name>", help: "with --repo: the branch to follow (default: the repository's own)" },
      { flags: "--path <dir>", help: "with --repo: the fleet's folder within it (default: its root)" },
      { flags: "--interval <duration>", help: "with --repo: how often to fetch (default: 30s)" },
      offline,
    ],
    examples: ["slipway serve", "slipway serve --port 9000 --allow-host fleet.apps.hub.example.com"],
    load: () => import("../commands/serve.ts"),
  },
];
