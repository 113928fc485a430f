import { type ObjectRef, refKey, refOf } from "../../../kube/object.ts";
import { catalogOf } from "../../../model/hosted.ts";
import type { HostedInstall } from "../../../model/install.ts";
import type { Delivery } from "../../common/manifest-work.ts";
import { ingressAddress } from "./addresses.ts";

/** The hub refuses a work that names an object twice, so the user's own takes the place of ours. */
export function guestDeliveries(install: HostedInstall, work: ObjectRef): Delivery[] {
  const theirs = install.guestManifests.map((object) => ({ ref: refOf(object.value), object }));
  const taken = new Set(theirs.map(({ ref }) => refKey(ref)));
  const ours = install.ingress ? ingressAddress(install.ingress, catalogOf(install), work) : [];
  return [...theirs, ...ours.filter(({ ref }) => !taken.has(refKey(ref)))];
}
