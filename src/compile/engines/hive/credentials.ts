// The copies of a credential that Hive reads, under the names that the ClusterDeployment has for them.
import { textAt } from "../../../base/json.ts";
import { ensure } from "../../../chain/build.ts";
import type { DesiredObject, Step } from "../../../chain/chain.ts";
import { Computed } from "../../../chain/language.ts";
import { Secret } from "../../../kube/kinds.ts";
import { isSameRef, ref } from "../../../kube/object.ts";
import { cloudKeys } from "../../../model/credentials.ts";
import type { HiveInstall } from "../../../model/install.ts";
import { hubKey } from "../../../model/secret.ts";
import { isInstalled } from "../../common/cluster-deployment.ts";
import { claimedNamespace, opaqueSecret, pullSecret } from "../../common/credentials.ts";
import { manifestRef } from "../../common/manifests.ts";
import { secretMadeBy } from "../../secrets/producers.ts";
import type { Context, InstalledWith } from "../engine.ts";
import * as effects from "./effects.ts";
import { installConfigSecret } from "./install-config.ts";

export function credentials(install: HiveInstall, context: Context): { step: Step; installedWith?: InstalledWith } {
  const { name, cluster } = context;
  const {
    credential,
    platform: { value: platform },
  } = install;
  const namespace = claimedNamespace(name, cluster.name);
  if (!credential) return { step: ensure("credentials", [namespace]) };
  const othersMake = [
    ref(Secret, credential.value.name, credential.value.namespace),
    ...install.manifests.flatMap((manifest) => secretMadeBy(manifestRef(manifest, name), manifest.object.value) ?? []),
  ];
  const nameAt = (...path: string[]): string | undefined =>
    textAt(install.clusterDeployment.value, "spec", ...path, "name");
  /** A Secret that the file names may be someone's own, so only an adoption takes it over. */
  const inUse = (copy: DesiredObject, ...path: string[]): DesiredObject => {
    const named = ref(Secret, nameAt(...path) ?? copy.ref.name, name);
    const isUsual = isSameRef(named, copy.ref) || othersMake.some((other) => isSameRef(other, named));
    return isUsual ? copy : { ...copy, ref: named, ownership: "extra" };
  };
  const login = Object.fromEntries(cloudKeys[platform].map((key) => [key, hubKey(credential, key)]));
  const pull = inUse(
    pullSecret(`${name}-pull-secret`, name, credential, hubKey(credential, "pullSecret")),
    "pullSecretRef",
  );
  const certificates = { ".cacert": hubKey(credential, "cacertificate") };
  const secrets = [
    pull,
    inUse(opaqueSecret(`${name}-creds`, name, credential, login), "platform", platform, "credentialsSecretRef"),
    // Hive never reads it again, and it is the only record of how an adopted cluster was installed.
    { ...installConfigSecret(install, credential, context), keeps: { key: "data", onlyIf: isInstalled(name) } },
    ...(platform === "vsphere"
      ? [
          inUse(
            opaqueSecret(`${name}-certs`, name, credential, certificates),
            "platform",
            platform,
            "certificatesSecretRef",
          ),
        ]
      : []),
  ];
  const installConfig = nameAt("provisioning", "installConfigSecretRef") ?? `${name}-install-config`;
  return {
    step: ensure("credentials", [namespace, ...secrets.map((secret) => ({ ...secret, effects: effects.secret }))]),
    installedWith: {
      pullSecret: pull.ref,
      sshKeys: new Computed({ op: "secret", namespace: name, name: installConfig, key: "install-config.yaml" }),
    },
  };
}
