import { digest } from "../../../base/digest.ts";
import {
  canonicalJson,
  isList,
  isMap,
  type Json,
  type JsonObject,
  listAt,
  mapAt,
  mapValues,
} from "../../../base/json.ts";
import { hasReference, isSecretKey, reference } from "../../../base/secrets/keys.ts";
import type { Traced } from "../../../base/traced.ts";
import { base64, own, quoted, secretText, text } from "../../../chain/build.ts";
import type { DesiredObject } from "../../../chain/chain.ts";
import { Computed, type Template } from "../../../chain/language.ts";
import { hidden, maskSecrets } from "../../../chain/mask.ts";
import { Secret } from "../../../kube/kinds.ts";
import { ref } from "../../../kube/object.ts";
import type { HiveInstall } from "../../../model/install.ts";
import { hubKey, type SecretName } from "../../../model/secret.ts";
import { emitYaml } from "../../../repo/emit.ts";
import { installConfigFields } from "../../mirror/install.ts";
import { mirrorSetting } from "../../mirror/setting.ts";
import { readingSecrets } from "../../references.ts";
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
  const asked = { ...settings, platform: { [platform.value]: platformSettings.value } };
  return canonicalJson(recorded(maskSecrets(asked))).replace(reference, hidden);
}

/** The records on hubs have a mask under each secret key, an empty `pullSecret` too, and must stay the same. */
function recorded(value: Json | undefined, key = ""): Json | undefined {
  if (isList(value)) return value.map((item) => recorded(item) ?? null);
  if (isMap(value)) return mapValues(value, recorded) as JsonObject;
  return value !== undefined && value !== null && isSecretKey(key) ? hidden : value;
}

export function installConfigSecret(
  install: HiveInstall,
  credential: Traced<SecretName>,
  { name, common, owner }: Context,
): DesiredObject {
  // Stands for a secret while the YAML is written. No text of the user's can hold a hash of itself.
  const marker = `key${digest(JSON.stringify([install.installConfig.value, install.platformSettings.value]), 64)}`;
  const reads: Template[] = [];
  const standFor = (read: Template): string => `${marker}x${reads.push(read) - 1}x`;
  const standIn = (key: string): string => standFor(secretText(hubKey(credential, key)).value);
  // A secret goes in quoted, since it may hold anything.
  const referring = (value: Json | undefined): Json | undefined => {
    if (isList(value)) return value.map((item) => referring(item) ?? null);
    if (isMap(value)) return mapValues(value, referring) as JsonObject;
    return typeof value === "string" && hasReference(value) ? standFor(readingSecrets(value)) : value;
  };
  const generated: Record<string, Json | undefined> = {
    apiVersion: "v1",
    metadata: { ...mapAt(install.installConfig.value, "metadata"), name },
    baseDomain: install.baseDomain?.value,
    platform: { [install.platform.value]: withVCenterLogin(install, standIn("username"), standIn("password")) },
  };
  // The mirror is not in the record, so that a running cluster is never held to the one that it was built from.
  const mirrored = installConfigFields(install.installConfig, mirrorSetting(common, owner).mirror);
  const whole = {
    ...generated,
    sshKey: standIn("ssh-publickey"),
    ...install.installConfig.value,
    ...mirrored,
    ...generated,
  };
  const { pullSecret } = install.installConfig.value;
  const hasOwnSecret = pullSecret !== undefined && !hasReference(JSON.stringify(pullSecret));
  const literal = (part: string): Template => (hasOwnSecret ? new Computed({ op: "inline", text: part }) : part);
  const parts = emitYaml(referring(whole) as JsonObject)
    .split(new RegExp(`${marker}x(\\d+)x`))
    .map((part, index) => (index % 2 === 0 ? literal(part) : quoted(reads[Number(part)] ?? "")));
  const data = { "install-config.yaml": credential.derive(base64(text(...parts))) };
  const secret = own(ref(Secret, `${name}-install-config`, name), install.installConfig, { type: "Opaque", data });
  return { ...secret, hasReferences: hasReference(JSON.stringify(whole)) };
}
