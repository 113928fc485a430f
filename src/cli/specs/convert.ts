import type { CommandSpec } from "../spec.ts";

export const convertCommands: readonly CommandSpec[] = [
  {
    name: "expand",
    operands: "<file...>",
    summary: "Print what upstream makes of a ClusterInstance or a PolicyGenerator",
    description:
      "For a ClusterInstance, prints the install manifests that the SiteConfig operator renders from its assisted, " +
      "image-based or hosted templates. For a PolicyGenerator, prints its Policies and their placement. " +
      "Needs no hub and no repository. A ClusterInstance may also be given as its ZTP folder.",
    formats: ["yaml", "json"],
    options: [{ flags: "--release-image <image>", help: "what a hosted ClusterInstance's ClusterImageSet holds" }],
    examples: [
      "slipway expand fleet/edge.yaml",
      "slipway expand hosted.yaml --release-image quay.io/openshift-release-dev/ocp-release:4.20.8-multi",
      "slipway expand policy-generator.yaml",
    ],
    load: () => import("../commands/expand.ts"),
  },
];
