// BareMetalHosts, NMStateConfigs and BMC Secrets, as users already have them.
import * as z from "zod";
import { InputError } from "../../base/errors.ts";
import { type JsonObject, listAt, textAt } from "../../base/json.ts";
import { compose, type Traced } from "../../base/traced.ts";
import type { Bmc, Host } from "../../model/inventory.ts";
import type { Login, SecretValue } from "../../model/secret.ts";
import { state } from "../fields.ts";
import { problem } from "../rules.ts";
import { validated } from "../validate.ts";
import { agentLabels, bmcOf } from "./host-file.ts";
import type { InfraEnvFile } from "./schema.ts";
import { bmcAddress, dnsName, hostName, labels, mac } from "./values.ts";

export const stateAnnotation = "slipway.dev/state";
export const replacedByAnnotation = "slipway.dev/replaced-by";
const hostnameAnnotation = "bmac.agent-install.openshift.io/hostname";

const annotations = z
  .object({
    [stateAnnotation]: state.optional(),
    [replacedByAnnotation]: hostName.optional(),
    [hostnameAnnotation]: dnsName.optional(),
  })
  .catchall(z.string());

const metadata = (name: z.ZodString): z.ZodType =>
  z.looseObject({
    name,
    namespace: z.string().optional(),
    labels: labels.optional(),
    annotations: annotations.optional(),
  });

const texts = z.record(z.string(), z.string()).optional();

const plainSchemas = {
  BareMetalHost: z.looseObject({
    metadata: metadata(hostName),
    spec: z.looseObject({
      bootMACAddress: mac.describe("the MAC of the NIC that reaches the hub"),
      bmc: z.looseObject({
        address: bmcAddress,
        credentialsName: dnsName.optional(),
        disableCertificateVerification: z.boolean().optional(),
      }),
    }),
  }),
  NMStateConfig: z.looseObject({
    metadata: metadata(hostName),
    spec: z.looseObject({
      config: z.looseObject({}),
      interfaces: z.array(z.looseObject({ name: z.string(), macAddress: mac })).min(1),
    }),
  }),
  Secret: z.looseObject({ metadata: metadata(dnsName), data: texts, stringData: texts }),
};

const anyPlain = z.looseObject({
  kind: z.enum(["BareMetalHost", "NMStateConfig", "Secret"]).describe("move other objects out of this folder"),
});

export interface PlainObject {
  readonly kind: keyof typeof plainSchemas;
  readonly name: Traced<string>;
  readonly document: Traced<unknown>;
}

export function readPlainObject(document: Traced<unknown>, namespace: string): PlainObject {
  const { kind } = validated(anyPlain, document).value;
  validated(plainSchemas[kind], document);
  const given = document.text("metadata", "namespace");
  if (given && given.value !== namespace) {
    const message = `this ${kind} is in namespace ${given.value}, but the inventory is in ${namespace}`;
    const hint = "remove its namespace, or set namespace in infra-env.yaml";
    throw new InputError([problem("invalid-value", given.place, message, hint)]);
  }
  return { kind, name: document.at("metadata", "name") as Traced<string>, document };
}

export function bareMetalHostOf(
  object: PlainObject,
  secrets: readonly PlainObject[],
  inventory: Traced<InfraEnvFile>,
): Host {
  const { document } = object;
  const without = (block: Traced<JsonObject> | undefined, ...keys: string[]): Traced<JsonObject> | undefined =>
    block?.with(Object.fromEntries(Object.entries(block.value).filter(([name]) => !keys.includes(name))));
  const ownMetadata = {
    labels: document.map("metadata", "labels"),
    annotations: without(document.map("metadata", "annotations"), stateAnnotation, replacedByAnnotation),
  };
  return {
    ...commonParts(object, inventory),
    bootMac: document.text("spec", "bootMACAddress"),
    bmc: plainBmc(object, secrets, inventory),
    bareMetalHost: compose(document, { metadata: ownMetadata, spec: document.map("spec") }),
  };
}

/** An NMStateConfig that belongs to no other host describes a server that is booted by hand. */
export function handBootedHostOf(config: PlainObject, inventory: Traced<InfraEnvFile>): Host {
  const bootMac = config.document.text("spec", "interfaces", 0, "macAddress");
  return withNetwork({ ...commonParts(config, inventory), bootMac, bareMetalHost: config.name.derive({}) }, config);
}

export function withNetwork(host: Host, config: PlainObject): Host {
  return { ...host, network: config.document.map("spec"), networkName: config.name.value };
}

export function macsOf({ document }: PlainObject): string[] {
  return listAt(document.value, "spec", "interfaces").flatMap((nic) => textAt(nic, "macAddress")?.toLowerCase() ?? []);
}

function commonParts(
  { name, document }: PlainObject,
  inventory: Traced<InfraEnvFile>,
): Pick<Host, "name" | "hostname" | "state" | "replacedBy" | "labels"> {
  const wanted = document.text("metadata", "annotations", stateAnnotation) ?? name.derive("present");
  const hostname = document.text("metadata", "annotations", hostnameAnnotation) ?? name;
  const replacedBy = document.text("metadata", "annotations", replacedByAnnotation);
  return { name, hostname, state: wanted as Host["state"], replacedBy, labels: agentLabels(inventory) };
}

/** A Secret that the host names is the user's own: in this folder, or on the hub already. */
function plainBmc(
  { name, document }: PlainObject,
  secrets: readonly PlainObject[],
  inventory: Traced<InfraEnvFile>,
): Bmc | undefined {
  const given = document.at("spec", "bmc");
  const secretName = given.text("credentialsName");
  const unverified = given.at("disableCertificateVerification").given();
  const verifyCertificate = unverified?.derive(!unverified.value);
  const asHostFile = compose(given, { bmc: { address: given.text("address"), secretName, verifyCertificate } });
  const bmc = bmcOf(name, asHostFile, inventory);
  if (!bmc || !secretName) return bmc;
  const secret = secrets.find((one) => one.name.value === secretName.value);
  return { ...bmc, login: secret && inlineLogin(secret) };
}

function inlineLogin({ document, name }: PlainObject): Login {
  const part = (key: string): SecretValue => {
    const encoded = document.text("data", key);
    const text = document.text("stringData", key) ?? encoded?.derive(Buffer.from(encoded.value, "base64").toString());
    if (text) return { from: "file", text };
    throw new InputError([
      problem("missing-key", name.place, `Secret ${name.value} has no ${key}`, "add it to stringData"),
    ]);
  };
  return { username: part("username"), password: part("password") };
}
