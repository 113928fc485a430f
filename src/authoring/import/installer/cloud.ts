// Hive runs the standard installer, so nearly all of the file stays as it is.
import { type JsonObject, listAt, mapAt, textAt } from "../../../base/json.ts";
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { caution } from "../../../formats/rules.ts";
import { without } from "../../../formats/values.ts";
import { credentialName, credentialSecret, type Imported, unlessEmpty } from "../imported.ts";
import type { InstallerConfig } from "./schema.ts";

/** The keys that the installer finds on the workstation, and Hive in the credential. */
export const cloudKeys: ReadonlyMap<string, string> = new Map([
  ["aws", "aws_access_key_id and aws_secret_access_key"],
  ["gcp", "osServiceAccount.json"],
  ["azure", "osServicePrincipal.json"],
  ["vsphere", "cacertificate"],
]);

export function importCloud(config: Traced<InstallerConfig>, cloud: string): Imported {
  const { metadata, baseDomain, pullSecret, sshKey } = config.value;
  const credential = credentialName(`${metadata.name}-credential`);
  const settings = config.at("platform", cloud);
  const vcenters = listAt(settings.value, "vcenters");
  const login = vcenters[0] ?? settings.value;
  const texts = {
    pullSecret,
    "ssh-publickey": sshKey,
    username: textAt(login, "user") ?? textAt(login, "username"),
    password: textAt(login, "password"),
  };
  const platform: JsonObject = {
    ...without(settings, "username", "password").value,
    vcenters: unlessEmpty(vcenters.map((vcenter) => ({ ...mapAt(vcenter), user: undefined, password: undefined }))),
  };
  const rest = without(config, ..."apiVersion kind metadata baseDomain platform pullSecret sshKey version".split(" "));
  const otherLogins = settings
    .at("vcenters")
    .items()
    .filter(({ value }) => textAt(value, "user") !== texts.username || textAt(value, "password") !== texts.password);
  return {
    install: {
      engine: "hive",
      baseDomain,
      credential,
      hive: { platform: { [cloud]: platform }, installConfig: unlessEmpty(rest.value) },
    },
    inventoryFiles: [],
    secrets: [credentialSecret(credential, texts)],
    leftBehind: [
      caution(
        "not-imported",
        keyOf(settings),
        `an install-config does not hold ${cloudKeys.get(cloud)}, which Hive needs`,
        `complete the Secret ${credential.namespace}/${credential.name}`,
      ),
      ...otherLogins.map(({ place }) =>
        caution("not-imported", place, "this vCenter's login is left out", "let it accept that of the first vCenter"),
      ),
    ],
  };
}
