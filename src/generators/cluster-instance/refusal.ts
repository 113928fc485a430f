import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import type { Traced } from "../../base/traced.ts";
import { problem } from "../../formats/rules.ts";

export function refusal(at: Traced<unknown>, message: string, hint: string): Finding {
  return problem("invalid-value", at.place, message, hint);
}

export function refuse(at: Traced<unknown>, message: string, hint: string): never {
  throw new InputError([refusal(at, message, hint)]);
}
