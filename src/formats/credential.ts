// A credential, as every format names one: a Secret on the hub, or a key of a store.
import * as z from "zod";
import { digest } from "../base/digest.ts";
import type { Traced } from "../base/traced.ts";
import { joinWords } from "../base/words.ts";
import { systemNamespace } from "../chain/marks.ts";
import type { Credential, SecretName, StoreKey } from "../model/secret.ts";
import { block, dnsLabel, filledText, objectName } from "./fields.ts";

/** What a store's key may hold in braces. */
type Names = { readonly cluster?: string; readonly inventory?: string; readonly host?: string };

const placeholder = /\{(\w+)\}/g;

const onHub = {
  namespace: dnsLabel.describe("the Secret's namespace on the hub"),
  name: objectName.describe("the Secret's name"),
};

function inStore(names: readonly (keyof Names)[]): { store: z.ZodString; key: z.ZodString } {
  const allowed = names.map((name) => `{${name}}`);
  const isKnown = (key: string): boolean => !/[{}]/.test(allowed.reduce((rest, one) => rest.replaceAll(one, ""), key));
  return {
    store: objectName.describe("the ClusterSecretStore to fetch it from, in place of namespace and name"),
    key: filledText
      .refine(isKnown, { error: `may have no braces but those of ${joinWords(allowed)}` })
      .describe(`its key in that store, which may hold ${joinWords(allowed)}`),
  };
}

/** For a file that has no layers. */
export function credentialSchema(...names: (keyof Names)[]): z.ZodType<SecretName | StoreKey> {
  return z.union([z.strictObject(onHub), z.strictObject(inStore(names))]);
}

/** Each layer may give a part of it. */
export function layeredCredentialSchema(...names: (keyof Names)[]): z.ZodType<Partial<SecretName & StoreKey>> {
  return block({ ...onHub, ...inStore(names) });
}

/** `written` has passed its schema, and is complete. */
export function credentialOf(written: Traced<unknown>, names: Names): Traced<Credential> {
  const store = written.text("store")?.value;
  const pattern = written.text("key");
  if (store === undefined || !pattern) return written as Traced<Credential>;
  const key = pattern.value.replace(placeholder, (whole, name: keyof Names) => names[name] ?? whole);
  const isOwn = key !== pattern.value;
  const words =
    key
      .toLowerCase()
      .slice(-40)
      .match(/[a-z0-9]+/g) ?? [];
  const identity = JSON.stringify([store, key, ...(isOwn ? [names.cluster, names.inventory] : [])]);
  // Named after the key, so that a Secret never holds what another key gave.
  const name = [...words, digest(identity, 10)].join("-");
  return pattern.derive({ namespace: systemNamespace, name, stored: { store, key, isOwn } });
}

export function differsByHost(written: Traced<unknown>): boolean {
  return written.text("key")?.value.includes("{host}") ?? false;
}
