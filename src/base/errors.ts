import type { Finding } from "./finding.ts";
import { withoutSecrets } from "./secrets/read.ts";

/** The input or the hub is at fault. Printed as one sentence, never as a stack trace; exit code 1. */
export class UserError extends Error {}

/** The command line is at fault; exit code 2. */
export class UsageError extends UserError {}

/** A file is at fault. Printed with its source lines; exit code 1. */
export class InputError extends UserError {
  readonly findings: readonly Finding[];

  constructor(findings: readonly Finding[]) {
    const safe = findings.map(withoutSecrets);
    super(safe.map((finding) => `${finding.at.file.path}: ${finding.message}`).join("\n"));
    this.findings = safe;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
