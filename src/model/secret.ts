import type { Traced } from "../base/traced.ts";

export type SecretName = { readonly namespace: string; readonly name: string };

/** An entry of a ClusterSecretStore of the External Secrets operator. */
export type StoreKey = { readonly store: string; readonly key: string };

/** A Secret on the hub that a file names as a credential. */
export type Credential = SecretName & {
  /** Set when the Secret is fetched from a store. Unless `isOwn`, every cluster that names the key shares it. */
  readonly stored?: StoreKey & { readonly isOwn: boolean };
};

/** As a file names it. */
export function namedInFile({ namespace, name, stored }: Credential): SecretName | StoreKey {
  return stored ? { store: stored.store, key: stored.key } : { namespace, name };
}

/** One secret text: a key of a Secret on the hub, or written in the user's file. */
export type SecretValue =
  | { readonly from: "hub"; readonly secret: Traced<Credential>; readonly key: string }
  | { readonly from: "file"; readonly text: Traced<string> };

export interface Login {
  readonly username: SecretValue;
  readonly password: SecretValue;
}

export function hubKey(secret: Traced<Credential>, key: string): SecretValue {
  return { from: "hub", secret, key };
}

/** A key of the Secret that an object itself names. */
export function inPlace(origin: Traced<unknown>, secret: SecretName, key: string): SecretValue {
  return hubKey(origin.derive(secret), key);
}

export function hubLogin(secret: Traced<Credential>): Login {
  return { username: hubKey(secret, "username"), password: hubKey(secret, "password") };
}
