// What upstream's tools take to make a seed image, and to put it on a server's disk.
import type { JsonObject } from "../base/json.ts";
import { compose, overlay, type Traced } from "../base/traced.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Cluster } from "../model/cluster.ts";
import { type Mirror, mirrorSources, registryHost } from "../model/mirror.ts";
import type { SeedSettings } from "../model/seed.ts";
import { traitsOf } from "../model/traits.ts";

/** The Lifecycle Agent takes no other name. */
export function seedGenerator({ image, recertImage }: SeedSettings): KubeObject {
  return {
    apiVersion: "lca.openshift.io/v1",
    kind: "SeedGenerator",
    metadata: { name: "seedimage" },
    spec: { seedImage: image, recertImage },
  };
}

/** The installer's image-based-installation-config.yaml, less its pull secret. A site's own settings come first. */
export function installationConfig(
  name: string,
  seed: Traced<SeedSettings>,
  { mirror, site }: { readonly mirror?: Mirror; readonly site?: Cluster },
): Traced<JsonObject> {
  const { image, version, architecture } = seed.value;
  const generated = compose<JsonObject>(seed, {
    apiVersion: "v1beta1",
    kind: "ImageBasedInstallationConfig",
    metadata: { name: site?.name.value ?? name },
    seedImage: image,
    seedVersion: version,
    // Older installers refuse the key.
    architecture: architecture === "amd64" ? undefined : architecture,
    // The installer's own default has not always been the label that the Lifecycle Agent's guide gives the seed.
    extraPartitionLabel: "var-lib-containers",
    additionalTrustBundle: mirror?.ca,
    imageDigestSources: mirror && mirrorSources(mirror),
    releaseRegistry: mirror && registryHost(mirror),
  });
  const { nodes, instanceSpec } = traitsOf(site?.install);
  const node = nodes?.[0]?.spec;
  const wwn = node?.text("rootDeviceHints", "wwn");
  const ofSite = compose<JsonObject>(seed, {
    installationDisk: node?.text("rootDeviceHints", "deviceName") ?? wwn?.with(byId(wwn.value)),
    networkConfig: node?.map("nodeNetwork", "config"),
    proxy: instanceSpec?.map("proxy"),
    sshKey: instanceSpec?.text("sshPublicKey"),
  });
  const shared = overlay(generated, seed.map("iso"));
  // Two nmstate documents or proxies must not be mixed, so a site's takes the place of the seed's.
  return compose<JsonObject>(seed, Object.fromEntries([...shared.entries(), ...ofSite.entries()]));
}

/** udev's link to a disk. An NVMe disk's WWN begins with `eui.`. */
function byId(wwn: string): string {
  return `/dev/disk/by-id/${wwn.startsWith("0x") ? "wwn" : "nvme"}-${wwn}`;
}
