import type { CommandSpec } from "../spec.ts";
import { listening, offline } from "./options.ts";

export const serveCommands: readonly CommandSpec[] = [
  {
    name: "serve",
    summary: "Show the fleet on a live, read-only page",
    description:
      "Shows the fleet on a live, read-only page, and prints its URL. It follows edits to the repository and changes on the hub. Without a hub it shows the repository alone. It has no login of its own.",
    options: [
      ...listening,
      { flags: "--allow-host <name>", help: "also answer to this host name, such as a proxy's", repeatable: true },
      offline,
    ],
    examples: ["slipway serve", "slipway serve --port 9000 --allow-host fleet.apps.hub.example.com"],
    load: () => import("../commands/serve.ts"),
  },
];
