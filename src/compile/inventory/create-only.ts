import type { CreateOnly } from "../../chain/chain.ts";
import { fixed } from "../common/field-paths.ts";
import { otherSpellingOf } from "./architecture.ts";
import { clusterAnnotation } from "./upstream.ts";

const newServer = "for another server, add a host with a new name and mark this one state: absent";

export const bareMetalHost: readonly CreateOnly[] = [
  { path: ["spec", "bootMACAddress"], hint: newServer },
  {
    path: ["spec", "bmc", "address"],
    unlessWhere: { status: { provisioning: { state: "registering" } } },
    hint: newServer,
  },
  // Either takes a node out of its cluster, past that cluster's protection and quorum.
  ...[
    ["spec", "externallyProvisioned"],
    ["metadata", "annotations", clusterAnnotation],
  ].map((path) => ({
    path,
    onlyWhere: { status: { provisioning: { state: "provisioned" } } },
    hint: "release the host in its cluster's file first",
  })),
];

export function infraEnv(architecture: string | undefined): CreateOnly[] {
  const alias = otherSpellingOf(architecture);
  return [
    ...fixed("spec.clusterRef"),
    {
      path: ["spec", "cpuArchitecture"],
      defaults: "x86_64",
      unlessWhere: alias === undefined ? undefined : { spec: { cpuArchitecture: alias } },
      hint: "make a new inventory for the other architecture",
    },
  ];
}
