import type { CommandSpec, OptionSpec } from "../spec.ts";

const dir: OptionSpec = {
  flags: "--dir <dir>",
  help: "where the sandbox keeps its files (default: ~/.cache/slipway/sandbox)",
};

export const sandboxCommands: readonly CommandSpec[] = [
  {
    name: "sandbox up",
    summary: "Start a sandbox hub and print the path of its kubeconfig",
    description:
      "Starts a real kube-apiserver and etcd on loopback, with stand-in operators, and supplies the placeholder " +
      "credentials and free hosts that the repository expects. With --crds it installs real CRDs, and otherwise " +
      "schemaless ones. On a running sandbox it only supplies the repository again.",
    formats: ["text", "json"],
    options: [
      dir,
      { flags: "--no-operators", help: "leave out the stand-in operators, to run real ones in their place" },
      { flags: "--empty", help: "supply no credentials and no hosts" },
    ],
    examples: ['export KUBECONFIG="$(slipway sandbox up)"', "slipway sandbox up --crds crds --dir /tmp/trial"],
    load: () => import("../commands/sandbox-up.ts"),
  },
  {
    name: "sandbox down",
    summary: "Stop the sandbox and remove its files",
    options: [dir],
    examples: ["slipway sandbox down"],
    load: () => import("../commands/sandbox-down.ts"),
  },
];
