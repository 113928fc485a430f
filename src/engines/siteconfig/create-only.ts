import type { CreateOnly } from "../../chain/chain.ts";
import { paths } from "../common/field-paths.ts";

const manifestControls = ["extraAnnotations", "extraLabels", "suppressedManifests", "pruneManifests"];

/** The parts of a ClusterInstance's spec that may change, though only once it is provisioned. */
export const mutableInClusterInstance: readonly string[] = [
  ...manifestControls,
  "clusterImageSetNameRef",
  "holdInstallation",
  "reinstall",
  "nodes",
];

const whileHeld = { spec: { holdInstallation: true } };

const instanceSpec: CreateOnly = {
  path: ["spec"],
  except: paths(...mutableInClusterInstance),
  defaults: { networkType: "OVNKubernetes", cpuArchitecture: "x86_64", cpuPartitioningMode: "None" },
  unlessWhere: whileHeld,
};

const instanceNodes = {
  path: ["spec", "nodes"],
  itemKey: "hostName",
  defaults: { role: "master", bootMode: "UEFI", automatedCleaningMode: "disabled" },
  except: paths(...manifestControls, "cpuArchitecture"),
  unlessWhere: whileHeld,
};

/** A new reinstall generation also frees what identifies a node's hardware. */
export function clusterInstance(reinstallGeneration: string | undefined): readonly CreateOnly[] {
  if (reinstallGeneration === undefined) return [instanceSpec, instanceNodes];
  const hardware = paths("bmcAddress", "bootMACAddress", "rootDeviceHints", "nodeNetwork.interfaces");
  return [
    instanceSpec,
    { ...instanceNodes, except: [...instanceNodes.except, ...hardware] },
    { ...instanceNodes, onlyWhere: { spec: { reinstall: { generation: reinstallGeneration } } } },
  ];
}
