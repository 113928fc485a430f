import { UsageError, UserError } from "../../base/errors.ts";
import { count } from "../../base/words.ts";
import { recordReadings } from "../../hosts/discover.ts";
import { scan } from "../../hosts/redfish/scan.ts";
import { expandTargets } from "../../hosts/redfish/targets.ts";
import { bmcLogin, trustOf } from "../hosts/bmc-access.ts";
import { openInventory, saveAndReport } from "../hosts/report.ts";
import { interruption } from "../interruption.ts";
import type { CommandHandler } from "../spec.ts";
import { progress } from "../terminal.ts";

export const run: CommandHandler = async (invocation) => {
  const targets = expandTargets(invocation.operands, invocation.integer("port", { least: 1, most: 65_535 }));
  const trust = trustOf(invocation);
  const timeout = Math.ceil(invocation.duration("timeout") ?? 0);
  if (targets.length === 0) throw new UsageError("name at least one address");
  if (timeout < 1 || timeout > 3_600_000) throw new UsageError("--timeout must be from 1ms to 1h");
  if (!trust.insecure && targets.some(({ origin }) => origin.startsWith("http:"))) {
    throw new UsageError("http:// would send the login in the clear; use https://, or say --insecure");
  }
  const folder = openInventory(invocation);
  const login = await bmcLogin();

  const signal = interruption();
  progress(`reading ${count(targets.length, "address", "addresses")}`);
  const onProgress = (done: number): void => drawBar(done, targets.length);
  const readings = await scan(targets, { login, trust, timeout, signal, onProgress });
  if (signal.aborted) throw new UserError("interrupted; the BMCs' sessions are closed, and nothing was written");

  const hubCanVerify = !trust.insecure && !trust.pins?.length;
  return saveAndReport(invocation, folder, recordReadings(readings, folder, hubCanVerify));
};

const barWidth = 30;

function drawBar(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = "#".repeat(Math.floor((barWidth * done) / total)).padEnd(barWidth, ".");
  process.stderr.write(`\r[${bar}] ${done}/${total}${done === total ? "\n" : ""}`);
}
