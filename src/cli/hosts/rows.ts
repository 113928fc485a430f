import { mapConcurrently } from "../../base/collections.ts";
import { UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import { ObjectStore } from "../../chain/live.ts";
import { type HostRow, hostListKinds, listHosts } from "../../hosts/list.ts";
import { failedWith, type KubeApi, listAll } from "../../kube/api.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Inventory } from "../../model/inventory.ts";
import { belongsTo } from "../../model/membership.ts";
import { identifyHub } from "../../session/choose-hub.ts";
import type { Invocation } from "../invocation.ts";
import { namesKubeconfig } from "../optional-hub.ts";
import { progress } from "../terminal.ts";
import { connectHub } from "../workspace.ts";

/** The hosts of these inventories, with their states if a hub is in reach. */
export async function hostRows(invocation: Invocation, fleet: Fleet, chosen: readonly Inventory[]): Promise<HostRow[]> {
  const api = chosen.length > 0 ? await hubIfAny(invocation) : undefined;
  return api ? fromHub(api, fleet, chosen, invocation).finally(() => api.close()) : listHosts(fleet, chosen);
}

/** Someone who has only just discovered servers may have no hub yet. */
async function hubIfAny(invocation: Invocation): Promise<KubeApi | undefined> {
  if (invocation.flag("offline")) return undefined;
  return connectHub(invocation).catch((error: unknown) => {
    if (!(error instanceof UserError) || namesKubeconfig(invocation)) throw error;
    progress(printable(`states are unknown, because ${error.message}`));
    return undefined;
  });
}

async function fromHub(
  api: KubeApi,
  fleet: Fleet,
  chosen: readonly Inventory[],
  invocation: Invocation,
): Promise<HostRow[]> {
  const hub = await identifyHub(api, fleet, invocation.text("hub"));
  const here = chosen.filter((inventory) => belongsTo(hub.name, inventory.hub?.value));
  const namespaces = [...new Set(here.map(({ namespace }) => namespace.value))];
  const lists = (namespaces.length > 8 ? [undefined] : namespaces).flatMap((namespace) =>
    hostListKinds.map((kind) => ({ kind, namespace })),
  );
  const objects = await mapConcurrently(lists, 8, ({ kind, namespace }) =>
    listAll(api, kind, { namespace }).catch((error: unknown) => {
      if (failedWith(error, "no-kind")) return [];
      throw error;
    }),
  );
  const elsewhere = chosen.filter((inventory) => !here.includes(inventory));
  return [...listHosts(fleet, here, new ObjectStore(objects.flat())), ...listHosts(fleet, elsewhere)];
}
