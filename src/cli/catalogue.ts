import type { CommandSpec, OptionSpec } from "./spec.ts";
import { authoringCommands } from "./specs/authoring.ts";
import { checkCommands } from "./specs/check.ts";
import { completionCommands } from "./specs/completion.ts";
import { convertCommands } from "./specs/convert.ts";
import { deliveryCommands } from "./specs/delivery.ts";
import { hostsCommands } from "./specs/hosts.ts";
import { hubCommands } from "./specs/hub.ts";
import { lifecycleCommands } from "./specs/lifecycle.ts";
import { mirrorCommands } from "./specs/mirror.ts";
import { sandboxCommands } from "./specs/sandbox.ts";
import { seedCommands } from "./specs/seed.ts";
import { serveCommands } from "./specs/serve.ts";
import { troubleshootingCommands } from "./specs/troubleshooting.ts";

export const commands: readonly CommandSpec[] = [
  ...checkCommands,
  ...lifecycleCommands,
  ...troubleshootingCommands,
  ...authoringCommands,
  ...convertCommands,
  ...hostsCommands,
  ...hubCommands,
  ...mirrorCommands,
  ...seedCommands,
  ...deliveryCommands,
  ...serveCommands,
  ...sandboxCommands,
  ...completionCommands,
];

export const groups: Readonly<Record<string, string>> = {
  graph: "Keep the update graphs in Git",
  hosts: "Discover, import and list servers",
  hub: "Size, check and prepare a hub",
  rollout: "Follow or export a paced upgrade",
  sandbox: "Run a real API server with stand-in operators on loopback",
  seed: "Print what makes a seed image, and the ISO that installs it",
};

/** Accepted before or after any command. */
export const commonOptions: readonly OptionSpec[] = [
  { flags: "-C, --directory <dir>", help: "the repository (default: the working directory)" },
  { flags: "-f, --file <path>", help: "one cluster's file, in place of a repository" },
  { flags: "--hub <name>", help: "which of the repository's hubs to work on" },
  { flags: "--kubeconfig <file>", help: "the hub's kubeconfig (default: $KUBECONFIG, then ~/.kube/config)" },
  { flags: "--context <name>", help: "the kubeconfig context to use" },
  { flags: "--crds <dir>", help: "a folder of the hub's CRDs (default: crds/ in the repository)" },
];
