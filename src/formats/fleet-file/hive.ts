import type { Traced } from "../../base/traced.ts";
import type { CloudPlatform, HiveInstall } from "../../model/install.ts";
import { without } from "../values.ts";
import {
  commonOf,
  credentialOf,
  type InstallSource,
  namedEntries,
  releaseImageOf,
  stateOf,
  withoutAt,
} from "./install.ts";

export function hiveInstall(source: InstallSource): HiveInstall {
  const hive = source.install.at("hive");
  const [cloud] = namedEntries(hive.at("platform"));
  if (!cloud) throw new Error("install.hive.platform passed validation without a platform");
  return {
    engine: "hive",
    ...commonOf(source),
    releaseImage: releaseImageOf(source),
    credential: credentialOf(source.install.get("credential")),
    platform: cloud[0] as Traced<CloudPlatform>,
    platformSettings: without(cloud[1]),
    installConfig: without(hive.at("installConfig")),
    clusterDeployment: withoutAt(hive.at("clusterDeployment"), ["spec", "provisioning", "releaseImage"]),
    machinePools: namedEntries(hive.at("machinePools")).map(([name, entry]) => ({
      name,
      state: stateOf(entry),
      spec: without(entry, "state", "name", "clusterDeploymentRef"),
    })),
  };
}
