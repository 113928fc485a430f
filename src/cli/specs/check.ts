import type { CommandSpec } from "../spec.ts";
import { allow } from "./options.ts";

export const checkCommands: readonly CommandSpec[] = [
  {
    name: "check",
    summary: "Find mistakes, without a hub",
    description:
      "Checks each file, then the clusters against each other and their hubs, and with --since, what the change does " +
      "to running clusters. A cluster that the change does not reach is then checked only for conflicts. With crds/ or --crds, it also checks every rendered object against the hub's CRDs. " +
      "Exits with 1 if it finds an error.",
    formats: ["text", "json", "sarif", "github"],
    options: [{ flags: "--since <ref>", help: "check the change from this Git branch, tag or commit" }, allow],
    examples: [
      "slipway check",
      "slipway check -f install-config.yaml",
      "slipway check --since origin/main --format github",
      "slipway check --since origin/main --allow cluster-abandoned:lab",
    ],
    load: () => import("../commands/check.ts"),
  },
];
