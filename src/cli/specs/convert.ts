import type { CommandSpec } from "../spec.ts";

const sourceCrs = {
  flags: "--source-crs <dir>",
  help: "the source CRs of ZTP's container, for those that source-crs/ lacks",
};

export const convertCommands: readonly CommandSpec[] = [
  {
    name: "import",
    operands: "[file]",
    summary: "Turn a hub, the files of another tool or a spreadsheet into fleet files and elements",
    description:
      "Writes fleet and inventory files that give the same objects under the same names, and lists what it could not " +
      "carry over. Inline secrets move to .slipway-secrets/, which Git ignores; apply them to the hub yourself. " +
      "No file is overwritten, and a source that is in fleet/ moves to .slipway-secrets/ too. " +
      "The source may be a whole tree. Its PolicyGenerators and PolicyGenTemplates become elements. " +
      "Plain objects, such as a HostedCluster with its NodePools, may be a folder, a kustomization, a file or a List. " +
      "--from-hub reads them from the hub, where it reads no Secret and writes nothing.",
    formats: ["text", "json"],
    options: [
      {
        flags: "--as <form>",
        help: "cluster-instance prints a SiteConfig's ClusterInstances, and writes nothing",
        choices: ["fleet", "cluster-instance"],
        default: "fleet",
      },
      {
        flags: "--template <file>",
        help: "a cluster's file with ${column} slots, filled in for each row of a CSV file",
      },
      sourceCrs,
      { flags: "--release <version>", help: "the OpenShift version, for an install-config of the standard installer" },
      { flags: "--from-hub", help: "write files for what runs on the hub, in place of reading a source" },
      { flags: "-l, --selector <labels>", help: "with --from-hub, only clusters with these labels, as in kubectl" },
    ],
    examples: [
      "slipway import --from-hub --hub acm-dc1",
      "slipway import ../install-config.yaml --hub acm-dc1",
      "slipway import ../ztp --source-crs ../out/source-crs",
      "slipway import sites.csv --template site.yaml",
      "slipway import site-config.yaml --as cluster-instance",
    ],
    load: () => import("../commands/import.ts"),
  },
  {
    name: "expand",
    operands: "<file...>",
    summary: "Print what upstream makes of a ClusterInstance or a policy generator",
    description:
      "For a ClusterInstance, prints the install manifests that the SiteConfig operator renders from its assisted, " +
      "image-based or hosted templates. For a PolicyGenerator or a PolicyGenTemplate, prints its Policies and " +
      "their placement. " +
      "Needs no hub and no repository. A ClusterInstance may also be given as its ZTP folder.",
    formats: ["yaml", "json"],
    options: [
      { flags: "--release-image <image>", help: "what a hosted ClusterInstance's ClusterImageSet holds" },
      sourceCrs,
    ],
    examples: [
      "slipway expand fleet/edge.yaml",
      "slipway expand hosted.yaml --release-image quay.io/openshift-release-dev/ocp-release:4.20.8-multi",
      "slipway expand policy-generator.yaml",
      "slipway expand common-ranGen.yaml --source-crs out/source-crs",
    ],
    load: () => import("../commands/expand.ts"),
  },
];
