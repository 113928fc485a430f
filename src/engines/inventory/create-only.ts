import type { CreateOnly } from "../../chain/chain.ts";
import { fixed } from "../common/field-paths.ts";

const newServer = "for another server, add a host with a new name and mark this one state: absent";

export const bareMetalHost: readonly CreateOnly[] = [
  { path: ["spec", "bootMACAddress"], hint: newServer },
  {
    path: ["spec", "bmc", "address"],
    unlessWhere: { status: { provisioning: { state: "registering" } } },
    hint: newServer,
  },
];

export const infraEnv: readonly CreateOnly[] = [
  ...fixed("spec.clusterRef"),
  { path: ["spec", "cpuArchitecture"], defaults: "x86_64", hint: "make a new inventory for the other architecture" },
];
