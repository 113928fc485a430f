import { resolve } from "node:path";
import { writeStarter } from "../../authoring/starter/index.ts";
import { printable } from "../../base/words.ts";
import type { Invocation } from "../invocation.ts";
import { print, printJson, progress } from "../terminal.ts";

export async function run(invocation: Invocation): Promise<number> {
  const directory = resolve(invocation.text("directory") ?? ".", invocation.operands[0] ?? ".");
  const files = writeStarter(directory);
  if (invocation.format === "json")
    printJson({ directory, files: files.map(({ path, action }) => ({ file: path, result: action })) });
  else {
    print(files.map(({ path, action }) => `${action.padEnd(8)} ${path}`).join("\n"));
    progress(`\nNext, in ${printable(directory)}: read README.md, and run slipway check.`);
  }
  return 0;
}
