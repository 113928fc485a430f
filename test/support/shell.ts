import { symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { slipwayScript } from "./cli.ts";
import { folderWith } from "./files.ts";

/** A PATH on which a shell finds the built command, and the Node that runs the tests. */
export function pathWithSlipway() {
  const folder = folderWith();
  symlinkSync(slipwayScript, join(folder, "slipway"));
  return [folder, dirname(process.execPath), process.env.PATH].join(delimiter);
}
