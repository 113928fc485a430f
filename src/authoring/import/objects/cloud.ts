import { sortedBy } from "../../../base/collections.ts";
import { type JsonObject, mapAt, textAt } from "../../../base/json.ts";
import { versionOfImage } from "../../../base/version.ts";
import { MachinePool } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { unlessEmpty } from "../imported.ts";
import { authoredMetadata, authoredSpec, less } from "./authored.ts";
import { type Conversion, marksLeftOut, releaseKeys } from "./conversion.ts";
import type { Found } from "./found.ts";

/** `running` is the version that the cluster reports. Throws InputError. */
export function convertCloud(root: KubeObject, found: Found, running: string | undefined): Conversion {
  const { name } = root.metadata;
  const spec = authoredSpec(root);
  const [cloud = "no platform"] = Object.keys(mapAt(root, "spec", "platform"));
  const keep = "keep managing its ClusterDeployment as you do now";
  if (!["aws", "gcp", "azure", "vsphere"].includes(cloud)) {
    const message = `Slipway has Hive build on aws, gcp, azure and vsphere, and ${name} is on ${cloud}`;
    throw found.refusal(root, message, keep, ["spec", "platform"]);
  }
  if (spec.clusterPoolRef)
    throw found.refusal(root, `${name} belongs to a ClusterPool`, keep, ["spec", "clusterPoolRef"]);
  if (!spec.provisioning) throw found.refusal(root, `Hive adopted ${name}, and has no record of how to build it`, keep);

  const image = textAt(spec, "provisioning", "releaseImage");
  const installed = image && versionOfImage(image);
  const settings = cloud === "vsphere" ? [] : ["region", "baseDomainResourceGroupName", "cloudName"];
  const rest = less(
    spec,
    "baseDomain",
    "provisioning.releaseImage",
    spec.clusterName === name && "clusterName",
    textAt(spec, "provisioning", "installConfigSecretRef", "name") === `${name}-install-config` &&
      "provisioning.installConfigSecretRef",
    ...settings.map((key) => `platform.${cloud}.${key}`),
  );
  const pools = sortedBy(found.partsOf(root, MachinePool), ({ metadata }) => metadata.name);
  const entries = pools.map((pool) => [
    textAt(pool, "spec", "name"),
    less(authoredSpec(pool), "name", "clusterDeploymentRef"),
  ]);
  return {
    family: `hive-${cloud}`,
    version: running ?? installed,
    install: {
      engine: "hive",
      baseDomain: spec.baseDomain,
      ...(image && releaseKeys(image, installed)),
      hive: {
        platform: { [cloud]: Object.fromEntries(settings.map((key) => [key, textAt(spec, "platform", cloud, key)])) },
        clusterDeployment: unlessEmpty({ metadata: authoredMetadata(root), spec: unlessEmpty(rest) }),
        machinePools: unlessEmpty(Object.fromEntries(entries) as JsonObject),
      },
    },
    parts: pools,
    findings: pools.flatMap((pool) => marksLeftOut(found, pool)),
  };
}
