import { uniqueBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import { caution } from "../../formats/rules.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { HostedInstall } from "../../model/install.ts";
import type { Inventory } from "../../model/inventory.ts";
import { type Login, namedInFile, type SecretName, type SecretValue, type StoreKey } from "../../model/secret.ts";
import { credentialName, credentialSecret } from "./imported.ts";

export interface Credentials {
  readonly credential: SecretName | StoreKey;
  readonly ofLogin: (login: Login) => SecretName | StoreKey;
  readonly secrets: readonly KubeObject[];
  readonly leftBehind: readonly Finding[];
}

/** A hub Secret in place of each inline secret: one for the cluster, and one for each different BMC login. */
export function hostedCredentials(
  cluster: string,
  install: HostedInstall,
  inventories: readonly Inventory[],
): Credentials {
  const values = { pullSecret: install.pullSecret.value, "ssh-publickey": install.sshKey?.value };
  const onHub = Object.values(values).find((value) => value?.from === "hub")?.secret.value;
  const credential = onHub ?? credentialName(`${cluster}-credential`);
  const texts = { pullSecret: inline(values.pullSecret), "ssh-publickey": inline(values["ssh-publickey"]) };

  const logins = inventories.flatMap(({ hosts }) => hosts.flatMap(({ bmc }) => bmc?.login ?? []));
  const distinct = uniqueBy(
    logins.filter(({ password }) => password.from === "file"),
    identity,
  );
  const numbers = new Map(distinct.map((login, index) => [identity(login), index === 0 ? "" : `-${index + 1}`]));
  const secretFor = (login: Login): SecretName => credentialName(`${cluster}-bmc${numbers.get(identity(login))}`);

  return {
    credential: namedInFile(credential),
    ofLogin: (login) => (login.password.from === "hub" ? namedInFile(login.password.secret.value) : secretFor(login)),
    secrets: [
      ...(onHub ? [] : [credentialSecret(credential, texts)]),
      ...distinct.map((login) =>
        credentialSecret(secretFor(login), { username: inline(login.username), password: inline(login.password) }),
      ),
    ],
    leftBehind: Object.entries(values).flatMap(([key, value]) => {
      if (!onHub || value?.from !== "file") return [];
      const home = onHub.stored
        ? `${onHub.stored.key} of store ${onHub.stored.store}`
        : `the Secret ${onHub.namespace}/${onHub.name}`;
      const hint = `put it in ${home}, under the key ${key}`;
      return [caution("not-imported", value.text.place, "a fleet file reads this from its credential", hint)];
    }),
  };
}

function inline(value: SecretValue | undefined): string | undefined {
  return value?.from === "file" ? value.text.value : undefined;
}

function identity({ username, password }: Login): string {
  return JSON.stringify([inline(username), inline(password)]);
}
