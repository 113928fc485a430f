// HyperShift writes a HostedCluster back from its Go types, and its CRD compares fixed fields as text. So a fixed
// field is written as the hub holds it, or the hub would refuse every later change to the cluster.
import { isList, isMap, type Json, mapValues, type Path } from "../../../base/json.ts";
import { canonicalQuantity } from "../../../base/quantity.ts";
import { compose, type Traced } from "../../../base/traced.ts";
import { equal, field, isSet, when } from "../../../chain/build.ts";
import type { Template, TemplateObject } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import { formatIp, parseCidr } from "../../../model/address.ts";
import type { HostedInstall } from "../../../model/install.ts";

const fixedBlocks = ["capabilities", "etcd", "networking", "platform", "services"];
/** Go leaves these out when they are zero or empty, as it does every empty list. */
const omittedWhenZero = new Set<unknown>(["hostPrefix", "hostname", "port", "group"]);

export function asStored(body: Traced<TemplateObject>, root: ObjectRef): Traced<TemplateObject> {
  const spec = mapValues(body.value.spec as TemplateObject, (block, key) =>
    fixedBlocks.includes(key) ? respelt(block, ["spec", key], root) : block,
  );
  return body.with({ ...body.value, spec: spec as TemplateObject });
}

/** A hub that holds the user's own spelling keeps it. */
function respelt(written: Template | undefined, path: Path, root: ObjectRef): Template | undefined {
  if (written === undefined || written === null) return written;
  if (isOmitted(written, path)) return when(isSet(field(root, ...path)), written);
  if (isList(written)) return written.map((item, index) => respelt(item, [...path, index], root) ?? null);
  if (isMap(written)) return mapValues(written, (part, key) => respelt(part, [...path, key], root)) as TemplateObject;
  if (typeof written === "object") return written;
  const stored = storedForm(written, path) ?? written;
  return stored === written ? written : when(equal(field(root, ...path), written), written, stored);
}

function isOmitted(written: Template, path: Path): boolean {
  return isList(written) ? written.length === 0 : !written && omittedWhenZero.has(path.at(-1));
}

function storedForm(written: string | number | boolean, path: Path): Json | undefined {
  if (path.at(-1) === "size") return canonicalQuantity(String(written));
  const cidr = path.at(-1) === "cidr" ? parseCidr(String(written)) : undefined;
  return cidr && `${formatIp({ ...cidr, first: cidr.address })}/${cidr.prefix}`;
}

/** In the order in which the webhook appends them, with the way in which it publishes each. */
const addedOnKubeVirt = { APIServer: "LoadBalancer", Ignition: "Route", Konnectivity: "Route", OAuthServer: "Route" };

/** The file's services, and then those that the webhook adds because the file leaves them out. */
export function withAddedServices({ platform, services }: HostedInstall, root: ObjectRef): Traced<unknown> {
  if (platform.value !== "KubeVirt") return services;
  const isLeftOut = (service: string): boolean => !services.value.some((own) => own.service === service);
  const added = [
    ...Object.entries(addedOnKubeVirt)
      .filter(([service]) => isLeftOut(service))
      .map(([service, type]) => ({ service, servicePublishingStrategy: { type } })),
    // Only the webhook of MCE 2.6 adds this one.
    ...(isLeftOut("OVNSbDb") ? [field(root, "spec", "services", { service: "OVNSbDb" })] : []),
  ];
  return compose(services, [...services.items(), ...added]);
}
