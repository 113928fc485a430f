// The Secrets and ConfigMaps that a HostedCluster or a NodePool names, and that HyperShift reads beside it.
import { child, listAt } from "../../base/json.ts";
import { absent } from "../../chain/build.ts";
import type { DesiredObject, Note } from "../../chain/chain.ts";
import { ConfigMap, HostedCluster, NodePool, Secret } from "../../kube/kinds.ts";
import { describeRef, type KindRef, type ObjectRef, ref, refKey } from "../../kube/object.ts";
import { secretMadeBy } from "./producers.ts";

export interface Reference {
  readonly object: ObjectRef;
  /** Such as `spec.configuration.oauth.identityProviders[0].htpasswd.fileData`. */
  readonly field: string;
}

const under = (prefix: string, keys: string): string[] => keys.split(" ").map((key) => `${prefix}.${key}`);
const providers = "configuration.oauth.identityProviders.*";

/** Paths below `spec`, in which `*` is each item of a list. They follow HyperShift's package `configrefs`. */
const namedIn: readonly (readonly [holder: KindRef, named: KindRef, paths: readonly string[]])[] = [
  [
    HostedCluster,
    Secret,
    [
      "auditWebhook",
      "serviceAccountSigningKey",
      "configuration.apiServer.servingCerts.namedCertificates.*.servingCertificate",
      "configuration.ingress.componentRoutes.*.servingCertKeyPairSecret",
      ...under(
        "configuration.authentication",
        "webhookTokenAuthenticator.kubeConfig webhookTokenAuthenticators.*.kubeConfig oidcProviders.*.oidcClients.*.clientSecret",
      ),
      ...under("configuration.oauth.templates", "error login providerSelection"),
      ...under(providers, "github.clientSecret gitlab.clientSecret google.clientSecret openID.clientSecret"),
      ...under(providers, "htpasswd.fileData ldap.bindPassword"),
      ...under(
        providers,
        "basicAuth.tlsClientCert basicAuth.tlsClientKey keystone.tlsClientCert keystone.tlsClientKey",
      ),
    ],
  ],
  [
    HostedCluster,
    ConfigMap,
    [
      "additionalTrustBundle",
      ...under("configuration", "apiServer.clientCA image.additionalTrustedCA proxy.trustedCA scheduler.policy"),
      ...under("configuration.authentication", "oauthMetadata oidcProviders.*.issuer.issuerCertificateAuthority"),
      ...under(providers, "basicAuth.ca github.ca gitlab.ca keystone.ca ldap.ca openID.ca requestHeader.ca"),
    ],
  ],
  [NodePool, ConfigMap, ["config.*", "tuningConfig.*"]],
];

const table = namedIn.map(([holder, named, paths]) => ({ holder, named, paths: paths.map((path) => path.split(".")) }));

export function referencesIn(object: ObjectRef, body: unknown): Reference[] {
  return table
    .filter(({ holder }) => holder.kind === object.kind)
    .flatMap(({ named, paths }) =>
      paths
        .flatMap((path) => namesAt(child(body, "spec"), path, "spec"))
        .map(({ name, field }) => ({ object: ref(named, name, object.namespace), field })),
    );
}

function namesAt(value: unknown, [key, ...rest]: readonly string[], field: string): { name: string; field: string }[] {
  if (value === undefined) return [];
  if (key === "*") return listAt(value).flatMap((item, index) => namesAt(item, rest, `${field}[${index}]`));
  if (key !== undefined) return namesAt(child(value, key), rest, `${field}.${key}`);
  const name = child(value, "name");
  return typeof name === "string" && name !== "" ? [{ name, field }] : [];
}

/** One for each that these objects name and none of them makes. */
export function missingReferences(objects: readonly DesiredObject[]): Note[] {
  const named = objects.flatMap(({ ref: holder, body }) =>
    referencesIn(holder, body.value).map((reference) => ({ ...reference, holder })),
  );
  if (named.length === 0) return [];
  const made = new Set(objects.map((object) => refKey(secretMadeBy(object.ref, object.body.value) ?? object.ref)));
  return named
    .filter(({ object }) => !made.has(refKey(object)))
    .map(({ object, field, holder }) => ({
      when: absent(object),
      say: `${describeRef(object)} is not on the hub, and ${field} of ${holder.kind} ${holder.name} names it. HyperShift waits until you create it.`,
    }));
}
