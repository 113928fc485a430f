import type { CommandSpec } from "../spec.ts";

export const sandboxCommands: readonly CommandSpec[] = [];
