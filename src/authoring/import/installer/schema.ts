// The parts of the standard installer's two files that are read here. Other keys are carried along or reported.
import * as z from "zod";
import { anyMap, dnsLabel, filledText, text, texts } from "../../../formats/fields.ts";

const pool = z.looseObject({ name: text, replicas: z.int().min(0), architecture: text }).partial();
const role = z.enum(["master", "worker", "arbiter", ""]);
const hostParts = { role, rootDeviceHints: anyMap, networkConfig: anyMap };

const bmc = z.looseObject({
  address: text,
  username: text,
  password: text,
  disableCertificateVerification: z.boolean(),
});
const metalHost = z.looseObject({ ...hostParts, name: text, bootMACAddress: text, bootMode: text, bmc: bmc.partial() });
const nic = z.looseObject({ name: filledText, macAddress: filledText });
const agentHost = z.looseObject({ ...hostParts, hostname: text, interfaces: z.array(nic) });

const baremetal = z.looseObject({
  apiVIP: text,
  apiVIPs: texts,
  ingressVIP: text,
  ingressVIPs: texts,
  additionalNTPServers: texts,
  hosts: z.array(metalHost.partial()),
});

const networking = z.looseObject({
  networkType: text,
  machineNetwork: z.array(z.looseObject({ cidr: text })),
  clusterNetwork: z.array(anyMap),
  serviceNetwork: texts,
});

export const installConfigSchema = z.looseObject({
  metadata: z.looseObject({ name: dnsLabel }),
  baseDomain: filledText,
  platform: z.object({ baremetal: baremetal.partial().optional() }).catchall(anyMap),
  controlPlane: pool.optional(),
  arbiter: pool.optional(),
  compute: z.array(pool).optional(),
  networking: networking.partial().optional(),
  pullSecret: text.optional(),
  sshKey: text.optional(),
  additionalTrustBundle: text.optional(),
  version: text.optional(),
});

export const agentConfigSchema = z.looseObject({
  additionalNTPSources: texts.optional(),
  hosts: z.array(agentHost.partial()).optional(),
});

export type InstallerConfig = z.infer<typeof installConfigSchema>;
export type AgentConfig = z.infer<typeof agentConfigSchema>;
