import * as z from "zod";
import {
  anyMap,
  block,
  count,
  dnsLabel,
  filledText,
  gitops,
  labels,
  passThrough,
  reinstallWord,
  state,
  text,
  texts,
  version,
} from "../fields.ts";
import { routeShape } from "../route.ts";
import { controlPlaneBackupSchema, hubBackupSchema } from "./backup.ts";
import { hibernateSchema } from "./hibernate.ts";
import { installSchema } from "./install-schema.ts";
import { mirrorSchema } from "./mirror-schema.ts";

const common = {
  revision: filledText
    .describe("the branch, tag or commit at which layers are read; the working tree by default")
    .optional(),
  valueFiles: z.array(filledText).describe("layers under values/, weakest first").nullish(),
  version: version.describe("the OpenShift release to install or upgrade to, such as 4.20.8").optional(),
  channel: filledText.describe("the update channel, such as stable-4.20; unset leaves it alone").optional(),
  ...routeShape,
  labels: labels.nullish(),
  gitops: gitops.nullish(),
};

export const fleetFileSchema = z.strictObject({
  hub: filledText
    .describe("the hub that builds it, which needs fleet/hubs/<hub>.yaml; without one the cluster is imported")
    .optional(),
  state: state.describe("absent destroys the cluster; present by default").optional(),
  ...common,
  paused: z.boolean().describe("true stops all writes for this cluster").optional(),
  protected: z.boolean().describe("true blocks a destroy until an earlier apply has set it to false").optional(),
  reinstall: reinstallWord
    .describe("a word that it has not had before reinstalls a SiteConfig cluster, such as board-swap-1")
    .optional(),
  seed: filledText
    .describe("for an image-based install: the seed on its disk, which needs seeds/<seed>.yaml")
    .optional(),
  hibernate: hibernateSchema.optional(),
  backup: controlPlaneBackupSchema.optional(),
  install: installSchema.nullish(),
});

const nodeNames = z.record(text, texts);

const hubNodes = z.strictObject({
  count: z.int().min(1).describe("how many there are"),
  maxPods: z.int().min(1).describe("the pod limit of one node").optional(),
  usedPods: count.describe("pods in use on all of them together, apart from hosted control planes").optional(),
  cpus: z.number().positive().describe("the CPUs of one node").optional(),
  memory: text
    .regex(/^\d+(\.\d+)?([KMGT]i|[kMGT])$/, "must be a quantity with its unit, such as 256Gi")
    .describe("the memory of one node, such as 256Gi")
    .optional(),
  zones: nodeNames.describe("node names by zone").optional(),
  dedicated: nodeNames.describe("node names by the hosted cluster that they serve alone").optional(),
});

const hubNetworking = block({
  machineNetwork: texts.describe("the hub's node networks, as CIDRs"),
  clusterNetwork: texts.describe("the hub's pod networks, as CIDRs"),
  serviceNetwork: texts.describe("the hub's Service networks, as CIDRs"),
  usedAddresses: texts.describe("the hub's own VIPs and node addresses"),
  loadBalancerAddresses: texts.describe("MetalLB's general pool, as CIDRs or ranges"),
});

export const hubFileSchema = z.strictObject({
  ...common,
  installRevision: filledText.describe("PolicyStack's own setting, which Slipway ignores").optional(),
  parent: filledText.describe("the Global Hub that renders this hub's Policies").optional(),
  nodes: hubNodes.describe("the nodes that can run hosted control planes, all alike").nullish(),
  networking: hubNetworking.describe("the hub's own networks, which clusters must not collide with").nullish(),
  dns: z.literal("external-dns").describe("external-dns publishes each cluster's records as a DNSEndpoint").optional(),
  backup: hubBackupSchema.optional(),
  mirror: mirrorSchema.describe("the registry that a disconnected hub and its clusters pull from").optional(),
});

const element = passThrough({
  enabled: z.boolean().describe("true turns the element on"),
  config: anyMap.describe("the settings that its manifests read"),
});

export const layerSchema = block({
  install: installSchema,
  labels,
  gitops,
  stack: z.record(text, element.nullable()).describe("Day-2 elements by name"),
  global: passThrough({
    remediationAction: z
      .literal(["inform", ""], 'must be inform or ""')
      .describe('inform makes a dry run, in which nothing is written; "" cancels it'),
    catalogSources: anyMap.describe("replacements for CatalogSource names"),
  }),
  placement: passThrough(
    { predicates: z.never("is Slipway's to write; narrow a Placement with claimSelector or celSelector") },
    "claimSelector celSelector tolerations",
  ).describe("merged into each Placement's spec"),
  policyNamespace: dnsLabel.describe("the namespace of Policies, in values.yaml only; pstack by default"),
});

export type FleetValues = z.infer<typeof fleetFileSchema> & z.infer<typeof layerSchema>;
export type HubValues = z.infer<typeof hubFileSchema> & z.infer<typeof layerSchema>;
