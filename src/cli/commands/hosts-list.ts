import { mapConcurrently } from "../../base/collections.ts";
import { UserError } from "../../base/errors.ts";
import type { Style } from "../../base/paint.ts";
import { printable } from "../../base/words.ts";
import { ObjectStore } from "../../chain/live.ts";
import { describeCapacity, type HostRow, type HostState, hostListKinds, listHosts } from "../../hosts/list.ts";
import { failedWith, type KubeApi, listAll } from "../../kube/api.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Inventory } from "../../model/inventory.ts";
import { belongsTo } from "../../model/membership.ts";
import { identifyHub } from "../../session/choose-hub.ts";
import { choose, reportMistakes } from "../hosts/choice.ts";
import type { Invocation } from "../invocation.ts";
import { namesKubeconfig } from "../optional-hub.ts";
import type { CommandHandler } from "../spec.ts";
import { paintFor, print, printJson, progress, table } from "../terminal.ts";
import { connectHub, openFleet } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const fleet = openFleet(invocation);
  const choice = choose(invocation, fleet);
  reportMistakes(choice, invocation);
  const api = choice.inventories.length > 0 ? await hubIfAny(invocation) : undefined;
  const hosts = api
    ? await fromHub(api, fleet, choice.inventories, invocation).finally(() => api.close())
    : listHosts(fleet, choice.inventories);
  if (invocation.format === "json") printJson({ hosts });
  else print(describe(hosts));
  return choice.mistakes.length > 0 ? 1 : 0;
};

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

const styles: Partial<Record<HostState, Style>> = {
  free: "green",
  installed: "blue",
  error: "red",
  "needs-boot": "yellow",
};

function describe(hosts: readonly HostRow[]): string {
  if (hosts.length === 0) return 'No hosts. "slipway hosts discover" and "slipway hosts import" add them.';
  const paint = paintFor(process.stdout);
  const rows = hosts.map(({ name, inventory, state, cluster, addresses, hardware }) => {
    const facts = [cluster, addresses.join(" "), hardware.model, hardware.serial, describeCapacity(hardware)];
    return [
      printable(name),
      printable(inventory),
      paint(styles[state] ?? "dim", state),
      ...facts.map((fact) => printable(fact || "-")),
    ];
  });
  const remarks = hosts.flatMap(({ name, state, message, isoUrl }) => {
    if (state === "needs-boot") return [`${name}: boot it from ${isoUrl ?? "the ISO, once the hub has built it"}`];
    return state === "error" ? [`${name}: ${message}`] : [];
  });
  const header = ["HOST", "INVENTORY", "STATE", "CLUSTER", "ADDRESS", "MODEL", "SERIAL", "HARDWARE"];
  return [table(header, rows), ...(remarks.length > 0 ? ["", ...remarks.map(printable)] : [])].join("\n");
}
