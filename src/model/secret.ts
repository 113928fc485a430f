import type { Traced } from "../base/traced.ts";

export type SecretName = { readonly namespace: string; readonly name: string };

/** One secret text: a key of a Secret on the hub, or written in the user's file. */
export type SecretValue =
  | { readonly from: "hub"; readonly secret: Traced<SecretName>; readonly key: string }
  | { readonly from: "file"; readonly text: Traced<string> };

export interface Login {
  readonly username: SecretValue;
  readonly password: SecretValue;
}

export function hubKey(secret: Traced<SecretName>, key: string): SecretValue {
  return { from: "hub", secret, key };
}

/** A key of the Secret that an object itself names. */
export function inPlace(origin: Traced<unknown>, secret: SecretName, key: string): SecretValue {
  return hubKey(origin.derive(secret), key);
}

export function hubLogin(secret: Traced<SecretName>): Login {
  return { username: hubKey(secret, "username"), password: hubKey(secret, "password") };
}
