import { InputError, messageOf, UsageError, UserError } from "../base/errors.ts";
import { maskText } from "../base/secrets/text.ts";
import { printFindings } from "./output/refusals.ts";
import { printError, progress } from "./terminal.ts";

/** Tells the user why a command stopped, and gives the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof InputError) {
    printFindings(error.findings);
    return 1;
  }
  for (const line of maskText(messageOf(error)).split("\n")) printError(line);
  if (!(error instanceof UserError) && !isSystemError(error)) {
    progress("This is a bug in Slipway. Please report it, with the output of a run under SLIPWAY_DEBUG=1.");
    if (process.env.SLIPWAY_DEBUG && error instanceof Error) progress(error.stack ?? "");
  }
  return error instanceof UsageError ? 2 : 1;
}

function isSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}
