import { printable } from "../../base/words.ts";
import { readServers } from "../../hosts/csv/rows.ts";
import { readCsvFile, readTable } from "../../hosts/csv/table.ts";
import { recordListing } from "../../hosts/import.ts";
import { openInventory, saveAndReport } from "../hosts/report.ts";
import type { CommandHandler } from "../spec.ts";
import { progress } from "../terminal.ts";

export const run: CommandHandler = async (invocation) => {
  const [path = ""] = invocation.operands;
  const folder = openInventory(invocation);
  const { servers, notes } = readServers(readTable(readCsvFile(path), path), path);
  const outcomes = recordListing(servers, path, folder);
  for (const note of notes) progress(printable(note));
  return saveAndReport(invocation, folder, outcomes);
};
