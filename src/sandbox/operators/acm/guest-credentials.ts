// The pull secret and the SSH keys inside a standalone cluster. They are kept in a Secret of its namespace on the hub.
import { digest } from "../../../base/digest.ts";
import { type JsonObject, textAt } from "../../../base/json.ts";
import { AgentClusterInstall, ClusterDeployment, Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { ownedBy, patchExactly, type Write } from "../runtime/writes.ts";
import { encodeData, pullSecretKey, secretOf, secretText } from "../secrets.ts";
import type { Delivery } from "./delivery.ts";

/** Its keys are the names of the cluster's own objects. */
const guestSecret = "stand-in-guest";

export function installedCredentials(hub: HubView, managed: KubeObject): KubeObject[] {
  const { name } = managed.metadata;
  const deployment = hub.get(ClusterDeployment, name, name);
  if (!deployment) return [];
  const read = (key: string, ...path: string[]): string =>
    secretText(hub.get(Secret, textAt(deployment.spec, ...path, "name"), name), key);
  const assisted = textAt(hub.get(AgentClusterInstall, name, name), "spec", "sshPublicKey");
  const keys = assisted ?? read("install-config.yaml", "provisioning", "installConfigSecretRef");
  const sshKey = keys.match(/[\w@.-]+ AAAA[\w+/=]+/g)?.join("\n") ?? "";
  const texts = {
    "pull-secret": read(pullSecretKey, "pullSecretRef"),
    "99-master-ssh": sshKey,
    "99-worker-ssh": sshKey,
  };
  return [secretOf(guestSecret, name, texts, ownedBy(managed))];
}

function holdsCredential({ kind, metadata: { name, namespace } }: KubeObject): boolean {
  return kind === Secret.kind ? `${namespace}/${name}` === "openshift-config/pull-secret" : /^99-\w+-ssh$/.test(name);
}

/** The object as the cluster has it. Undefined for one that holds no credential. */
export function credentialOnGuest(hub: HubView, cluster: string, manifest: KubeObject): JsonObject | undefined {
  if (!holdsCredential(manifest)) return undefined;
  const text = secretText(hub.get(Secret, guestSecret, cluster), manifest.metadata.name);
  const metadata = { resourceVersion: digest(text, 8) };
  if (manifest.kind === Secret.kind) return { metadata, data: encodeData({ [pullSecretKey]: text }) };
  return { metadata, spec: { config: { passwd: { users: [{ name: "core", sshAuthorizedKeys: [text] }] } } } };
}

/** What the machine-config operator renders from them all. */
export function configurationName(hub: HubView, cluster: string): string {
  return `rendered-${digest(JSON.stringify(hub.get(Secret, guestSecret, cluster)?.data ?? {}), 8)}`;
}

/** An apply that names another version than the object's changes nothing. */
export function receiveCredentials(hub: HubView, cluster: string, deliveries: readonly Delivery[]): Write[] {
  const kept = hub.get(Secret, guestSecret, cluster);
  const texts = deliveries.flatMap(({ manifest, writes, problem }) => {
    const live = credentialOnGuest(hub, cluster, manifest);
    const version = textAt(live, "metadata", "resourceVersion");
    if (!live || !writes || problem || (manifest.metadata.resourceVersion ?? version) !== version) return [];
    const sshKey = textAt(manifest.spec, "config", "passwd", "users", 0, "sshAuthorizedKeys", 0);
    return [[manifest.metadata.name, sshKey ?? secretText(manifest, pullSecretKey)] as const];
  });
  return kept && texts.length > 0 ? patchExactly(kept, { data: encodeData(Object.fromEntries(texts)) }) : [];
}
