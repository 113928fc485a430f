// What a hosted cluster takes where its file is silent.
import type { Traced } from "../base/traced.ts";
import { type Family, parseCidr, parseIp } from "./address.ts";
import type { HostedInstall, NodePool } from "./install.ts";

/** Both pairs lie beside the installer's defaults, which the hub itself most likely has. */
export const hostedDefaults = {
  4: { cluster: "10.132.0.0/14", service: "172.31.0.0/16" },
  6: { cluster: "fd03::/48", service: "fd04::/112" },
} as const;

/** Its address families in order, from the first setting that shows them. The API's addresses are the hub's. */
export function hostedFamilies({ hostedCluster, ingress }: HostedInstall): Family[] {
  const networks = ["clusterNetwork", "serviceNetwork", "machineNetwork"].map((key) =>
    hostedCluster
      .at("spec", "networking", key)
      .items()
      .flatMap((entry) => parseCidr(entry.text("cidr")?.value ?? "") ?? []),
  );
  const addresses = (ingress?.addresses ?? []).flatMap(({ value }) => parseIp(value) ?? []);
  const shown = [...networks, addresses].find((ranges) => ranges.length > 0);
  return shown ? [...new Set(shown.map(({ family }) => family))] : [4];
}

const architectures: Readonly<Record<string, string>> = {
  x86_64: "amd64",
  aarch64: "arm64",
  ppc64le: "ppc64le",
  s390x: "s390x",
};

/** The one architecture that a release image's tag names, as a NodePool spells it. */
export function releaseArchitecture(image: string): string | undefined {
  const suffix = /:[^:/@]*-(x86_64|aarch64|ppc64le|s390x)(@|$)/.exec(image)?.[1];
  return suffix && !image.includes("-multi-") ? architectures[suffix] : undefined;
}

/** The architecture of a new pool. Unset is HyperShift's own default, amd64. */
export function architectureOf(pool: NodePool, install: HostedInstall): Traced<string> | undefined {
  const named = pool.spec.text("arch") ?? pool.architecture;
  const image = pool.releaseImage ?? install.releaseImage;
  const only = releaseArchitecture(image.value);
  return named ?? (only && only !== "amd64" ? image.derive(only) : undefined);
}

/** The CatalogSource in the hosted cluster that operators are installed from. */
export function catalogOf({ catalogSource }: HostedInstall): string {
  return catalogSource?.value ?? "redhat-operators";
}
