import { CommanderError } from "commander";
import { buildProgram } from "./program.ts";

// A closed pipe, as in `slipway render | head`, is the reader's choice and no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  process.stderr.write(`error: the output cannot be written (${error.code}), so it is incomplete\n`);
  process.exit(1);
});

buildProgram()
  .parseAsync()
  .catch(async (error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else process.exitCode = (await import("./failure.ts")).reportFailure(error);
  });
