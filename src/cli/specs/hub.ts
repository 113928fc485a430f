import type { CommandSpec } from "../spec.ts";

export const hubCommands: readonly CommandSpec[] = [
  {
    name: "hub crds",
    summary: "Save the hub's CRDs, so that check can hold every object to them offline",
    description:
      "Writes one JSON file for each kind that Slipway knows and the hub has, to crds/ in the repository or to " +
      "--crds. Commit them, and run this again after the hub's operators are upgraded.",
    formats: ["text", "json"],
    examples: ["slipway hub crds", "slipway hub crds --context hub-east --crds crds-east"],
    load: () => import("../commands/hub-crds.ts"),
  },
];
