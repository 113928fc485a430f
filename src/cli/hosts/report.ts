import { groupBy } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import type { Style } from "../../base/paint.ts";
import { count, printable } from "../../base/words.ts";
import { InventoryFolder } from "../../hosts/files/folder.ts";
import { type HostResult, needsAttention, type Report } from "../../hosts/files/outcome.ts";
import type { Invocation } from "../invocation.ts";
import { paintFor, print, printJson, table } from "../terminal.ts";
import { locationOf, openFleet } from "../workspace.ts";

export function openInventory(invocation: Invocation): InventoryFolder {
  const { directory, file } = locationOf(invocation);
  if (file !== undefined) throw new UsageError("host files are written to a repository: name it with -C, not -f");
  const inventory = invocation.text("inventory") ?? "";
  return new InventoryFolder({ directory, fleet: openFleet(invocation), inventory, hub: invocation.text("hub") });
}

const styles: Readonly<Record<HostResult["result"], Style>> = {
  added: "green",
  updated: "green",
  known: "dim",
  mismatch: "yellow",
  failed: "red",
  silent: "dim",
};

/** Saves the folder, says what became of each server, and gives the exit code. */
export function saveAndReport(invocation: Invocation, folder: InventoryFolder, hosts: readonly HostResult[]): number {
  const report: Report = { inventory: invocation.text("inventory") ?? "", started: folder.save(), hosts };
  if (invocation.format === "json") printJson(report);
  else print(describe(report));
  return hosts.some(needsAttention) || hosts.every(({ result }) => result === "silent") ? 1 : 0;
}

function describe({ started, hosts }: Report): string {
  const paint = paintFor(process.stdout);
  const rows = hosts
    .filter(({ result }) => result !== "silent")
    .flatMap(({ source, result, name = "", file = "", message, warnings }) => [
      [printable(source), paint(styles[result], result), printable(name), printable(message ?? file)],
      ...warnings.map((warning) => ["", "", "", `${paint("yellow", "warning")}: ${printable(warning)}`]),
    ]);
  const totals = [...groupBy(hosts, ({ result }) => result)].map(([result, { length }]) =>
    result === "silent" ? `no BMC at ${count(length, "address", "addresses")}` : `${length} ${result}`,
  );
  return [
    ...(rows.length > 0 ? [table(["SOURCE", "RESULT", "HOST", "DETAIL"], rows), ""] : []),
    totals.join(", "),
    ...(started ? [`Started ${started}: check the two Secrets that it names.`] : []),
  ].join("\n");
}
