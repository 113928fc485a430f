import { mapConcurrently } from "../../base/collections.ts";
import { BmcFailure, type BmcFailureKind, throwIfInterrupted } from "./failure.ts";
import { type BmcLogin, RedfishService } from "./service.ts";
import { type RedfishSystem, readSystems } from "./system.ts";
import type { Target } from "./targets.ts";
import { type Transport, type Trust, transports } from "./transport.ts";

export interface ScanOptions {
  readonly login: BmcLogin;
  readonly trust: Trust;
  /** For each request, in milliseconds. */
  readonly timeout: number;
  /** Stops early, and still closes every session. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number) => void;
}

export interface Reading {
  readonly target: Target;
  readonly systems: readonly RedfishSystem[];
  readonly warnings: readonly string[];
  readonly failure?: { readonly kind: BmcFailureKind; readonly message: string };
}

/** With two connections each, this stays under the usual limit of 1,024 open files. */
const bmcsAtOnce = 256;

/** Reads every BMC. One that fails holds up no other. */
export function scan(targets: readonly Target[], options: ScanOptions): Promise<Reading[]> {
  const open = transports(options.trust, options.timeout);
  let done = 0;
  return mapConcurrently(targets, bmcsAtOnce, async (target) => {
    const transport = open(target.origin);
    try {
      return { target, ...(await readBmc(transport, options)) };
    } catch (error) {
      if (!(error instanceof BmcFailure)) throw error;
      return { target, systems: [], warnings: [], failure: { kind: error.kind, message: error.message } };
    } finally {
      await transport.close();
      options.onProgress?.(++done);
    }
  });
}

async function readBmc(transport: Transport, { login, signal }: ScanOptions): Promise<Omit<Reading, "target">> {
  throwIfInterrupted(signal);
  const service = await RedfishService.probe(transport, signal);
  await service.logIn(login);
  const systems = await readSystems(service).finally(() => service.logOut());
  return { systems, warnings: [...service.warnings].sort() };
}
