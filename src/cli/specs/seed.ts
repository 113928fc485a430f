import type { CommandSpec } from "../spec.ts";

export const seedCommands: readonly CommandSpec[] = [
  {
    name: "seed generator",
    operands: "<seed>",
    summary: "Print the SeedGenerator that makes a seed image",
    description:
      "Prints the object to create on the seed cluster, from seeds/<seed>.yaml. The Lifecycle Agent then pushes the " +
      "image. It contacts nothing.",
    examples: ["slipway seed generator edge | oc --context seed create -f -"],
    load: async () => ({ run: (await import("../commands/seed.ts")).generator }),
  },
  {
    name: "seed iso",
    operands: "<seed|cluster>",
    summary: "Print the configuration of the ISO that puts a seed on a server's disk",
    description:
      "Prints the installer's image-based-installation-config.yaml: for every server of a seed, or for one cluster's, " +
      "with its disk, network and proxy. It contacts nothing and prints no secret, so add the pull secret yourself.",
    examples: ["slipway seed iso edge > iso/image-based-installation-config.yaml", "slipway seed iso kiosk"],
    load: async () => ({ run: (await import("../commands/seed.ts")).iso }),
  },
];
