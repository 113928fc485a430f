import type { Paint } from "../../base/paint.ts";
import { printable } from "../../base/words.ts";
import { type BackupStatus, describeBackup } from "../../reports/backups.ts";
import { table } from "../terminal.ts";

/** Nothing, where no backup is made or asked for. */
export function backupLines(backups: readonly BackupStatus[], paint: Paint): string[] {
  const rows = backups.map((backup) => {
    const age = describeBackup(backup);
    return [backup.kind === "hub" ? "the hub" : printable(backup.name), backup.overdue ? paint("red", age) : age];
  });
  return rows.length === 0 ? [] : ["", table(["BACKUP OF", "LAST GOOD"], rows)];
}
