// Options that several groups of commands take.
import type { OptionSpec } from "../spec.ts";

export const allow: OptionSpec = {
  flags: "--allow <rule:cluster>",
  help: "allow one rule's findings for one cluster",
  repeatable: true,
};

export const offline: OptionSpec = { flags: "--offline", help: "ask no hub, and show only what the files say" };

export const listening: readonly OptionSpec[] = [
  { flags: "--address <ip>", help: "the address to listen on", default: "127.0.0.1" },
  { flags: "--port <number>", help: "the port to listen on, or 0 for any free one", default: "8080" },
];
