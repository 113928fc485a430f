// The External Secrets operator with its fake provider, whose keys and values are in the store's own spec.
import { isMap, type Json, type JsonObject, listAt, mapAt, mapValues, textAt } from "../../base/json.ts";
import { ClusterSecretStore, ExternalSecret, Secret } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import { type Condition, stamp } from "./runtime/conditions.ts";
import type { HubView } from "./runtime/hub-view.ts";
import type { StandIn } from "./runtime/stand-in.ts";
import {
  annotationsOf,
  isDeleting,
  labelsOf,
  objectOf,
  ownedBy,
  patch,
  setStatus,
  type Write,
} from "./runtime/writes.ts";
import { encodeData } from "./secrets.ts";

type Texts = Readonly<Record<string, string>>;

export const secretStoreStandIn: StandIn = {
  name: "secret store",
  kind: ClusterSecretStore,
  reconcile: (store, hub) => report(hub, store, ["Ready", true, "Valid", "store validated"]),
};

export const externalSecretStandIn: StandIn = {
  name: "external secrets",
  kind: ExternalSecret,
  reconcile(external, hub) {
    if (isDeleting(external)) return [];
    const { spec, metadata } = external;
    const fail = (message: string): Write[] => report(hub, external, ["Ready", false, "SecretSyncedError", message]);
    const texts = fetchTexts(hub, spec);
    if (!texts) return fail("could not get secret data from provider");
    const template = mapAt(spec, "target", "template");
    if (template.data !== undefined) return fail("could not update secret: the sandbox runs no templates");
    const name = textAt(spec, "target", "name") || metadata.name;
    const secret = hub.confirm(Secret, name, metadata.namespace);
    const data = encodeData(texts);
    // Without a template, the Secret gets the ExternalSecret's own labels and annotations.
    const marks = isMap(mapAt(spec, "target").template)
      ? mapAt(template, "metadata")
      : { labels: labelsOf(external), annotations: annotationsOf(external) };
    const owner = (textAt(spec, "target", "creationPolicy") ?? "Owner") === "Owner" ? ownedBy(external) : {};
    const body = { metadata: { ...marks, ...owner }, type: template.type, data };
    const writes: Write[] = secret
      ? patch(secret, { data: { ...(mapValues(mapAt(secret.data), () => null) as JsonObject), ...data } })
      : [{ do: "create", object: objectOf(Secret, name, metadata.namespace, body) }];
    return [...writes, ...report(hub, external, ["Ready", true, "SecretSynced", "secret synced"])];
  },
};

function report(hub: HubView, object: KubeObject, condition: Condition): Write[] {
  return setStatus(object, { conditions: stamp(hub, object.status, [condition]) });
}

/** Undefined if the store, a key or a property is missing. */
function fetchTexts(hub: HubView, spec: Json | undefined): Texts | undefined {
  const store = hub.get(ClusterSecretStore, textAt(spec, "secretStoreRef", "name"));
  const valueOf = (reference: JsonObject): string | undefined =>
    textAt(
      listAt(store, "spec", "provider", "fake", "data").find((entry) => textAt(entry, "key") === reference.key),
      "value",
    );
  const whole = listAt(spec, "dataFrom").map((entry) => propertiesOf(valueOf(mapAt(entry, "extract"))));
  const single = listAt(spec, "data").map((entry) => {
    const value = valueOf(mapAt(entry, "remoteRef"));
    const property = textAt(entry, "remoteRef", "property");
    const text = property ? propertiesOf(value)?.[property] : value;
    return text === undefined ? undefined : { [textAt(entry, "secretKey") ?? ""]: text };
  });
  const parts = [...whole, ...single];
  return store && !parts.includes(undefined) ? (Object.assign({}, ...parts) as Texts) : undefined;
}

function propertiesOf(value: string | undefined): Texts | undefined {
  try {
    const properties = mapAt(JSON.parse(value ?? ""));
    return mapValues(properties, (part) => (typeof part === "string" ? part : JSON.stringify(part))) as Texts;
  } catch {
    return undefined;
  }
}
