import { textAt } from "../../../base/json.ts";
import { CustomResourceDefinition } from "../../../kube/kinds.ts";
import { groupOf, type ObjectRef, refKey, refOf } from "../../../kube/object.ts";
import { catalogOf } from "../../../model/hosted.ts";
import type { HostedInstall } from "../../../model/install.ts";
import { type Delivery, reportedPlural } from "../../common/manifest-work.ts";
import { ingressAddress } from "./addresses.ts";

/** The hub refuses a work that names an object twice, so the user's own takes the place of ours. */
export function guestDeliveries(install: HostedInstall, work: ObjectRef): Delivery[] {
  const theirs = install.guestManifests.map((object) => {
    const ref = refOf(object.value);
    return { ref, object, plural: definedPlural(ref, install) ?? reportedPlural(work, ref) };
  });
  const taken = new Set(theirs.map(({ ref }) => refKey(ref)));
  const ours = install.ingress ? ingressAddress(install.ingress, catalogOf(install), work) : [];
  return [...theirs, ...ours.filter(({ ref }) => !taken.has(refKey(ref)))];
}

/** By a CRD that is delivered with it. */
function definedPlural(object: ObjectRef, { guestManifests }: HostedInstall): string | undefined {
  const crd = guestManifests.find(
    ({ value: { kind, spec } }) =>
      kind === CustomResourceDefinition.kind &&
      textAt(spec, "group") === groupOf(object) &&
      textAt(spec, "names", "kind") === object.kind,
  );
  return textAt(crd?.value, "spec", "names", "plural");
}
