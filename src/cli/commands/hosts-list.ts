import type { Style } from "../../base/paint.ts";
import { printable } from "../../base/words.ts";
import { describeCapacity, type HostRow, type HostState } from "../../hosts/list.ts";
import { choose, reportMistakes } from "../hosts/choice.ts";
import { hostRows } from "../hosts/rows.ts";
import type { CommandHandler } from "../spec.ts";
import { paintFor, print, printJson, table } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const fleet = openFleet(invocation);
  const choice = choose(invocation, fleet);
  reportMistakes(choice, invocation);
  const hosts = await hostRows(invocation, fleet, choice.inventories);
  if (invocation.format === "json") printJson({ hosts });
  else print(describe(hosts));
  return choice.mistakes.length > 0 ? 1 : 0;
};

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
