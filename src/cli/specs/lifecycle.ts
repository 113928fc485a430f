import type { CommandSpec } from "../spec.ts";

export const lifecycleCommands: readonly CommandSpec[] = [];
