import type { Traced } from "../../base/traced.ts";
import type { CloudPlatform, HiveInstall } from "../../model/install.ts";
import { without } from "../values.ts";
import {
  commonOf,
  type InstallSource,
  namedEntries,
  ownCredential,
  releaseImageOf,
  stateOf,
  withoutAt,
} from "./install.ts";

export function hiveInstall(source: InstallSource): HiveInstall {
  const hive = source.install.at("hive");
  const [cloud] = namedEntries(hive.at("platform"));
  if (!cloud) throw new Error("install.hive.platform passed validation without a platform");
  const namesImageSet = hive.map("clusterDeployment", "spec", "provisioning", "imageSetRef") !== undefined;
  return {
    engine: "hive",
    ...commonOf(source),
    releaseImage: source.install.value.asWritten && namesImageSet ? undefined : releaseImageOf(source),
    credential: ownCredential(source),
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
