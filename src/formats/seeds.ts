// The files of seeds/.
import * as z from "zod";
import type { Finding } from "../base/finding.ts";
import type { Traced } from "../base/traced.ts";
import { parseCidr } from "../model/address.ts";
import type { Seed, SeedSettings } from "../model/seed.ts";
import type { Tree } from "../repo/tree.ts";
import { parseYamlMap } from "../repo/yaml.ts";
import { stemOf } from "./cluster-sources.ts";
import { filledText, jsonMap, text, texts, version } from "./fields.ts";
import { looksLikeYaml, unreadFile } from "./lookalikes.ts";
import { attempt } from "./reading.ts";
import { asWarning } from "./rules.ts";
import { validated } from "./validate.ts";

const image = text.regex(/^\S+$/, "must be an image, such as registry.example.com/seeds/edge:4.20.8");
const cidrs = z.array(text.refine((cidr) => parseCidr(cidr) !== undefined, "must be a CIDR, such as 10.128.0.0/14"));
const has = (what: string) => z.boolean().default(false).describe(`true if the seed cluster ${what}`);

/** The installer's own fields, less those that the seed gives and the pull secret. It refuses any other. */
const iso = z
  .strictObject({
    installationDisk: filledText.describe("the disk to overwrite, such as /dev/disk/by-path/pci-0000:43:00.0-nvme-1"),
    extraPartitionLabel: filledText.describe("of the seed's /var/lib/containers; var-lib-containers by default"),
    extraPartitionNumber: z.int().min(1).describe("of that partition"),
    extraPartitionStart: filledText.describe("where it starts, such as 120G, or -40G from the end of the disk"),
    skipDiskCleanup: z.boolean().describe("true does not wipe the disk first"),
    shutdown: z.boolean().describe("true powers the server off afterwards"),
    sshKey: filledText.describe("a public key for the live system"),
    networkConfig: jsonMap.describe("an nmstate document for the live system"),
    proxy: jsonMap.describe("httpProxy, httpsProxy and noProxy, for pulling the images"),
    additionalTrustBundle: filledText.describe("certificate authorities, as PEM; the mirror's by default"),
    imageDigestSources: z.array(jsonMap).describe("where to pull from; the hub's mirror by default"),
    releaseRegistry: filledText.describe("the registry that holds the release's images"),
    ignitionConfigOverride: filledText.describe("Ignition 3.2 as JSON, for the live system"),
    coreosInstallerArgs: texts.describe("more arguments for coreos-installer"),
  })
  .partial();

export const seedSchema = z.strictObject({
  image: image.describe("where the seed image is pushed to, and pulled from"),
  version: version.describe("the OpenShift release of the seed cluster"),
  recertImage: image.describe("the recert tool's image, where the Lifecycle Agent's own is out of reach").optional(),
  architecture: z.enum(["amd64", "arm64"]).default("amd64").describe("of the seed cluster; amd64 by default"),
  ipFamilies: z
    .array(z.enum(["IPv4", "IPv6"]))
    .min(1)
    .refine((families) => new Set(families).size === families.length, "must name each family once")
    .default(["IPv4"])
    .describe("of its machine networks, in their order; [IPv4] by default"),
  clusterNetwork: cidrs.describe("its pods' networks, which every site gets").optional(),
  serviceNetwork: cidrs.describe("its Services' networks, which every site gets").optional(),
  proxy: has("has a cluster-wide proxy"),
  trustBundle: has("trusts additional certificate authorities"),
  mirror: has("pulls from a mirror"),
  fips: has("runs in FIPS mode"),
  cpuPartitioning: has("has workload partitioning"),
  iso: iso.describe("laid over the generated ImageBasedInstallationConfig").optional(),
});

export function readSeeds(tree: Tree): { seeds: Seed[]; findings: Finding[] } {
  const seeds: Seed[] = [];
  const findings: Finding[] = [];
  for (const path of tree.list("seeds").filter(looksLikeYaml)) {
    const name = stemOf(path);
    if (!/^seeds\/[^/]+\.ya?ml$/.test(path) || seeds.some((seed) => seed.name === name)) {
      findings.push(asWarning(unreadFile(path, "because of its name", "keep one seeds/<name>.yaml for each seed")));
      continue;
    }
    const read = attempt(() => validated(seedSchema, parseYamlMap(tree.read(path))));
    seeds.push({ name, settings: read.value as Traced<SeedSettings> | undefined });
    findings.push(...read.findings);
  }
  return { seeds, findings };
}
