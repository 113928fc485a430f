export type BmcFailureKind =
  /** Nothing answered. */
  "unreachable" | "timeout" | "certificate" | "not-redfish" | "login-refused" | "bad-answer";

/** Why one BMC could not be read. Its message never holds the login. */
export class BmcFailure extends Error {
  constructor(
    readonly kind: BmcFailureKind,
    message: string,
  ) {
    super(message);
  }
}

export function throwIfInterrupted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new BmcFailure("timeout", "discovery was interrupted");
}
