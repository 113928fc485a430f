import { digest } from "../../../base/digest.ts";
import { canonicalJson, type Json, type JsonObject, listAt, mapAt } from "../../../base/json.ts";
import type { Traced } from "../../../base/traced.ts";
import { base64, own, quoted, secretText, text } from "../../../chain/build.ts";
import type { DesiredObject } from "../../../chain/chain.ts";
import { Computed, type Template } from "../../../chain/language.ts";
import { maskSecrets } from "../../../chain/mask.ts";
import { Secret } from "../../../kube/kinds.ts";
import { ref } from "../../../kube/object.ts";
import type { HiveInstall } from "../../../model/install.ts";
import { hubKey, type SecretName } from "../../../model/secret.ts";
import { emitYaml } from "../../../repo/emit.ts";
import type { Context } from "../engine.ts";

/** The platform block with a login on each vCenter; other platforms have none to fill in. */
export function withVCenterLogin(
  { platform, platformSettings }: HiveInstall,
  user: string,
  password: string,
): JsonObject {
  if (platform.value !== "vsphere") return platformSettings.value;
  const vcenters = listAt(platformSettings.value, "vcenters").map((vcenter) => ({ ...mapAt(vcenter), user, password }));
  return { ...platformSettings.value, vcenters };
}

/** What the user asked of the installer, safe to keep in an annotation. */
export function installConfigRecord({ installConfig, platform, platformSettings }: HiveInstall): string {
  const { sshKey: _sshKey, additionalTrustBundle: _bundle, ...settings } = installConfig.value;
  return canonicalJson(maskSecrets({ ...settings, platform: { [platform.value]: platformSettings.value } }));
}

export function installConfigSecret(
  install: HiveInstall,
  credential: Traced<SecretName>,
  { name }: Context,
): DesiredObject {
  // Stands for a credential's key while the YAML is written. No text of the user's can hold a hash of itself.
  const marker = `key${digest(JSON.stringify([install.installConfig.value, install.platformSettings.value]), 64)}`;
  const keys = ["ssh-publickey", "username", "password"];
  const standIn = (key: string): string => `${marker}x${keys.indexOf(key)}`;
  const generated: Record<string, Json | undefined> = {
    apiVersion: "v1",
    metadata: { ...mapAt(install.installConfig.value, "metadata"), name },
    baseDomain: install.baseDomain?.value,
    platform: { [install.platform.value]: withVCenterLogin(install, standIn("username"), standIn("password")) },
  };
  const yaml = emitYaml({
    ...generated,
    sshKey: standIn("ssh-publickey"),
    ...install.installConfig.value,
    ...generated,
  });
  const hasOwnSecret = install.installConfig.value.pullSecret !== undefined;
  const literal = (part: string): Template => (hasOwnSecret ? new Computed({ op: "inline", text: part }) : part);
  const parts = yaml.split(`${marker}x`).flatMap((part, index) => {
    if (index === 0) return [literal(part)];
    return [quoted(secretText(hubKey(credential, keys[Number(part[0])] ?? "")).value), literal(part.slice(1))];
  });
  const data = { "install-config.yaml": credential.derive(base64(text(...parts))) };
  return own(ref(Secret, `${name}-install-config`, name), install.installConfig, { type: "Opaque", data });
}
