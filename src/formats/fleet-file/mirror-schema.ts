import { X509Certificate } from "node:crypto";
import * as z from "zod";
import { catalogs } from "../../model/mirror.ts";
import { dnsLabel, objectName, state, text } from "../fields.ts";

const label = "[a-z0-9]([a-z0-9-]*[a-z0-9])?";
/** Without a dot or a port, a container runtime takes the host for a name on Docker Hub. */
const repository = new RegExp(`^(?=[^/]*[.:])${label}(\\.${label})*(:\\d{1,5})?(/[a-z0-9]+([._-]+[a-z0-9]+)*)*$`);
const certificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

function isBundle(pem: string): boolean {
  const rest = pem.replace(certificate, "").replace(/^\s*#.*/gm, "");
  try {
    return rest.trim() === "" && (pem.match(certificate) ?? []).map((one) => new X509Certificate(one)).length > 0;
  } catch {
    return false;
  }
}

function isServiceUrl(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && /^https?:$/.test(url.protocol) && url.username + url.password === "";
}

const catalogName = dnsLabel.refine(
  (name) => !catalogs.some((catalog) => catalog === name),
  "must not be the name of one of OpenShift's own catalogs, which it deletes once they are switched off",
);

export const mirrorSchema = z.strictObject({
  registry: text
    .regex(repository, "must be a host with any port and path, such as mirror.example.com:8443/ocp, and no scheme")
    .refine((registry) => URL.canParse(`https://${registry}`), "must have a valid host and port")
    .describe("the registry that oc-mirror fills, such as mirror.example.com:8443/ocp"),
  ca: text
    .refine(isBundle, "must be whole PEM certificates and nothing else, written after `ca: |`")
    .describe("the certificates that the registry's own is signed by, as PEM")
    .optional(),
  caConfigMap: objectName
    .describe("the ConfigMap that your clusters already name as additionalTrustedCA, if they do")
    .optional(),
  catalogSources: z
    .strictObject(Object.fromEntries(catalogs.map((catalog) => [catalog, catalogName.optional()])))
    .refine((names) => new Set(Object.values(names)).size === Object.keys(names).length, "must not use a name twice")
    .describe("the CatalogSource to make for each mirrored catalog; OpenShift's own are then switched off")
    .optional(),
  updateService: text
    .refine(isServiceUrl, "must be an http or https URL without a login")
    .describe("the URL of a local update service's graph; upgrades need none")
    .optional(),
  sources: z
    .array(text.regex(repository, "must be a registry or a repository, such as quay.io/prometheus, with no tag"))
    .describe("what else is mirrored, apart from releases and registry.redhat.io")
    .optional(),
  state: state.describe("absent stops using the mirror; present by default").optional(),
});

export type MirrorValues = z.infer<typeof mirrorSchema>;
