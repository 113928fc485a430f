import type { Finding } from "./finding.ts";

/** The input or the hub is at fault. Printed as one sentence, never as a stack trace; exit code 1. */
export class UserError extends Error {}

/** The command line is at fault; exit code 2. */
export class UsageError extends UserError {}

/** A file is at fault. Printed with its source lines; exit code 1. */
export class InputError extends UserError {
  constructor(readonly findings: readonly Finding[]) {
    super(findings.map((finding) => `${finding.at.file.path}: ${finding.message}`).join("\n"));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
