// What `render` leaves to the user, for the fleet of fleet.ts.
import { randomBytes } from "node:crypto";
import { assemble } from "../../src/chain/stamp.ts";
import { clusterAnnotation, roleAnnotation } from "../../src/compile/inventory/upstream.ts";
import type { KubeApi } from "../../src/kube/api.ts";
import { AgentClusterInstall, BareMetalHost, Namespace, Secret } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";

/** Creates each Secret that the notes of `render` ask for. */
export async function secretsByHand(api: KubeApi, notes: string) {
  const asked = notes.matchAll(/create Secret (\S+)\/(\S+) yourself: (.+?)(?: of Secret (\S+)\/(\S+))?$/gm);
  for (const [, namespace, name, keys, fromNamespace, fromName] of asked) {
    const source = fromName && (await api.get(ref(Secret, fromName, fromNamespace)));
    const data = Object.fromEntries(
      keys.split(", ").map((words) => {
        const [key, how, what] = words.split(" ");
        return [key, how === "from" ? source.data[what] : randomBytes(Number(what)).toString("base64")];
      }),
    );
    const type = ".dockerconfigjson" in data ? "kubernetes.io/dockerconfigjson" : "Opaque";
    await api.apply(assemble(ref(Namespace, namespace), {}));
    await api.apply(assemble(ref(Secret, name, namespace), { type, data }));
  }
}

/** Binds a host of the inventory to its cluster. False until both are there. */
export async function bindingByHand(api: KubeApi) {
  const host = ref(BareMetalHost, "rack-0", "rack");
  if (!(await api.get(host)) || !(await api.get(ref(AgentClusterInstall, "metal", "metal")))) return false;
  await api.patch(host, {
    metadata: { annotations: { [clusterAnnotation]: "metal/metal", [roleAnnotation]: "master" } },
  });
  return true;
}
