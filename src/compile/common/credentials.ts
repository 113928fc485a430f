import { mapValues } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { own, secretData } from "../../chain/build.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import { Namespace, Secret } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { SecretValue } from "../../model/secret.ts";

/** A namespace for this cluster alone, which goes with it if we made it. */
export function claimedNamespace(name: string, origin: Traced<unknown>): DesiredObject {
  return { ...own(ref(Namespace, name), origin), ownership: "claim" };
}

export function sharedNamespace(name: string, origin: Traced<unknown>): DesiredObject {
  return { ...own(ref(Namespace, name), origin), ownership: "share" };
}

export function opaqueSecret(
  name: string,
  namespace: string,
  origin: Traced<unknown>,
  keys: Readonly<Record<string, SecretValue>>,
): DesiredObject {
  const data = mapValues(keys, secretData);
  return own(ref(Secret, name, namespace), origin, { type: "Opaque", data });
}

export function pullSecret(
  name: string,
  namespace: string,
  origin: Traced<unknown>,
  value: SecretValue,
): DesiredObject {
  const data = { ".dockerconfigjson": secretData(value) };
  const secret = own(ref(Secret, name, namespace), origin, { type: "kubernetes.io/dockerconfigjson", data });
  // A Secret's type cannot change, and the one that `hcp` makes is Opaque.
  return { ...secret, keeps: { key: "type" } };
}
