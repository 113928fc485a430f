import { UsageError } from "../../base/errors.ts";
import { shells } from "../completion/shells.ts";
import type { CommandHandler } from "../spec.ts";
import { print } from "../terminal.ts";

export const run: CommandHandler = async (invocation) => {
  const [name = "", ...words] = invocation.operands;
  const shell = shells.get(name);
  if (!shell) throw new UsageError(`the shell must be bash, zsh or fish, not ${JSON.stringify(name)}`);
  const lines = words.length === 0 ? [shell.script] : await shell.answer(words);
  if (lines.length > 0) print(lines.join("\n"));
  return 0;
};
