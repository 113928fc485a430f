import type { CommandSpec } from "../spec.ts";

export const serveCommands: readonly CommandSpec[] = [
  {
    name: "serve",
    summary: "Show the fleet on a live, read-only page",
    description:
      "Show the fleet on a live, read-only page, and print its URL. It follows edits to the repository and changes on the hub. Without a hub it shows the repository alone. It has no login of its own.",
    options: [
      { flags: "--port <number>", help: "the port to listen on, or 0 for any free one", default: "8080" },
      { flags: "--address <ip>", help: "where to listen", default: "127.0.0.1" },
      { flags: "--allow-host <name>", help: "also answer to this host name, such as a proxy's", repeatable: true },
      { flags: "--offline", help: "ask no hub, and show only what the files say" },
    ],
    examples: ["slipway serve", "slipway serve --port 9000 --allow-host fleet.apps.hub.example.com"],
    load: () => import("../commands/serve.ts"),
  },
];
